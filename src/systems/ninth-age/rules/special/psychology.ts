import { en } from '../../../../engine/text/phrase.js';
import { modelRule } from './special-rule.js';

export const PSYCHOLOGY = {
  FEAR: modelRule(
    'fear',
    en`Fear`.ru`Страх`,
    en`Enemies in contact have -1 Discipline and test each round. One that fails is Shaken, hits at -1 and is hit at +1 for the round.`
      .ru`Враги в контакте получают -1 к дисциплине и проходят тест каждый раунд. Проваливший потрясён, бьёт с -1, а по нему бьют с +1.`,
    { causesFear: true, ignoresFear: true },
  ),
  FEARLESS: modelRule(
    'fearless',
    en`Fearless`.ru`Бесстрашие`,
    en`It ignores Fear. A unit mostly of such models passes Panic Tests, and cannot choose to flee a charge.`
      .ru`Не знает страха. Отряд, где таких моделей большинство, не паникует и не может бежать от нападения.`,
    { ignoresFear: true, neverPanics: true },
  ),
  TERROR: modelRule(
    'terror',
    en`Terror`.ru`Ужас`,
    en`A unit that it charges takes a Panic Test, and flees if it fails and can. Units that cause Terror are immune.`
      .ru`Цель его нападения проходит тест на панику и при провале бежит, если может. На внушающих ужас это не действует.`,
    { causesTerror: true },
  ),
  FRENZY: modelRule(
    'frenzy',
    en`Frenzy`.ru`Бешенство`,
    en`With an enemy close ahead it must pass a test or charge. That test and its restraint add a die and drop the lowest.`
      .ru`Если враг близко впереди, нужно пройти тест или напасть. В этом тесте и в тесте на сдерживание добавляется кубик, а меньший отбрасывается.`,
    { frenzied: true },
  ),
  STUBBORN: modelRule(
    'stubborn',
    en`Stubborn`.ru`Упорство`,
    en`Its unit ignores the difference in combat score.`.ru`Отряд не учитывает разницу в результате боя.`,
    { ignoresDefeat: true },
  ),
  UNBREAKABLE: modelRule(
    'unbreakable',
    en`Unbreakable`.ru`Несокрушимость`,
    en`Its unit passes every Break Test.`.ru`Отряд проходит все тесты на разгром.`,
    { neverBreaks: true },
  ),
  UNSTABLE: modelRule(
    'unstable',
    en`Unstable`.ru`Нестабильность`,
    en`In place of a Break Test it loses a Health Point, with no save, for each point by which it lost.`
      .ru`Вместо теста на разгром теряет без спасбросков по очку здоровья за каждое очко проигрыша.`,
    { crumbles: true },
  ),
  UNDEAD: modelRule(
    'undead',
    en`Undead`.ru`Нежить`,
    en`It is Unstable, always Holds, and marches only near its General. Its losses are halved if it is Stubborn, then at most 12 if it is Steadfast, then less its Rank Bonus (at least 1) near the Battle Standard.`
      .ru`Нестабильна, всегда стоит при нападении и марширует лишь рядом с генералом. Упорство делит её потери пополам, затем стойкость строя оставляет не больше 12, затем армейское знамя вычитает бонус за ряды (не меньше 1).`,
    { undead: true },
  ),
  SUPERNAL: modelRule(
    'supernal',
    en`Supernal`.ru`Потусторонний`,
    en`Its attacks are magical. It is Unstable, but loses Health Points only if it fails a Break Test.`
      .ru`Его атаки магические. Он нестабилен, но теряет очки здоровья, только провалив тест на разгром.`,
    { testsBeforeCrumbling: true, wholeModelMagical: true },
  ),
};
