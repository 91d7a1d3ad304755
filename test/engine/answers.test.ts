import { readFileSync } from 'node:fs';
import { ENGINE_VERSION } from '../../src/engine/version.js';
import { projectPath } from '../../src/platform/project-root.js';
import { issuesOf, respond } from '../support/bfg.js';
import { broadside, broadsideWith } from '../support/contract.js';

const shoot = (changes) => respond('shoot', { ...broadside, ...changes });
const facesOf = (ruling, id) => ruling.steps.filter((step) => step.for === id).map(({ faces }) => faces);

// The frozen vector for seed "umpire", battery-hit and unclean.
const SEEDED = [6, 4, 2, 4, 6, 6, 2, 2, 4, 4, 4, 2];

/** A Gothic fires to each side: the same roll twice for one ship. */
const twoVolleys = {
  board: {
    ships: [
      { id: 'agrippa', side: 'imperial', profile: 'gothic', x: 50, y: 50, heading: 0 },
      { id: 'left', side: 'chaos', profile: 'murder', x: 30, y: 50, heading: 0 },
      { id: 'right', side: 'chaos', profile: 'murder', x: 70, y: 50, heading: 0 },
    ],
  },
  action: {
    shots: [
      { shooter: 'agrippa', target: 'left', weapons: ['port-lances'] },
      { shooter: 'agrippa', target: 'right', weapons: ['starboard-lances'] },
    ],
  },
  undecided: 'DEFAULT',
};

describe('dice', () => {
  it('come from the seed, by roll and piece', () => {
    expect(facesOf(shoot({ dice: { seed: 'umpire' } }), 'battery-hit')).toEqual([SEEDED.slice(0, 7)]);
  });

  it('are filled in by the seed from the place where the script ends', () => {
    const ruling = shoot({ dice: { seed: 'umpire', rolls: [{ for: 'battery-hit', faces: [1, 1] }] } });
    expect(facesOf(ruling, 'battery-hit')).toEqual([[1, 1, ...SEEDED.slice(2, 7)]]);
  });

  it.each([undefined, {}, null])('get a fresh seed, which replay reports, when `dice` is %j', (dice) => {
    expect(shoot({ dice }).replay.dice).toEqual({ seed: 'fresh' });
  });

  it('have no seed in replay when the request has only rolls', () => {
    expect(shoot({}).replay).toEqual({
      ruleset: 'base',
      dice: broadside.dice,
      decisions: broadside.decisions,
      engine: ENGINE_VERSION,
    });
  });

  it("are taken from a piece's own queue before the shared one, with entries joined", () => {
    const rolls = [
      { for: 'battery-hit', faces: [1, 1, 1] },
      { for: 'battery-hit', unit: 'unclean', faces: [2, 2] },
      { for: 'battery-hit', unit: 'unclean', faces: [3, 3] },
    ];
    expect(facesOf(shoot({ dice: { rolls } }), 'battery-hit')).toEqual([[2, 2, 3, 3, 1, 1, 1]]);
  });

  it('are asked for by the number still needed', () => {
    const ruling = shoot({ dice: { rolls: [{ for: 'battery-hit', faces: [6, 6, 6] }] } });
    expect(ruling.pending).toMatchObject({
      kind: 'ROLL',
      for: 'battery-hit',
      unit: 'unclean',
      side: 'chaos',
      count: 4,
      sides: 6,
    });
    expect(ruling).toMatchObject({ status: 'PENDING', warnings: [] });
    expect(ruling.board).toEqual(broadside.board);
  });

  it("keep their order when an answer for a piece follows that piece's use of the shared queue", () => {
    const paused = respond('shoot', { ...twoVolleys, dice: { rolls: [{ for: 'lance-hit', faces: [1, 1, 1, 1, 2] }] } });
    expect(paused.pending).toMatchObject({ for: 'lance-hit', unit: 'agrippa', count: 3 });
    paused.replay.dice.rolls.push({ for: 'lance-hit', unit: 'agrippa', faces: [3, 3, 3] });
    expect(facesOf(respond('shoot', { ...twoVolleys, ...paused.replay }), 'lance-hit')).toEqual([
      [1, 1, 1, 1],
      [2, 3, 3, 3],
    ]);
  });

  it('that go unused are reported', () => {
    const request = broadsideWith(({ dice, decisions }) => {
      dice.rolls.push({ for: 'lance-hit', faces: [4] });
      decisions.push({ for: 'brace', choose: 'YES' });
    });
    expect(respond('shoot', request).warnings).toEqual([
      { code: 'UNUSED_ROLL', text: expect.stringContaining('lance-hit: 4') },
      { code: 'UNUSED_DECISION', text: expect.stringContaining('brace: YES') },
    ]);
  });
});

describe('decisions', () => {
  it('pause the ruling with their options and default', () => {
    expect(shoot({ decisions: [] }).pending).toMatchObject({
      kind: 'DECISION',
      for: 'brace',
      unit: 'agrippa',
      side: 'imperial',
      options: [{ id: 'YES' }, { id: 'NO' }],
      default: 'NO',
    });
  });

  it('take their default on request, say so, and list it in replay', () => {
    const ruling = shoot({ decisions: [], undecided: 'DEFAULT' });
    expect(ruling.steps.find((step) => step.for === 'brace')).toMatchObject({
      choose: 'NO',
      defaulted: true,
      text: expect.stringContaining('by default'),
    });
    expect(ruling.replay.decisions).toEqual([{ for: 'brace', unit: 'agrippa', choose: 'NO' }]);
  });

  it('refuse an option that the board does not offer, naming those that it does', () => {
    const request = broadsideWith(({ board, decisions }) => {
      Object.assign(board.ships[1], { x: 90, heading: 135 });
      decisions.push({ for: 'target-aspect', choose: 'MOVING_AWAY' });
    });
    expect(issuesOf(() => respond('shoot', request))).toEqual([
      { pointer: '/decisions/1/choose', message: expect.stringContaining('CLOSING, ABEAM') },
    ]);
  });
});

it('settles legality before any die or decision', () => {
  const request = broadsideWith(({ board }) => Object.assign(board.ships[1], { x: 90, y: 106 }));
  const ruling = respond('shoot', { ...request, dice: { rolls: [] }, decisions: [] });
  expect(ruling).toMatchObject({
    status: 'ILLEGAL',
    violations: [{ code: 'OUT_OF_RANGE', measured: 46, allowed: 45 }],
  });
  expect(ruling.board).toEqual(request.board);
});

it("warns of a replay from another engine, whose version is the package's", () => {
  expect(shoot({ engine: '0.0.1' }).warnings).toMatchObject([{ code: 'ENGINE_CHANGED' }]);
  expect(shoot({ engine: JSON.parse(readFileSync(projectPath('package.json'), 'utf8')).version }).warnings).toEqual([]);
});
