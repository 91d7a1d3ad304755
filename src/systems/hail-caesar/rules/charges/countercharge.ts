import { oneOf } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import { book } from '../../book.js';
import { contactsOf } from '../general/contact.js';
import { disorder } from '../general/disorder.js';
import { apart } from '../general/distances.js';
import { paceOf } from '../general/troop-types.js';
import { Journey } from '../movement/journey.js';
import { jumpToEnd, plotMove, plotStraight } from '../movement/plotting.js';
import { chargeAfresh, closeIn, plotOnward } from './closing-in.js';
import type { Onset, Reaction } from './reactions.js';
import { whyNotCharge } from './who-may-charge.js';

const counterRule = book.rule('countercharge', 'UNVERIFIED', {
  title: en`Countercharge`.ru`Контратака`,
  statement: en`Cavalry or chariots that are charged in front, and could charge in return, may countercharge. Mounted troops meet midway (by our reading, across the gap left as the charger's last move begins), and both count as charging. Infantry are halted and disordered, and do not.`
    .ru`Кавалерия и колесницы, атакованные с фронта и способные атаковать в ответ, могут контратаковать. Конные сходятся на полпути (в нашем прочтении, от места, где атакующий начал последнее движение), и атакующими считаются оба. Пехота останавливается, приходит в беспорядок и атакующей не считается.`,
});

const disordered = counterRule.setting(
  'countercharge-disorders',
  oneOf(['INFANTRY_COUNTERCHARGED', 'INFANTRY_COUNTERCHARGING']),
  {
    default: 'INFANTRY_COUNTERCHARGED',
    description: en`Infantry are disordered when mounted troops countercharge them; or they may countercharge mounted troops, and are disordered for that instead.`
      .ru`Пехота приходит в беспорядок, когда её контратакует конница; либо она может сама контратаковать конницу и приходит в беспорядок из-за этого.`,
  },
);

const infantryMay = ({ ruling }: Battle): boolean => ruling.setting(disordered) === 'INFANTRY_COUNTERCHARGING';

/** Returns false if there is no way through to the front of the infantry, who then come on after all. */
function rideDown({ battle, charger, arrival: { target } }: Onset): boolean {
  const plot = plotMove(battle, { unit: target, path: [], target: charger }, 1);
  if (plot.arrival?.face !== 'FRONT') return false;
  closeIn(battle, new Journey(battle, plot, true), plot.arrival);
  return true;
}

/** The target comes forward half the gap, or as far as leaves the charger room to line up. */
function meetMidway(onset: Onset): Journey | undefined {
  const { battle, charger, journey, arrival } = onset;
  const { target } = arrival;
  const length = Math.min(apart(target, charger) / 2, paceOf(battle.ruling, target).length);
  const advance = plotStraight(battle, target, { heading: target.heading, length, stopsAtFriends: true });
  const meets = battle.supposing([target], () => {
    jumpToEnd(advance);
    return plotOnward(onset, Infinity).arrival?.face === 'FRONT';
  });
  if (!meets) {
    closeIn(battle, journey, arrival);
    return undefined;
  }
  new Journey(battle, advance, true).goTo(advance.end);
  return chargeAfresh(onset, Infinity);
}

export const countercharge: Reaction = {
  text: counterRule.title,
  isOpen: ({ battle, charger, arrival: { target, face } }) =>
    face === 'FRONT' &&
    (target.mounted || (infantryMay(battle) && target.arm === 'INFANTRY' && charger.mounted)) &&
    !whyNotCharge(battle, target, charger, 'FRONT'),
  play: (onset) => {
    const { battle, charger, arrival } = onset;
    const { target } = arrival;
    const halts = charger.arm === 'INFANTRY' && !infantryMay(battle);
    const further = halts && rideDown(onset) ? undefined : meetMidway(onset);
    if (!contactsOf(battle, target).some(({ other }) => other === charger)) return further;

    target.change({ charging: true });
    const text = halts
      ? en`${target} countercharges, and ${charger} loses its charge.`
          .ru`${target} контратакует, и ${charger} теряет свою атаку.`
      : en`${target} countercharges, and both count as charging.`
          .ru`${target} контратакует, и атакующими считаются оба.`;
    const withInfantry = [charger, target].some(({ arm }) => arm === 'INFANTRY');
    battle.ruling.say(counterRule, { by: target, target: charger, because: withInfantry ? [disordered] : [], text });
    if (halts) charger.change({ charging: undefined });
    if (halts) disorder(battle, charger, counterRule);
    if (target.arm === 'INFANTRY') disorder(battle, target, counterRule, [disordered]);
    return further;
  },
};
