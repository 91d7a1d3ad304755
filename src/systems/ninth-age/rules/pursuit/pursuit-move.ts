import { groupBy, isNonEmpty, present } from '../../../../engine/collections.js';
import { distance } from '../../../../engine/geometry/points.js';
import { tidy } from '../../../../engine/geometry/precision.js';
import { poseAt, slide } from '../../../../engine/geometry/routes.js';
import { choice, field, model, optional, output, type Static } from '../../../../engine/schema/builders.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import type { Charger } from '../charge/approach.js';
import { chargeHome } from '../charge/charging-home.js';
import { chargeTarget, whomToCharge } from '../charge/eligibility.js';
import { contactsOf, isEngaged } from '../general/contact.js';
import { locatedIn } from '../general/measuring.js';
import { settlePanic } from '../psychology/panic.js';
import { friendsIn, lookAhead, pivoted, pursuitRule, type Chase, type Scene, type Sighting } from './looking-ahead.js';
import { frontMeets, sayMeeting, sayPivot } from './narrating.js';
import { runOn, type Ending } from './running-on.js';

export const PursuitResult = model('NinthAgePursuitResult', 'What came of one Pursuit Move.', {
  unit: output.text(),
  roll: output.integer(),
  result: field(
    choice('NinthAgePursuitVerdict', ['MOVED', 'PIVOTED', 'CHARGED', 'LEFT_TABLE']),
    '`PIVOTED`: its Centre went nowhere, and it may have turned less than it wanted.',
  ),
  distance: field(output.number(), 'How far its Centre ended from where it began.'),
  rewound: field(output.number(), 'Inches taken back to reach a legal position.'),
  obstacle: optional(output.text(), 'What its front met first.'),
});

export type PursuitResult = Static<typeof PursuitResult>;

const pursuitOrder = pursuitRule.decision('pursuit-order', {
  description: en`Which pursuer moves next, where one that failed to restrain has no place in the action's list.`
    .ru`Кто из преследующих идёт следующим, если не сдержавшегося нет в списке действия.`,
  madeFor: en`The side, so no unit.`.ru`Сторона, без отряда.`,
  byDefault: en`Those in the list in its order, and then the others.`.ru`Сначала по порядку списка, затем остальные.`,
});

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
  if (unit.data.noCharge === 'THIS_TURN') {
    const why = en`it manoeuvred after a combat in the last Player Turn`
      .ru`в прошлый ход игрока он перестроился после боя`;
    for (const enemy of sighting.enemies) bar(battle, chase, enemy, why);
    return undefined;
  }
  const target = battle.ruling.pick(chargeTarget, unit, whomToCharge(unit), sighting.enemies);
  sayMeeting(battle, chase, sighting, target, frontMeets(unit, slide(from, sighting.after).to, target.shape));
  return {
    unit,
    from,
    target,
    facing: locatedIn(unit, target),
    lifted: sighting.onPivot,
    tested: chase.tested,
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
  const announced = new Set<Chase>();
  const announce = (chase: Chase): void => {
    if (!announced.has(chase)) sayPivot(battle, chase);
    announced.add(chase);
  };
  const chaseOf = (unit: Unit): Chase => present(chases.find((chase) => chase.unit === unit));

  const chargeTogether = (group: readonly Charger[], target: Unit): void => {
    const { arrived, thinned } = chargeHome(battle, group);
    for (const { unit } of group) {
      if (arrived.includes(unit)) {
        if (!scene.random) holdOver(battle, unit, arrived);
        finish(chaseOf(unit), { result: unit.onTable && !unit.fleeing ? 'CHARGED' : 'MOVED', obstacle: target.id });
      } else if (thinned.includes(unit))
        bar(battle, chaseOf(unit), target, en`it has lost too many`.ru`слишком велики потери`);
      else if (target.onTable) bar(battle, chaseOf(unit), target, en`there is no room`.ru`нет места`);
    }
  };

  // Each pass finishes a move, destroys a target or bars an enemy, so the passes run out.
  for (;;) {
    settlePanic(battle);
    // Both sides may have pursuers, and one that the other side has charged goes nowhere. Nor does one that has panicked.
    waiting = waiting.filter(({ unit }) => unit.onTable && !unit.fleeing && !isEngaged(battle, unit));
    const seen = waiting.map((chase) => ({ id: chase.unit.id, chase, sighting: lookAhead(battle, scene, chase) }));
    if (!isNonEmpty(seen)) break;
    if (seen.every(({ sighting }) => sighting.meets !== 'ENEMY')) {
      const text = en`Which pursuer moves next?`.ru`Кто из преследующих идёт следующим?`;
      const next = ordered ? seen[0] : battle.ruling.pick(pursuitOrder, { side: seen[0].chase.unit.side }, text, seen);
      announce(next.chase);
      finish(next.chase, runOn(battle, scene, next.chase, next.sighting));
      continue;
    }
    const chargers = seen.flatMap(({ chase, sighting }) => {
      if (sighting.meets !== 'ENEMY') return [];
      announce(chase);
      return chargerFor(battle, scene, chase, sighting) ?? [];
    });
    for (const group of groupBy(chargers, ({ target }) => target)) {
      chargeTogether(
        group.filter(({ unit }) => !isEngaged(battle, unit)),
        group[0].target,
      );
    }
  }
  for (const { unit } of chases.filter((chase) => !results.some((result) => result.unit === chase.unit.id))) {
    if (!isEngaged(battle, unit)) continue;
    const text = en`${unit} has been charged, and makes no Pursuit Move.`.ru`На ${unit} напали, и он не преследует.`;
    battle.ruling.say(pursuitRule, { by: unit, text });
    unit.clear('postCombat');
  }
  return results;
}
