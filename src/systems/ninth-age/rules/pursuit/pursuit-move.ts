import { groupBy, isNonEmpty, present } from '../../../../engine/collections.js';
import { edgeOf } from '../../../../engine/geometry/blocks.js';
import { ahead, distance, normalise, turnBetween, type Point, type Pose } from '../../../../engine/geometry/points.js';
import { atMost, ranked, tidy } from '../../../../engine/geometry/precision.js';
import { poseAt, slide, touchPoint, type Slide } from '../../../../engine/geometry/routes.js';
import { polygon, type Shape } from '../../../../engine/geometry/shapes.js';
import { choice, field, model, optional, output, type Static } from '../../../../engine/schema/builders.js';
import { en, inches, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Obstacle, Unit } from '../../battle/unit.js';
import { inDegrees, measured } from '../../model/vocabulary.js';
import type { Charger } from '../charge/approach.js';
import { chargeHome } from '../charge/charging-home.js';
import { chargeTarget, whomToCharge } from '../charge/eligibility.js';
import { standDown } from '../damage/casualties.js';
import { crossTerrain } from '../damage/dangerous-terrain.js';
import { contactsOf } from '../general/contact.js';
import { locatedIn } from '../general/measuring.js';
import { pickOne } from '../general/picking.js';
import { partsOn } from '../general/terrain.js';
import { settlePanic } from '../psychology/panic.js';
import { exitAt, leaveTable } from './leaving.js';
import { blockedPivotRule, lastLegal, legalPositionRule, nearestLegalHeading, pursuitGap } from './legal-position.js';
import {
  atTableEdge,
  friendsIn,
  lookAhead,
  pivoted,
  pursuitRule,
  type Chase,
  type Scene,
  type Sighting,
} from './looking-ahead.js';

export const PursuitResult = model('NinthAgePursuitResult', 'What came of one Pursuit Move.', {
  unit: output.text(),
  roll: output.integer(),
  result: field(
    choice('NinthAgePursuitVerdict', ['MOVED', 'PIVOTED', 'CHARGED', 'LEFT_TABLE']),
    '`PIVOTED`: it went nowhere, and may have turned less than it wanted.',
  ),
  distance: field(output.number(), 'How far its Centre ended from where it began.'),
  rewound: field(output.number(), 'Inches taken back to reach a legal position.'),
  obstacle: optional(output.text(), 'What its front met first.'),
});

export type PursuitResult = Static<typeof PursuitResult>;

type Ending = Pick<PursuitResult, 'result' | 'obstacle'> & { readonly rewound?: number };

const pursuitOrder = pursuitRule.decision('pursuit-order', {
  description: en`Which pursuer moves next, where one that failed to restrain has no place in the action's list.`
    .ru`Кто из преследующих идёт следующим, если не сдержавшегося нет в списке действия.`,
  madeFor: en`The side, so no unit.`.ru`Сторона, без отряда.`,
  byDefault: en`Those in the list in its order, and then the others.`.ru`Сначала по порядку списка, затем остальные.`,
});

function sayPivot({ ruling }: Battle, { unit, heading, pivots }: Chase): void {
  const turn = Math.abs(turnBetween(unit.heading, heading));
  if (!pivots || atMost(turn, 0)) return;
  ruling.say(pursuitRule, {
    by: unit,
    measurement: measured('pivot', turn, 'DEGREES'),
    text: en`${unit} must pivot ${inDegrees(turn)}, to heading ${inDegrees(normalise(heading))}.`
      .ru`${unit} должен развернуться на ${inDegrees(turn)}, на курс ${inDegrees(normalise(heading))}.`,
  });
}

/** A point that the front edge shares with a shape that it touches or lies across. */
function frontMeets(unit: Unit, pose: Pose, shape: Shape): Point {
  const edge = edgeOf(unit.at(pose), 'FRONT');
  const [part] = ranked(partsOn(edge, shape), ({ from, to }) => from - to);
  if (!part) return touchPoint(polygon(edge), shape);
  return ahead(edge[0], pose.heading + 90, (unit.width * (part.from + part.to)) / 2);
}

function sayMeeting(
  { ruling }: Battle,
  chase: Chase,
  { onPivot, after }: Sighting,
  thing: Obstacle | undefined,
  at: Point,
): void {
  const { unit, roll } = chase;
  const what = thing ?? en`the table edge`.ru`край стола`;
  ruling.say(pursuitRule, {
    by: unit,
    target: thing,
    at,
    measurement: measured('first-obstacle', after),
    text: onPivot
      ? en`The pivot puts the front of ${unit} on ${what}.`.ru`После разворота фронт ${unit} задевает ${what}.`
      : en`The first obstacle in the ${inches(roll)} ahead of ${unit} is ${what}, after ${inches(after)}.`
          .ru`Первое препятствие в ${inches(roll)} перед ${unit}: ${what}, через ${inches(after)}.`,
  });
}

