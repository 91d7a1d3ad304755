import { groupBy, keysOf } from '../../../../engine/collections.js';
import { countOf } from '../../../../engine/dice/count.js';
import { atMost } from '../../../../engine/geometry/precision.js';
import { gap } from '../../../../engine/geometry/shapes.js';
import type { NamedModifier } from '../../../../engine/ruling/notes.js';
import { oneOf, record } from '../../../../engine/schema/builders.js';
import { en, phrase, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import { book } from '../../book.js';
import { modelCount } from '../../model/vocabulary.js';
import type { Attack } from '../damage/attack.js';
import { suffer, type Losses } from '../damage/casualties.js';
import { wound } from '../damage/wounding.js';
import { contactsOf } from '../general/contact.js';
import { MADE_FOR, unitFacts, type AboutUnit } from '../general/facts.js';
import { mayReach } from '../general/measuring.js';
import { restoreContacts } from '../melee/nudging.js';
import { shake } from '../psychology/shaken.js';
import type { Firers } from './aiming.js';
import { rerollsForEngineer } from './engineer.js';

const misfireRule = book.rule('misfire', 'SOURCED', {
  title: en`Misfire`.ru`Осечка`,
  statement: en`On 0 or less the weapon explodes, hitting every model within D6 inches. On 1 or 2 it is out for the game, on 3 or 4 it misses its next turn, and on 5 or more the firer loses a Health Point.`
    .ru`На 0 и меньше орудие взрывается и задевает все модели в D6 дюймах. На 1 или 2 оно выбывает до конца игры, на 3 или 4 пропускает свой следующий ход, на 5 и больше стрелок теряет очко здоровья.`,
});

export const MISFIRES = {
  EXPLOSION: en`Explosion`.ru`Взрыв`,
  BREAKDOWN: en`Breakdown`.ru`Поломка`,
  JAMMED: en`Jammed`.ru`Заклинило`,
  MALFUNCTION: en`Malfunction`.ru`Сбой`,
};

type Misfire = keyof typeof MISFIRES;

const EFFECTS: Readonly<Record<Misfire, Phrase>> = {
  EXPLOSION: en`every model near it is hit, and it is destroyed`.ru`задеты все модели рядом, а сам он уничтожен`,
  BREAKDOWN: en`its weapon is out for the rest of the game`.ru`орудие выбывает до конца игры`,
  JAMMED: en`it cannot shoot in its next turn`.ru`в свой следующий ход он не стреляет`,
  MALFUNCTION: en`it loses a Health Point, with no saves`.ru`он теряет очко здоровья без спасбросков`,
};

const misfireTable = misfireRule.table('misfire', record({ result: oneOf(keysOf(MISFIRES)) }), {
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

const BLAST = { strength: 5, armourPenetration: 2 };

/** A roll on the misfire table that is owed. */
export interface Mishap {
  readonly why: Phrase;
  readonly modifiers?: readonly NamedModifier[];
}

function explode(battle: Battle, { shot, stand: source, attack: { by: piece } }: Firers): void {
  const { ruling } = battle;
  const text = en`The blast's reach in inches`.ru`Радиус взрыва в дюймах`;
  const range = ruling.total(blastRoll, { by: piece, subject: { unit: piece }, dice: 1, text });
  const attack: Attack = { kind: 'EXPLOSION', by: piece, inMelee: false, rules: [], ...BLAST };
  const origin = shot.unit.shapeOf(source);
  const struck = battle.units
    .filter((unit) => mayReach(shot.unit, shot.unit.reach + range, unit))
    .map((unit) => {
      const losses: Losses = new Map();
      const near = unit.layout.stands
        .filter((stand) => unit !== shot.unit || stand.rank !== source.rank || stand.file !== source.file)
        .filter((stand) => atMost(gap(unit.shapeOf(stand), origin), range));
      for (const stands of groupBy(near, ({ pool }) => pool)) {
        const [{ pool }] = stands;
        const count = modelCount(stands.length);
        const words = en`The blast hits ${count} of ${pool}.`.ru`Взрыв задевает ${pool}: ${count}.`;
        ruling.say(misfireRule, { by: piece, target: pool.piece, text: words });
        wound(battle, attack, pool, { hits: countOf(stands.length) }, losses);
      }
      return { unit, losses, contacts: contactsOf(battle, unit) };
    });
  for (const { unit, losses, contacts } of struck) {
    if (suffer(battle, unit, losses, { from: unit.side === piece.side ? undefined : piece }) > 0)
      restoreContacts(battle, contacts, [unit]);
  }
  suffer(battle, shot.unit, new Map([[piece.troops, countOf(piece.stats.health)]]));
}

export function misfire(battle: Battle, firers: Firers, { why, modifiers }: Mishap, helped: boolean): Misfire {
  const { ruling } = battle;
  const { by: piece } = firers.attack;
  const entry = ruling.lookUp(misfireRoll, misfireTable, {
    by: piece,
    subject: { unit: piece },
    dice: 1,
    modifiers,
    name: ({ result }) => MISFIRES[result],
    tryAgain: (total) => {
      const { result } = ruling.row(misfireTable, total).row;
      const poor = result === 'EXPLOSION' || result === 'BREAKDOWN';
      return helped && rerollsForEngineer(battle, piece, MISFIRES[result], poor);
    },
    text: en`${piece} misfires, with ${why}`.ru`У ${piece} осечка (${why})`,
  });
  const { result } = entry.row;
  const text = phrase`${piece}, ${MISFIRES[result]}: ${EFFECTS[result]}.`;
  ruling.say(misfireRule, { by: piece, because: entry.changedBy(), text });
  if (result === 'EXPLOSION') explode(battle, firers);
  if (result === 'BREAKDOWN') piece.change({ brokenDown: true });
  if (result === 'MALFUNCTION') suffer(battle, firers.shot.unit, new Map([[piece.troops, countOf(1)]]));
  if (result === 'JAMMED') piece.change({ jammedTurns: 2 });
  if (result === 'JAMMED' && piece.trait('warMachine')) shake(battle, piece, 2);
  return result;
}
