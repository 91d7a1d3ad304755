import { Ajv } from 'ajv';
import { useServer } from '../support/server.js';
import { documentOf, over, TRANSPORTS } from '../support/transports.js';

const api = useServer();
const saying = (words) => expect.stringContaining(words);
const ruleOf = (lines) => `system: bfg\ntitle: T\nrules:\n  - title: A\n    id: a #1\n    ${lines.join('\n    ')}\n`;

describe.each(TRANSPORTS)('over %s', (transport) => {
  const { ok, newClub } = over(transport, api);
  let club;
  beforeAll(async () => (club = await newClub()));
  const check = (document) => club.ok('checkRuleset', { document });

  it('a change to all but one row of a table is published, with a warning from the check', async () => {
    const document = ruleOf(['tables:', '  criticals: { 2-6: { extraDamage: 2 }, 8-12: { extraDamage: 2 } }']);
    expect(await check(document)).toMatchObject({
      valid: true,
      errors: [],
      warnings: [{ pointer: '/rules/0/tables/criticals', line: 7, message: saying('gap at row 7') }],
    });
    const { version } = await club.publish(document);
    const { cells } = await club.ok('effectiveRuleset', { version });
    expect(cells.map(({ row }) => Number(row))).toEqual([2, 3, 4, 5, 6, 8, 9, 10, 11, 12]);
  });

  it('a file may name its JSON Schema, which is not stored', async () => {
    const document = documentOf({});
    const linked = { $schema: './bfg.schema.json', ...document };
    expect(new Ajv({ strictTypes: false }).validate(await ok('rulesetSchema', { system: 'bfg' }), linked)).toBe(true);
    expect(await check(linked)).toEqual(await check(document));
  });

  it.each([
    ['set: { longRange: 45 }', { set: { 'long-range': 45 } }],
    ['set:\n      fires-burn: own end phase #2019 FAQ', { set: { 'fires-burn': 'OWN_END_PHASE' } }],
    ['tables: { criticals: { 6–8: { extra damage: 2 } } }', { tables: { criticals: { '6-8': { extraDamage: 2 } } } }],
    ['tables: { gunnery: { 1 - 2: { A: 3 } } }', { tables: { gunnery: { '1-2': { A: 3 } } } }],
    [
      'modify: [{ roll: lance-hit, bonus: 1, when: { range: { at most: 15 } } }]',
      { modify: [{ roll: 'lance-hit', bonus: 1, when: { range: { atMost: 15 } } }] },
    ],
    ['reference: &same Pack\n    description: *same', { reference: 'Pack', description: 'Pack' }],
  ])('reads %j as meant', async (line, effects) => {
    const { errors, document } = await check(ruleOf([line]));
    expect([errors, document?.rules]).toEqual([[], [{ id: 'a', title: 'A', ...effects }]]);
  });

  it.each([
    ['reference: #2', 'starts a comment'],
    ['reference: 4 #2', 'starts a comment'],
    ['description: &Co rules', '"&" in quotes'],
    ['description: *Winter*', '"*" in quotes'],
    ['tables: { gunnery: { -1: { A: 3 } } }', 'Unknown row'],
  ])('loses no part of %j without a word', async (line, cause) => {
    expect((await check(ruleOf([line]))).errors).toMatchObject([{ line: 6, message: saying(cause) }]);
  });
});
