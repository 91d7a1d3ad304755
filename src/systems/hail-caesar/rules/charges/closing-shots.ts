import { flag } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import { actsByFace } from '../general/buildings.js';
import { apart, Inches, reachOf } from '../general/distances.js';
import { lastRoom, shortOfEnd } from '../movement/route.js';
import { fireVolley } from '../shooting/volley.js';
import { missileDice } from '../shooting/weapons.js';
import { closeIn } from './closing-in.js';
import type { Onset, Reaction } from './reactions.js';

const closingRule = book.rule('closing-shots', 'UNVERIFIED', {
  title: en`Closing shots`.ru`Встречный залп`,
  statement: en`A unit charged in front may shoot its short-range dice. A break test that moves or disorders the charger stops it.`
    .ru`Отряд, атакованный с фронта, может выстрелить кубиками ближней дистанции. Брейк-тест, который сдвигает атакующего или приводит его в беспорядок, останавливает атаку.`,
});

const shotsAt = closingRule.setting('closing-shots-range', Inches, {
  default: 3,
  basis: 'OUR_READING',
  description: en`How far off the charger is when it is shot, and so where it may be stopped. It is never more than its last move away.`
    .ru`На каком расстоянии атакующего встречает залп и где он может остановиться. Не дальше его последнего движения.`,
});

const disorderStops = closingRule.setting('disorder-stops-charge', flag(), {
  default: true,
  description: en`Off, a charger that closing shots disorder, but do not drive back, still charges home.`
    .ru`Если выключено, атакующий, которого встречный залп привёл в беспорядок, но не отбросил, всё же доходит до цели.`,
});

export function canShootAtCharger({ battle, arrival: { target, face } }: Onset): boolean {
  const ahead = face === 'FRONT' || actsByFace(battle, target);
  return ahead && !target.trait('noReactionShots') && missileDice(battle, target, 'short').count > 0;
}

/** Brings the charger on to where the shots meet it, and makes them. Returns true if the charge is stopped. */
export function shootAtCharger({ battle, charger, journey, arrival: { target: shooter } }: Onset): boolean {
  const { length, because } = reachOf(battle.ruling, shotsAt);
  if (!journey.goTo(lastRoom(battle, journey.plot, shortOfEnd(journey.plot, length)))) return true;
  const meets = en`${shooter} meets ${charger} with closing shots.`.ru`${shooter} встречает ${charger} залпом.`;
  battle.ruling.say(closingRule, { by: shooter, target: charger, because, text: meets });
  const range = apart(shooter, charger);
  const shot = { unit: shooter, target: charger, kind: 'CLOSING_SHOTS', range, partlyHidden: false } as const;
  const { stopped, held } = fireVolley(battle, charger, [shot]);
  if (stopped && held && !battle.ruling.setting(disorderStops)) {
    const text = en`${charger} charges on in disorder.`.ru`${charger} продолжает атаку в беспорядке.`;
    battle.ruling.say(closingRule, { by: charger, because: [disorderStops], text });
    return false;
  }
  if (stopped) {
    const text = en`The charge of ${charger} is stopped.`.ru`Атака ${charger} остановлена.`;
    battle.ruling.say(closingRule, { by: charger, text });
  }
  return stopped;
}

export const closingShots: Reaction = {
  text: closingRule.title,
  isOpen: canShootAtCharger,
  play: (onset) => {
    if (!shootAtCharger(onset)) closeIn(onset.battle, onset.journey, onset.arrival);
    return undefined;
  },
};
