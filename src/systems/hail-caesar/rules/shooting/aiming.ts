import { flatMap, present, unique } from '../../../../engine/collections.js';
import { FACES, mayBeWithin } from '../../../../engine/geometry/blocks.js';
import { exceeds, least, ranked } from '../../../../engine/geometry/precision.js';
import type { Objection } from '../../../../engine/ruling/notes.js';
import { flag } from '../../../../engine/schema/builders.js';
import { en, inches, phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { FACE_NAMES, moveCount, type AttackKind } from '../../model/vocabulary.js';
import { actsByFace } from '../general/buildings.js';
import { isEngaged } from '../general/contact.js';
import { beyond, reachOf } from '../general/distances.js';
import { requireEnemy, requireInPlay } from '../general/in-play.js';
import { quarterOf, rangeFrom, sightRule, viewOf, type View } from '../general/sight.js';
import { coverOf } from '../general/terrain.js';
import { objectAgain, requireOwnTurn, requirePhase, sequenceRule } from '../turn/sequence.js';
import { bandOf, missileDice, shootingRule, shortRange, weaponRange, weapons } from './weapons.js';

const priorityRule = book.rule('target-priority', 'UNVERIFIED', {
  title: en`The nearest target`.ru`Ближайшая цель`,
  statement: en`A unit shoots at the nearest enemy that it can. It may pass over one that is partly hidden, in open order, artillery or wagons.`
    .ru`Отряд стреляет по ближайшему доступному врагу. Можно пропустить частично скрытого, в открытой формации, артиллерию и повозки.`,
});

const mustShootNearest = priorityRule.setting('shoot-nearest', flag(), {
  default: true,
  description: en`Off, a unit may shoot at any enemy in range and sight.`
    .ru`Если выключено, можно стрелять по любому врагу в пределах дальности и видимости.`,
});

export interface Shot {
  readonly unit: Unit;
  readonly target: Unit;
  readonly kind: AttackKind;
  readonly range: number;
  readonly partlyHidden: boolean;
  /** Absent for closing shots, which need no aim. */
  readonly view?: View;
}

const looksAllRound = (battle: Battle, unit: Unit): boolean =>
  unit.trait('shootsAllRound') !== undefined || actsByFace(battle, unit);

/** From its front or, for a unit that shoots all round, from the nearest face that sees the target. */
export function aimOf(battle: Battle, unit: Unit, target: Unit): View {
  if (!looksAllRound(battle, unit)) return viewOf(battle, unit, target);
  const views = unique([quarterOf(unit, target), ...FACES]).map((face) => viewOf(battle, unit, target, face));
  return present(ranked(views, ({ visible, range }) => (visible ? range : Number.MAX_VALUE))[0]);
}

export const isPartlyHidden = (battle: Battle, unit: Unit, target: Unit, view: View): boolean =>
  view.partlyHidden || coverOf(battle, target, unit) !== undefined;

/** Why it cannot shoot this turn at anything. */
export function whyNotShoot(battle: Battle, unit: Unit): Objection | undefined {
  if (isEngaged(battle, unit))
    return { by: unit, text: en`${unit} is engaged in melee.`.ru`${unit} связан рукопашной.` };
  const weapon = battle.ruling.row(weapons, unit.weapon);
  const [moves, most] = [unit.data.moves ?? 0, weapon.row.mostMoves];
  if (moves <= most) return undefined;
  return {
    by: unit,
    because: weapon.changedBy('mostMoves'),
    limit: { measured: moves, allowed: most, scale: 'COUNT' },
    text:
      most === 0
        ? en`${unit} has made ${moveCount(moves)}, and shoots only if it has not moved.`
            .ru`${unit} сделал ${moveCount(moves)}, а стрелять может, только если не двигался.`
        : en`${unit} has made ${moveCount(moves)}, and shoots after no more than ${most}.`
            .ru`${unit} сделал ${moveCount(moves)}, а стрелять может не больше чем после ${most}.`,
  };
}

function checkNearest(battle: Battle, unit: Unit, target: Unit, { face, range }: View): void {
  const { ruling, tolerance } = battle;
  const byFace = actsByFace(battle, unit);
  const faces = looksAllRound(battle, unit) ? FACES : [face];
  const nearer = flatMap(battle.enemiesOf(unit), (enemy) => {
    if (enemy === target || !mayBeWithin(unit, enemy, range) || enemy.openOrder || enemy.isTrain) return [];
    if (!faces.some((one) => rangeFrom(unit, one, enemy) < range)) return [];
    const view = aimOf(battle, unit, enemy);
    // Rounded coordinates must not break a tie.
    const isClear = view.visible && exceeds(range, view.range + tolerance) && (!byFace || view.face === face);
    const canBeShot = isClear && missileDice(battle, unit, bandOf(ruling, view.range)).count > 0;
    return canBeShot && !isPartlyHidden(battle, unit, enemy, view) && !isEngaged(battle, enemy)
      ? [{ enemy, view }]
      : [];
  });
  const [nearest] = least(nearer, ({ view }) => view.range);
  if (!nearest) return;
  const text = en`${nearest.enemy} is a clear target at ${inches(nearest.view.range)}, nearer than ${target} at ${inches(range)}.`
    .ru`${nearest.enemy} открыт для стрельбы в ${inches(nearest.view.range)}, ближе, чем ${target} в ${inches(range)}.`;
  if (ruling.setting(mustShootNearest)) {
    const { because, range: allowed } = nearest.view;
    ruling.object(priorityRule, 'NOT_NEAREST_TARGET', {
      by: unit,
      because,
      limit: beyond(range, allowed),
      text,
      marks: () => [
        show.shot(unit, face, target, inches(range)),
        show.shot(unit, nearest.view.face, nearest.enemy, phrase`${show.NEARER}: ${inches(allowed)}`),
      ],
    });
  } else {
    const free = en`${text} ${unit} may pass it over.`.ru`${text} ${unit} может его пропустить.`;
    ruling.say(priorityRule, { by: unit, because: [mustShootNearest], text: free });
  }
}

/** Objects if it has no dice at any range, and says whether it did. */
function objectsToArms(battle: Battle, unit: Unit): boolean {
  const [near, far] = [missileDice(battle, unit, 'short'), missileDice(battle, unit, 'long')];
  if (near.count + far.count > 0) return false;
  const limitedBy = near.limitedBy ?? far.limitedBy;
  battle.ruling.object(limitedBy ?? shootingRule, 'CANNOT_FIRE', {
    by: unit,
    because: [...near.because, ...far.because],
    text: limitedBy
      ? en`${unit} cannot shoot (${limitedBy.title}).`.ru`${unit} не может стрелять (${limitedBy.title}).`
      : en`${unit} has no missiles.`.ru`${unit} нечем стрелять.`,
  });
  return true;
}

/** Objects to the first thing that is wrong with the line from shooter to target, and says whether anything was. */
function objectsToLine(battle: Battle, unit: Unit, target: Unit, view: View): boolean {
  const { ruling } = battle;
  const { range } = view;
  const { length, because } = weaponRange(ruling, unit);
  const band = bandOf(ruling, range);
  const thrown = missileDice(battle, unit, band);
  const line = (): show.Mark => show.shot(unit, view.face, target, inches(range));
  if (exceeds(range, length)) {
    const text = en`${target} is ${inches(range)} from ${unit}, whose range is ${inches(length)}.`
      .ru`От ${unit} до ${target} ${inches(range)} при дальности ${inches(length)}.`;
    ruling.object(shootingRule, 'OUT_OF_RANGE', {
      by: unit,
      because,
      limit: beyond(range, length),
      text,
      marks: () => [line(), show.reach(unit, view.face, length, show.rangeOf(inches(length)))],
    });
  } else if (thrown.count === 0) {
    const short = reachOf(ruling, shortRange);
    const side = band === 'short' ? en`within`.ru`в пределах` : en`beyond`.ru`дальше`;
    const text = en`${target} is ${inches(range)} from ${unit}, which has no dice ${side} ${inches(short.length)}.`
      .ru`От ${unit} до ${target} ${inches(range)}, а ${side} ${inches(short.length)} у него нет кубиков.`;
    ruling.object(shootingRule, 'CANNOT_FIRE', {
      by: unit,
      because: [...thrown.because, ...short.because],
      text,
      marks: () => [line(), show.reach(unit, view.face, short.length, inches(short.length))],
    });
  } else if (!view.inArc) {
    const text = en`${target} is not in the front quarter of ${unit}.`.ru`${target} вне переднего сектора ${unit}.`;
    ruling.object(sightRule, 'OUT_OF_ARC', {
      by: unit,
      text,
      marks: () => [line(), show.quarterOf(unit, view.face, target)],
    });
  } else if (!view.visible) {
    const screen = view.hiddenBy ?? '';
    const text = en`${screen} hides ${target} from ${unit}.`.ru`${screen} закрывает ${target} от ${unit}.`;
    ruling.object(sightRule, 'NOT_IN_SIGHT', {
      by: unit,
      because: view.because,
      text,
      marks: () => [line(), show.hindrance(battle, view.hiddenBy, show.BLOCKS_SIGHT)],
    });
  } else return false;
  return true;
}

/** With no turn to say whose phase it is, the first shot of a request does. */
function requireOneSide(battle: Battle, unit: Unit): void {
  const rival = battle.turn ? undefined : battle.enemiesOf(unit).find(({ thisTurn }) => thisTurn.shotFrom);
  if (!rival) return;
  const text = en`Only one side shoots in a phase, and ${unit} is an enemy of ${rival}.`
    .ru`В одной фазе стреляет только одна сторона, а ${unit} и ${rival} противники.`;
  battle.ruling.forbid(sequenceRule, 'WRONG_SIDE', { by: unit, text });
}

/** Checks one shot of the Shooting Phase, and records that it is taken. */
export function aim(battle: Battle, unit: Unit, target: Unit): Shot {
  const { ruling } = battle;
  requireInPlay(battle, unit);
  requirePhase(battle, unit, 'SHOOTING');
  requireOwnTurn(battle, unit);
  requireOneSide(battle, unit);
  requireEnemy(battle, unit, target);
  const hindrance = whyNotShoot(battle, unit);
  if (hindrance) ruling.object(shootingRule, 'CANNOT_FIRE', hindrance);
  if (isEngaged(battle, target)) {
    const text = en`${target} is in melee, and cannot be shot at.`
      .ru`${target} в рукопашной, и стрелять по нему нельзя.`;
    ruling.object(shootingRule, 'TARGET_ENGAGED', {
      by: unit,
      text,
      marks: () => show.culprit(target.outline, en`in melee`.ru`в рукопашной`),
    });
  }
  if (target.did('SHOT_AT')) {
    const text = en`${target} has been shot at this turn, and all shots at one target are made together.`
      .ru`По ${target} в этом ходу уже стреляли, а все выстрелы по одной цели делаются разом.`;
    ruling.object(sequenceRule, 'TOO_LATE', { by: unit, text });
  }

  const view = aimOf(battle, unit, target);
  const { shotFrom = [] } = unit.thisTurn;
  const byFace = actsByFace(battle, unit);
  const face = FACE_NAMES[view.face];
  const deed = byFace ? en`shooting from its ${face}`.ru`стрельба с этой стороны (${face})` : en`shooting`.ru`стрельба`;
  if (byFace ? shotFrom.includes(view.face) : shotFrom.length > 0) objectAgain(battle, unit, deed);
  else unit.remember({ shotFrom: [...shotFrom, view.face] });
  if (!objectsToArms(battle, unit) && !objectsToLine(battle, unit, target, view)) {
    checkNearest(battle, unit, target, view);
  }
  return {
    unit,
    target,
    kind: 'SHOOTING',
    range: view.range,
    partlyHidden: isPartlyHidden(battle, unit, target, view),
    view,
  };
}
