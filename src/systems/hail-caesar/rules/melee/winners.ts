import { keysOf, present } from '../../../../engine/collections.js';
import { ahead, turnBetween } from '../../../../engine/geometry/points.js';
import { measured } from '../../../../engine/ruling/notes.js';
import { flag, integer } from '../../../../engine/schema/builders.js';
import { en, inches } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { FOR_THE_UNIT, moveCount } from '../../model/vocabulary.js';
import { closeIn } from '../charges/closing-in.js';
import { touchOf } from '../general/contact.js';
import { reachOf } from '../general/distances.js';
import { paceOf } from '../general/troop-types.js';
import { groundGiven } from '../morale/giving-ground.js';
import { hindrancesOf, keepsStep } from '../morale/in-step.js';
import { goAlong, Journey } from '../movement/journey.js';
import { edgeOn } from '../movement/passages.js';
import { plotStraight, type Arrival, type Straight } from '../movement/plotting.js';
import type { Fighter } from './combat.js';
import { numbered } from './preparing.js';

export const winnersRule = book.rule('winners', 'UNVERIFIED', {
  title: en`The winner's move`.ru`Ход победителя`,
  statement: en`If the enemy gave ground, the winner follows up with its supports, stays, or falls back a move. If every enemy is gone it stays, re-forms, falls back, or once a turn makes a sweeping advance of one move straight ahead, unless shaken or disordered. That may be a charge, which is fought at once with no response. By our reading it follows up only an enemy to its front, and a unit left standing after a draw has the same choices.`
    .ru`Если враг сдал позицию, победитель следует за ним с поддержкой, стоит или отходит на одно движение. Если врагов не осталось, он стоит, перестраивается, отходит или раз за ход идёт в прорыв на одно движение вперёд, если не потрясён и не в беспорядке. Прорыв может стать атакой, которая разыгрывается сразу и без ответа. В нашем прочтении следовать можно только за врагом перед фронтом, а у отряда, устоявшего при ничьей, выбор тот же.`,
});

const wornFollowUp = winnersRule.setting('follow-up-when-shaken', flag(), {
  default: true,
  description: en`A shaken or disordered winner may follow up.`
    .ru`Потрясённый победитель или победитель в беспорядке может следовать за врагом.`,
});

const fallBackMoves = winnersRule.setting('fall-back-moves', integer(1, 6), {
  default: 1,
  description: en`The moves that a winner makes if it falls back.`.ru`Сколько движений делает победитель при отходе.`,
});

const usualSweep = winnersRule.setting('sweeping-advance-moves', integer(1, 6), {
  default: 1,
  description: en`The most moves in a sweeping advance.`.ru`Наибольшее число движений в прорыве.`,
});

const OPTIONS = {
  FOLLOW_UP: en`Follow up`.ru`Следовать за врагом`,
  STAY: en`Stay`.ru`Стоять`,
  REFORM: en`Re-form`.ru`Перестроиться`,
  FALL_BACK: en`Fall back`.ru`Отойти`,
  SWEEPING_ADVANCE: en`Sweeping advance`.ru`Прорыв`,
};
type Option = keyof typeof OPTIONS;

const afterCombat = winnersRule.decision('after-combat', {
  description: en`What a winner does once it is free. \`REFORM\` marks it for the action \`reform\`.`
    .ru`Что делает освободившийся победитель. \`REFORM\` отмечает его для действия \`reform\`.`,
  madeFor: FOR_THE_UNIT,
  options: keysOf(OPTIONS),
  byDefault: en`Follow up if it can, and otherwise stay.`.ru`Следовать за врагом, если можно, иначе стоять.`,
});

const sweepingMoves = winnersRule.decision('sweeping-moves', {
  description: en`How many moves a sweeping advance takes, as a number, for a unit that has several, such as a wedge.`
    .ru`Сколько движений занимает прорыв, числом, если у отряда их несколько, как у клина.`,
  madeFor: FOR_THE_UNIT,
  byDefault: en`All that it has.`.ru`Все, что у него есть.`,
});

function goStraight(battle: Battle, unit: Unit, straight: Straight): Arrival | undefined {
  const journey = new Journey(battle, plotStraight(battle, unit, { ...straight, stopsAtFriends: true }), true);
  const { arrival } = journey.plot;
  if (arrival) closeIn(battle, journey, arrival);
  else goAlong(battle, journey);
  return arrival;
}

export const TABLE_EDGE = en`the table's edge`.ru`край стола`;

