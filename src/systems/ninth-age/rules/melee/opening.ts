/** What comes before the first blow of a round. */
import { repeat } from '../../../../engine/collections.js';
import { en, phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import { placesFilled } from '../../battle/formation.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { contactsOf } from '../general/contact.js';
import { disciplineTest, facesFear, testDiscipline } from '../general/discipline.js';
import { PSYCHOLOGY } from '../special/psychology.js';
import { reachOf } from './allocating.js';

const makeWayRule = book.rule('make-way', 'SOURCED', {
  title: en`Make Way`.ru`Дорогу!`,
  statement: en`Before blows are struck, a Character in the first rank that touches no enemy may change places with troops to reach one in front.`
    .ru`До ударов персонаж в первом ряду, не касающийся врага, может поменяться местами с рядовыми, чтобы достать врага впереди.`,
});

const makeWayChoice = makeWayRule.decision('make-way', {
  description: en`The file, counted from the left, that a Character moves to, or NO.`
    .ru`Колонна, считая слева, в которую переходит персонаж, или NO.`,
  madeFor: en`The Character.`.ru`Персонаж.`,
  byDefault: en`It stays.`.ru`Остаётся на месте.`,
});

const fearTest = disciplineTest(
  PSYCHOLOGY.FEAR.rule,
  'fear-test',
  en`A Discipline test against Fear.`.ru`Тест дисциплины против страха.`,
);

export function testFear(battle: Battle, unit: Unit): void {
  if (unit.allHave('ignoresFear') || !facesFear(battle, unit)) return;
  if (
    !testDiscipline(battle, fearTest, unit, { text: en`${unit} tests against Fear`.ru`${unit} проходит тест на страх` })
  )
    unit.change({ afraid: true });
}

export function makeWay(battle: Battle, unit: Unit): void {
  for (const character of unit.characters) {
    const front = unit.layout.stands.filter(({ rank }) => rank === 0);
    const own = front.find(({ pool }) => pool.piece === character);
    const reach = reachOf(battle, contactsOf(battle, unit));
    if (!own || reach.has(own) || !placesFilled(unit, character)) continue;
    const others = front.filter((stand) => stand !== own);
    const open = repeat((unit.layout.rankSizes[0] ?? 0) - own.files + 1, (file) => file).filter((first) => {
      const displaced = others.filter(({ file, files }) => file < first + own.files && first < file + files);
      const fighting = displaced.some((stand) => reach.get(stand)?.some(({ contact }) => contact.facing === 'FRONT'));
      return fighting && displaced.every(({ pool }) => pool.piece === unit);
    });
    const choice = battle.ruling.decide(makeWayChoice, {
      by: character,
      text: en`To which file does ${character} Make Way?`.ru`В какую колонну переходит ${character}?`,
      options: [
        { id: 'NO', text: en`It stays`.ru`Остаётся` },
        ...open.map((file) => ({ id: String(file + 1), text: phrase`${file + 1}` })),
      ],
      default: 'NO',
    });
    if (choice === 'NO') continue;
    // The others are pinned first, or those with no file of their own would drift to the middle.
    for (const { pool, file } of others)
      if (pool.piece !== unit && placesFilled(unit, pool.piece)) pool.piece.change({ file: file + 1 });
    unit.keepingFront(() => {
      character.change({ file: Number(choice) });
    });
  }
}
