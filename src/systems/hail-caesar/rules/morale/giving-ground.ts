import { flag } from '../../../../engine/schema/builders.js';
import { en, inches } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { disorder } from '../general/disorder.js';
import { Inches, measured, reachOf, type Reach } from '../general/distances.js';
import { after, edgeOn } from '../movement/passages.js';
import type { Verdict } from './break-table.js';
import { testsAs } from './break-test.js';
import { hindrancesOf } from './in-step.js';
import { destroy, leaveTable } from './losing-units.js';
import type { Recoil } from './verdicts.js';

const givingRule = book.rule('give-ground', 'UNVERIFIED', {
  title: en`Give ground`.ru`Сдача позиции`,
  statement: en`A unit goes 6" straight back with its supports, which share any disorder. If it is blocked it stays and is disordered, or breaks if it was disordered already.`
    .ru`Отряд вместе с поддержкой отходит на 6" прямо назад, и поддержка разделяет его беспорядок. Если путь закрыт, он остаётся и приходит в беспорядок, а если уже был в беспорядке, то разбит.`,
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

function goBack(battle: Battle, unit: Unit, heading: number, { length, because }: Reach): void {
  const slide = { from: unit.block, heading, length };
  const gone = Math.min(length, edgeOn(battle, slide));
  battle.place(unit, after(slide, gone));
  battle.ruling.say(givingRule, {
    by: unit,
    because,
    measurement: measured('distance', gone),
    text: en`${unit} gives ground by ${inches(gone)}.`.ru`${unit} сдаёт позицию на ${inches(gone)}.`,
  });
  if (gone < length) leaveTable(battle, unit);
}

/** Returns true if it went. */
export function giveGround(
  battle: Battle,
  unit: Unit,
  { disordered }: Verdict,
  { heading, supports }: Recoil,
): boolean {
  const { ruling } = battle;
  const reach = reachOf(ruling, groundGiven);
  const body = [unit, ...(testsAs(unit) === 'SKIRMISHERS' ? [] : supports.filter(({ onTable }) => onTable))];
  const stuck = hindrancesOf(battle, body, { heading, length: reach.length });
  const hindrance = stuck.get(unit);
  if (hindrance && unit.disordered && ruling.setting(breaksIfBlocked)) {
    const text = en`${hindrance} keeps ${unit} from giving ground. It is disordered already, and breaks.`
      .ru`${hindrance} не даёт ${unit} сдать позицию. Отряд уже в беспорядке и разбит.`;
    destroy(battle, unit, givingRule, { text });
    return false;
  }
  for (const one of body) {
    const blocker = stuck.get(one);
    if (blocker) {
      const text = en`${one} cannot give ground, for ${blocker}, and stays.`
        .ru`${one} не может отойти (мешает ${blocker}) и остаётся.`;
      ruling.say(givingRule, { by: one, target: blocker, because: one.disordered ? [breaksIfBlocked] : [], text });
    } else if (!hindrance) goBack(battle, one, heading, reach);
    if (one.onTable && (disordered || blocker || hindrance)) disorder(battle, one, givingRule);
  }
  return !hindrance;
}
