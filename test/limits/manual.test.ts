import { readFileSync } from 'node:fs';
import { CEILINGS } from '../../src/archives/ceilings.js';
import { LIMITS } from '../../src/engine/limits.js';
import { HEAVY_FIELDS } from '../../src/platform/graphql/guards.js';
import { DEFAULT_RATE_LIMIT } from '../../src/platform/limits.js';
import { projectPath } from '../../src/platform/project-root.js';

const read = (path) => readFileSync(projectPath(path), 'utf8');
const page = read('docs/limits.md');
const figure = (number) => number.toLocaleString('en');
const rows = [...page.matchAll(/^\| +([\d,]+) \| (.+?) +\| *(.*?) *\|$/gm)].map((row) => row.slice(1));

it('the page lists every limit with its figure, and no other', () => {
  const declared = Object.values(LIMITS).map(({ most, of }) => `${figure(most)} ${of}`);
  expect(rows.map(([most, of]) => `${most} ${of}`).sort()).toEqual(declared.sort());
});

it('the page gives each ceiling, and no limit is above its own', () => {
  const { jsonMib, ...counts } = CEILINGS;
  const listed = rows.filter(([, , note]) => /^[\d,]+$/.test(note)).map(([, of, ceiling]) => [of, ceiling]);
  expect(listed.sort()).toEqual(
    Object.entries(counts)
      .map(([name, most]) => [LIMITS[name].of, figure(most)])
      .sort(),
  );
  expect(page).toContain(`${jsonMib} MiB for each document`);
  for (const [name, most] of Object.entries(CEILINGS)) expect(LIMITS[name].most).toBeLessThanOrEqual(most);
});

it('the page gives the cost of each heavy field', () => {
  for (const [name, cost] of HEAVY_FIELDS) expect(page).toMatch(new RegExp(`\`${name}\`\\D*${figure(cost)}\\b`));
});

it('the pages that repeat a figure agree with the code', () => {
  expect(page).toContain(`It is ${figure(DEFAULT_RATE_LIMIT)} by default`);
  expect(read('docs/running.md')).toMatch(new RegExp(`\`RATE_LIMIT\` +\\| \`${DEFAULT_RATE_LIMIT}\``));
  expect(read('README.md')).toContain(`${figure(LIMITS.pieces.most)} ships or units`);
  expect(read('README.md')).toContain(`${figure(DEFAULT_RATE_LIMIT)} requests a minute`);
});
