/** What each gun of a volley sees of its target, once the firer has made his choices. */
import { flatMap, groupBy, keysOf, present, unique, type NonEmpty } from '../../../../engine/collections.js';
import { distance } from '../../../../engine/geometry/points.js';
import { ranked } from '../../../../engine/geometry/precision.js';
import { en, listed, phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import { Ordnance } from '../../battle/ordnance.js';
import type { Ship } from '../../battle/ship.js';
import * as show from '../../marks.js';
import { ARCS, ASPECTS, cm, MADE_FOR, type Arc } from '../../model/vocabulary.js';
import { arcsHolding, arcsRule, ASPECT_FROM } from '../general/arcs.js';
import { armourIn, type Armour } from '../general/armour.js';
import type { Fire } from './fire-plan.js';
import { baseColumn, shifted, shiftsAgainst, type BaseColumn, type Shifts } from './gunnery-column.js';
import { columnName, COLUMNS } from './gunnery-table.js';
import { atSquadronsRule, firingArcs, inReach, squadronTargeting, type Mark } from './targets.js';

const targetAspect = arcsRule.decision('target-aspect', {
  description: en`Which aspect a target shows to a firer exactly between two of its arcs.`
    .ru`Какой ракурс цель показывает стреляющему, стоящему точно на границе её секторов.`,
  madeFor: MADE_FOR.firer,
  options: keysOf(ASPECTS),
  byDefault: en`The one further left on the gunnery table.`.ru`Тот, что левее в артиллерийской таблице.`,
});

const targetColumn = atSquadronsRule.decision('target-column', {
  description: en`Which gunnery column to fire in, at a squadron whose ships are in different ones.`
    .ru`По какому столбцу стрелять в отряд, корабли которого попадают в разные столбцы.`,
  madeFor: MADE_FOR.firer,
  options: COLUMNS,
  byDefault: en`That of the nearest ship in reach.`.ru`По столбцу ближайшего досягаемого корабля.`,
});

export interface View {
  readonly piece: Mark;
  /** The piece's arc that faces the firer. */
  readonly facing: Arc;
  readonly base: BaseColumn;
  readonly shifts: Shifts;
  readonly column: number;
}

export interface AimedFire extends Fire {
  /** The piece aimed at. */
  readonly piece: Mark;
  /** Absent for lances, which use no table. */
  readonly view?: View;
  /** A house rule took away the firer's choice of column. */
  readonly confined?: boolean;
  /** What its hits may fall on, nearest first, each with the arc that it shows. */
  readonly exposed: readonly { readonly piece: Mark; readonly facing: Arc }[];
}

// Written out, since V8 is slow to add fields to a spread.
const aimedAt = (
  { shot, gun, strength, target }: Fire,
  piece: Mark,
  exposed: AimedFire['exposed'],
  view?: View,
  confined = false,
): AimedFire => ({ shot, gun, strength, target, piece, exposed, view, confined });

export const usesTable = ({ gun }: Fire): boolean => gun.weapon.kind !== 'LANCES';

export const armourOf = (piece: Mark, facing: Arc): Armour | undefined =>
  piece instanceof Ordnance ? undefined : armourIn(piece, facing);

function pickFacing(battle: Battle, fires: Readonly<NonEmpty<Fire>>, piece: Mark): Arc {
  const { ship } = fires[0].gun;
  const arcs = arcsHolding(piece, ship);
  const effect = (arc: Arc): string =>
    fires
      .map(({ gun }) => [
        baseColumn(gun, piece, ASPECT_FROM[arc]).column,
        gun.weapon.kind === 'BATTERIES' && armourOf(piece, arc)?.value,
      ])
      .join();
  if (arcs.length === 1 || unique(arcs.map(effect)).length === 1) return arcs[0];
  const aspects = keysOf(ASPECTS).filter((aspect) => arcs.some((arc) => ASPECT_FROM[arc] === aspect));
  const aspect = battle.ruling.decide(targetAspect, {
    by: ship,
    subject: piece.id,
    options: aspects.map((id) => ({ id, text: phrase`${piece}: ${ASPECTS[id]}` })),
    default: present(aspects[0]),
    text: en`${ship} is on the line between two arcs of ${piece}. Which aspect does it fire at?`
      .ru`${ship} стоит на границе двух секторов ${piece}. По какому ракурсу он стреляет?`,
  });
  return present(arcs.find((arc) => ASPECT_FROM[arc] === aspect));
}

/** Given views of a squadron's ships, nearest first. */
function pickMark({ ruling }: Battle, ship: Ship, views: readonly View[]): Mark {
  const nearest = present(views[0]);
  if (views.length === 1 || ruling.setting(squadronTargeting) !== 'NEAREST_ELIGIBLE') return nearest.piece;
  const options = unique(views.map(({ column }) => column))
    .sort()
    .map((column) => {
      const exposed = listed(views.filter((view) => view.column <= column).map(({ piece }) => piece));
      return {
        id: columnName(column),
        text: en`Column ${columnName(column)}, which can hit ${exposed}`
          .ru`Столбец ${columnName(column)}: под огнём ${exposed}`,
      };
    });
  const name = ruling.decide(targetColumn, {
    by: ship,
    options,
    default: columnName(nearest.column),
    text: en`The squadron's ships are in different columns. Which does ${ship} fire in?`
      .ru`Корабли отряда попадают в разные столбцы. По какому стреляет ${ship}?`,
  });
  return present(views.find(({ column }) => columnName(column) === name)).piece;
}

function aimGunnery(battle: Battle, fires: NonEmpty<Fire>): AimedFire[] {
  const { ship } = fires[0].gun;
  const facings = new Map<Mark, Arc>();
  const viewed = fires.map((fire) => ({
    fire,
    views: inReach(battle, fire.gun, fire.target).map((piece): View => {
      const facing = facings.get(piece) ?? pickFacing(battle, fires, piece);
      facings.set(piece, facing);
      const base = baseColumn(fire.gun, piece, ASPECT_FROM[facing]);
      const shifts = shiftsAgainst(battle, fire.gun, piece);
      return { piece, facing, base, shifts, column: shifted(base, shifts) };
    }),
  }));
  const distinct = groupBy(
    flatMap(viewed, ({ views }) => views),
    ({ piece }) => piece,
  ).map(([first]) => first);
  const mark = pickMark(
    battle,
    ship,
    ranked(distinct, ({ piece }) => distance(ship, piece)),
  );
  const confined =
    battle.ruling.setting(squadronTargeting) !== 'NEAREST_ELIGIBLE' &&
    unique(distinct.map(({ column }) => column)).length > 1;
  return viewed.map(({ fire, views }) => {
    const view = views.find(({ piece }) => piece === mark) ?? present(views[0]);
    return aimedAt(
      fire,
      view.piece,
      views.filter(({ column }) => column <= view.column),
      view,
      confined,
    );
  });
}

function aimLances(battle: Battle, fire: Fire): AimedFire {
  const exposed = inReach(battle, fire.gun, fire.target).map((piece) => ({
    piece,
    facing: arcsHolding(piece, fire.gun.ship)[0],
  }));
  return aimedAt(fire, present(exposed[0]).piece, exposed);
}

function explainSighting({ ruling }: Battle, { gun, piece, view, confined }: AimedFire): void {
  const { ship } = gun;
  const range = distance(ship, piece);
  const arc = ARCS[present(firingArcs(gun, piece)[0])];
  const armour = view && armourOf(piece, view.facing);
  const aspect = view && ASPECTS[ASPECT_FROM[view.facing]];
  const shows =
    armour && aspect
      ? en` It is ${aspect}, and shows armour ${armour.value}.`.ru` Цель ${aspect}, броня ${armour.value}.`
      : '';
  ruling.say(arcsRule, {
    by: ship,
    target: piece,
    measurement: { of: 'range', value: range, scale: 'CENTIMETRES' },
    because: [...(armour?.because ?? []), ...(confined ? [squadronTargeting] : [])],
    marks: () => [
      show.fieldOfFire(ship, firingArcs(gun, piece).slice(0, 1), gun.weapon.range),
      view && aspect && !(piece instanceof Ordnance) && show.aspect(piece, view.facing, aspect),
      show.shot(ship, piece),
    ],
    text: en`${piece} is ${cm(range)} from ${ship}, in its ${arc} arc.${shows}`
      .ru`От ${ship} до ${piece} ${cm(range)}, сектор: ${arc}.${shows}`,
  });
}

/** Every fire must still have its target in reach. */
export function aimVolley(battle: Battle, fires: readonly Fire[]): AimedFire[] {
  return flatMap(
    groupBy(fires, ({ gun }) => gun.ship),
    (ofShip) => {
      const [first, ...others] = ofShip.filter(usesTable);
      const aimed = [
        ...(first ? aimGunnery(battle, [first, ...others]) : []),
        ...ofShip.filter((fire) => !usesTable(fire)).map((fire) => aimLances(battle, fire)),
      ];
      for (const [sighting] of groupBy(aimed, ({ piece }) => piece)) explainSighting(battle, sighting);
      return aimed;
    },
  );
}
