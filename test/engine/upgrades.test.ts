import { referee } from '../../src/engine/referee.js';
import { Rulebook } from '../../src/engine/rulebook/rulebook.js';
import { BASE_RULES } from '../../src/engine/rulebook/ruleset.js';
import { flag, id, model, record } from '../../src/engine/schema/builders.js';
import { defineSystem } from '../../src/engine/system.js';
import { en } from '../../src/engine/text/phrase.js';
import { checkDocument } from '../../src/rulesets/documents/check.js';
import { issuesOf } from '../support/rulings.js';

const words = en`Words`.ru`Слова`;
const book = new Rulebook();
const rule = book.rule('duel', 'OUR_READING', { title: words, statement: words });
const parry = rule.decision('parry', { description: words, madeFor: words, byDefault: words, neverPauses: true });
const lunge = rule.total('lunge', { description: words, madeFor: words, facts: {} });
const by = { side: 'red' };

function play(resolve, request = {}) {
  const anything = model('Anything', '', { value: flag() });
  const { actions } = defineSystem({
    id: 'duel',
    title: words,
    scale: 'INCHES',
    book,
    board: anything,
    open: (board, ruling) => ({ ruling, ids: new Set(), toBoard: () => board }),
    actions: [
      { id: 'fence', summary: words, input: anything, outcome: anything, resolve: ({ ruling }) => resolve(ruling) },
    ],
  });
  return referee(
    actions[0],
    { board: {}, action: {}, ...request },
    { ruleset: BASE_RULES, locale: 'en', freshSeed: () => 'seed' },
  );
}

it('a decision added to a released situation takes its default unless answered', () => {
  const ask = (ruling) => ruling.confirm(parry, { by, text: words, default: false });
  expect(play(ask)).toMatchObject({
    status: 'RESOLVED',
    outcome: false,
    replay: { decisions: [{ for: 'parry', choose: 'NO' }] },
  });
  expect(play(ask, { decisions: [{ for: 'parry', choose: 'YES' }] }).outcome).toBe(true);
});

it('a rule that objects after a die has been used is a fault, not a refusal', () => {
  const late = (ruling) => {
    ruling.total(lunge, { by, subject: {}, dice: 1, text: words });
    ruling.object(rule, 'LATE', { text: words });
  };
  expect(() => play(late)).toThrow('Legality is settled before any die');
});

it('a cell that names a row of another table is checked before it can be published for good', () => {
  const declared = { description: words, extensible: true };
  rule.table('blades', record({ sharp: flag() }), { ...declared, rows: { sabre: { sharp: true } } });
  rule.table('fencers', record({ blade: id() }), { ...declared, refersTo: { blade: 'blades' }, rows: {} });
  const documentOf = (more) => ({ system: 'duel', title: 'Duels', ...more });
  const arming = (blade) => ({ id: 'arm', title: 'Arm', tables: { fencers: { ann: { blade } } } });
  const foil = { id: 'foil', title: 'Foil', tables: { blades: { foil: { sharp: false } } } };
  const parent = { ref: 'salle/duels@1', document: documentOf({ rules: [arming('foil'), foil] }) };

  checkDocument(book, parent.document, []);
  expect(issuesOf(() => checkDocument(book, documentOf({ rules: [arming('saber')] }), []))).toEqual([
    { pointer: '/rules/0/tables/fencers/ann/blade', message: expect.stringContaining('Did you mean "sabre"?') },
  ]);
  expect(issuesOf(() => checkDocument(book, documentOf({ repeal: ['foil'] }), [parent]))).toEqual([
    { pointer: '/repeal', message: expect.stringContaining('"foil"') },
  ]);
});
