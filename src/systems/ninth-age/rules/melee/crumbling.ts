/** What a defeat costs an Unstable unit. */
import { present } from '../../../../engine/collections.js';
import type { RuleEntry } from '../../../../engine/rulebook/parts.js';
import { inBrackets, measured, type Cause, type NamedModifier } from '../../../../engine/ruling/notes.js';
import { integer } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { healthPoints } from '../../model/vocabulary.js';
import { addLoss, suffer, type Losses } from '../damage/casualties.js';
import { contactsOf } from '../general/contact.js';
import { battleStandardRule, leaderNear } from '../general/discipline.js';
import { MADE_FOR } from '../general/facts.js';
import { rankBonus } from '../general/ranks.js';
import { PSYCHOLOGY } from '../special/psychology.js';
import { restoreContacts } from './nudging.js';
import { rankBonusChangedBy } from './scoring.js';

const undeadCap = PSYCHOLOGY.UNDEAD.rule.setting('undead-steadfast-cap', integer(0, 100), {
  default: 12,
  description: en`The most Health Points that Steadfast Undead lose for a defeat.`
    .ru`Больше скольких очков здоровья не теряет за поражение нежить со стойкостью строя.`,
});

const oddLoss = PSYCHOLOGY.UNSTABLE.rule.decision('unstable-loss', {
  description: en`Which Character loses a Health Point that cannot be shared evenly.`
    .ru`Какой персонаж теряет очко здоровья, которое не делится поровну.`,
  madeFor: MADE_FOR.unit,
  byDefault: en`The first on the board.`.ru`Первый в списке.`,
});

export interface Defeat {
  readonly unit: Unit;
  readonly margin: number;
  /** Each is the rule itself, if the unit has the benefit of it. */
  readonly steadfast: RuleEntry | undefined;
  readonly stubborn: RuleEntry | undefined;
}

/** The troops lose them first, then the Champion, and then the Characters evenly. */
function allot(battle: Battle, unit: Unit, count: number): Losses {
  const losses: Losses = new Map();
  const characters = unit.members.filter((piece) => piece.trait('character'));
  const borne = characters.includes(unit) ? 0 : Math.min(count, unit.ownHealth);
  addLoss(losses, unit.troops, borne);
  const text = en`Which Character of ${unit} loses the next Health Point?`
    .ru`Какой персонаж ${unit} теряет следующее очко здоровья?`;
  let left = count - borne;
  for (let pass = 0; left > 0; pass++) {
    const waiting = characters.filter(({ ownHealth }) => ownHealth > pass);
    if (waiting.length === 0) break;
    for (; left > 0 && waiting.length > 0; left--) {
      const next = left < waiting.length ? battle.ruling.pick(oddLoss, unit, text, waiting) : present(waiting[0]);
      waiting.splice(waiting.indexOf(next), 1);
      addLoss(losses, next.troops, 1);
    }
  }
  return losses;
}

export function crumble(battle: Battle, { unit, margin, steadfast, stubborn }: Defeat, rule: RuleEntry): void {
  const { ruling } = battle;
  const modifiers: NamedModifier[] = [];
  const because: Cause[] = [];
  let left = margin;
  const cutTo = (by: RuleEntry, most: number): void => {
    if (most < left) modifiers.push({ rule: by, value: most - left });
    left = Math.min(left, most);
  };
  if (unit.allHave('undead')) {
    if (stubborn) cutTo(stubborn, Math.ceil(left / 2));
    if (steadfast) {
      because.push(...ruling.ifChanged(undeadCap, (cap) => Math.min(cap, left)));
      cutTo(steadfast, ruling.setting(undeadCap));
    }
    if (leaderNear(battle, unit, 'battleStandard')) {
      because.push(...rankBonusChangedBy(battle, unit));
      cutTo(battleStandardRule, Math.max(0, left - Math.max(1, rankBonus(battle, unit))));
    }
  }
  ruling.say(rule, {
    by: unit,
    modifiers,
    because,
    measurement: measured('damage', left, 'COUNT'),
    text: en`${unit} is Unstable and lost by ${margin}${inBrackets(modifiers)}, which costs it ${healthPoints(left)}.`
      .ru`${unit} нестабилен и проиграл на ${margin}${inBrackets(modifiers)}: это ${healthPoints(left)}.`,
  });
  const contacts = contactsOf(battle, unit);
  suffer(battle, unit, allot(battle, unit, left), { inCombat: true });
  restoreContacts(battle, contacts, [unit]);
}
