import { groupBy, unique } from '../../../../engine/collections.js';
import { countOf } from '../../../../engine/dice/count.js';
import { YES_OR_NO, type TotalRoll } from '../../../../engine/rulebook/parts.js';
import { measured, type Cause } from '../../../../engine/ruling/notes.js';
import { hits } from '../../../../engine/text/nouns.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { modelCount } from '../../model/vocabulary.js';
import { innateAttributes, type Attack } from '../damage/attack.js';
import type { Losses } from '../damage/casualties.js';
import { hitUnit } from '../damage/distributing.js';
import { rollAmount } from '../general/amounts.js';
import { attackFacts, MADE_FOR, type AboutAttack } from '../general/facts.js';
import { heights } from '../general/ranks.js';
import { breathe, breathRule, choosesToBreathe, hasBreath } from '../shooting/breath.js';
import type { Foe, Reach } from './allocating.js';
import { HIGHEST_STEP } from './characteristics.js';
import { agilityChangedBy, agilityOf } from './strikers.js';

const specialAttacksRule = book.rule('special-attacks', 'SOURCED', {
  title: en`Impact Hits, Stomp and Grind Attacks`.ru`Удар с разгона, топот и перемалывание`,
  statement: en`These hit without a roll, at the model's own Strength and Armour Penetration, or its mount's or chassis's. Impact Hits come first, on a charge to the front. Grind Attacks come at its Agility, but never with Impact Hits. Stomps come last, on Standard models only.`
    .ru`Попадают без броска, с силой и пробитием самой модели, её скакуна или повозки. Удар с разгона идёт первым, при нападении во фронт. Перемалывание идёт на ловкости модели, но не вместе с ударом с разгона. Топот идёт последним и только по обычным моделям.`,
});

const hitsRoll = (id: string, description: Phrase): TotalRoll<AboutAttack> =>
  specialAttacksRule.total(id, { description, madeFor: MADE_FOR.attacker, facts: attackFacts });

const KINDS = {
  IMPACT: {
    name: en`Impact Hits`.ru`Удар с разгона`,
    roll: hitsRoll('impact-hits', en`How many Impact Hits there are.`.ru`Число попаданий от удара с разгона.`),
  },
  GRIND: {
    name: en`Grind Attacks`.ru`Перемалывание`,
    roll: hitsRoll('grind-hits', en`How many hits Grind Attacks cause.`.ru`Число попаданий от перемалывания.`),
  },
  STOMP: {
    name: en`Stomp Attacks`.ru`Топот`,
    roll: hitsRoll('stomp-hits', en`How many hits Stomp Attacks cause.`.ru`Число попаданий от топота.`),
  },
};

const specialTarget = specialAttacksRule.decision('special-attack-target', {
  description: en`Which of the units that a model touches takes its Impact Hits, Stomp, Grind or Breath Attack.`
    .ru`Какой из отрядов в контакте получает удар с разгона, топот, перемалывание или дыхание модели.`,
  madeFor: MADE_FOR.attacker,
  byDefault: en`The one in front, and then the first on the board.`.ru`Тот, что впереди, а затем первый в списке.`,
});

const grindChoice = specialAttacksRule.decision('grind-instead', {
  description: en`Whether a charger with both makes Grind Attacks in place of Impact Hits.`
    .ru`Применяет ли нападающий перемалывание вместо удара с разгона.`,
  madeFor: MADE_FOR.attacker,
  options: YES_OR_NO,
  byDefault: en`No.`.ru`Нет.`,
});

export interface SpecialAttack {
  readonly unit: Unit;
  readonly step: number;
  make(reach: Reach, losses: Losses): void;
}

const canBeStomped = (piece: Unit): boolean => piece.stats.height === 'STANDARD' && !piece.trait('cannotBeStomped');

/** How many of a piece's models turn on each enemy unit. */
function victims(
  battle: Battle,
  piece: Unit,
  name: Phrase,
  reach: Reach,
  allowed: (foe: Foe) => boolean,
): { target: Unit; models: number }[] {
  const chosen: Unit[] = [];
  const text = en`${name}: which unit does this model of ${piece} hit?`
    .ru`${name}: по какому отряду бьёт эта модель ${piece}?`;
  for (const [stand, foes] of reach) {
    const units = stand.pool.piece === piece ? unique(foes.filter(allowed).map(({ contact }) => contact.enemy)) : [];
    if (units.length > 0) chosen.push(battle.ruling.pick(specialTarget, piece, text, units));
  }
  return groupBy(chosen, (target) => target).map((group) => ({ target: group[0], models: group.length }));
}