function turnShort(battle: Battle, { unit, heading: wanted }: Chase, backOnly: boolean): void {
  const { heading, legal } = nearestLegalHeading(battle, unit, wanted, backOnly);
  const short = Math.abs(turnBetween(heading, wanted));
  unit.moveTo(unit, heading);
  battle.ruling.say(blockedPivotRule, {
    by: unit,
    because: [pursuitGap],
    measurement: measured('short-of-heading', short, 'DEGREES'),
    text: legal
      ? en`${unit} takes the nearest legal heading, ${inDegrees(unit.heading)}, which is ${inDegrees(short)} short, and goes no farther.`
          .ru`${unit} берёт ближайший легальный курс ${inDegrees(unit.heading)}, не довернув ${inDegrees(short)}, и дальше не идёт.`
      : en`No heading is legal, so ${unit} stays as it stood.`.ru`Легального курса нет, и ${unit} остаётся как стоял.`,
  });
}

function rewind(battle: Battle, scene: Scene, chase: Chase, run: Slide): Ending {
  const { unit } = chase;
  const { at, cleared, because } = lastLegal(battle, unit, run);
  const kept = slide(run.from, Math.max(0, at));
  const rewound = tidy(run.length - kept.length);
  if (at < run.length) {
    const spacing = inches(battle.ruling.setting(pursuitGap));
    const reason = cleared
      ? en`to be more than ${spacing} from ${cleared}`.ru`чтобы быть дальше ${spacing} от ${cleared}`
      : en`as it overhangs the table`.ru`так как он свисает со стола`;
    const result =
      at < 0
        ? en`No point of its path is legal`.ru`На всём пути нет легального места`
        : en`It ends ${inches(at)} on`.ru`В итоге пройдено ${inches(at)}`;
    battle.ruling.say(legalPositionRule, {
      by: unit,
      target: cleared,
      because,
      measurement: measured('rewind', rewound),
      text: en`${unit} is rewound ${inches(rewound)}, ${reason}. ${result}.`
        .ru`${unit} откатывается на ${inches(rewound)}, ${reason}. ${result}.`,
    });
  }
  if (at < 0) {
    turnShort(battle, chase, true);
    return { result: 'PIVOTED', rewound };
  }
  unit.moveTo(kept.to, kept.heading);
  if (!scene.random) crossTerrain(battle, unit, [kept]);
  return { result: 'MOVED', rewound };
}

/** The move of a pursuer that charges nobody. */
function runOn(battle: Battle, scene: Scene, chase: Chase, sighting: Sighting): Ending {
  const { ruling } = battle;
  const { unit } = chase;
  const run = slide(pivoted(chase), sighting.after);
  const obstacle = sighting.meets === 'OBSTRUCTION' ? sighting.obstacle : undefined;
  const exit = sighting.meets === 'TABLE_EDGE' ? exitAt(battle, unit, run.to) : undefined;
  standDown(unit);
  if (chase.barred.size === 0) sayPivot(battle, chase);
  if (obstacle) sayMeeting(battle, chase, sighting, obstacle, frontMeets(unit, run.to, obstacle.shape));
  if (exit) sayMeeting(battle, chase, sighting, undefined, exit);
  if (!sighting.onPivot) {
    const text = en`${unit} goes ${inches(run.length)} straight ahead.`
      .ru`${unit} идёт прямо на ${inches(run.length)}.`;
    ruling.say(pursuitRule, { by: unit, measurement: measured('distance', run.length), text });
  }
  if (exit && !scene.random && ruling.setting(atTableEdge) === 'LEAVES') {
    unit.moveTo(run.to, run.heading);
    crossTerrain(battle, unit, [run]);
    if (unit.onTable) leaveTable(battle, unit, exit);
    return { result: 'LEFT_TABLE' };
  }
  if (sighting.onPivot) turnShort(battle, chase, false);
  const { result, rewound }: Ending = sighting.onPivot ? { result: 'PIVOTED' } : rewind(battle, scene, chase, run);
  if (exit && !scene.random && unit.onTable) {
    unit.change({ postCombat: ['PIVOT'] });
    const text = en`${unit} stays on the table, and may pivot.`.ru`${unit} остаётся на столе и может развернуться.`;
    ruling.say(pursuitRule, { by: unit, because: [atTableEdge], text });
  }
  return { result, rewound, obstacle: obstacle?.id };
}

