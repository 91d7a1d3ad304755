import { choose, dice, rule, ship } from '../support/bfg.js';
import {
  boats,
  bombers,
  enemyWave,
  fighters,
  flyAt,
  flySalvo,
  misses,
  noCriticals,
  salvo,
  wave,
} from '../support/bfg-ordnance.js';

const murder = ship('murder', 50, 40, 90);
const ofFleet = (fleet) => ({ side: 'eldar', specialRules: [fleet] });

describe.each(['ELDAR', 'DARK_ELDAR'])('%s ordnance', (fleet) => {
  it('has torpedoes that turrets hit only on 6s', () => {
    const board = { ships: [murder], ordnance: [salvo(3, 50, 20, 0, ofFleet(fleet))] };
    const ruling = flySalvo(board, dice('turret-hit', 5, 6), dice('torpedo-hit', 5, 5), noCriticals(2));
    expect(ruling.piece('murder').damage).toBe(2);
  });

  it('has bombers that may re-roll their attacks, and keep the second roll', () => {
    const board = { ships: [murder], ordnance: [wave(bombers(2), 50, 25, ofFleet(fleet))] };
    const rolls = [dice('turret-hit', 4, 5), dice('bomber-attacks', 5, 4), dice('bomber-attacks-reroll', 3)];
    const ruling = flyAt(
      'murder',
      board,
      choose('reroll-bomber-attacks', 'YES', 'NO'),
      ...rolls,
      misses('bomber-hit', 3),
    );
    expect(ruling.stepsFor('bomber-hit')[0].faces).toHaveLength(3);
  });

  it('has resilient fighters, but not bombers', () => {
    const meeting = (craft) => ({
      ships: [murder],
      ordnance: [wave(craft, 20, 20, ofFleet(fleet)), enemyWave(fighters(1), 20, 30)],
    });
    expect(flyAt('enemy', meeting(fighters(1)), dice('resilient-save', 4)).piece('wave').state).toBe('IN_PLAY');
    expect(flyAt('enemy', meeting(bombers(1))).piece('wave').state).toBe('DESTROYED');
  });
});

it('re-rolls the misses of Eldar torpedoes', () => {
  const board = { ships: [murder], ordnance: [salvo(3, 50, 20, 0, ofFleet('ELDAR'))] };
  const attack = [dice('torpedo-hit', 5, 1, 2), dice('torpedo-hit-reroll', 6, 4)];
  const ruling = flySalvo(board, misses('turret-hit', 2), ...attack, noCriticals(2));
  expect([ruling.piece('murder').damage, ruling.piece('salvo').strength]).toEqual([2, 1]);
});

it("gives what a ship launches its fleet's rules", () => {
  const { board } = rule('launch-torpedoes', [ship('shadow', 50, 20)], { ship: 'shadow' });
  expect(board.ordnance).toMatchObject([{ strength: 4, specialRules: ['ELDAR'] }]);
});

it('adds 1 to the raids of Dark Eldar boats', () => {
  const board = { ships: [murder], ordnance: [wave(boats(1), 50, 25, ofFleet('DARK_ELDAR'))] };
  const ruling = flyAt('murder', board, dice('turret-hit', 4, 5), dice('hit-and-run', 3));
  expect(ruling.piece('murder').criticals).toEqual(['PORT_ARMAMENT_DAMAGED']);
});

describe.each(['shadow', 'torture'])("ordnance against a %s's field", (profile) => {
  const ships = [ship(profile, 50, 40, 90)];

  it('has each torpedo hit saved on 2+, for a blast marker', () => {
    const script = [dice('torpedo-hit', 5, 5, 6), dice('holofield-save', 1, 2, 6), noCriticals(1)];
    const ruling = flySalvo({ ships, ordnance: [salvo(3, 50, 20)] }, ...script);
    expect(ruling.piece(profile).damage).toBe(1);
    expect(ruling.board.blastMarkers).toHaveLength(2);
  });

  it('has each bomb saved too, and gains nothing from escorting fighters', () => {
    const board = { ships, ordnance: [wave([...bombers(1), ...fighters(1)], 50, 25)] };
    const ruling = flyAt(
      profile,
      board,
      dice('bomber-attacks', 2),
      dice('bomber-hit', 6, 6),
      dice('holofield-save', 2, 2),
    );
    expect([ruling.piece(profile).damage, ruling.board.blastMarkers.length]).toEqual([0, 2]);
  });

  it('has a raid saved', () => {
    const ruling = flyAt(
      profile,
      { ships, ordnance: [wave(boats(1), 50, 25)] },
      dice('hit-and-run', 4),
      dice('holofield-save', 2),
    );
    expect(ruling.piece(profile).criticals).toEqual([]);
  });
});
