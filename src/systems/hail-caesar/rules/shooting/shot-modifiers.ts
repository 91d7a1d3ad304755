import { exceeds } from '../../../../engine/geometry/precision.js';
import type { Cause, NamedModifier } from '../../../../engine/ruling/notes.js';
import { oneOf } from '../../../../engine/schema/builders.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import type { Attack } from '../general/attack.js';
import { Inches, reachOf } from '../general/distances.js';
import { modifier, modifierRule, modifiersOf, MODIFIES } from '../general/modifiers.js';
import type { Shot } from './aiming.js';
import { weapons } from './weapons.js';

const hardTarget = modifierRule(
  'hard-target',
  'SOURCED',
  -1,
  en`Target partly hidden, in open order, artillery or wagons`
    .ru`Цель частично скрыта, в открытой формации, артиллерия или повозки`,
  MODIFIES.shooting,
);

const hurried = modifierRule(
  'hurried-shots',
  'UNVERIFIED',
  -1,
  en`Closing or traversing shots`.ru`Залп по атакующему или пробегающему врагу`,
  MODIFIES.shooting,
);

const longShotRule = book.rule('long-shot', 'UNVERIFIED', {
  title: en`A long shot`.ru`Дальний выстрел`,
  statement: en`Shots at more than 12" are at -1.`.ru`Стрельба дальше 12" ведётся с -1.`,
});

const longShot = modifier(longShotRule, 'long-shot-modifier', -1, MODIFIES.shooting);

const longShotBeyond = longShotRule.setting('long-shot-distance', Inches, {
  default: 12,
  description: en`The range beyond which a shot is a long one.`.ru`Дистанция, за которой выстрел считается дальним.`,
});

const armourRule = book.rule('armoured-target', 'SOURCED', {
  title: en`Armoured target`.ru`Цель в доспехах`,
  statement: en`Shots at the front of formed heavy infantry, or at cataphracts from any side, are at -1.`
    .ru`Стрельба во фронт тяжёлой пехоты в строю и по катафрактам с любой стороны ведётся с -1.`,
});

const armoured = modifier(armourRule, 'armoured-target-modifier', -1, MODIFIES.shooting);

const heavyFront = armourRule.setting('heavy-infantry-front', oneOf(['HARDER_TO_HIT', 'BETTER_SAVE']), {
  default: 'HARDER_TO_HIT',
  description: en`Heavy infantry shot in front are harder to hit, or else save better by as much.`
    .ru`По тяжёлой пехоте во фронт труднее попасть, либо у неё на столько же лучше спасбросок.`,
});

const artilleryRule = book.rule('artillery-hits', 'UNVERIFIED', {
  title: en`Hit by artillery`.ru`Попадание артиллерии`,
  statement: en`Saves are at -1 against light artillery, and at -2 against heavier.`
    .ru`Спасбросок ухудшается на 1 от лёгкой артиллерии и на 2 от более тяжёлой.`,
});

const strikesShields = ({ target, face }: Attack): boolean =>
  target.stats.type === 'HEAVY_INFANTRY' && !target.openOrder && face === 'FRONT';

/** Which of the cases of a hard target this is. They count once between them. */
function whyHard({ target, partlyHidden, view }: Shot): Phrase | undefined {
  if (target.openOrder) return en`Target in open order`.ru`Цель в открытой формации`;
  if (target.isTrain) return en`Target is artillery or wagons`.ru`Стрельба по артиллерии или повозкам`;
  if (!partlyHidden) return undefined;
  const screen = view?.partlyHidden && view.hiddenBy;
  return screen
    ? en`Target partly hidden by ${screen}`.ru`Цель частично скрыта за ${screen}`
    : en`Target partly hidden in cover`.ru`Цель частично скрыта в укрытии`;
}

export function shotModifiers(attack: Attack, shot: Shot): { modifiers: NamedModifier[]; because: Cause[] } {
  const { battle, target, kind, range } = attack;
  const { ruling } = battle;
  const far = reachOf(ruling, longShotBeyond);
  const isLong = (limit: number): boolean => kind !== 'CLOSING_SHOTS' && exceeds(range, limit);
  const shielded = strikesShields(attack);
  const hard = whyHard(shot);
  const modifiers = [
    ...modifiersOf(ruling, [hard && hardTarget]).map((one) => ({ ...one, text: hard })),
    ...modifiersOf(ruling, [
      (target.stats.type === 'CATAPHRACTS' || (shielded && ruling.setting(heavyFront) === 'HARDER_TO_HIT')) && armoured,
      kind !== 'SHOOTING' && hurried,
      isLong(far.length) && longShot,
    ]),
  ];
  const because = [
    ...(shielded ? [heavyFront] : []),
    ...(isLong(far.length) === isLong(longShotBeyond.default) ? [] : far.because),
    ...(shot.view?.because ?? []),
  ];
  return { modifiers, because };
}

export function savesAgainstShots(attack: Attack): NamedModifier[] {
  const { ruling } = attack.battle;
  const weapon = ruling.row(weapons, attack.unit.weapon);
  const modifiers: NamedModifier[] = [];
  const because = weapon.changedBy('save');
  // A club may give any weapon such a modifier, or take artillery's away.
  const text = attack.unit.arm === 'ARTILLERY' ? undefined : en`The shooter's weapon`.ru`Оружие стрелка`;
  if (weapon.row.save !== 0 || because.length > 0) {
    modifiers.push({ rule: artilleryRule, value: weapon.row.save, text, because });
  }
  if (strikesShields(attack) && ruling.setting(heavyFront) === 'BETTER_SAVE') {
    modifiers.push({ rule: armourRule, value: -ruling.setting(armoured), because: [heavyFront, armoured] });
  }
  return modifiers;
}
