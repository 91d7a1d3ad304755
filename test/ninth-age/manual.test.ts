import { readFileSync } from 'node:fs';
import { projectPath } from '../../src/platform/project-root.js';
import { ninthAge } from '../../src/systems/ninth-age/index.js';

it("the game's page names every action, and every setting that is our reading or unverified", () => {
  const page = readFileSync(projectPath('docs/ninth-age.md'), 'utf8');
  const doubtful = [...ninthAge.book.settings.values()].filter(({ basis }) => basis !== 'SOURCED');
  expect([...ninthAge.actions, ...doubtful].map(({ id }) => id).filter((id) => !page.includes(`\`${id}\``))).toEqual(
    [],
  );
});
