import { unique } from '../../../../engine/collections.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import { placesFilled } from '../../battle/formation.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { MOST_CHARACTERS } from '../../model/unit.js';
import { isEngaged } from '../general/contact.js';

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
    (unlike && host.trait('skirmishes')) ||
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
  character.host = undefined;
  character.clear('joined', 'file');
  host.keepingFront(() => {
    host.characters = host.characters.filter((other) => other !== character);
  });
  if (host.headcount === 0) host.enter('DESTROYED');
}

export function joinUnit(battle: Battle, character: Unit, host: Unit, file?: number): void {
  const busy = !host.onTable || host.fleeing || isEngaged(battle, host);
  const why =
    whyNotJoin(character, host) ??
    (busy ? en`${host} is not free to be joined.`.ru`В ${host} сейчас нельзя войти.` : undefined);
  if (why) battle.ruling.forbid(joiningRule, 'CANNOT_JOIN', { by: character, text: why });
  character.host = host;
  character.change({ joined: host.id, file });
  host.keepingFront(() => {
    host.characters = battle.pieces.filter((piece) => piece.host === host);
  });
  host.mark('JOINED');
}