function followUp(battle: Battle, { unit, contacts, supports }: Fighter, heading: number): void {
  const { ruling } = battle;
  const { length, because } = reachOf(ruling, groundGiven);
  const body = [unit, ...supports.filter((one) => keepsStep(one) && touchOf(battle, unit, one))];
  const fitting = body.filter((one) => edgeOn(battle, { from: one.block, heading, length }) === Infinity);
  const stuck = hindrancesOf(battle, fitting, { heading, length, foes: contacts.map(({ other }) => other) });
  const goes = (one: Unit): boolean => fitting.includes(one) && !stuck.has(one);
  for (const one of goes(unit) ? body : [unit]) {
    if (goes(one)) {
      battle.place(one, ahead(one, heading, length));
      const text = en`${one} follows up by ${inches(length)}.`.ru`${one} следует за врагом на ${inches(length)}.`;
      ruling.say(winnersRule, {
        by: one,
        because,
        measurement: measured('distance', length),
        text,
        marks: () => show.came(one, heading, length),
      });
    } else {
      const hindrance = stuck.get(one) ?? TABLE_EDGE;
      const text = en`${one} cannot follow up the whole ${inches(length)}: ${hindrance} is in the way.`
        .ru`${one} не может пройти за врагом все ${inches(length)}: мешает ${hindrance}.`;
      ruling.say(winnersRule, { by: one, because, text, marks: () => show.hindrance(battle, stuck.get(one)) });
    }
  }
  if (!goes(unit)) goStraight(battle, unit, { heading, length });
}

function sweep(battle: Battle, unit: Unit): boolean {
  const { ruling } = battle;
  const setting = unit.trait('sweepingMoves')?.value ?? usualSweep;
  const most = ruling.setting(setting);
  const moves = ruling.decide(sweepingMoves, {
    by: unit,
    because: [setting],
    text: en`How many moves does ${unit} sweep on?`.ru`На сколько движений ${unit} идёт в прорыв?`,
    options: numbered(1, most),
    default: String(most),
  });
  unit.mark('SWEEPING_ADVANCE');
  const length = Number(moves) * paceOf(ruling, unit).length;
  return goStraight(battle, unit, { heading: unit.heading, length, charges: true }) !== undefined;
}

/** For a winner that is no longer engaged. Returns true if it has charged a new enemy. */
export function pressOn(battle: Battle, fighter: Fighter, gaveGround: ReadonlyMap<Unit, number>): boolean {
  const { unit, contacts, recoil } = fighter;
  const yielding = contacts.filter(({ other }) => other.onTable && gaveGround.has(other));
  const heading = yielding
    .filter(({ face }) => face === 'FRONT')
    .map(({ other }) => present(gaveGround.get(other)))
    .find((way) => Math.abs(turnBetween(unit.heading, way)) < 45);
  const mobile = keepsStep(unit);
  const fresh = !unit.shaken && !unit.disordered;
  const maySweep = mobile && fresh && !unit.did('SWEEPING_ADVANCE') && !battle.inBrokenDivision(unit);
  const open: Record<Option, boolean> = {
    FOLLOW_UP: mobile && heading !== undefined && (fresh || battle.ruling.setting(wornFollowUp)),
    STAY: true,
    REFORM: yielding.length === 0,
    FALL_BACK: mobile,
    SWEEPING_ADVANCE: maySweep && (yielding.length === 0 || unit.trait('sweepingMoves') !== undefined),
  };
  const choice = battle.ruling.decide(afterCombat, {
    by: unit,
    because: fresh || heading === undefined ? [] : [wornFollowUp],
    text: en`What does ${unit} do now?`.ru`Что теперь делает ${unit}?`,
    options: keysOf(OPTIONS)
      .filter((id) => open[id])
      .map((id) => ({ id, text: OPTIONS[id] })),
    default: open.FOLLOW_UP ? 'FOLLOW_UP' : 'STAY',
  });
  if (choice === 'FOLLOW_UP') followUp(battle, fighter, present(heading));
  if (choice === 'REFORM') unit.change({ mayReform: true });
  if (choice === 'FALL_BACK') fallBack(battle, unit, recoil);
  return choice === 'SWEEPING_ADVANCE' && sweep(battle, unit);
}

function fallBack(battle: Battle, unit: Unit, heading: number): void {
  const { ruling } = battle;
  const moves = ruling.setting(fallBackMoves);
  const text = en`${unit} falls back for ${moveCount(moves)}, keeping its facing.`
    .ru`${unit} отходит, не разворачиваясь: ${moveCount(moves)}.`;
  ruling.say(winnersRule, { by: unit, because: [fallBackMoves], text });
  const plot = plotStraight(battle, unit, { heading, length: moves * paceOf(ruling, unit).length });
  goAlong(battle, new Journey(battle, plot, true));
}
