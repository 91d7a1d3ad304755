import { readFileSync } from 'node:fs';
import { referenceOf } from '../../src/discovery/reference.js';
import { projectPath } from '../../src/platform/project-root.js';
import { SYSTEMS } from '../../src/systems/index.js';

describe.each([...SYSTEMS.values()])('docs/reference/$id.md', (system) => {
  const page = () => readFileSync(projectPath('docs/reference', `${system.id}.md`), 'utf8');

  it('is current (else run `npm run specs`)', () => {
    expect(page() === referenceOf(system)).toBe(true);
  });

  it('names every setting, table, roll and fact', () => {
    const { settings, tables, rolls } = system.book;
    const facts = [...rolls.values()].flatMap((roll) => Object.keys(roll.facts));
    const text = page();
    expect(
      [...settings.keys(), ...tables.keys(), ...rolls.keys(), ...facts].filter((id) => !text.includes(`\`${id}\``)),
    ).toEqual([]);
  });
});
