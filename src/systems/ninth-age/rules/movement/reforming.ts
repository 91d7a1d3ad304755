import { present } from '../../../../engine/collections.js';
import { distance, type Point } from '../../../../engine/geometry/points.js';
import { atMost } from '../../../../engine/geometry/precision.js';
import type { RuleEntry } from '../../../../engine/rulebook/parts.js';
import { measured, type Cause } from '../../../../engine/ruling/notes.js';
import { counted } from '../../../../engine/text/nouns.js';
import { en, inches, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Stand } from '../../battle/formation.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { inDegrees } from '../../model/vocabulary.js';
import { rateChangedBy, rateOf } from '../general/rates.js';
import { checkPlace, closeTo, placeAllowedBy } from '../general/spacing.js';
import { checkFrontRank, seatFrontRank, type Seat } from './front-rank.js';

export const reformRule = book.rule('reform', 'SOURCED', {
  title: en`Reform`.ru`Реформирование`,
  statement: en`A unit takes any formation and heading on the same Centre, no model moving more than its March Rate. It cannot then shoot, unless a musician makes it a Swift Reform, which an advance may follow.`
    .ru`Отряд принимает любой строй и курс вокруг того же центра; ни одна модель не смещается дальше скорости марша. После этого он не стреляет, если только музыкант не делает перестроение быстрым, и тогда можно ещё и пройти шагом.`,
});

export interface Formation {
  readonly heading?: number;
  readonly files?: number;
  readonly frontRank?: readonly Seat[];
}

export interface ModelPlace extends Point {
  readonly stand: Stand;
}

export const placesOf = (unit: Unit): ModelPlace[] =>
  unit.layout.stands.map((stand) => {
    const { x, y } = unit.blockOf(stand);
    return { x, y, stand };
  });

/** Whether each model can be given a new place within `limit` of its old one. Troops are alike, so any may take any. */
function canMatch(before: readonly ModelPlace[], after: readonly ModelPlace[], limit: number): boolean {
  const holder = new Map<ModelPlace, ModelPlace[]>();
  const seat = (choices: ModelPlace[], tried: Set<ModelPlace>): boolean => {
    const place =
      choices.find((to) => !holder.has(to)) ??
      choices.find((to) => !tried.has(to) && seat(present(holder.get(to)), tried.add(to)));
    if (place) holder.set(place, choices);
    return place !== undefined;
  };
  const reachable = (from: ModelPlace): ModelPlace[] =>
    after.filter((to) => to.stand.pool === from.stand.pool && atMost(distance(from, to), limit));
  return before.every((from) => seat(reachable(from), new Set()));
}

const BISECTIONS = 16;

/** The farthest that a model has gone, if each has kept its place in the formation. */
function farthestInPlace(before: readonly ModelPlace[], after: readonly ModelPlace[]): number | undefined {
  if (before.some(({ stand }, index) => stand !== after[index]?.stand)) return undefined;
  return Math.max(...before.map((from, index) => distance(from, present(after[index]))));
}

/** The farthest that a model need have gone, if troops may change places. Anything within `allowed` is as good as 0. */
function farthestRegrouped(unit: Unit, before: readonly ModelPlace[], allowed: number): number {
  const after = placesOf(unit);
  let enough = farthestInPlace(before, after) ?? Math.max(...before.map((from) => distance(from, unit))) + unit.reach;
  if (atMost(enough, allowed) || canMatch(before, after, allowed)) return 0;
  for (let step = 0, tooShort = allowed; step < BISECTIONS; step++) {
    const middle = (tooShort + enough) / 2;
    if (canMatch(before, after, middle)) enough = middle;
    else tooShort = middle;
  }
  return enough;
}

export const modelsWithin = (unit: Unit, before: readonly ModelPlace[], allowed: number): boolean =>
  atMost(farthestRegrouped(unit, before, allowed), allowed);

interface ModelLimit {
  readonly rule?: RuleEntry;
  /** The unit has moved as a block, with no chance for troops to change places. */
  readonly inPlace?: boolean;
  readonly because?: readonly Cause[];
}

/** Objects, and returns false, if a model has ended more than `allowed` from where it was. */
export function checkModelMoves(
  { ruling }: Battle,
  unit: Unit,
  before: readonly ModelPlace[],
  allowed: number,
  { rule = reformRule, inPlace = false, because = rateChangedBy(unit, 'march') }: ModelLimit = {},
): boolean {
  const farthest =
    (inPlace ? farthestInPlace(before, placesOf(unit)) : undefined) ?? farthestRegrouped(unit, before, allowed);
  if (atMost(farthest, allowed)) return true;
  ruling.object(rule, 'MODEL_TOO_FAR', {
    by: unit,
    because,
    limit: { measured: farthest, allowed, scale: 'INCHES' },
    marks: () =>
      show.standing(unit, unit, en`a model would go ${inches(farthest)}`.ru`модель прошла бы ${inches(farthest)}`),
    text: en`A model of ${unit} would end ${inches(farthest)} from where it began, and may go ${inches(allowed)}.`
      .ru`Модель из ${unit} сместилась бы на ${inches(farthest)}, а можно на ${inches(allowed)}.`,
  });
  return false;
}

/** Puts a unit in a formation, and returns what puts it back. */
export function takeFormation({ ruling }: Battle, unit: Unit, formation: Formation, centre: Point = unit): () => void {
  const { heading = unit.heading, files, frontRank = [] } = formation;
  const undo = unit.bookmark();
  if (files !== undefined) unit.change({ files });
  seatFrontRank(unit, frontRank);
  if (files !== undefined || frontRank.length > 0) unit.reshape();
  unit.moveTo(centre, heading);

  const refuse = (text: Phrase): void => {
    ruling.object(reformRule, 'BAD_FORMATION', { by: unit, text });
  };
  if (files !== undefined && unit.layout.rankSizes[0] !== files) {
    refuse(
      en`The models of ${unit} cannot stand in ${counted(files, 'file')}.`
        .ru`Модели ${unit} не могут встать шириной ${files}.`,
    );
  }
  checkFrontRank(unit, frontRank, refuse);
  return undo;
}

export function sayFormation(
  { ruling }: Battle,
  unit: Unit,
  rule: RuleEntry = reformRule,
  because: readonly Cause[] = [],
): void {
  const files = unit.layout.rankSizes[0] ?? 1;
  ruling.say(rule, {
    by: unit,
    because,
    measurement: measured('heading', unit.heading, 'DEGREES'),
    text: en`${unit} now stands ${files} wide, on heading ${inDegrees(unit.heading)}.`
      .ru`${unit} теперь стоит шириной ${files}, курс ${inDegrees(unit.heading)}.`,
  });
}

/** Takes a formation on the same Centre, objecting if it is illegal. A pivot has no limit on how far its models go. */
export function tryReform(battle: Battle, unit: Unit, formation: Formation, limited = true): () => void {
  const [close, places] = [closeTo(battle, unit), placesOf(unit)];
  const undo = takeFormation(battle, unit, formation);
  checkPlace(battle, unit, close);
  if (limited) checkModelMoves(battle, unit, places, rateOf(unit, 'march'));
  return undo;
}

export function reform(battle: Battle, unit: Unit, formation: Formation, limited = true): void {
  const close = closeTo(battle, unit);
  tryReform(battle, unit, formation, limited);
  battle.ruling.proceed();
  const because = [...placeAllowedBy(battle, unit, close), ...(limited ? rateChangedBy(unit, 'march') : [])];
  sayFormation(battle, unit, reformRule, because);
}
