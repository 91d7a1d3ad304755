import { unique } from '../../../../engine/collections.js';
import { distance } from '../../../../engine/geometry/points.js';
import { ranked } from '../../../../engine/geometry/precision.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import { placesFilled } from '../../battle/formation.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { MOST_CHARACTERS, MOST_FILES } from '../../model/unit.js';
import { isEngaged } from '../general/contact.js';
import { checkFrontRank, filesFree, leadersOf, seatFrontRank, seatsOf } from './front-rank.js';

export const joiningRule = book.rule('joining', 'SOURCED', {
  title: en`Joining and leaving`.ru`Вход в отряд и выход из него`,
  statement: en`A Character joins a free unit by moving to a place in its front, after which the unit moves no more that phase, and leaves by moving clear. A base that is no whole multiple of the troops' stands beside the first rank, one to a side.`
    .ru`Персонаж входит в свободный отряд, дойдя до места в его фронте, после чего отряд в этой фазе не двигается, а выходит, отойдя от него. Подставка, не кратная подставкам рядовых, ставится сбоку от первого ряда, по одной с каждой стороны.`,
});

/** Models with one of these keep to their own kind. */
const EXCLUSIVE = ['extraDangerDice', 'neverBreaks', 'crumbles'] as const;

export function whyNotJoin(character: Unit, host: Unit): Phrase | undefined {
  if (!character.trait('character') || character.characters.length > 0 || character.models !== 1) {
    return en`Only a lone CHARACTER joins a unit.`.ru`В отряд входит только одиночный персонаж.`;
  }
  if (host === character || host.side !== character.side || host.data.joined !== undefined) {
    return en`A Character joins another unit of its own side.`.ru`Персонаж входит в другой отряд своей стороны.`;
  }
  const aloof = [character, host].some(
    (one) => one.trait('warMachine') ?? one.trait('towers') ?? one.stats.randomMovement,
  );
  const unlike = host.stats.type !== character.stats.type || host.stats.height !== character.stats.height;
  if (
    aloof ||
    (unlike && host.skirmishing) ||
    EXCLUSIVE.some((name) => character.trait(name)?.rule !== host.trait(name)?.rule)
  ) {
    return en`The rules of ${character} and ${host} keep them apart.`
      .ru`Правила ${character} и ${host} не дают им объединиться.`;
  }
  const all = unique([...host.characters, character]);
  const tooWide = (placesFilled(host, character)?.files ?? 0) > host.files && host.models > host.files;
  if (tooWide || all.length > MOST_CHARACTERS || all.filter((one) => !placesFilled(host, one)).length > 2) {
    return en`${host} has no place for ${character}.`.ru`В ${host} нет места для ${character}.`;
  }
  return undefined;
}

/** The Character stays where it stood, to move off from there. */
export function leaveUnit(character: Unit, host: Unit): void {
  // Others with no file of their own would drift to the middle, or to the other side.
  const unplaced = host.characters.filter((other) => other !== character && other.data.file === undefined);
  for (const { piece, file } of seatsOf(host, unplaced)) piece.change({ file });
  character.host = undefined;
  character.clear('joined', 'file');
  host.keepingRanks(() => {
    host.characters = host.characters.filter((other) => other !== character);
  });
  if (host.headcount === 0) host.enter('DESTROYED');
}

export interface Join {
  readonly host: Unit;
  readonly file?: number;
  /** A lone rank grows wider, and sends no model to a second. */
  readonly widen?: boolean;
}

function enter(battle: Battle, character: Unit, { host, widen }: Join, file: number | undefined): void {
  const across = host.layout.rankSizes[0] ?? 0;
  host.keepingRanks(() => {
    character.host = host;
    character.change({ joined: host.id });
    host.characters = battle.pieces.filter((piece) => piece.host === host);
    if (widen) host.change({ files: Math.min(MOST_FILES, across + (placesFilled(host, character)?.files ?? 0)) });
    if (file !== undefined) seatFrontRank(host, [{ piece: character, file }]);
  });
}

/** Of the places at the front that no other leader holds. */
function nearestFile(battle: Battle, character: Unit, join: Join): number | undefined {
  const { host } = join;
  const { x, y } = character;
  const held = seatsOf(host, leadersOf(host));
  const undo = [character.bookmark(), host.bookmark()];
  const trying = <Found>(file: number | undefined, look: () => Found): Found => {
    enter(battle, character, join, file);
    const found = look();
    for (const restore of undo) restore();
    return found;
  };
  const free = trying(undefined, () => filesFree(host, character, held));
  return ranked(free, (file) => trying(file, () => distance({ x, y }, character)))[0];
}

export function joinUnit(battle: Battle, character: Unit, join: Join): void {
  const { host, widen } = join;
  const refuse = (text: Phrase): never => battle.ruling.forbid(joiningRule, 'CANNOT_JOIN', { by: character, text });
  const why = whyNotJoin(character, host);
  if (why) refuse(why);
  if (!host.onTable || host.fleeing || isEngaged(battle, host)) {
    refuse(
      en`${host} cannot be joined while it is fleeing, engaged or off the table.`
        .ru`В ${host} нельзя войти, пока он бежит, связан боем или не стоит на столе.`,
    );
  }
  if (widen && host.layout.stands.some(({ rank }) => rank > 0)) {
    refuse(
      en`Only a unit of one rank grows wider when it is joined.`
        .ru`При входе персонажа шире становится только отряд в один ряд.`,
    );
  }
  const { file = nearestFile(battle, character, join) } = join;
  enter(battle, character, join, file);
  if (file !== undefined) checkFrontRank(host, [{ piece: character, file }], refuse);
  host.mark('JOINED');
}
