import { groupBy } from '../../../../engine/collections.js';
import type { RuleEntry } from '../../../../engine/rulebook/parts.js';
import { measured, type NamedModifier } from '../../../../engine/ruling/notes.js';
import { integer } from '../../../../engine/schema/builders.js';
import { noun } from '../../../../engine/text/nouns.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { MOST_HEALTH } from '../../model/unit.js';
import { destroy } from '../damage/casualties.js';
import { contactsOf } from '../general/contact.js';
import { disciplineTest, testDiscipline } from '../general/discipline.js';
import { fullRanks } from '../general/ranks.js';
import { isMostlyIn } from '../general/terrain.js';
import { movesLightly } from '../movement/path.js';
import { alarmFriends } from '../psychology/alarms.js';
import { PSYCHOLOGY } from '../special/psychology.js';
import { crumble, type Defeat } from './crumbling.js';
import { fullRanksChangedBy } from './scoring.js';

export const breakRule = book.rule('break-test', 'SOURCED', {
  title: en`Break Test`.ru`Тест на разгром`,
  statement: en`Each losing unit tests its Discipline less the difference in score, and breaks if it fails.`
    .ru`Каждый проигравший отряд проходит тест дисциплины за вычетом разницы в результате и при провале разгромлен.`,
});

const orderRule = book.rule('break-test-order', 'OUR_READING', {
  title: en`The order of Break Tests`.ru`Порядок тестов на разгром`,
  statement: en`The loser chooses the order, which matters only because a leader who has broken helps nobody. So units with the General or the Battle Standard test last, and the loser is asked only about those.`
    .ru`Порядок выбирает проигравший, и важен он лишь тем, что разгромленный командир никому не помогает. Поэтому отряды с генералом и армейским знаменем проходят тест последними, и спрашивают только о них.`,
});

const orderChoice = orderRule.decision('break-test-order', {
  description: en`Which tests first, where the General and the Battle Standard are in two losing units.`
    .ru`Кто проходит тест первым, если генерал и армейское знамя в двух проигравших отрядах.`,
  madeFor: en`The losing side, and no unit.`.ru`Проигравшая сторона, без отряда.`,
  byDefault: en`The first on the board.`.ru`Первый в списке.`,
});

const steadfastRule = book.rule('steadfast', 'SOURCED', {
  title: en`Steadfast`.ru`Стойкость строя`,
  statement: en`A unit with more Full Ranks than every enemy in the combat ignores the difference, unless an enemy with two Full Ranks is in its flank or rear, or it is in a forest or water. Light infantry in a forest are Stubborn.`
    .ru`Отряд, у которого полных рядов больше, чем у любого врага в бою, не учитывает разницу, если только враг с двумя полными рядами не бьёт его во фланг или тыл и он не стоит в лесу или воде. Лёгкая пехота в лесу упорна.`,
});

const disruptingRanks = steadfastRule.setting('disrupting-ranks', integer(1, 100), {
  default: 2,
  description: en`The Full Ranks with which an enemy in the flank or rear cancels Steadfast.`
    .ru`Сколько полных рядов у врага во фланге или тылу отменяют стойкость строя.`,
});

const breakTest = disciplineTest(
  breakRule,
  'break-test',
  en`A loser's Discipline test to stay.`.ru`Тест дисциплины проигравшего, чтобы устоять.`,
);

export const LOST_THE_ROUND = en`lost the round`.ru`проигрыш в раунде`;

const fullRankCount = noun(['Full Rank', 'Full Ranks'], ['полный ряд', 'полных ряда', 'полных рядов']);

const MIRES = [
  { kind: 'FOREST', where: en`in a forest`.ru`в лесу` },
  { kind: 'WATER', where: en`in water`.ru`в воде` },
] as const;

function isSteadfast(battle: Battle, unit: Unit, engaged: readonly Unit[]): boolean {
  const { ruling } = battle;
  const own = fullRanks(battle, unit);
  const most = Math.max(...engaged.filter(({ side }) => side !== unit.side).map((enemy) => fullRanks(battle, enemy)));
  const disrupter = (ranks: number): Unit | undefined =>
    contactsOf(battle, unit).find((one) => one.facing !== 'FRONT' && fullRanks(battle, one.enemy) >= ranks)?.enemy;
  const conclude = (steadfast: boolean, verdict: Phrase): boolean => {
    ruling.say(steadfastRule, {
      by: unit,
      measurement: measured('full-ranks', own, 'COUNT'),
      because: [
        ...engaged.flatMap((one) => fullRanksChangedBy(battle, one)),
        ...ruling.ifChanged(disruptingRanks, (ranks) => own > most && disrupter(ranks) !== undefined),
      ],
      text: en`${unit} has ${fullRankCount(own)} to the enemy's ${most}, ${verdict}.`
        .ru`У ${unit} ${fullRankCount(own)} против ${most} у врага, ${verdict}.`,
    });
    return steadfast;
  };
  if (own <= most) return conclude(false, en`so it is not Steadfast`.ru`так что стойкости строя нет`);
  const flanker = disrupter(ruling.setting(disruptingRanks));
  if (flanker)
    return conclude(
      false,
      en`but is not Steadfast, as ${flanker} disrupts it`.ru`но стойкости строя его лишает ${flanker}`,
    );
  const mire = unit.mostHave('surefooted') ? undefined : MIRES.find(({ kind }) => isMostlyIn(battle, unit, kind));
  if (mire) return conclude(false, en`but is not Steadfast ${mire.where}`.ru`но ${mire.where} стойкости строя нет`);
  return conclude(true, en`so it is Steadfast`.ru`и он сохраняет стойкость строя`);
}

