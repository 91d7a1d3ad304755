import { blankOf, fieldsOf, type Fields, type Schema } from '../../forms/schema';
import { actionOf, type Game } from '../game';
import { distance, isInPlay, poseOf, sideOf, type Piece } from './pieces';
import { candidatesFor, weaponsOf } from './references';

/** Optional fields that an action is seldom whole without. */
const USUAL = ['target', 'charge', 'side', 'weapons'];

/** Where an action begins: made by the chosen piece, against its nearest enemy. */
export function firstInput(game: Game, action: string, pieces: readonly Piece[], chosen: Piece | undefined): Fields {
  const inPlay = pieces.filter(isInPlay);
  const pick = (field: string, friend = chosen): Piece | undefined => {
    const candidates = candidatesFor(field, inPlay) ?? [];
    const friends = candidates.filter((piece) => friend && sideOf(piece) === sideOf(friend));
    return candidates.find((piece) => piece === chosen) ?? friends[0] ?? candidates[0];
  };
  const actor = pick('unit');
  const pose = actor ? poseOf(actor) : { x: 0, y: 0, heading: 0 };
  const [enemy] = (candidatesFor('unit', inPlay) ?? [])
    .filter((piece) => actor && sideOf(piece) !== sideOf(actor))
    .sort((a, b) => distance(pose, poseOf(a)) - distance(pose, poseOf(b)));
  const known: Fields = {
    ...pose,
    target: enemy?.id,
    charge: enemy?.id,
    side: actor && sideOf(actor),
    weapons: weaponsOf({ shots: [{ shooter: actor?.id }] }, pieces, game.profiles).slice(0, 1),
  };

  const fill = (node: Schema, field: string): unknown => {
    const { properties, items, required = [], minItems = 0 } = node;
    if (Object.hasOwn(known, field)) return known[field];
    if (items) return Array.from({ length: minItems }, () => fill(items, field));
    if (!properties) return pick(field, actor)?.id ?? blankOf(node);
    const wanted = Object.entries(properties).filter(([name]) => required.includes(name) || USUAL.includes(name));
    return Object.fromEntries(wanted.map(([name, inner]) => [name, fill(inner, name)]));
  };
  return fieldsOf(fill(actionOf(game, action)?.input ?? {}, ''));
}
