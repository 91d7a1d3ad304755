import { isNonEmpty, present } from '../../../../engine/collections.js';
import { facing } from '../../../../engine/geometry/blocks.js';
import { normalise } from '../../../../engine/geometry/points.js';
import { least, ranked } from '../../../../engine/geometry/precision.js';
import type { Measure } from '../../../../engine/measures.js';
import { measured } from '../../../../engine/ruling/notes.js';
import { flag, model, oneOf, output, type Static } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Obstacle, Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { inDegrees } from '../../model/vocabulary.js';
import { destroy } from '../damage/casualties.js';
import { combatOf, contactsOf } from '../general/contact.js';
import { MADE_FOR, unitFacts, type AboutUnit } from '../general/facts.js';
import { awayFrom } from '../general/measuring.js';
import { rollDistance } from '../general/rates.js';
import { flee, headingAway, rollFlight } from '../psychology/flight.js';
import { settlePanic } from '../psychology/panic.js';
import { offerManoeuvres, withdraw } from './post-combat.js';
import { makePursuits, type PursuitResult } from './pursuit-move.js';
import { brokenFoes, restrain, restraint, whyNoPursuit, type Pursuit } from './restraint.js';

const breakingOffRule = book.rule('fleeing-from-combat', 'SOURCED', {
  title: en`Fleeing from combat`.ru`Отступление из боя`,
  statement: en`A broken unit flees square away from the facing of an enemy that it touches, which the winner picks. With none left, it flees from the nearest.`
    .ru`Разгромленный отряд бежит под прямым углом от стороны касающегося его врага, которого выбирает победитель. Если таких нет, он бежит от ближайшего.`,
});

const catchingRule = book.rule('catching', 'SOURCED', {
  title: en`Catching`.ru`Настижение`,
  statement: en`A broken unit is destroyed where it stands if any of its pursuers rolls as much as it does. They still make their moves.`
    .ru`Разгромленный отряд уничтожается на месте, если любой его преследователь выбросит не меньше него. Преследующие всё равно двигаются.`,
});

const flightDirection = breakingOffRule.setting('flight-direction', oneOf(['AWAY_FROM_FACING', 'CENTRE_TO_CENTRE']), {
  default: 'AWAY_FROM_FACING',
  description: en`CENTRE_TO_CENTRE: it flees from the Centre of the enemy with the most ranks.`
    .ru`CENTRE_TO_CENTRE: отряд бежит от центра врага, у которого больше всего рядов.`,
});

const fleeFrom = breakingOffRule.decision('flee-from', {
  description: en`Which winner a broken unit flees from. The winners' owner chooses.`
    .ru`От кого из победителей бежит разгромленный. Выбирает их владелец.`,
  madeFor: en`The broken unit.`.ru`Разгромленный отряд.`,
  byDefault: en`The first that is named as pursuing it, or else the first on the board.`
    .ru`От первого из названных его преследователей, иначе от первого в списке.`,
});

const fleeOrder = breakingOffRule.decision('flee-order', {
  description: en`Which broken unit rolls, and so flees, next.`
    .ru`Кто из разгромленных бросает, а значит и бежит, следующим.`,
  madeFor: en`The side, so no unit.`.ru`Сторона, без отряда.`,
  byDefault: en`The first on the board.`.ru`Первый в списке.`,
});

const pursuitDistance = catchingRule.total<AboutUnit>('pursuit-distance', {
  description: en`How many inches a unit pursues or overruns.`.ru`На сколько дюймов отряд преследует или прорывается.`,
  madeFor: MADE_FOR.unit,
  facts: unitFacts,
});

export const catching: Measure = { name: 'caught', text: en`It is caught`.ru`Отряд настигнут`, isSettledEarly: true };

export const FlightResult = model('NinthAgeFlightResult', 'What came of one broken unit.', {
  unit: output.text(),
  roll: output.integer(),
  caught: flag(),
});

function headingOfFlight(battle: Battle, unit: Unit, pursuits: readonly Pursuit[]): number {
  const { ruling } = battle;
  const byCentres = ruling.setting(flightDirection) === 'CENTRE_TO_CENTRE';
  const touching = contactsOf(battle, unit).map((contact) => ({ id: contact.enemy.id, contact }));
  const candidates = byCentres ? least(touching, ({ contact }) => -contact.enemy.layout.rankSizes.length) : touching;
  const places = pursuits.filter(({ target }) => target === unit).map((pursuit) => pursuit.unit.id);
  const inOrder = ranked(candidates, ({ id }) => (places.includes(id) ? places.indexOf(id) : places.length));
  if (!isNonEmpty(inOrder)) return headingAway(battle, unit);
  const chooser = { id: unit.id, side: inOrder[0].contact.enemy.side };
  const { contact } = battle.ruling.pick(
    fleeFrom,
    chooser,
    en`From whom does ${unit} flee?`.ru`От кого бежит ${unit}?`,
    inOrder,
  );
  const { enemy } = contact;
  const square = enemy.isRound
    ? facing(unit, contact.facing).heading + 180
    : facing(enemy, contact.enemyFacing).heading;
  const heading = normalise(byCentres ? awayFrom(enemy, unit) : square);
  ruling.say(breakingOffRule, {
    by: unit,
    target: enemy,
    because: [flightDirection],
    measurement: measured('heading', heading, 'DEGREES'),
    text: en`${unit} turns away from ${enemy}, to heading ${inDegrees(heading)}.`
      .ru`${unit} разворачивается от ${enemy} на курс ${inDegrees(heading)}.`,
  });
  return heading;
}