function bar(battle: Battle, { unit, barred }: Chase, enemy: Unit, why: Phrase): void {
  barred.add(enemy);
  battle.ruling.say(pursuitRule, {
    by: unit,
    target: enemy,
    text: en`${unit} cannot charge ${enemy}, which is an obstruction instead: ${why}.`
      .ru`${unit} не может напасть на ${enemy}, и тот считается препятствием: ${why}.`,
  });
}

function chargerFor(
  battle: Battle,
  scene: Scene,
  chase: Chase,
  sighting: Sighting & { meets: 'ENEMY' },
): Charger | undefined {
  const { unit } = chase;
  const from = pivoted(chase);
  if (chase.barred.size === 0) sayPivot(battle, chase);
  const target = pickOne(battle, chargeTarget, unit, whomToCharge(unit), sighting.enemies);
  sayMeeting(battle, chase, sighting, target, frontMeets(unit, slide(from, sighting.after).to, target.shape));
  if (unit.data.noCharge === 'THIS_TURN') {
    const why = en`it manoeuvred after a combat in the last Player Turn`
      .ru`в прошлый ход игрока он перестроился после боя`;
    for (const enemy of sighting.enemies) bar(battle, chase, enemy, why);
    return undefined;
  }
  return {
    unit,
    from,
    target,
    facing: locatedIn(unit, target),
    lifted: sighting.onPivot,
    through: friendsIn(scene, unit),
    mayTouch: ({ id }) => !sighting.onPivot && battle.find(id)?.fleeing === false,
  };
}

/** A combat that a pursuit creates waits for the next Melee Phase. One that it joins is still fought if it is due. */
function holdOver(battle: Battle, unit: Unit, chargers: readonly Unit[]): void {
  unit.mark('FIGHT');
  for (const { enemy } of contactsOf(battle, unit)) {
    if (contactsOf(battle, enemy).every((contact) => chargers.includes(contact.enemy))) enemy.mark('FIGHT');
  }
}

/** Makes the Pursuit Moves: those that charge first, and then the rest in order, which is asked for unless `ordered`. */
export function makePursuits(battle: Battle, scene: Scene, chases: readonly Chase[], ordered = true): PursuitResult[] {
  const starts = new Map(chases.map(({ unit }) => [unit, poseAt(unit, 0)]));
  const results: PursuitResult[] = [];
  let waiting = chases;
  const finish = (chase: Chase, { result, rewound = 0, obstacle }: Ending): void => {
    const { unit, roll } = chase;
    const moved = tidy(distance(present(starts.get(unit)), unit));
    results.push({
      unit: unit.id,
      roll,
      result,
      distance: moved,
      rewound,
      ...(obstacle !== undefined && { obstacle }),
    });
    waiting = waiting.filter((other) => other !== chase);
  };
  const survey = (): { id: string; chase: Chase; sighting: Sighting }[] =>
    waiting.map((chase) => ({ id: chase.unit.id, chase, sighting: lookAhead(battle, scene, chase) }));

  // Each pass completes a charge, destroys its target or bars an enemy, so the passes run out.
  let seen = survey();
  for (; seen.some(({ sighting }) => sighting.meets === 'ENEMY'); seen = survey()) {
    const chargers = seen
      .map(({ chase, sighting }) =>
        sighting.meets === 'ENEMY' ? chargerFor(battle, scene, chase, sighting) : undefined,
      )
      .filter((charger) => charger !== undefined);
    for (const group of groupBy(chargers, ({ target }) => target)) {
      const [{ target }] = group;

      const arrived = chargeHome(battle, group);
      for (const { unit } of group) {
        const chase = present(waiting.find((one) => one.unit === unit));
        if (arrived.includes(unit)) {
          if (!scene.random) holdOver(battle, unit, arrived);
          finish(chase, { result: 'CHARGED', obstacle: target.id });
        } else if (target.onTable) bar(battle, chase, target, en`there is no room`.ru`нет места`);
      }
    }
  }
  while (isNonEmpty(seen)) {
    const text = en`Which pursuer moves next?`.ru`Кто из преследующих идёт следующим?`;
    const next = ordered ? seen[0] : pickOne(battle, pursuitOrder, { side: seen[0].chase.unit.side }, text, seen);
    finish(next.chase, runOn(battle, scene, next.chase, next.sighting));
    seen = seen.filter((other) => other !== next);
  }
  settlePanic(battle);
  return results;
}
