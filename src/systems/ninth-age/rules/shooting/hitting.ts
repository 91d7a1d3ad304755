import { sum, withFields } from '../../../../engine/collections.js';
import { countOf } from '../../../../engine/dice/count.js';
import type { Shape } from '../../../../engine/geometry/shapes.js';
import type { RuleEntry } from '../../../../engine/rulebook/parts.js';
import { measured, totalOf, type NamedModifier } from '../../../../engine/ruling/notes.js';
import { integer, record } from '../../../../engine/schema/builders.js';
import { hits } from '../../../../engine/text/nouns.js';
import { en, inches, phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { modelCount } from '../../model/vocabulary.js';
import { attackTrait, hitsOf, toHit, type Hits } from '../damage/attack.js';
import { attackFacts, MADE_FOR, type AboutAttack } from '../general/facts.js';
import type { Firers } from './aiming.js';
import { coverRule, inWords } from './cover.js';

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

/** The most that more than half of its models have. */
function hardTargetOf({ members, headcount }: Unit): NamedModifier | undefined {
  const valueOf = ({ stats }: Unit): number => stats.hardTarget ?? 0;
  const [piece] = members
    .filter((one) => sum(members.map((other) => (valueOf(other) >= valueOf(one) ? other.models : 0))) * 2 > headcount)
    .sort((a, b) => valueOf(b) - valueOf(a));
  if (!piece || valueOf(piece) === 0) return undefined;
  const text = en`Hard Target`.ru`Трудная цель`;
  return { rule: modifiersRule, value: -valueOf(piece), text, because: piece.statsChangedBy('hardTarget') };
}

const heedsCover = ({ weapon: { artillery } }: Firers): boolean => artillery !== 'CANNON' && artillery !== 'CATAPULT';

function modifiersOf({ ruling }: Battle, firers: Firers): NamedModifier[] {
  const { shot, attack, longRange, moved, cover } = firers;
  const modifiers: NamedModifier[] = [];
  const add = (name: keyof typeof NAMES, rule: RuleEntry = modifiersRule): number => {
    const entry = ruling.row(shootingModifiers, name);
    modifiers.push({ rule, value: entry.row.modifier, text: NAMES[name], because: entry.changedBy() });
    return entry.row.modifier;
  };
  // A penalty that an attribute waives shows with what cancels it, so that neither seems forgotten.
  const addUnless = (name: keyof typeof NAMES, trait: 'ignoresLongRange' | 'ignoresMoving'): void => {
    const [value, waived] = [add(name), attackTrait(attack, trait)];
    if (waived) modifiers.push({ rule: waived.rule, value: -value });
  };
  if (longRange) addUnless('LONG_RANGE', 'ignoresLongRange');
  if (moved) addUnless('MOVED', 'ignoresMoving');
  const unwieldy = moved ? attackTrait(attack, 'afterMoving') : undefined;
  if (unwieldy) modifiers.push(unwieldy);
  if (shot.reacting) add('STAND_AND_SHOOT');
  if (cover !== 'NONE' && heedsCover(firers)) add(cover, coverRule);
  const elusive = hardTargetOf(shot.target);
  return elusive ? [...modifiers, elusive] : modifiers;
}

/** Says how far some firers are from their target, and what cover it has from them. */
export function explainBearing(battle: Battle, firers: Firers): void {
  const { ruling } = battle;
  const { attack, weapon, shot, models, range, longRange, cover } = firers;
  const { by } = attack;
  const { target } = shot;
  const who = by.models > 1 ? phrase`${by} (${modelCount(models)})` : by;
  const half = inches(weapon.range / 2);
  const band = longRange
    ? en`long range, beyond ${half}`.ru`дальняя дистанция, больше ${half}`
    : en`short range, within ${half}`.ru`ближняя дистанция, до ${half}`;
  const base = (): Shape => shot.unit.shapeOf(firers.stand);
  ruling.say(modifiersRule, {
    by,
    target,
    because: attack.because,
    measurement: measured('range', range),
    marks: () => [
      show.frontArc(shot.unit, target),
      show.range(base(), weapon.range / 2, en`short range ${half}`.ru`ближняя дистанция ${half}`),
      show.range(base(), weapon.range, show.rangeOf(inches(weapon.range))),
      show.fireBetween(by, base(), target.shape, inches(range)),
    ],
    text: en`From ${who} to ${target} is ${inches(range)} at the nearest: ${band}.`
      .ru`От ${who} до ${target} не меньше ${inches(range)}: ${band}.`,
  });
  if (cover === 'NONE' || weapon.artillery === 'FLAMETHROWER') return;
  const ignored = heedsCover(firers) ? '' : en` This weapon ignores the penalty.`.ru` Это оружие штрафа не получает.`;
  const text = en`${target} has ${inWords(firers)}.${ignored}`.ru`${target}: ${inWords(firers)}.${ignored}`;
  ruling.say(coverRule, { by, target, text, marks: () => show.screens(battle, firers.behind, en`cover`.ru`укрытие`) });
}

export interface Firing {
  readonly shots: number;
  readonly aim?: number;
  readonly modifiers?: readonly NamedModifier[];
  /** A natural 1 is a misfire, which is never re-rolled. */
  readonly mayMisfire?: boolean;
}

/** `ones` are counted only where they misfire. */
export function rollShots(
  battle: Battle,
  firers: Firers,
  { shots, aim, modifiers = [], mayMisfire }: Firing,
): Required<Hits> & { ones: number } {
  const { ruling } = battle;
  const { attack } = firers;
  const { target } = firers.shot;
  const { by, weapon = '' } = attack;
  const subject = { unit: by, target, attack };
  const [need, all] = [aim ?? by.stats.aim, [...modifiersOf(battle, firers), ...modifiers]];
  const score = need - totalOf(all) - sum(ruling.houseModifiers(toHit, subject).map(({ bonus }) => bonus));
  const onlyMisfires = mayMisfire && score > HOPELESS;
  if (score >= HOPELESS) {
    const then =
      score > HOPELESS
        ? en`it cannot hit`.ru`попасть нельзя`
        : en`each 6 must be followed by ${SECOND_NEED}+`.ru`за каждой 6 надо выбросить ${SECOND_NEED}+`;
    const risk = onlyMisfires
      ? en` It is still rolled, as it may misfire.`.ru` Бросок всё же делается: возможна осечка.`
      : '';
    const text = en`The shot needs ${score}, so ${then}.${risk}`.ru`Выстрелу нужно ${score}, поэтому ${then}.${risk}`;
    ruling.say(hopelessRule, { by, target, text });
  }
  const first = ruling.pool(toHit, {
    by,
    target,
    subject,
    dice: shots,
    need,
    modifiers: all,
    oneFails: true,
    keepsOnes: mayMisfire,
    sixSucceeds: !onlyMisfires,
    hopelessAbove: onlyMisfires ? Infinity : HOPELESS,
    because: [...(attack.because ?? []), ...(aim === undefined ? by.statsChangedBy('aim') : [])],
    text: en`${by} shoots (${weapon}) at ${target}, with Aim ${need}+`
      .ru`${by} стреляет (${weapon}) по ${target}, меткость ${need}+`,
  });
  const ones = mayMisfire ? first.ones : 0;
  if (first.modified !== HOPELESS || first.successes === 0) return withFields(hitsOf(attack, first), { ones });
  const text = en`The second roll of a hopeless shot`.ru`Второй бросок безнадёжного выстрела`;
  const { successes } = ruling.pool(secondRoll, {
    by,
    target,
    subject,
    dice: first.successes,
    limit: first.successes,
    need: SECOND_NEED,
    text,
  });
  return { hits: countOf(successes), sixes: successes, ones };
}
