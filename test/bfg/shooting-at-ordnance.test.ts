import { dice, refusal, rule, ship } from '../support/bfg.js';

const salvo = (x, y, more = {}) => ({
  id: 'salvo',
  side: 'imperial',
  kind: 'TORPEDOES',
  strength: 6,
  x,
  y,
  heading: 180,
  ...more,
});
const wave = (x, y) => ({
  id: 'wave',
  side: 'imperial',
  kind: 'ATTACK_CRAFT',
  craft: ['FIGHTER', 'BOMBER', 'BOMBER'],
  x,
  y,
});
const carnage = ship('carnage', 50, 30, 90);
const table = (ordnance, more = {}) => ({ ships: [carnage], ordnance, ...more });
const at = (target, weapons = ['port-batteries', 'prow-batteries'], shooter = 'carnage') => ({
  shots: [{ shooter, target, weapons }],
});
const misses = (count) => dice('battery-hit', ...Array(count).fill(5));

describe('shooting at ordnance', () => {
  it('takes column E whatever the heading, and needs 6s', () => {
    const ruling = rule('shoot', table([salvo(50, 50)]), at('salvo'), misses(3));
    expect(ruling.stepsFor('battery-hit')).toMatchObject([{ needed: 6, successes: 0 }]);
    expect(ruling.piece('salvo')).toMatchObject({ state: 'IN_PLAY', strength: 6 });
  });

  it.each([
    ['within 15 cm, to column D', table([salvo(50, 45)]), 6],
    ['no further right than E beyond 30 cm', table([salvo(50, 70)]), 3],
    [
      'back to E for a blast marker on the line',
      table([salvo(50, 45)], { blastMarkers: [{ id: 'marker', x: 50, y: 38 }] }),
      3,
    ],
  ])('shifts firepower 16 %s', (_, board, count) => {
    expect(rule('shoot', board, at('salvo'), misses(count)).outcome.volleys).toMatchObject([{ dice: count }]);
  });

  it.each([salvo(50, 50), wave(50, 50)])('removes a whole $id with one hit', (piece) => {
    const ruling = rule('shoot', table([piece]), at(piece.id), dice('battery-hit', 1, 1, 6));
    expect(ruling.piece(piece.id).state).toBe('DESTROYED');
    expect(ruling.board.blastMarkers).toEqual([]);
  });

  it.each([
    ['LANCES', 'prow-lances', 'lance-hit', 5, 6],
    ['BOMBARDMENT_CANNON', 'prow-bombardment-cannon', 'bombardment-hit', 5, 4],
  ])('with %s', (kind, weapon, roll, strength, needed) => {
    const firer = ship('carnage', 50, 30, 0, { stats: { weapons: [{ mount: 'PROW', kind, strength }] } });
    const faces = kind === 'LANCES' ? [4, 4, 5, 5, 6] : [4];
    const ruling = rule(
      'shoot',
      table([salvo(50, 50)], { ships: [firer] }),
      at('salvo', [weapon]),
      dice(roll, ...faces),
    );
    expect(ruling.stepsFor(roll)).toMatchObject([{ needed, successes: 1 }]);
    expect(ruling.piece('salvo').state).toBe('DESTROYED');
  });

  it('needs no test to ignore a nearer ship', () => {
    const board = table([salvo(50, 55)], { ships: [carnage, ship('lunar', 55, 45)] });
    expect(rule('shoot', board, at('salvo'), misses(3)).stepsFor('priority-test')).toEqual([]);
  });

  it('needs no test to ignore nearer ordnance for a ship', () => {
    const board = table([salvo(50, 40)], { ships: [carnage, ship('lunar', 50, 55, 180)] });
    expect(rule('shoot', board, at('lunar'), misses(11)).stepsFor('priority-test')).toEqual([]);
  });

  it('needs a test to skip the nearest ordnance, and fires at that on a failure', () => {
    const board = table([salvo(50, 50), wave(56, 56)]);
    const targetAfter = (...faces) =>
      rule('shoot', board, at('wave'), dice('priority-test', ...faces), misses(3)).outcome.volleys;
    expect(targetAfter(3, 4)).toMatchObject([{ target: 'wave' }]);
    expect(targetAfter(4, 4)).toMatchObject([{ target: 'salvo' }]);
  });

  it('needs a test to split fire between two pieces', () => {
    const half = (target) => ({ shooter: 'carnage', target, split: [{ weapon: 'port-batteries', strength: 5 }] });
    const board = table([salvo(50, 50), wave(56, 56)]);
    const ruling = rule(
      'shoot',
      board,
      { shots: [half('salvo'), half('wave')] },
      dice('priority-test', 3, 4),
      misses(2),
    );
    expect(ruling.outcome.volleys).toMatchObject([
      { target: 'salvo', dice: 1 },
      { target: 'wave', dice: 1 },
    ]);
  });

  it("is refused at one's own ordnance", () => {
    expect(refusal('shoot', table([salvo(50, 50, { side: 'chaos' })]), at('salvo'))).toMatchObject([
      { code: 'FRIENDLY_TARGET' },
    ]);
  });
});