/** Everything that took part in one round with these units, though it may have lost contact since. */
export function roundOf(battle: Battle, ...units: Unit[]): Unit[] {
  const touching = combatOf(battle, ...units);
  const labels = touching.map(({ data }) => data.combat).filter((label) => label !== undefined);
  const parted = battle.units.filter((other) => !touching.includes(other) && labels.includes(other.data.combat ?? ''));
  return parted.length === 0 ? touching : combatOf(battle, ...touching, ...parted);
}

export interface Settlement {
  flights: Static<typeof FlightResult>[];
  pursuits: PursuitResult[];
  freed: string[];
}

/** From restraint to the last Pursuit Move. The pursuits have been checked. */
export function settleCombat(battle: Battle, combat: readonly Unit[], declared: readonly Pursuit[]): Settlement {
  const { ruling } = battle;
  const broken = combat.filter(({ data }) => data.broken);
  const reluctant = combat.filter(
    (unit) =>
      !declared.some((pursuit) => pursuit.unit === unit) &&
      brokenFoes(battle, unit).length > 0 &&
      !whyNoPursuit(battle, unit),
  );
  const headings = new Map(broken.map((unit) => [unit, headingOfFlight(battle, unit, declared)]));
  const tested = ruling.setting(restraint) === 'TEST';
  const pursuits = [...declared, ...(tested ? restrain(battle, reluctant) : [])];
  const loser = { side: broken[0]?.side ?? '' };
  const fleeRolls = battle.ruling
    .putInOrder(fleeOrder, loser, en`Who flees next?`.ru`Кто бежит следующим?`, broken)
    .map((unit) => ({ unit, roll: rollFlight(battle, unit) }));
  if (!tested) pursuits.push(...restrain(battle, reluctant));

  const chases = pursuits.map(({ unit, target }) => {
    const text = target
      ? en`${unit} rolls to pursue ${target}`.ru`${unit} бросает на преследование ${target}`
      : en`${unit} rolls to overrun`.ru`${unit} бросает на прорыв`;
    const roll = rollDistance(battle, pursuitDistance, unit, text);
    const heading = target ? present(headings.get(target)) : unit.heading;
    return {
      unit,
      target,
      roll,
      heading,
      pivots: target !== undefined,
      barred: new Set<Unit>(),
      tested: new Set<Obstacle>(),
    };
  });
  const flights = fleeRolls.map(({ unit, roll }) => {
    const [best] = ranked(
      chases.filter(({ target }) => target === unit),
      (chase) => -chase.roll,
    );
    const caught = best !== undefined && best.roll >= roll;
    if (caught) {
      const text = en`${best.unit} catches ${unit}, ${best.roll} against ${roll}, and destroys it.`
        .ru`${best.unit} настигает ${unit}, ${best.roll} против ${roll}, и уничтожает его.`;
      destroy(battle, unit, catchingRule, {
        by: best.unit,
        target: unit,
        text,
        marks: () => show.standing(unit, unit, en`caught`.ru`настигнут`),
      });
    } else if (best) {
      const text = en`${unit} gets away, ${roll} against ${best.roll}.`
        .ru`${unit} уходит от погони, ${roll} против ${best.roll}.`;
      ruling.say(catchingRule, { by: unit, text });
    }
    ruling.tally(catching, unit, Number(caught));
    return { unit: unit.id, roll, caught };
  });
  ruling.settle(catching);
  settlePanic(battle);
  for (const { unit, roll } of fleeRolls) {
    if (unit.onTable) flee(battle, unit, present(headings.get(unit)), roll, combat);
    settlePanic(battle);
  }

  const able = chases.filter(({ unit }) => unit.onTable && !unit.fleeing);
  const moves = makePursuits(battle, { combat, fled: broken }, able, pursuits.length === declared.length);
  const stayed = combat.filter((unit) => !chases.some((chase) => chase.unit === unit));
  if (broken.length > 0) offerManoeuvres(battle, stayed);
  else for (const unit of stayed) withdraw(unit, 'OVERRUN');
  const freed = combat.filter(({ data }) => data.postCombat?.includes('PIVOT')).map(({ id }) => id);
  return { flights, pursuits: moves, freed };
}
