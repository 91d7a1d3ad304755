import { present } from '../../../../engine/collections.js';
import { circle, type Shape } from '../../../../engine/geometry/shapes.js';
import { en, listed, phrase, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import { book } from '../../book.js';
import type { BlastMarker } from '../../model/board.js';
import { MADE_FOR } from '../../model/vocabulary.js';
import { markerRadius } from '../general/blast-markers.js';
import { touching } from '../general/contact.js';
import { sideFacts } from '../general/facts.js';

const removalRule = book.rule('blast-marker-removal', 'SOURCED', {
  title: en`Removing blast markers`.ru`Снятие бласт-маркеров`,
  statement: en`The active side removes D6 of its choice that touch no ship. Each fixed defence and each asteroid field then sheds D6 of its own.`
    .ru`Активная сторона снимает D6 маркеров на выбор из не касающихся кораблей. Затем каждая неподвижная станция и каждое поле астероидов теряют по D6 своих.`,
});

const removalRoll = removalRule.total('blast-marker-removal', {
  description: en`D6 markers: first for the table, then for each defence and asteroid field that has any.`
    .ru`D6 маркеров: сначала для стола, затем для каждой станции и каждого поля астероидов, у которых они есть.`,
  madeFor: MADE_FOR.side,
  facts: sideFacts,
});

const removeMarker = removalRule.decision('remove-blast-marker', {
  description: en`Which marker to remove next.`.ru`Какой маркер снять следующим.`,
  madeFor: MADE_FOR.side,
  byDefault: en`The first on the board's list.`.ru`Первый в списке.`,
});

function removeSome(battle: Battle, side: string, eligible: readonly BlastMarker[], where: Phrase): string[] {
  const { ruling } = battle;
  if (eligible.length === 0) return [];
  const text = en`Blast markers clear ${where}`.ru`Бласт-маркеры рассеиваются ${where}`;
  const count = ruling.total(removalRoll, { by: { side }, subject: { side }, dice: 1, text });
  const removed = count >= eligible.length ? eligible.map(({ id }) => id) : [];
  while (removed.length < Math.min(count, eligible.length)) {
    const left = eligible.filter(({ id }) => !removed.includes(id));
    const choice = ruling.decide(removeMarker, {
      by: { side },
      subject: `${removed.length + 1}`,
      options: left.map(({ id, x, y }) => ({ id, text: phrase`${id} (${x}; ${y})` })),
      default: present(left[0]).id,
      text: en`Which marker goes (${removed.length + 1} of ${count})?`
        .ru`Какой маркер снимается (${removed.length + 1} из ${count})?`,
    });
    removed.push(choice);
  }
  battle.blastMarkers = battle.blastMarkers.filter(({ id }) => !removed.includes(id));
  if (removed.length > 0)
    ruling.say(removalRule, { by: { side }, text: en`Removed: ${listed(removed)}.`.ru`Сняты: ${listed(removed)}.` });
  return removed;
}

/** Returns the ids removed. */
export function clearMarkers(battle: Battle, side: string): string[] {
  const radius = markerRadius(battle);
  const on = (marker: BlastMarker, shape: Shape): boolean => touching(battle, circle(marker, radius), shape);
  const bases = battle.ships.filter(({ onTable }) => onTable).map(({ base }) => base);
  const loose = (marker: BlastMarker): boolean => !bases.some((base) => on(marker, base));
  const defences = battle.ships.filter(({ onTable, isFixed }) => onTable && isFixed);
  const shed = (owner: { id: string }, belongs: (marker: BlastMarker) => boolean): string[] =>
    removeSome(battle, side, battle.blastMarkers.filter(belongs), en`from ${owner}`.ru`у ${owner}`);
  return [
    ...removeSome(battle, side, battle.blastMarkers.filter(loose), en`from the table`.ru`на столе`),
    ...defences.flatMap((defence) => shed(defence, (marker) => on(marker, defence.base))),
    ...battle
      .features('ASTEROID_FIELD')
      .flatMap((field) => shed(field, (marker) => on(marker, field.shape) && loose(marker))),
  ];
}
