import type { Block } from '../../../../engine/geometry/blocks.js';
import { measured } from '../../../../engine/ruling/notes.js';
import { integer, oneOf } from '../../../../engine/schema/builders.js';
import { en, inches } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { moveCount } from '../../model/vocabulary.js';
import { disorder } from '../general/disorder.js';
import { paceOf } from '../general/troop-types.js';
import { after, barredOn, crowdedBy, edgeOn, unitsCrossed, type Slide } from '../movement/passages.js';
import { destroy, leaveTable } from './losing-units.js';

const retreatRule = book.rule('retreat', 'UNVERIFIED', {
  title: en`Retreat`.ru`Отступление`,
  statement: en`A unit goes one full move straight away from the enemy, keeping its facing. If that does not get it clear it makes two, and is disordered; if two do not, it breaks. Passing through friends brings disorder. By our reading, it goes square to the face that the enemy is on, and from shooting that is the nearest shooter.`
    .ru`Отряд отходит на полное движение прямо от врага, не разворачиваясь. Если места нет, он делает два движения и приходит в беспорядок; если нет и тогда, он разбит. Проход сквозь своих вызывает беспорядок. В нашем прочтении он идёт перпендикулярно той своей стороне, с которой враг, а при стрельбе это ближайший стрелявший.`,
});

const whoIsDisordered = retreatRule.setting('retreat-disorders', oneOf(['BOTH', 'BOTH_IF_FORMED', 'RETREATING_UNIT']), {
  default: 'BOTH',
  basis: 'OUR_READING',
  description: en`Who is disordered by a retreat through friends: both, both unless either is in open order, or only the unit that retreats.`
    .ru`Кто приходит в беспорядок при отступлении сквозь своих: оба; оба, если никто не в открытой формации; или только отступающий.`,
});

const mostMoves = retreatRule.setting('retreat-most-moves', integer(1, 6), {
  default: 2,
  description: en`The most moves that it makes to get clear, before it breaks.`
    .ru`Сколько движений отряд может сделать в поисках места, прежде чем будет разбит.`,
});

function fallThroughFriends(battle: Battle, unit: Unit, friends: readonly Unit[]): void {
  const who = battle.ruling.setting(whoIsDisordered);
  for (const friend of friends) {
    const text = en`${unit} retreats through ${friend}.`.ru`${unit} отступает сквозь ${friend}.`;
    battle.ruling.say(retreatRule, { by: unit, target: friend, because: [whoIsDisordered], text });
    if (who === 'BOTH_IF_FORMED' && (unit.openOrder || friend.openOrder)) continue;
    disorder(battle, unit, retreatRule);
    if (who !== 'RETREATING_UNIT') disorder(battle, friend, retreatRule);
  }
}

interface Way {
  readonly slide: Slide;
  /** How far off the table's edge is, if it gets there. */
  readonly edge: number;
  readonly crossed: readonly Unit[];
  readonly end: Block;
  readonly inTheWay: { readonly id: string } | undefined;
}

function wayOf(battle: Battle, unit: Unit, heading: number, length: number): Way {
  const whole = { from: unit.block, heading, length };
  const edge = edgeOn(battle, whole);
  const slide = { ...whole, length: Math.min(edge, length) };
  const crossed = unitsCrossed(battle, slide, battle.others(unit)).map(({ what }) => what);
  const end = after(slide, slide.length);
  const inTheWay =
    crossed.find(({ side }) => side !== unit.side) ??
    barredOn(battle, unit, slide)[0]?.what ??
    (edge === Infinity ? crowdedBy(battle, unit, end) : undefined);
  return { slide, edge, crossed, end, inTheWay };
}

/** Whether a retreat would break it, or take it off the table. */
export function isLostRetreating(battle: Battle, unit: Unit, heading: number): boolean {
  const { ruling } = battle;
  for (let moves = 1; moves <= ruling.setting(mostMoves); moves++) {
    const { edge, inTheWay } = wayOf(battle, unit, heading, moves * paceOf(ruling, unit).length);
    if (!inTheWay) return edge < Infinity;
  }
  return true;
}

export function retreat(battle: Battle, unit: Unit, heading: number): void {
  const { ruling } = battle;
  const [pace, most] = [paceOf(ruling, unit), ruling.setting(mostMoves)];
  let hindrance: { readonly id: string } = unit;
  for (let moves = 1; moves <= most; moves++) {
    const { slide, edge, crossed, end, inTheWay } = wayOf(battle, unit, heading, moves * pace.length);
    if (inTheWay) {
      hindrance = inTheWay;
      continue;
    }
    const why =
      moves === 1
        ? ''
        : en`, since a shorter retreat does not get it clear of ${hindrance}`
            .ru`: ближе встать нельзя, мешает ${hindrance}`;
    const cut = edge < Infinity ? en` to the table's edge`.ru` до края стола` : '';
    battle.place(unit, end);
    ruling.say(retreatRule, {
      by: unit,
      because: [...pace.because, ...ruling.ifChanged(mostMoves, (limit) => moves <= limit)],
      measurement: measured('distance', slide.length),
      marks: () =>
        show.came(
          unit,
          heading,
          slide.length,
          en`retreats ${inches(slide.length)}`.ru`отступает ${inches(slide.length)}`,
        ),
      text: en`${unit} retreats ${inches(slide.length)}${cut}, in ${moveCount(moves)}${why}.`
        .ru`${unit} отступает на ${inches(slide.length)}${cut}, ${moveCount(moves)}${why}.`,
    });
    if (moves > 1) disorder(battle, unit, retreatRule);
    fallThroughFriends(battle, unit, crossed);
    if (edge < Infinity) leaveTable(battle, unit);
    return;
  }
  const text = en`${unit} cannot retreat clear of ${hindrance} in ${moveCount(most)} of ${inches(pace.length)}, and breaks.`
    .ru`${unit} не может отступить за ${moveCount(most)} по ${inches(pace.length)} (мешает ${hindrance}) и разбит.`;
  destroy(battle, unit, retreatRule, {
    text,
    because: [...pace.because, mostMoves],
    marks: () => [
      show.trying(unit, [unit, after({ from: unit.block, heading, length: 0 }, most * pace.length)]),
      show.hindrance(battle, hindrance),
    ],
  });
}
