import { readFileSync } from 'node:fs';
import { projectPath } from '../../src/platform/project-root.js';
import { hailCaesar } from '../../src/systems/hail-caesar/index.js';
import { SPECIAL_RULE_NAMES } from '../../src/systems/hail-caesar/model/vocabulary.js';

it("the game's page names every action, decision and special rule, and every setting that is our reading", () => {
  const page = readFileSync(projectPath('docs/hail-caesar.md'), 'utf8');
  const { settings, decisions } = hailCaesar.book;
  const ours = [...settings.values()].filter(({ basis }) => basis === 'OUR_READING');
  const names = [...hailCaesar.actions, ...decisions.values(), ...ours].map(({ id }) => id);
  expect([...names, ...SPECIAL_RULE_NAMES].filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
