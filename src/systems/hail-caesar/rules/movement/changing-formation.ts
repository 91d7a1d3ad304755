import { atMost } from '../../../../engine/geometry/precision.js';
import { gap } from '../../../../engine/geometry/shapes.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Stance, Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import type { Leg } from '../../model/path.js';
import type { Formation, TerrainKind } from '../../model/vocabulary.js';
import { FORMATIONS } from '../formations/index.js';
import { canStandIn, footprintSide, paceOf, usualFootprint } from '../general/troop-types.js';
import type { Halt } from './route.js';

export const changingRule = book.rule('changing-formation', 'UNVERIFIED', {
  title: en`Changing formation`.ru`Перестроение`,
  statement: en`A change of formation takes a whole move. Heavy and medium infantry are in open order only for difficult terrain: by our reading, within a move of woods, rough ground or a building.`
    .ru`Перестроение занимает целое движение. Тяжёлая и средняя пехота бывает в открытой формации только ради трудной местности: в нашем прочтении, не дальше одного движения от леса, неровной местности или здания.`,
});

const DIFFICULT: readonly TerrainKind[] = ['WOODS', 'ROUGH', 'BUILDING'];

function isNearDifficultGround(battle: Battle, unit: Unit): boolean {
  const { length } = paceOf(battle.ruling, unit);
  return battle.terrain.some(({ kind, shape }) => DIFFICULT.includes(kind) && atMost(gap(unit.outline, shape), length));
}

function refusal(unit: Unit, text: Phrase): Halt {
  const because = unit.troop.changedBy('formations', 'opensForTerrain');
  return { rule: changingRule, code: 'FORMATION_NOT_ALLOWED', because, text };
}

const onlyForTerrain = (unit: Unit): Halt =>
  refusal(
    unit,
    en`${unit} may be in open order only within a move of difficult terrain.`
      .ru`${unit} может быть в открытой формации не дальше одного движения от трудной местности.`,
  );

export function whyNotAdopt(battle: Battle, unit: Unit, formation: Formation): Halt | undefined {
  const { formations, opensForTerrain } = unit.troop.row;
  const granted = unit.traits('grantsFormation').some(({ value }) => value === formation);
  if (formations.includes(formation) || (granted && canStandIn(unit, formation))) return undefined;
  if (formation === 'OPEN_ORDER' && opensForTerrain) {
    return isNearDifficultGround(battle, unit) ? undefined : onlyForTerrain(unit);
  }
  const { title } = FORMATIONS[formation].rule;
  return refusal(
    unit,
    en`${unit} may not adopt this formation: ${title}.`.ru`${unit} не может принять эту формацию: ${title}.`,
  );
}

/** For the end of a move: troops that opened up for terrain close again before they leave it behind. */
export const whyNotStayOpen = (battle: Battle, unit: Unit): Halt | undefined =>
  unit.openOrder && !unit.troop.row.formations.includes('OPEN_ORDER') && !isNearDifficultGround(battle, unit)
    ? onlyForTerrain(unit)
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
