import { ranked } from '../../../../engine/geometry/precision.js';
import type { RuleEntry } from '../../../../engine/rulebook/parts.js';
import { inBrackets, type Cause, type NamedModifier } from '../../../../engine/ruling/notes.js';
import { integer } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { MOST_HEALTH } from '../../model/unit.js';
import { healthPoints, measured } from '../../model/vocabulary.js';
import { addLoss, destroy, suffer, type Losses } from '../damage/casualties.js';
import { contactsOf } from '../general/contact.js';
import { battleStandardRule, disciplineTest, leaderNear, testDiscipline } from '../general/discipline.js';
import { fullRanks, rankBonus } from '../general/ranks.js';
import { isMostlyIn } from '../general/terrain.js';
import { movesLightly } from '../movement/path.js';
import { alarmFriends } from '../psychology/alarms.js';
import { PSYCHOLOGY } from '../special/psychology.js';
import { restoreContacts } from './nudging.js';

export const breakRule = book.rule('break-test', 'SOURCED', {
  title: en`Break Test`.ru`Тест на разгром`,
  statement: en`Each losing unit tests its Discipline less the difference in score, and breaks if it fails. Those with the General or the Battle Standard test last.`
    .ru`Каждый проигравший отряд проходит тест дисциплины за вычетом разницы в результате и при провале разгромлен. Отряды с генералом или армейским знаменем проходят его последними.`,
});

const steadfastRule = book.rule('steadfast', 'SOURCED', {
  title: en`Steadfast`.ru`Стойкость строя`,
  statement: en`A unit with more Full Ranks than every enemy in the combat ignores the difference, unless an enemy with two Full Ranks is in its flank or rear, or it is in a forest or water. Light infantry in a forest are Stubborn.`
    .ru`Отряд, у которого полных рядов больше, чем у любого врага в бою, не учитывает разницу, если только враг с двумя полными рядами не бьёт его во фланг или тыл и он не стоит в лесу или воде. Лёгкая пехота в лесу упорна.`,
});

const disruptingRanks = steadfastRule.setting('disrupting-ranks', integer(1, 100), {
  default: 2,
  description: en`The Full Ranks with which an enemy in the flank or rear cancels Steadfast.`
    .ru`Сколько полных рядов у врага во фланге или тылу отменяют стойкость.`,
});

const undeadCap = PSYCHOLOGY.UNDEAD.rule.setting('undead-steadfast-cap', integer(0, 100), {
  default: 12,
  description: en`The most Health Points that Steadfast Undead lose for a defeat.`
    .ru`Больше скольких очков здоровья не теряет за поражение стойкая нежить.`,
});

const breakTest = disciplineTest(
  breakRule,
  'break-test',
  en`A loser's Discipline test to stay.`.ru`Тест дисциплины проигравшего, чтобы устоять.`,
);

export const LOST_THE_ROUND = en`lost the round`.ru`проигрыш в раунде`;

interface Defeat {
  readonly unit: Unit;
  readonly margin: number;
  readonly steadfast: boolean;
  readonly stubborn: RuleEntry | undefined;
}

function isSteadfast(battle: Battle, unit: Unit, engaged: readonly Unit[]): boolean {
  const { ruling } = battle;
  const own = fullRanks(battle, unit);
  const most = Math.max(...engaged.filter(({ side }) => side !== unit.side).map((enemy) => fullRanks(battle, enemy)));
  if (own <= most) return false;
  const flanker = contactsOf(battle, unit).find(
    (one) => one.facing !== 'FRONT' && fullRanks(battle, one.enemy) >= ruling.setting(disruptingRanks),
  );
  const mired =
    !unit.mostHave('surefooted') && (isMostlyIn(battle, unit, 'FOREST') || isMostlyIn(battle, unit, 'WATER'));
  const verdict = flanker
    ? en`but ${flanker.enemy} disrupts it`.ru`но его строй нарушает ${flanker.enemy}`
    : mired
      ? en`but the terrain breaks its ranks`.ru`но его строй нарушен ландшафтом`
      : en`and is Steadfast`.ru`и он стоек`;
  ruling.say(steadfastRule, {
    by: unit,
    because: [disruptingRanks],
    text: en`${unit} has ${own} Full Ranks to ${most}, ${verdict}.`
      .ru`У ${unit} полных рядов ${own} против ${most}, ${verdict}.`,
  });
  return !flanker && !mired;
}

