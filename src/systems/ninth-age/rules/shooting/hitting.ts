import { sum } from '../../../../engine/collections.js';
import type { RuleEntry } from '../../../../engine/rulebook/parts.js';
import type { NamedModifier } from '../../../../engine/ruling/notes.js';
import { integer, record } from '../../../../engine/schema/builders.js';
import { hits } from '../../../../engine/text/nouns.js';
import { en, inches } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import { book } from '../../book.js';
import { attackTrait, toHit, type Hits } from '../damage/attack.js';
import { attackFacts, MADE_FOR, type AboutAttack } from '../general/facts.js';
import type { Firers } from './aiming.js';
import { coverRule } from './cover.js';

const modifiersRule = book.rule('shooting-modifiers', 'SOURCED', {
  title: en`Shooting modifiers`.ru`Модификаторы стрельбы`,
  statement: en`A shot is at -1 each for more than half range, having moved, a Stand and Shoot, and soft cover, and at -2 for hard cover. A Hard Target adds its own penalty.`
    .ru`Выстрел получает по -1 за дистанцию больше половины, движение, стрельбу в ответ на нападение и лёгкое укрытие, и -2 за надёжное. Трудная цель добавляет свой штраф.`,
});

const hopelessRule = book.rule('hopeless-shots', 'SOURCED', {
  title: en`Hopeless shots`.ru`Безнадёжные выстрелы`,
  statement: en`A shot that needs 7 must roll a 6 and then 4+. One that needs more cannot hit.`
    .ru`Если нужно 7, надо выбросить 6, а затем 4+. Если нужно больше, попасть нельзя.`,
});

const NAMES = {
  LONG_RANGE: en`Long range`.ru`Дальняя дистанция`,
  MOVED: en`Moving and shooting`.ru`Стрельба после движения`,
  STAND_AND_SHOOT: en`Stand and Shoot`.ru`Стрельба в ответ на нападение`,
  SOFT: en`Soft cover`.ru`Лёгкое укрытие`,
  HARD: en`Hard cover`.ru`Надёжное укрытие`,
};

const shootingModifiers = modifiersRule.table('shooting-modifiers', record({ modifier: integer(-6, 6) }), {
  description: en`What each circumstance adds to a shot. SOFT and HARD are cover.`
    .ru`Что каждое обстоятельство добавляет к выстрелу. SOFT и HARD: укрытие.`,
  rows: {
    LONG_RANGE: { modifier: -1 },
    MOVED: { modifier: -1 },
    STAND_AND_SHOOT: { modifier: -1 },
    SOFT: { modifier: -1 },
    HARD: { modifier: -2 },
  },
});

const secondRoll = hopelessRule.pool<AboutAttack>('hopeless-shot', {
  description: en`A second die for each 6 of a shot that needs 7.`.ru`Второй кубик за каждую 6, когда нужно 7.`,
  madeFor: MADE_FOR.attacker,
  success: hits,
  facts: attackFacts,
});

const HOPELESS = 7;
const SECOND_NEED = 4;

function modifiersOf({ ruling }: Battle, { shot, attack, weapon, longRange, moved, cover }: Firers): NamedModifier[] {
  const modifiers: NamedModifier[] = [];
  const add = (name: keyof typeof NAMES, rule: RuleEntry = modifiersRule): void => {
    const entry = ruling.row(shootingModifiers, name);
    modifiers.push({ rule, value: entry.row.modifier, text: NAMES[name], because: entry.changedBy() });
  };
  if (longRange && !attackTrait(attack, 'ignoresLongRange')) add('LONG_RANGE');
  if (moved && !attackTrait(attack, 'ignoresMoving')) add('MOVED');
  const unwieldy = moved ? attackTrait(attack, 'afterMoving') : undefined;
  if (unwieldy) modifiers.push(unwieldy);
  if (shot.reacting) add('STAND_AND_SHOOT');
  if (cover !== 'NONE' && weapon.artillery !== 'CANNON' && weapon.artillery !== 'CATAPULT') add(cover, coverRule);
  const { target } = shot;
  const elusive = target.members.filter(({ stats }) => stats.hardTarget);
  if (sum(elusive.map(({ models }) => models)) * 2 > target.headcount) {
    modifiers.push({
      rule: modifiersRule,
      value: -(elusive[0]?.stats.hardTarget ?? 0),
      text: en`Hard Target`.ru`Трудная цель`,
    });
  }
  return modifiers;
}

export interface Firing {
  readonly shots: number;
  readonly aim?: number;
  readonly modifiers?: readonly NamedModifier[];
}

export function rollShots(
  battle: Battle,
  firers: Firers,
  { shots, aim, modifiers = [] }: Firing,
): Required<Hits> & { ones: number } {
  const { ruling } = battle;
  const { attack, range } = firers;
  const { target } = firers.shot;
  const { by, weapon = '' } = attack;
  const subject = { unit: by, target, attack };
  const first = ruling.pool(toHit, {
    by,
    target,
    subject,
    dice: shots,
    need: aim ?? by.stats.aim,
    modifiers: [...modifiersOf(battle, firers), ...modifiers],
    oneFails: true,
    sixSucceeds: true,
    hopelessAbove: HOPELESS,
    because: [...(attack.because ?? []), ...by.statsChangedBy('aim')],
    text: en`${by} shoots (${weapon}) at ${target}, from ${inches(range)}`
      .ru`${by} стреляет (${weapon}) по ${target} с ${inches(range)}`,
  });
  if (first.modified !== HOPELESS || first.successes === 0)
    return { hits: first.successes, sixes: first.sixes, ones: first.ones };
  const text = en`The shot needs 7, so each 6 rolls again`.ru`Нужно 7, поэтому каждая 6 бросается снова`;
  const { successes } = ruling.pool(secondRoll, {
    by,
    target,
    subject,
    dice: first.successes,
    limit: first.successes,
    need: SECOND_NEED,
    text,
  });
  return { hits: successes, sixes: successes, ones: first.ones };
}
