import { present } from '../../../../engine/collections.js';
import { distance, type Point } from '../../../../engine/geometry/points.js';
import { atMost, exceeds } from '../../../../engine/geometry/precision.js';
import type { RuleEntry } from '../../../../engine/rulebook/parts.js';
import { en, inches, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import { placesFilled, type Stand } from '../../battle/formation.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { inDegrees, measured } from '../../model/vocabulary.js';
import { rateOf } from '../general/rates.js';
import { checkPlace, closeTo } from '../general/spacing.js';

export const reformRule = book.rule('reform', 'SOURCED', {
  title: en`Reform`.ru`Реформирование`,
  statement: en`A unit takes any formation and heading on the same Centre, no model moving more than its March Rate. It cannot then shoot, unless a musician makes it a Swift Reform, which an advance may follow.`
    .ru`Отряд принимает любой строй и курс вокруг того же центра; ни одна модель не смещается дальше скорости марша. После этого он не стреляет, если только музыкант не делает перестроение быстрым, и тогда можно ещё и пройти шагом.`,
});

export interface Formation {
  readonly heading?: number;
  readonly files?: number;
  /** The unit itself stands for its Champion. */
  readonly frontRank?: readonly { readonly piece: Unit; readonly file: number }[];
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
  const holder = new Map<ModelPlace, ModelPlace>();
  const seat = (from: ModelPlace, tried: Set<ModelPlace>): boolean =>
    after.some((to) => {
      if (tried.has(to) || to.stand.pool !== from.stand.pool || exceeds(distance(from, to), limit)) return false;
      tried.add(to);
      const sitting = holder.get(to);
      return (!sitting || seat(sitting, tried)) && Boolean(holder.set(to, from));
    });
  return before.every((from) => seat(from, new Set()));
}

const BISECTIONS = 14;

/** Objects if a model has ended more than `allowed` from where it was. */
export function checkModelMoves(
  { ruling }: Battle,
  unit: Unit,
  before: readonly ModelPlace[],
  allowed: number,
  rule: RuleEntry = reformRule,
): void {
  const after = placesOf(unit);
  const rigid = before.every(({ stand }, index) => stand === after[index]?.stand);
  let farthest = rigid
    ? Math.max(...before.map((from, index) => distance(from, present(after[index]))))
    : Math.max(...before.map((from) => distance(from, unit))) + unit.reach;
  if (atMost(farthest, allowed) || (!rigid && canMatch(before, after, allowed))) return;
  for (let step = 0, tooShort = allowed; !rigid && step < BISECTIONS; step++) {
    const middle = (tooShort + farthest) / 2;
    if (canMatch(before, after, middle)) farthest = middle;
    else tooShort = middle;
  }
  ruling.object(rule, 'MODEL_TOO_FAR', {
    by: unit,
    limit: { measured: farthest, allowed, scale: 'INCHES' },
    text: en`A model of ${unit} would end ${inches(farthest)} from where it began, and may go ${inches(allowed)}.`
      .ru`Модель из ${unit} оказалась бы в ${inches(farthest)} от своего места, а можно ${inches(allowed)}.`,
  });
}

/** Puts a unit in a formation, and returns what puts it back. */
export function takeFormation({ ruling }: Battle, unit: Unit, formation: Formation, centre: Point = unit): () => void {
  const { heading = unit.heading, files, frontRank = [] } = formation;
  const undo = unit.bookmark();
  if (files !== undefined) unit.change({ files });
  for (const { piece, file } of frontRank) piece.change(piece === unit ? { championFile: file } : { file });
  if (files !== undefined || frontRank.length > 0) unit.reshape();
  unit.moveTo(centre, heading);

  const refuse = (text: Phrase): void => {
    ruling.object(reformRule, 'BAD_FORMATION', { by: unit, text });
  };
  if (files !== undefined && unit.layout.rankSizes[0] !== files) {
    refuse(
      en`The models of ${unit} cannot stand in ${files} files.`.ru`Модели ${unit} не могут встать шириной ${files}.`,
    );
  }
  for (const { piece, file } of frontRank) {
    const pool = piece === unit ? unit.champion : piece.troops;
    const stand = unit.layout.stands.find((one) => one.pool === pool);
    if (stand && (stand.file === file - 1 || !placesFilled(unit, piece))) continue;
    refuse(en`${pool} cannot stand in file ${file}.`.ru`${pool} не может встать в колонну ${file}.`);
  }
  return undo;
}

export function sayFormation({ ruling }: Battle, unit: Unit, rule: RuleEntry = reformRule): void {
  const files = unit.layout.rankSizes[0] ?? 1;
  ruling.say(rule, {
    by: unit,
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
  tryReform(battle, unit, formation, limited);
  battle.ruling.proceed();
  sayFormation(battle, unit);
}
