import { YES_OR_NO } from '../../../../engine/rulebook/parts.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { isEngaged } from '../general/contact.js';
import { MADE_FOR } from '../general/facts.js';
import { isWithin, modelOf } from '../general/measuring.js';

const engineerRule = book.rule('engineer', 'SOURCED', {
  title: en`Engineer`.ru`Инженер`,
  statement: en`Once a phase, an unengaged Engineer lends his Aim to a war machine within 6 inches, which may also re-roll its misfire result and its flamethrower hits.`
    .ru`Раз за фазу не связанный боем инженер даёт свою меткость боевой машине в 6 дюймах; она также может перебросить результат осечки и число попаданий огнемёта.`,
});

const engineerHelp = engineerRule.decision('engineer', {
  description: en`Whether an Engineer helps this war machine.`.ru`Помогает ли инженер этой машине.`,
  madeFor: en`The Engineer.`.ru`Инженер.`,
  options: YES_OR_NO,
  byDefault: en`Yes.`.ru`Да.`,
});

const engineerReroll = engineerRule.decision('engineer-reroll', {
  description: en`Whether to re-roll a misfire result, or a flamethrower's hits.`
    .ru`Перебрасывать ли результат осечки или попадания огнемёта.`,
  madeFor: MADE_FOR.attacker,
  options: YES_OR_NO,
  byDefault: en`Yes for an explosion or a breakdown, and for fewer hits than average.`
    .ru`Да при взрыве и поломке и если попаданий меньше среднего.`,
});

const ENGINEER_RANGE = 6;

/** The Aim of the Engineer who helps this machine, if one does. */
export function engineerFor(battle: Battle, machine: Unit): number | undefined {
  if (!machine.trait('warMachine')) return undefined;
  for (const piece of battle.pieces) {
    const aim = piece.stats.engineer;
    if (aim === undefined || !piece.onTable || piece.side !== machine.side || piece.did('ENGINEER')) continue;
    if (piece.models === 0 || (piece.host ?? piece).fleeing || isEngaged(battle, piece)) continue;
    if (!isWithin(modelOf(piece), machine, ENGINEER_RANGE)) continue;
    const helps = battle.ruling.confirm(engineerHelp, {
      by: piece,
      default: true,
      subject: machine.id,
      because: piece.statsChangedBy('engineer'),
      text: en`Does the Engineer ${piece} help ${machine}, with Aim ${aim}+?`
        .ru`Инженер ${piece} помогает ${machine}, давая меткость ${aim}+?`,
    });
    if (!helps) continue;
    piece.mark('ENGINEER');
    return aim;
  }
  return undefined;
}

/** `result` is what would be given up. */
export const rerollsForEngineer = ({ ruling }: Battle, by: Unit, result: Phrase, poor: boolean): boolean =>
  ruling.confirm(engineerReroll, {
    by,
    default: poor,
    text: en`Does ${by} use the Engineer's re-roll on ${result}?`.ru`${by} использует переброс инженера (${result})?`,
  });