function stubbornness(battle: Battle, unit: Unit): RuleEntry | undefined {
  const own = unit.anyHas('ignoresDefeat');
  if (own) return own.rule;
  const foresters =
    movesLightly(unit) &&
    unit.members.every((piece) => piece.stats.type === 'INFANTRY' && !piece.stats.fly && !piece.trait('towers'));
  if (!foresters || !isMostlyIn(battle, unit, 'FOREST')) return undefined;
  battle.ruling.say(steadfastRule, {
    by: unit,
    text: en`${unit} is light infantry in a forest, and so Stubborn.`.ru`${unit}: лёгкая пехота в лесу упорна.`,
  });
  return PSYCHOLOGY.STUBBORN.rule;
}

function holdsOn(battle: Battle, { unit, margin, steadfast, stubborn }: Defeat): boolean {
  const unbreakable = unit.anyHas('neverBreaks');
  if (unbreakable) {
    battle.ruling.say(unbreakable.rule, {
      by: unit,
      text: en`${unit} is Unbreakable, and passes its Break Test.`
        .ru`${unit} несокрушим и проходит тест на разгром без броска.`,
    });
    return true;
  }
  const excuse = steadfast ?? stubborn;
  const modifiers: NamedModifier[] = [{ rule: breakRule, value: -margin, text: LOST_THE_ROUND }];
  if (excuse) modifiers.push({ rule: excuse, value: margin });
  const text = en`${unit} takes a Break Test`.ru`${unit} проходит тест на разгром`;
  return testDiscipline(battle, breakTest, unit, { modifiers, text });
}

function rout(battle: Battle, unit: Unit): void {
  const machine = unit.trait('warMachine');
  if (machine) {
    const text = en`${unit} breaks, and is destroyed.`.ru`${unit} разгромлен и уничтожен.`;
    destroy(battle, unit, machine.rule, { by: unit, text });
    return;
  }
  unit.change({ broken: true });
  battle.ruling.say(breakRule, { by: unit, text: en`${unit} breaks.`.ru`${unit} разгромлен.` });
  alarmFriends(battle, unit, en`${unit} broke nearby`.ru`рядом разгромлен ${unit}`);
}

function faceDefeat(battle: Battle, defeat: Defeat): void {
  const { unit, margin, steadfast, stubborn } = defeat;
  unit.change({ lostBy: (steadfast ?? stubborn) ? 0 : Math.min(MOST_HEALTH, margin) });
  const [unstable, supernal] = [unit.anyHas('crumbles'), unit.allHave('testsBeforeCrumbling')];
  if (!unstable) {
    if (!holdsOn(battle, defeat)) rout(battle, unit);
  } else if (supernal && holdsOn(battle, defeat)) {
    battle.ruling.say(supernal.rule, {
      by: unit,
      text: en`${unit} is Supernal and has passed, so it loses nothing more.`
        .ru`${unit} потусторонний и прошёл тест, так что больше ничего не теряет.`,
    });
  } else crumble(battle, defeat, unstable.rule);
}

function inTestOrder(battle: Battle, losers: readonly Unit[]): Unit[] {
  const leads = ({ side, members }: Unit): boolean => {
    const army = battle.army(side);
    return members.some(({ id }) => id === army?.general || id === army?.battleStandard);
  };
  const text = en`Which leader's unit takes its Break Test first?`.ru`Чей отряд первым проходит тест на разгром?`;
  return [
    ...losers.filter((unit) => !leads(unit)),
    ...groupBy(losers.filter(leads), ({ side }) => side).flatMap((units) =>
      battle.ruling.putInOrder(orderChoice, { side: units[0].side }, text, units),
    ),
  ];
}

/** Steadfast is judged for all before any tests, as the ranks stood when the score was taken. */
export function takeBreakTests(battle: Battle, engaged: readonly Unit[], marginOf: (unit: Unit) => number): void {
  const losers = engaged.filter((unit) => marginOf(unit) > 0);
  const defeats = inTestOrder(battle, losers).map((unit) => ({
    unit,
    margin: marginOf(unit),
    steadfast: isSteadfast(battle, unit, engaged) ? steadfastRule : undefined,
    stubborn: stubbornness(battle, unit),
  }));
  for (const defeat of defeats) faceDefeat(battle, defeat);
}
