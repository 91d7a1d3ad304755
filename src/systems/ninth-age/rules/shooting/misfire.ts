import { groupBy, keysOf } from '../../../../engine/collections.js';
import { atMost } from '../../../../engine/geometry/precision.js';
import { gap } from '../../../../engine/geometry/shapes.js';
import { YES_OR_NO } from '../../../../engine/rulebook/parts.js';
import type { NamedModifier } from '../../../../engine/ruling/notes.js';
import { oneOf, record } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import type { Attack } from '../damage/attack.js';
import { suffer, type Losses } from '../damage/casualties.js';
import { wound } from '../damage/wounding.js';
import { contactsOf, isEngaged } from '../general/contact.js';
import { MADE_FOR, unitFacts, type AboutUnit } from '../general/facts.js';
import { isWithin } from '../general/measuring.js';
import { restoreContacts } from '../melee/nudging.js';
import { shake } from '../psychology/shaken.js';

const misfireRule = book.rule('misfire', 'SOURCED', {
  title: en`Misfire`.ru`Осечка`,
  statement: en`On 0 or less the weapon explodes, hitting every model within D6 inches. On 1 or 2 it is out for the game, on 3 or 4 it misses its next turn, and on 5 or more the firer loses a Health Point.`
    .ru`На 0 и меньше орудие взрывается и задевает все модели в D6 дюймах. На 1 или 2 оно выбывает до конца игры, на 3 или 4 пропускает свой следующий ход, на 5 и больше стрелок теряет очко здоровья.`,
});

export const engineerRule = book.rule('engineer', 'SOURCED', {
  title: en`Engineer`.ru`Инженер`,
  statement: en`Once a phase, an unengaged Engineer lends his Aim to a war machine within 6 inches, which may also re-roll its misfire result and its flamethrower hits.`
    .ru`Раз за фазу не связанный боем инженер даёт свою меткость боевой машине в 6 дюймах; она также может перебросить результат осечки и число попаданий огнемёта.`,
});

const RESULTS = {
  EXPLOSION: en`Explosion`.ru`Взрыв`,
  BREAKDOWN: en`Breakdown`.ru`Поломка`,
  JAMMED: en`Jammed`.ru`Заклинило`,
  MALFUNCTION: en`Malfunction`.ru`Сбой`,
};

const misfireTable = misfireRule.table('misfire', record({ result: oneOf(keysOf(RESULTS)) }), {
  description: en`What a misfire does, by the roll.`.ru`Что делает осечка, по броску.`,
  rows: {
    0: { result: 'EXPLOSION' },
    1: { result: 'BREAKDOWN' },
    2: { result: 'BREAKDOWN' },
    3: { result: 'JAMMED' },
    4: { result: 'JAMMED' },
    5: { result: 'MALFUNCTION' },
    6: { result: 'MALFUNCTION' },
  },
});

const misfireRoll = misfireRule.total<AboutUnit>('misfire-table', {
  description: en`The row of the misfire table.`.ru`Строка таблицы осечек.`,
  madeFor: MADE_FOR.attacker,
  facts: unitFacts,
});

const blastRoll = misfireRule.total<AboutUnit>('explosion-range', {
  description: en`How many inches an explosion reaches.`.ru`На сколько дюймов бьёт взрыв.`,
  madeFor: MADE_FOR.attacker,
  facts: unitFacts,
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
const BLAST = { strength: 5, armourPenetration: 2 };

/** The Aim of the Engineer who helps this machine, if one does. */
export function engineerFor(battle: Battle, machine: Unit): number | undefined {
  if (!machine.trait('warMachine')) return undefined;
  const helper = battle.pieces.find((piece) => {
    const free =
      piece.stats.engineer !== undefined && piece.onTable && piece.side === machine.side && !piece.did('ENGINEER');
    if (!free || (piece.host ?? piece).fleeing || isEngaged(battle, piece) || !isWithin(piece, machine, ENGINEER_RANGE))
      return false;
    return battle.ruling.confirm(engineerHelp, {
      by: piece,
      default: true,
      text: en`Does ${piece} help ${machine}?`.ru`${piece} помогает ${machine}?`,
    });
  });
  helper?.mark('ENGINEER');
  return helper?.stats.engineer;
}

export const rerollsForEngineer = ({ ruling }: Battle, by: Unit, poor: boolean): boolean =>
  ruling.confirm(engineerReroll, {
    by,
    default: poor,
    text: en`Does the Engineer have ${by} re-roll?`.ru`Инженер даёт ${by} перебросить?`,
  });

function explode(battle: Battle, piece: Unit): void {
  const text = en`The blast's reach in inches`.ru`Радиус взрыва в дюймах`;
  const range = battle.ruling.total(blastRoll, { by: piece, subject: { unit: piece }, dice: 1, text });
  const attack: Attack = { kind: 'EXPLOSION', by: piece, inMelee: false, rules: [], ...BLAST };
  const struck = battle.units
    .filter((unit) => unit !== piece && isWithin(unit, piece, range))
    .map((unit) => {
      const losses: Losses = new Map();
      const near = unit.layout.stands.filter(
        (stand) => stand.pool.piece !== piece && atMost(gap(unit.shapeOf(stand), piece.shape), range),
      );
      for (const stands of groupBy(near, ({ pool }) => pool))
        wound(battle, attack, stands[0].pool, { hits: stands.length }, losses);
      return { unit, losses, contacts: contactsOf(battle, unit) };
    });
  for (const { unit, losses, contacts } of struck) {
    suffer(battle, unit, losses, { from: unit.side === piece.side ? undefined : piece });
    restoreContacts(battle, contacts, [unit]);
  }
  suffer(battle, piece.host ?? piece, new Map([[piece.troops, piece.stats.health]]));
}

export function misfire(battle: Battle, piece: Unit, helped: boolean, modifiers: readonly NamedModifier[] = []): void {
  const { ruling } = battle;
  const { row } = ruling.lookUp(misfireRoll, misfireTable, {
    by: piece,
    subject: { unit: piece },
    dice: 1,
    modifiers,
    name: ({ result }) => RESULTS[result],
    tryAgain: (total) =>
      helped &&
      rerollsForEngineer(
        battle,
        piece,
        ['EXPLOSION', 'BREAKDOWN'].includes(ruling.row(misfireTable, total).row.result),
      ),
    text: en`${piece} misfires`.ru`У ${piece} осечка`,
  });
  if (row.result === 'EXPLOSION') explode(battle, piece);
  if (row.result === 'BREAKDOWN') piece.change({ brokenDown: true });
  if (row.result === 'MALFUNCTION') suffer(battle, piece.host ?? piece, new Map([[piece.troops, 1]]));
  if (row.result !== 'JAMMED') return;
  piece.change({ jammedTurns: 2 });
  if (piece.trait('warMachine')) shake(battle, piece, 2);
}