interface AutomaticHits {
  readonly kind: keyof typeof KINDS;
  readonly amount: string;
  readonly step: number;
  readonly because: readonly Cause[];
  readonly allowed: (foe: Foe) => boolean;
}

function inflict(battle: Battle, piece: Unit, made: AutomaticHits, reach: Reach, losses: Losses): void {
  const { kind, amount, step, because, allowed } = made;
  const { name, roll } = KINDS[kind];
  const { stats } = piece;
  const { strength, armourPenetration } = (kind === 'STOMP' ? undefined : stats.chassis) ?? stats.mount ?? stats;
  const attack: Attack = {
    kind,
    by: piece,
    inMelee: true,
    strength,
    armourPenetration,
    rules: innateAttributes(piece),
    because: piece.statsChangedBy('chassis', 'mount', 'strength', 'armourPenetration'),
  };
  for (const { target, models } of victims(battle, piece, name, reach, allowed)) {
    const text = en`${name} (${amount}), ${modelCount(models)} of ${piece}`
      .ru`${name} (${amount}), ${modelCount(models)} ${piece}`;
    const request = { by: piece, target, subject: { unit: piece, target, attack }, text };
    const { total } = rollAmount(battle, roll, amount, request, models);
    battle.ruling.say(specialAttacksRule, {
      by: piece,
      target,
      because,
      measurement: measured('hits', total, 'COUNT'),
      text: en`${text}, at Agility ${step}: ${hits(total)} on ${target}.`
        .ru`${text}, ловкость ${step}: ${hits(total)} по ${target}.`,
    });
    hitUnit(
      battle,
      attack,
      target,
      { hits: countOf(total), canBeHit: kind === 'STOMP' ? canBeStomped : undefined },
      losses,
    );
  }
}

const ownStep = (battle: Battle, piece: Unit): number =>
  agilityOf(battle, piece, (piece.stats.mount ?? piece.stats).agility).value;

/** A model with both makes only one of them in a round. */
function impactOrGrind(battle: Battle, piece: Unit): AutomaticHits | undefined {
  const { impactHits, grindAttacks } = piece.stats;
  const impact = piece.charging ? impactHits : undefined;
  const text = en`Does ${piece} grind, in place of its Impact Hits?`.ru`${piece} перемалывает вместо удара с разгона?`;
  if (grindAttacks && (!impact || battle.ruling.confirm(grindChoice, { by: piece, default: false, text }))) {
    const because = [...piece.statsChangedBy('grindAttacks'), ...agilityChangedBy(piece)];
    return { kind: 'GRIND', amount: grindAttacks, step: ownStep(battle, piece), because, allowed: () => true };
  }
  if (!impact) return undefined;
  const allowed = ({ contact }: Foe): boolean => contact.facing === 'FRONT';
  return { kind: 'IMPACT', amount: impact, step: HIGHEST_STEP, because: piece.statsChangedBy('impactHits'), allowed };
}

function stomp({ ruling }: Battle, piece: Unit): AutomaticHits | undefined {
  const { stompAttacks, height, type } = piece.stats;
  const entry = ruling.row(heights, height);
  const amount = stompAttacks ?? entry.row.stomp;
  if (!amount || type === 'CONSTRUCT') return undefined;
  const because = stompAttacks ? piece.statsChangedBy('stompAttacks') : entry.changedBy('stomp');
  return { kind: 'STOMP', amount, step: 0, because, allowed: ({ pool }) => canBeStomped(pool.piece) };
}

function breatheInMelee(battle: Battle, piece: Unit, reach: Reach, losses: Losses): void {
  if (![...reach.keys()].some(({ pool }) => pool.piece === piece) || !choosesToBreathe(battle, piece)) return;
  for (const { target, models } of victims(battle, piece, breathRule.title, reach, () => true))
    breathe(battle, piece, models, target, true, losses);
}

export function specialAttacksOf(battle: Battle, unit: Unit, piece: Unit): SpecialAttack[] {
  const attacks: SpecialAttack[] = [];
  for (const made of [impactOrGrind(battle, piece), stomp(battle, piece)]) {
    if (!made) continue;
    const make: SpecialAttack['make'] = (reach, losses) => {
      inflict(battle, piece, made, reach, losses);
    };
    attacks.push({ unit, step: made.step, make });
  }
  if (!hasBreath(piece)) return attacks;
  const make: SpecialAttack['make'] = (reach, losses) => {
    breatheInMelee(battle, piece, reach, losses);
  };
  return [...attacks, { unit, step: ownStep(battle, piece), make }];
}
