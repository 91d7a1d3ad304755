import { keysOf } from '../../../../engine/collections.js';
import { fact, type Facts } from '../../../../engine/rulebook/facts.js';
import { flag, integer, oneOf, record, type Static } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Commander } from '../../battle/commander.js';
import { book } from '../../book.js';
import { FOR_THE_COMMANDER } from '../../model/vocabulary.js';
import { commanderFacts } from '../general/facts.js';

const riskRule = book.rule('commander-risk', 'SOURCED', {
  title: en`Risk to commanders`.ru`Риск для командира`,
  statement: en`A commander is hit on 12 or more when his unit is shaken by shooting, when he has fought, at +1 for each attack after the first, and when his unit is lost. A die then gives his fate.`
    .ru`Командир задет на 12 и больше, когда его отряд потрясён стрельбой, когда он сражался (+1 за каждую атаку после первой) и когда отряд потерян. Затем кубик решает его судьбу.`,
});

const hitOn = riskRule.setting('commander-hit-on', integer(2, 30), {
  default: 12,
  description: en`The total that hits him.`.ru`Сумма, при которой командир задет.`,
});

const secondWoundKills = riskRule.setting('second-wound-kills', flag(), {
  default: true,
  basis: 'UNVERIFIED',
  description: en`A wounded commander who is wounded again is killed.`.ru`Повторное ранение убивает командира.`,
});

const FATES = { KILLED: en`killed`.ru`убит`, WOUNDED: en`wounded`.ru`ранен`, UNHURT: en`unhurt`.ru`невредим` };
const Fate = oneOf(keysOf(FATES));
const Fates = record({ shooting: Fate, melee: Fate, unitLost: Fate });
type Occasion = keyof Static<typeof Fates>;

const fatesOf = (fighting: keyof typeof FATES, unitLost: keyof typeof FATES): Static<typeof Fates> => ({
  shooting: fighting,
  melee: fighting,
  unitLost,
});

const fates = riskRule.table('commander-fates', Fates, {
  description: en`The fate of a commander who is hit, by the die and the occasion.`
    .ru`Судьба задетого командира по кубику и обстоятельствам.`,
  rows: {
    1: fatesOf('KILLED', 'KILLED'),
    2: fatesOf('KILLED', 'KILLED'),
    3: fatesOf('KILLED', 'WOUNDED'),
    4: fatesOf('WOUNDED', 'WOUNDED'),
    5: fatesOf('WOUNDED', 'UNHURT'),
    6: fatesOf('WOUNDED', 'UNHURT'),
  },
});

const OCCASIONS = { shooting: 'SHOOTING', melee: 'MELEE', unitLost: 'UNIT_LOST' } as const;

const PERILS = {
  shooting: en`his unit is shaken by shooting`.ru`его отряд потрясён стрельбой`,
  melee: en`he was in the melee`.ru`он был в рукопашной`,
  unitLost: en`his unit is lost`.ru`его отряд потерян`,
};

const facts: Facts<{ readonly commander: Commander; readonly occasion: Occasion }> = {
  side: fact.text(en`The commander's side.`.ru`Сторона командира.`, ({ commander }) => commander.side),
  ...commanderFacts,
  occasion: fact.choice(
    en`What puts him at risk.`.ru`Что ему угрожает.`,
    Object.values(OCCASIONS),
    ({ occasion }) => OCCASIONS[occasion],
  ),
};

const riskRoll = riskRule.total('commander-risk', {
  description: en`Whether a commander is hit. A higher total is worse for him.`
    .ru`Задет ли командир. Чем больше сумма, тем хуже.`,
  madeFor: FOR_THE_COMMANDER,
  facts,
});

const fateRoll = riskRule.total('commander-fate', {
  description: en`The row of the table of fates.`.ru`Строка таблицы судеб.`,
  madeFor: FOR_THE_COMMANDER,
  facts,
});

/** Returns true if he is killed, and so needs a successor. */
export function riskCommander(battle: Battle, commander: Commander, occasion: Occasion, attacks = 0): boolean {
  const { ruling } = battle;
  const [subject, hitAt] = [{ commander, occasion }, ruling.setting(hitOn)];
  const total = ruling.total(riskRoll, {
    by: commander,
    subject,
    dice: 2,
    modifiers:
      attacks > 1
        ? [{ rule: riskRule, value: attacks - 1, text: en`Attacks after the first`.ru`Атаки после первой` }]
        : [],
    because: [hitOn],
    text: en`${commander} is at risk, as ${PERILS[occasion]}, and is hit on ${hitAt} or more`
      .ru`${commander} в опасности (${PERILS[occasion]}) и будет задет на ${hitAt} и больше`,
    meaning: (score) => (score >= hitAt ? en`hit`.ru`задет` : FATES.UNHURT),
  });
  if (total < hitAt) return false;

  const text = en`The fate of ${commander}`.ru`Судьба ${commander}`;
  const entry = ruling.lookUp(fateRoll, fates, {
    by: commander,
    subject,
    dice: 1,
    text,
    name: (row) => FATES[row[occasion]],
  });
  const again = entry.row[occasion] === 'WOUNDED' && commander.wounded;
  const fate = again && ruling.setting(secondWoundKills) ? 'KILLED' : entry.row[occasion];
  const twice = again ? en` This is his second wound.`.ru` Это его второе ранение.` : '';
  ruling.say(riskRule, {
    by: commander,
    because: [...entry.changedBy(occasion), ...(again ? [secondWoundKills] : [])],
    text: en`${commander} is ${FATES[fate]}.${twice}`.ru`${commander} ${FATES[fate]}.${twice}`,
  });
  if (fate === 'WOUNDED') commander.change({ wounded: true });
  if (fate === 'KILLED') commander.change({ state: 'DESTROYED', joined: undefined });
  return fate === 'KILLED';
}
