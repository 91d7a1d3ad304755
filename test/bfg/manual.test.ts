import { readFileSync } from 'node:fs';
import { projectPath } from '../../src/platform/project-root.js';
import { bfg } from '../../src/systems/bfg/index.js';
import { familiarFacesDocument } from '../support/bfg.js';

it("the game's page names every action, and every setting that is our reading or unverified", () => {
  const page = readFileSync(projectPath('docs/battlefleet-gothic.md'), 'utf8');
  const doubtful = [...bfg.book.settings.values()].filter(({ basis }) => basis !== 'SOURCED');
  expect([...bfg.actions, ...doubtful].map(({ id }) => id).filter((id) => !page.includes(`\`${id}\``))).toEqual([]);
});

it("Familiar Faces has an enforced house rule for each of the club's 46 rulings, in its numbering", () => {
  const sections = {
    'General ': 2,
    'Orders ': 4,
    'Movement ': 2,
    'Shooting ': 3,
    'Nova ': 4,
    'Area ': 4,
    'Ordnance ': 8,
    'Ram/board ': 7,
    'Misc ': 1,
    'Squadrons 1.': 4,
    'Squadrons 2.': 7,
  };
  const references = Object.entries(sections).flatMap(([name, count]) =>
    Array.from({ length: count }, (_, index) => `${name}${index + 1}`),
  );
  expect(references).toHaveLength(46);
  expect(
    familiarFacesDocument.rules.filter(({ set, restates }) => set ?? restates).map(({ reference }) => reference),
  ).toEqual(references);
});

it('Familiar Faces leaves the differences of the 2007 FAQ at the base, and says so', () => {
  const { rules, description } = familiarFacesDocument;
  for (const id of ['suppression-cap', 'hit-and-run-against-escorts', 'torpedo-marker-width']) {
    expect(bfg.book.settings.get(id).basis).toBe('UNVERIFIED');
    expect(rules.filter(({ set = {} }) => id in set)).toEqual([]);
    expect(description.en).toContain(id);
  }
});
