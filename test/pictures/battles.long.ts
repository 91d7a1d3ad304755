/** Every ruling of the examples and of some bots' battles is drawn. */
import { examplesOf } from '../../src/discovery/examples.js';
import { Explanation } from '../../src/engine/ruling/explanation.js';
import * as fleets from '../support/bfg-bot/index.js';
import * as bfg from '../support/bfg.js';
import * as legions from '../support/hail-caesar-bot/index.js';
import * as hailCaesar from '../support/hail-caesar.js';
import * as hosts from '../support/ninth-age-bot/index.js';
import * as ninthAge from '../support/ninth-age.js';
import { boardPicture, rulingPicture, valuesOf } from '../support/pictures.js';

const DIRT = /undefined|NaN|Infinity(?! Circuit)|\[object/;
const PIECES = ['ships', 'ordnance', 'units', 'commanders'];

const GAMES = [
  [
    'bfg',
    bfg.referee,
    (watch) => fleets.playBattle({ scenario: Object.keys(fleets.SCENARIOS)[0], seed: 'drawn', turns: 3, watch }),
  ],
  ['hail-caesar', hailCaesar.referee, (watch) => legions.playBrawl({ seed: 'drawn', watch })],
  ['ninth-age', ninthAge.referee, (watch) => hosts.playBrawl({ seed: 'drawn', watch })],
];

describe.each(GAMES)('%s', (_, { system, respond, shipped }, play) => {
  const examples = examplesOf(system).map(({ action: id, request }) => ({
    id,
    request,
    ruleset: request.ruleset && shipped(request.ruleset.replace(/(@1)?$/, '@1')).ruleset,
  }));

  function faultsIn({ id, request, ruleset }, layout) {
    const ruling = respond(id, { undecided: 'DEFAULT', ...request, locale: layout.locale }, ruleset);
    const { svg, ruling: drawn } = rulingPicture(system, id, request, { ruleset, caption: true, ...layout });
    const response = { ...drawn, action: undefined, named: undefined };
    const unshown = (ruling.violations ?? []).filter(
      ({ unit }, index) =>
        valuesOf(svg, 'data-piece').includes(unit) && !valuesOf(svg, 'data-violation').includes(String(index)),
    );
    return [
      JSON.stringify(response) !== JSON.stringify(ruling) && 'drawing changed the ruling',
      DIRT.exec(svg)?.[0],
      ...unshown.map(({ code }) => `${code} is not shown`),
    ].flatMap((fault) => (fault ? `${id} ${request.dice?.seed}: ${fault}` : []));
  }

  it('every example is drawn, narrow in Russian and wide in English', () => {
    const layouts = [
      { locale: 'ru', width: 320 },
      { locale: 'en', width: 2000, view: 'TABLE' },
    ];
    expect(examples.flatMap((example) => layouts.flatMap((layout) => faultsIn(example, layout)))).toEqual([]);
  });

  it('every ruling of a battle is drawn unchanged, and its last board with each piece once', () => {
    const exchanges = [];
    play((exchange) => exchanges.push(exchange));
    expect(new Set(exchanges.map(({ ruling }) => ruling.status))).toEqual(new Set(['RESOLVED', 'PENDING', 'ILLEGAL']));
    const asked = exchanges.map(({ id, request }) => ({ id, request: { ...request, undecided: 'ASK' } }));
    expect(asked.flatMap((exchange) => faultsIn(exchange, { locale: 'en', width: 600 }))).toEqual([]);

    const { board } = exchanges.at(-1).ruling;
    const onTable = PIECES.flatMap((list) => board[list] ?? []).filter(({ state = 'IN_PLAY' }) =>
      /IN_PLAY|HULK/.test(state),
    );
    expect(valuesOf(boardPicture(system, board).svg, 'data-piece').sort()).toEqual(onTable.map(({ id }) => id).sort());
  });

  it('a ruling that is not drawn works out no marks', () => {
    const { note } = Explanation.prototype;
    const [marks, marked] = [jest.fn(), new Set()];
    const spy = jest.spyOn(Explanation.prototype, 'note').mockImplementation(function (rule, said) {
      if (said.marks) marked.add(rule.id);
      note.call(this, rule, { ...said, marks });
    });
    for (const { id, request, ruleset } of examples) respond(id, request, ruleset);
    spy.mockRestore();
    expect(marked.size).toBeGreaterThan(5);
    expect(marks).not.toHaveBeenCalled();
  });
});
