import { oneOf } from '../../../../engine/schema/builders.js';
import { en, inches } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { moveCount } from '../../model/vocabulary.js';
import { disorder } from '../general/disorder.js';
import { measured } from '../general/distances.js';
import { paceOf } from '../general/troop-types.js';
import { after, barredOn, crowdedBy, edgeOn, unitsCrossed } from '../movement/passages.js';
import { destroy, leaveTable } from './losing-units.js';

const retreatRule = book.rule('retreat', 'UNVERIFIED', {
  title: en`Retreat`.ru`Отступление`,
  statement: en`A unit goes one full move straight away from the enemy, keeping its facing. If that does not get it clear it makes two, and is disordered; if two do not, it breaks. Passing through friends brings disorder.`
    .ru`Отряд отходит на полное движение прямо от врага, не разворачиваясь. Если места нет, он делает два движения и приходит в беспорядок; если нет и тогда, он разбит. Проход сквозь своих вызывает беспорядок.`,
});

const whoIsDisordered = retreatRule.setting('retreat-disorders', oneOf(['BOTH', 'BOTH_IF_FORMED', 'RETREATING_UNIT']), {
  default: 'BOTH',
  basis: 'OUR_READING',
  description: en`Who is disordered by a retreat through friends: both, both unless either is in open order, or only the unit that retreats.`
    .ru`Кто приходит в беспорядок при отступлении сквозь своих: оба; оба, если никто не в открытой формации; или только отступающий.`,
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

export function retreat(battle: Battle, unit: Unit, heading: number): void {
  const pace = paceOf(battle.ruling, unit);
  let hindrance: { readonly id: string } = unit;
  for (const moves of [1, 2]) {
    const whole = { from: unit.block, heading, length: moves * pace.length };
    const edge = edgeOn(battle, whole);
    const slide = { ...whole, length: Math.min(edge, whole.length) };
    const crossed = unitsCrossed(battle, slide, battle.others(unit)).map(({ what }) => what);
    const end = after(slide, slide.length);
    const inTheWay =
      crossed.find(({ side }) => side !== unit.side) ??
      barredOn(battle, unit, slide)[0]?.what ??
      (edge === Infinity ? crowdedBy(battle, unit, end) : undefined);
    if (inTheWay) {
      hindrance = inTheWay;
      continue;
    }
    const why =
      moves === 1 ? '' : en`, since one does not get it clear of ${hindrance}`.ru`: одного мало, мешает ${hindrance}`;
    battle.place(unit, end);
    battle.ruling.say(retreatRule, {
      by: unit,
      because: pace.because,
      measurement: measured('distance', slide.length),
      text: en`${unit} retreats ${inches(slide.length)}, in ${moveCount(moves)}${why}.`
        .ru`${unit} отступает на ${inches(slide.length)}, ${moveCount(moves)}${why}.`,
    });
    if (moves > 1) disorder(battle, unit, retreatRule);
    fallThroughFriends(battle, unit, crossed);
    if (edge < Infinity) leaveTable(battle, unit);
    return;
  }
  const text = en`${unit} cannot retreat clear of ${hindrance}, and breaks.`
    .ru`${unit} не может отступить (мешает ${hindrance}) и разбит.`;
  destroy(battle, unit, retreatRule, { text });
}
