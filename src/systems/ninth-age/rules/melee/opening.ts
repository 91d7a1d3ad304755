/** What comes before the first blow of a round. */
import { repeat } from '../../../../engine/collections.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import { placesFilled, type Stand } from '../../battle/formation.js';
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
  const text = en`${unit} tests against Fear`.ru`${unit} проходит тест на страх`;
  if (testDiscipline(battle, fearTest, unit, { text })) return;
  unit.change({ afraid: true });
  battle.ruling.say(PSYCHOLOGY.FEAR.rule, {
    by: unit,
    text: en`${unit} is afraid: for this round it is Shaken, hits at -1 and is hit at +1.`
      .ru`${unit} в страхе: в этом раунде он потрясён и бьёт с -1, а по нему бьют с +1.`,
  });
}

const isInTheWay = ({ file, files }: Stand, first: number, width: number): boolean =>
  file < first + width && first < file + files;

/** Those with no file of their own are pinned, or they would drift to the middle. A Champion in the way swaps. */
function changePlaces(unit: Unit, own: Stand, others: readonly Stand[], to: number): void {
  for (const stand of others) {
    const { pool, file } = stand;
    const vacated = to < own.file ? own.file + own.files - 1 : own.file;
    if (pool.isChampion) unit.change({ championFile: (isInTheWay(stand, to, own.files) ? vacated : file) + 1 });
    else if (pool.piece !== unit && placesFilled(unit, pool.piece)) pool.piece.change({ file: file + 1 });
  }
  unit.keepingFront(() => {
    own.pool.piece.change({ file: to + 1 });
  });
}

export function makeWay(battle: Battle, unit: Unit): void {
  for (const character of unit.characters) {
    const front = unit.layout.stands.filter(({ rank }) => rank === 0);
    const own = front.find(({ pool }) => pool.piece === character);
    const reach = reachOf(battle, contactsOf(battle, unit));
    if (!own || reach.has(own) || !placesFilled(unit, character)) continue;
    const others = front.filter((stand) => stand !== own);
    const open = repeat((unit.layout.rankSizes[0] ?? 0) - own.files + 1, (file) => file).filter((first) => {
      const displaced = others.filter((stand) => isInTheWay(stand, first, own.files));
      const fighting = displaced.some((stand) => reach.get(stand)?.some(({ contact }) => contact.facing === 'FRONT'));
      return fighting && !displaced.some(({ pool }) => pool.piece.trait('character'));
    });
    const choice = battle.ruling.decide(makeWayChoice, {
      by: character,
      text: en`${character} touches no enemy. Does it Make Way?`
        .ru`${character} не касается врага. Переходит ли он к нему?`,
      options: [
        { id: 'NO', text: en`It stays`.ru`Остаётся` },
        ...open.map((file) => ({ id: String(file + 1), text: en`To file ${file + 1}`.ru`В колонну ${file + 1}` })),
      ],
      default: 'NO',
    });
    if (choice !== 'NO') changePlaces(unit, own, others, Number(choice) - 1);
  }
}
