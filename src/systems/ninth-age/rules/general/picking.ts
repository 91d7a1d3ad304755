import { present } from '../../../../engine/collections.js';
import type { Decision } from '../../../../engine/rulebook/parts.js';
import type { Actor } from '../../../../engine/ruling/notes.js';
import { phrase, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';

/** A player's pick among pieces. The first is the default, and nobody is asked where there is only one. */
export function pickOne<T extends { readonly id: string }>(
  { ruling }: Battle,
  decision: Decision,
  by: Actor,
  text: Phrase,
  items: readonly T[],
): T {
  const first = present(items[0]);
  if (items.length === 1) return first;
  const options = items.map((item) => ({ id: item.id, text: phrase`${item}` }));
  const choice = ruling.decide(decision, { by, text, options, default: first.id });
  return present(items.find(({ id }) => id === choice));
}

/** A run of picks, each for who goes next. The order given is the default. */
export function putInOrder<T extends { readonly id: string }>(
  battle: Battle,
  decision: Decision,
  by: Actor,
  text: Phrase,
  items: readonly T[],
): T[] {
  const ordered: T[] = [];
  while (ordered.length < items.length)
    ordered.push(
      pickOne(
        battle,
        decision,
        by,
        text,
        items.filter((item) => !ordered.includes(item)),
      ),
    );
  return ordered;
}
