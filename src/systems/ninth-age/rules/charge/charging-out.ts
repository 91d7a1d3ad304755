/** A Character that charges alone. Until it moves it stays in its unit on the board, which holds its declaration. */
import { changed } from '../../../../engine/piece.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import type { DeclaredCharge } from '../../model/unit.js';
import { leaveUnit } from '../movement/joining.js';

export const chargingOutRule = book.rule('charging-out-of-a-unit', 'SOURCED', {
  title: en`Charging out of a unit`.ru`Нападение из отряда`,
  statement: en`A Character may charge alone, with its own sight, distance and Advance Rate, and nobody else in its unit charges that turn. From then on the two panic separately. If it fails and does not get more than 1 inch clear, it stays, and the whole unit is Shaken.`
    .ru`Персонаж может напасть один, со своим обзором, расстоянием и скоростью, и больше никто из его отряда в этот ход не нападает. С этого момента они паникуют порознь. Если при неудаче он не отойдёт дальше 1 дюйма, он остаётся, и весь отряд потрясён.`,
});

/** The unit that a Character stands in, even while it counts as a unit of its own. */
export const homeOf = (battle: Battle, unit: Unit): Unit | undefined => battle.find(unit.data.joined);

/** The piece that makes the charge which a unit holds. */
export const chargerIn = (unit: Unit): Unit =>
  unit.characters.find(({ id }) => id === unit.data.declaredCharge?.character) ?? unit;

/** The Characters that have declared a charge, and still stand in these units. */
export const chargingOutOf = (units: readonly Unit[]): Unit[] =>
  units
    .filter(({ data }) => data.declaredCharge?.character !== undefined)
    .map(chargerIn)
    .filter(({ host }) => host);

/** The charge that this very piece has declared. */
export function declarationOf(piece: Unit): DeclaredCharge | undefined {
  const holder = piece.host ?? piece;
  return chargerIn(holder) === piece ? holder.data.declaredCharge : undefined;
}

export function chargeOut(battle: Battle, character: Unit): void {
  const home = homeOf(battle, character);
  if (!home) return;
  leaveUnit(character, home);
  battle.ruling.say(chargingOutRule, {
    by: character,
    text: en`${character} leaves ${home}.`.ru`${character} выходит из ${home}.`,
  });
}

/** Before either flees, a Character that is charging out parts from the unit that it stands in. */
export function partCompany(battle: Battle, unit: Unit): void {
  for (const piece of [unit, ...unit.characters]) if (!piece.host) chargeOut(battle, piece);
}

function stepOut(character: Unit, host: Unit): void {
  const declared = declarationOf(character);
  character.host = undefined;
  character.change({ declaredCharge: declared && changed(declared, { character: undefined }) });
  if (declared) host.clear('declaredCharge');
}

function stepBack(character: Unit, host: Unit): void {
  if (character.data.joined === undefined) return;
  const declared = character.data.declaredCharge;
  character.host = host;
  character.change({ declaredCharge: undefined });
  if (declared && !host.fleeing) host.change({ declaredCharge: changed(declared, { character: character.id }) });
}

/** Those of these pieces that stand in a unit count as units of their own meanwhile. */
export function standingApart<T>(pieces: readonly Unit[], act: () => T): T {
  const joined = pieces.flatMap((piece) => (piece.host ? [{ piece, host: piece.host }] : []));
  for (const { piece, host } of joined) stepOut(piece, host);
  const result = act();
  for (const { piece, host } of joined) stepBack(piece, host);
  return result;
}
