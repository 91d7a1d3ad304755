import { groupBy, unique } from '../../../../engine/collections.js';
import { YES_OR_NO, type TotalRoll } from '../../../../engine/rulebook/parts.js';
import { hits } from '../../../../engine/text/nouns.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { measured } from '../../model/vocabulary.js';
import type { Attack } from '../damage/attack.js';
import type { Losses } from '../damage/casualties.js';
import { hitUnit } from '../damage/distributing.js';
import { rollAmount } from '../general/amounts.js';
import { attackFacts, MADE_FOR, type AboutAttack } from '../general/facts.js';
import { pickOne } from '../general/picking.js';
import { heights } from '../general/ranks.js';
import { breathe, choosesToBreathe, hasBreath } from '../shooting/breath.js';
import type { Foe, Reach } from './allocating.js';
import { agilityOf, HIGHEST_STEP } from './strikers.js';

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
  reach: Reach,
  allowed: (foe: Foe) => boolean,
): { target: Unit; models: number }[] {
  const chosen: Unit[] = [];
  for (const [stand, foes] of reach) {
    const units = stand.pool.piece === piece ? unique(foes.filter(allowed).map(({ contact }) => contact.enemy)) : [];
    if (units.length > 0)
      chosen.push(
        pickOne(battle, specialTarget, piece, en`Whom does ${piece} turn on?`.ru`По кому бьёт ${piece}?`, units),
      );
  }
  return groupBy(chosen, (target) => target).map((group) => ({ target: group[0], models: group.length }));
}

export function specialAttacksOf(battle: Battle, unit: Unit, piece: Unit): SpecialAttack[] {
  const { ruling } = battle;
  const { stats } = piece;
  const { impactHits, grindAttacks, mount, chassis, type, height } = stats;
  const body = mount ?? stats;
  const ownStep = agilityOf(battle, piece, body.agility);
  const attacks: SpecialAttack[] = [];
  const add = (kind: keyof typeof KINDS, amount: string, step: number, allowed: (foe: Foe) => boolean): void => {
    const { strength, armourPenetration } = (kind === 'STOMP' ? undefined : chassis) ?? body;
    const attack: Attack = { kind, by: piece, inMelee: true, strength, armourPenetration, rules: [] };
    const { name, roll } = KINDS[kind];
    const make: SpecialAttack['make'] = (reach, losses) => {
      for (const { target, models } of victims(battle, piece, reach, allowed)) {
        const text = en`${name} (${amount}) of ${piece}`.ru`${name} (${amount}) у ${piece}`;
        const { total } = rollAmount(
          battle,
          roll,
          amount,
          { by: piece, target, subject: { unit: piece, target, attack }, text },
          models,
        );
        ruling.say(specialAttacksRule, {
          by: piece,
          target,
          measurement: measured('hits', total, 'COUNT'),
          text: en`${name}: ${piece} causes ${hits(total)} on ${target}.`
            .ru`${name}: от ${piece} по ${target} ${hits(total)}.`,
        });
        hitUnit(battle, attack, target, { hits: total, canBeHit: kind === 'STOMP' ? canBeStomped : undefined }, losses);
      }
    };
    attacks.push({ unit, step, make });
  };

  const text = en`Does ${piece} grind, in place of its Impact Hits?`.ru`${piece} перемалывает вместо удара с разгона?`;
  const impact = piece.charging ? impactHits : undefined;
  if (grindAttacks && (!impact || ruling.confirm(grindChoice, { by: piece, default: false, text })))
    add('GRIND', grindAttacks, ownStep, () => true);
  else if (impact) add('IMPACT', impact, HIGHEST_STEP, ({ contact }) => contact.facing === 'FRONT');
  const stomp = stats.stompAttacks ?? ruling.row(heights, height).row.stomp;
  if (stomp && type !== 'CONSTRUCT') add('STOMP', stomp, 0, ({ pool }) => canBeStomped(pool.piece));
  if (!hasBreath(piece)) return attacks;
  const make: SpecialAttack['make'] = (reach, losses) => {
    if (![...reach.keys()].some(({ pool }) => pool.piece === piece) || !choosesToBreathe(battle, piece)) return;
    for (const { target, models } of victims(battle, piece, reach, () => true))
      breathe(battle, piece, models, target, true, losses);
  };
  return [...attacks, { unit, step: ownStep, make }];
}