function stubbornness(battle: Battle, unit: Unit): RuleEntry | undefined {
  const foresters =
    movesLightly(unit) &&
    unit.members.every((piece) => piece.stats.type === 'INFANTRY' && !piece.stats.fly && !piece.trait('towers'));
  return (
    unit.anyHas('ignoresDefeat')?.rule ??
    (foresters && isMostlyIn(battle, unit, 'FOREST') ? PSYCHOLOGY.STUBBORN.rule : undefined)
  );
}

function crumble(battle: Battle, { unit, margin, steadfast, stubborn }: Defeat, rule: RuleEntry): void {
  const modifiers: NamedModifier[] = [];
  let left = margin;
  const cutTo = (by: RuleEntry, most: number, because?: Cause[]): void => {
    if (most < left) modifiers.push({ rule: by, value: most - left, because });
    left = Math.min(left, most);
  };
  if (unit.allHave('undead')) {
    if (stubborn) cutTo(stubborn, Math.ceil(left / 2));
    if (steadfast) cutTo(steadfastRule, battle.ruling.setting(undeadCap), [undeadCap]);
    if (leaderNear(battle, unit, 'battleStandard'))
      cutTo(battleStandardRule, Math.max(0, left - Math.max(1, rankBonus(battle, unit))));
  }
  battle.ruling.say(rule, {
    by: unit,
    modifiers,
    measurement: measured('damage', left, 'COUNT'),
    text: en`${unit} is Unstable and lost by ${margin}${inBrackets(modifiers)}, which costs it ${healthPoints(left)}.`
      .ru`${unit} нестабилен и проиграл на ${margin}${inBrackets(modifiers)}: это ${healthPoints(left)}.`,
  });
  const losses: Losses = new Map();
  addLoss(losses, unit.troops, left);
  left -= unit.ownHealth;
  for (let pass = 0; left > 0 && unit.characters.some(({ ownHealth }) => ownHealth > pass); pass++) {
    for (const character of unit.characters)
      if (character.ownHealth > pass && left-- > 0) addLoss(losses, character.troops, 1);
  }
  const contacts = contactsOf(battle, unit);
  suffer(battle, unit, losses, { inCombat: true });
  restoreContacts(battle, contacts, [unit]);
}

function faceDefeat(battle: Battle, defeat: Defeat): void {
  const { ruling } = battle;
  const { unit, margin, steadfast, stubborn } = defeat;
  const excuse = steadfast ? steadfastRule : stubborn;
  const modifiers: NamedModifier[] = [{ rule: breakRule, value: -margin, text: LOST_THE_ROUND }];
  if (excuse) modifiers.push({ rule: excuse, value: margin });
  unit.change({ lostBy: excuse ? 0 : Math.min(MOST_HEALTH, margin) });
  const holdsOn = (): boolean =>
    testDiscipline(battle, breakTest, unit, {
      modifiers,
      text: en`${unit} takes a Break Test`.ru`${unit} проходит тест на разгром`,
    });

  const [unstable, unbreakable] = [unit.anyHas('crumbles'), unit.anyHas('neverBreaks')];
  if (unstable) {
    if (!unit.allHave('testsBeforeCrumbling') || !(unbreakable ?? holdsOn())) crumble(battle, defeat, unstable.rule);
  } else if (unbreakable) {
    ruling.say(unbreakable.rule, { by: unit, text: en`${unit} is Unbreakable.`.ru`${unit} несокрушим.` });
  } else if (!holdsOn()) {
    const machine = unit.trait('warMachine');
    if (machine) {
      destroy(battle, unit, machine.rule, {
        by: unit,
        text: en`${unit} breaks, and is destroyed.`.ru`${unit} разгромлен и уничтожен.`,
      });
      return;
    }
    unit.change({ broken: true });
    ruling.say(breakRule, { by: unit, text: en`${unit} breaks.`.ru`${unit} разгромлен.` });
    alarmFriends(battle, unit, en`${unit} broke nearby`.ru`рядом разгромлен ${unit}`);
  }
}

export function takeBreakTests(battle: Battle, engaged: readonly Unit[], marginOf: (unit: Unit) => number): void {
  const leads = ({ side, members }: Unit): number => {
    const army = battle.army(side);
    return Number(members.some(({ id }) => id === army?.general || id === army?.battleStandard));
  };
  const defeats = ranked(
    engaged.filter((unit) => marginOf(unit) > 0),
    leads,
  ).map((unit) => ({
    unit,
    margin: marginOf(unit),
    steadfast: isSteadfast(battle, unit, engaged),
    stubborn: stubbornness(battle, unit),
  }));
  for (const defeat of defeats) faceDefeat(battle, defeat);
}
