import { measured } from '../../../../engine/ruling/notes.js';
import { flag } from '../../../../engine/schema/builders.js';
import { en, inches } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { contactsOf } from '../general/contact.js';
import { disorder } from '../general/disorder.js';
import { Inches, reachOf, type Reach } from '../general/distances.js';
import { after, edgeOn } from '../movement/passages.js';
import type { Verdict } from './break-table.js';
import { testsAs } from './break-test.js';
import { hindrancesOf, keepsStep } from './in-step.js';
import { destroy, leaveTable } from './losing-units.js';
import type { Recoil } from './verdicts.js';

const givingRule = book.rule('give-ground', 'UNVERIFIED', {
  title: en`Give ground`.ru`Сдача позиции`,
  statement: en`A unit goes 6" straight back with its supports, which share any disorder. If it is blocked it stays and is disordered, or breaks if it was disordered already. By our reading it goes away from its chief enemy, and is blocked by any unit or barred terrain on the way, or by a new enemy that it would touch. Open order goes alone, and may pass through friends.`
    .ru`Отряд вместе с поддержкой отходит на 6" прямо назад, и поддержка разделяет его беспорядок. Если путь закрыт, он остаётся и приходит в беспорядок, а если уже был в беспорядке, то разбит. В нашем прочтении он идёт прочь от главного врага, а мешают ему любой отряд или непроходимая местность на пути и новый враг, которого он коснулся бы. Открытая формация отходит одна и может пройти сквозь своих.`,
});

export const groundGiven = givingRule.setting('give-ground-distance', Inches, {
  default: 6,
  description: en`How far it goes.`.ru`На сколько отряд отходит.`,
});

const breaksIfBlocked = givingRule.setting('blocked-and-disordered-breaks', flag(), {
  default: true,
  description: en`A disordered unit that cannot give ground breaks.`
    .ru`Отряд в беспорядке, которому некуда отойти, разбит.`,
});

const sharesDisorder = givingRule.setting('supports-share-disorder', flag(), {
  default: true,
  description: en`Off, a support is disordered only if it is itself blocked.`
    .ru`Если выключено, поддержка приходит в беспорядок, только когда путь закрыт ей самой.`,
});

function goBack(battle: Battle, unit: Unit, heading: number, { length, because }: Reach): void {
  const slide = { from: unit.block, heading, length };
  const gone = Math.min(length, edgeOn(battle, slide));
  battle.place(unit, after(slide, gone));
  battle.ruling.say(givingRule, {
    by: unit,
    because,
    measurement: measured('distance', gone),
    marks: () => show.came(unit, heading, gone, en`gives ground ${inches(gone)}`.ru`отход ${inches(gone)}`),
    text: en`${unit} gives ground by ${inches(gone)}.`.ru`${unit} сдаёт позицию на ${inches(gone)}.`,
  });
  if (gone < length) leaveTable(battle, unit);
}

/** Who would go back, and what stops any of them. */
function planOf(
  battle: Battle,
  unit: Unit,
  { heading, supports }: Recoil,
): { body: Unit[]; stuck: Map<Unit, { id: string }> } {
  const alone = testsAs(battle.ruling, unit) === 'SKIRMISHERS';
  const body = [unit, ...(alone ? [] : supports.filter(keepsStep))];
  const { length } = reachOf(battle.ruling, groundGiven);
  const foes = contactsOf(battle, unit).map(({ other }) => other);
  return { body, stuck: hindrancesOf(battle, body, { heading, length, foes, filters: alone }) };
}

export const hasWayBack = (battle: Battle, unit: Unit, recoil: Recoil): boolean =>
  planOf(battle, unit, recoil).stuck.size === 0;

/** Whether giving ground would break it, or take it off the table. */
export function isLostGivingGround(battle: Battle, unit: Unit, recoil: Recoil): boolean {
  const { ruling } = battle;
  if (planOf(battle, unit, recoil).stuck.has(unit)) return unit.disordered && ruling.setting(breaksIfBlocked);
  const { length } = reachOf(ruling, groundGiven);
  return edgeOn(battle, { from: unit.block, heading: recoil.heading, length }) < length;
}

/** Returns true if it went. */
export function giveGround(battle: Battle, unit: Unit, { disordered }: Verdict, recoil: Recoil): boolean {
  const { ruling } = battle;
  const reach = reachOf(ruling, groundGiven);
  const { body, stuck } = planOf(battle, unit, recoil);
  const hindrance = stuck.get(unit);
  const trapped = hindrance !== undefined && unit.disordered;
  for (const one of body) {
    const blocker = stuck.get(one);
    if (blocker) {
      const text = en`${one} cannot give ground by ${inches(reach.length)}: ${blocker} is in the way.`
        .ru`${one} не может отойти на ${inches(reach.length)}: мешает ${blocker}.`;
      const because = [...reach.because, ...(trapped && one === unit ? [breaksIfBlocked] : [])];
      ruling.say(givingRule, { by: one, target: blocker, because, text, marks: () => show.hindrance(battle, blocker) });
    } else if (!hindrance) goBack(battle, one, recoil.heading, reach);
  }
  if (trapped && ruling.setting(breaksIfBlocked)) {
    const text = en`${unit} is blocked and already disordered, so it breaks.`
      .ru`${unit} не может отойти и уже в беспорядке, поэтому разбит.`;
    destroy(battle, unit, givingRule, { text });
    return false;
  }
  for (const one of body) {
    if (!one.onTable || !(disordered || hindrance || stuck.has(one))) continue;
    if (one === unit || stuck.has(one) || ruling.setting(sharesDisorder)) disorder(battle, one, givingRule);
    else {
      const text = en`${one} does not share the disorder of ${unit}.`.ru`Беспорядок ${unit} не передаётся ${one}.`;
      ruling.say(givingRule, { by: one, because: [sharesDisorder], text });
    }
  }
  return !hindrance;
}
