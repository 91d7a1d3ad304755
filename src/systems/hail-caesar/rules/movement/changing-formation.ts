import { MM_PER_INCH } from '../../../../engine/geometry/blocks.js';
import { atMost } from '../../../../engine/geometry/precision.js';
import { gap } from '../../../../engine/geometry/shapes.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import { integer, number } from '../../../../engine/schema/builders.js';
import { en, inches, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Stance, Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import type { Leg } from '../../model/path.js';
import { moveCount, type Formation, type TerrainKind } from '../../model/vocabulary.js';
import { FORMATIONS } from '../formations/index.js';
import { canStandIn, footprintChangedBy, footprintSide, paceOf, usualFootprint } from '../general/troop-types.js';
import type { Halt } from './route.js';

export const changingRule = book.rule('changing-formation', 'UNVERIFIED', {
  title: en`Changing formation`.ru`Перестроение`,
  statement: en`A change of formation takes a whole move. Heavy and medium infantry are in open order only for difficult terrain: by our reading, within a move of woods, rough ground or a building.`
    .ru`Перестроение занимает целое движение. Тяжёлая и средняя пехота бывает в открытой формации только ради трудной местности: в нашем прочтении, не дальше одного движения от леса, неровной местности или здания.`,
});

export const changeMoves = changingRule.setting('formation-change-moves', integer(0, 3), {
  default: 1,
  description: en`The moves that a change of formation takes.`.ru`Сколько движений занимает перестроение.`,
});

const opensWithin = changingRule.setting('open-for-terrain-within-moves', number(0, 20), {
  default: 1,
  basis: 'OUR_READING',
  description: en`How many moves from difficult terrain heavy and medium infantry may be in open order.`
    .ru`В скольких движениях от трудной местности тяжёлая и средняя пехота может быть в открытой формации.`,
});

const DIFFICULT: readonly TerrainKind[] = ['WOODS', 'ROUGH', 'BUILDING'];

const openingDistance = ({ ruling }: Battle, unit: Unit): number =>
  paceOf(ruling, unit).length * ruling.setting(opensWithin);

function isNearDifficultGround(battle: Battle, unit: Unit): boolean {
  const length = openingDistance(battle, unit);
  return battle.terrain.some(({ kind, shape }) => DIFFICULT.includes(kind) && atMost(gap(unit.outline, shape), length));
}

const opensOnlyForTerrain = ({ troop }: Unit): boolean => !troop.row.formations.includes('OPEN_ORDER');

function refusal(unit: Unit, text: Phrase, more: readonly Cause[] = []): Halt {
  const because = [...unit.troop.changedBy('formations', 'opensForTerrain'), ...more];
  return { rule: changingRule, code: 'FORMATION_NOT_ALLOWED', because, text };
}

function onlyForTerrain(battle: Battle, unit: Unit): Halt {
  const within = inches(openingDistance(battle, unit));
  const text = en`${unit} may be in open order only within ${within} of difficult terrain.`
    .ru`${unit} может быть в открытой формации не дальше ${within} от трудной местности.`;
  return refusal(unit, text, [opensWithin, ...paceOf(battle.ruling, unit).because]);
}

export function whyNotAdopt(battle: Battle, unit: Unit, formation: Formation): Halt | undefined {
  const { formations, opensForTerrain } = unit.troop.row;
  const granted = unit.traits('grantsFormation').some(({ value }) => value === formation);
  if (formations.includes(formation) || (granted && canStandIn(unit, formation))) return undefined;
  if (formation === 'OPEN_ORDER' && opensForTerrain) {
    return isNearDifficultGround(battle, unit) ? undefined : onlyForTerrain(battle, unit);
  }
  const { title } = FORMATIONS[formation].rule;
  return refusal(
    unit,
    en`${unit} may not adopt this formation: ${title}.`.ru`${unit} не может принять эту формацию: ${title}.`,
  );
}

/** For the end of a move: troops that opened up for terrain close again before they leave it behind. */
export const whyNotStayOpen = (battle: Battle, unit: Unit): Halt | undefined =>
  unit.openOrder && opensOnlyForTerrain(unit) && !isNearDifficultGround(battle, unit)
    ? onlyForTerrain(battle, unit)
    : undefined;

/** A footprint that the board gave changes in proportion, and one that it left out stays left out. */
export function reformed(
  { ruling }: Battle,
  unit: Unit,
  formation: Formation,
  wanted: Pick<Leg, 'frontage' | 'depth'>,
): Stance {
  const [was, now] = [usualFootprint(ruling, unit, unit.formation), usualFootprint(ruling, unit, formation)];
  const resized = (side: 'frontage' | 'depth'): number | undefined => {
    const own = unit.data[side];
    return wanted[side] ?? (own && footprintSide((own * now[side]) / was[side]));
  };
  return { ...unit.stance, formation, frontage: resized('frontage'), depth: resized('depth') };
}

/** A footprint of the player's choosing must not be a way to gain ground: no face goes out by more than a move. */
export function whyNotStretch(
  battle: Battle,
  unit: Unit,
  formation: Formation,
  wanted: Pick<Leg, 'frontage' | 'depth'>,
): Halt | undefined {
  const usual = reformed(battle, unit, formation, {});
  const listed = usualFootprint(battle.ruling, unit, formation);
  const { length, because } = paceOf(battle.ruling, unit);
  const fits = (side: 'frontage' | 'depth', now: number): boolean =>
    atMost(wanted[side] ?? 0, Math.max(usual[side] ?? listed[side], (now + 2 * length) * MM_PER_INCH));
  if (fits('frontage', unit.width) && fits('depth', unit.depth)) return undefined;
  const text = en`${unit} cannot spread so far: no face may go out by more than its move of ${inches(length)}.`
    .ru`${unit} не может так растянуться: ни одна сторона не сдвигается дальше нормы в ${inches(length)}.`;
  return { rule: changingRule, code: 'TOO_FAR', because, text };
}

/** For a unit that has just changed. */
export function explainChange({ ruling }: Battle, unit: Unit): void {
  const { title } = FORMATIONS[unit.formation].rule;
  const moves = moveCount(ruling.setting(changeMoves));
  const [width, depth] = [inches(unit.width), inches(unit.depth)];
  ruling.say(changingRule, {
    by: unit,
    because: [
      changeMoves,
      ...unit.troop.changedBy('formations', 'opensForTerrain'),
      ...(unit.openOrder && opensOnlyForTerrain(unit) ? [opensWithin] : []),
      ...footprintChangedBy(ruling, unit),
    ],
    text: en`${unit} spends ${moves} to change formation: ${title}, ${width} wide and ${depth} deep.`
      .ru`${unit} тратит ${moves} на перестроение: ${title}, ${width} по фронту и ${depth} в глубину.`,
  });
}
