import { keysOf, present, unique, without } from '../../../../engine/collections.js';
import { oneOf } from '../../../../engine/schema/builders.js';
import { noun } from '../../../../engine/text/nouns.js';
import { en, listed } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import { CRITICALS, type Critical } from '../../model/criticals.js';
import { halved, MADE_FOR } from '../../model/vocabulary.js';
import { loseHits } from '../damage/hull.js';
import { markersOn } from '../general/blast-markers.js';
import { shipFacts } from '../general/facts.js';

const controlRule = book.rule('damage-control', 'SOURCED', {
  title: en`Damage control`.ru`Борьба за живучесть`,
  statement: en`In every End Phase, each capital ship rolls a die for each hit that it has left, halved if a blast marker touches it. Each 6 repairs one critical.`
    .ru`В каждой заключительной фазе каждый крупный корабль бросает по кубику за очко оставшейся прочности, вдвое меньше при бласт-маркере в контакте. Каждая 6 устраняет одно критическое повреждение.`,
});

const firesRule = book.rule('fires', 'SOURCED', {
  title: en`Fires`.ru`Пожары`,
  statement: en`Each fire still burning after damage control does 1 damage, with no save and no critical check.`
    .ru`Каждый пожар, не потушенный при ремонте, наносит 1 урон без спасброска и проверки на критическое повреждение.`,
});

const firesBurn = firesRule.setting('fires-burn', oneOf(['EVERY_END_PHASE', 'OWN_END_PHASE']), {
  default: 'EVERY_END_PHASE',
  basis: 'OUR_READING',
  description: en`Whether fires do damage in both sides' End Phases.`
    .ru`Наносят ли пожары урон в заключительных фазах обеих сторон.`,
});

const repairRoll = controlRule.pool('repair', {
  description: en`Each 6 is a repair.`.ru`Каждая 6 — один ремонт.`,
  madeFor: MADE_FOR.ship,
  success: noun(['repair', 'repairs'], ['ремонт', 'ремонта', 'ремонтов']),
  facts: shipFacts,
});

const isRepairable = (critical: Critical): boolean => CRITICALS[critical].lasts === 'UNTIL_REPAIRED';

const repairChoice = controlRule.decision('repair', {
  description: en`Which critical to repair next.`.ru`Какое критическое повреждение устранить следующим.`,
  madeFor: MADE_FOR.ship,
  options: keysOf(CRITICALS).filter(isRepairable),
  byDefault: en`A fire, or else the oldest.`.ru`Пожар, а иначе самое давнее.`,
});

const USUAL_SCORE = 6;

function pickRepairs({ ruling }: Battle, ship: Ship, broken: readonly Critical[], count: number): readonly Critical[] {
  if (count >= broken.length) return broken;
  const picked: Critical[] = [];
  while (picked.length < count) {
    const kinds = unique(present(without(broken, picked)));
    const choice = ruling.decide(repairChoice, {
      by: ship,
      subject: `${picked.length + 1}`,
      options: kinds.map((id) => ({ id, text: CRITICALS[id].name })),
      default: kinds.includes('FIRE') ? 'FIRE' : present(kinds[0]),
      text: en`What does ${ship} repair (${picked.length + 1} of ${count})?`
        .ru`Что чинит ${ship} (${picked.length + 1} из ${count})?`,
    });
    picked.push(choice);
  }
  return picked;
}

export function repair(battle: Battle, ship: Ship): void {
  const { ruling } = battle;
  const broken = ship.criticals.filter(isRepairable);
  if (broken.length === 0 || !ship.fighting || ship.isSmall) return;
  const markers = markersOn(battle, ship);
  const skill = ship.trait('repairsOn');
  const hindered =
    markers.count > 0 ? en`, at half strength among blast markers`.ru` вполсилы из-за бласт-маркеров` : '';
  const { successes } = ruling.pool(repairRoll, {
    by: ship,
    subject: { ship },
    dice: halved(ship.hitsLeft, Number(markers.count > 0)),
    need: USUAL_SCORE,
    modifiers: skill && [{ rule: skill.rule, value: USUAL_SCORE - skill.value }],
    because: [...markers.because, ...ship.statsChangedBy('hits')],
    text: en`${ship} makes repairs${hindered}`.ru`${ship} ведёт ремонт${hindered}`,
  });
  if (successes === 0) return;
  const mended = pickRepairs(battle, ship, broken, successes);
  ship.change({ criticals: present(without(ship.criticals, mended)) });
  const names = listed(mended.map((critical) => CRITICALS[critical].name));
  ruling.say(controlRule, { by: ship, text: en`${ship} repairs: ${names}.`.ru`${ship} устраняет: ${names}.` });
}

export function burn(battle: Battle, ship: Ship, activeSide: string): void {
  const fires = ship.criticals.filter((critical) => critical === 'FIRE').length;
  if (fires === 0 || !ship.fighting) return;
  const waits = ship.side !== activeSide && battle.ruling.setting(firesBurn) === 'OWN_END_PHASE';
  battle.ruling.say(firesRule, {
    by: ship,
    because: waits ? [firesBurn] : [],
    text: waits
      ? en`The fires on ${ship} do no damage until its own End Phase.`
          .ru`Пожары на ${ship} не наносят урона до его заключительной фазы.`
      : en`Fires burning on ${ship}: ${fires}.`.ru`Пожаров на ${ship}: ${fires}.`,
  });
  if (!waits) loseHits(battle, ship, fires, firesRule);
}
