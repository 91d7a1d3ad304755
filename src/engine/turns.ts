/** Sides alternate whole turns, each a fixed run of phases. */
import type { TInteger, TOptional, TSchema, TString } from '@sinclair/typebox';
import { keysOf, present } from './collections.js';
import type { RuleEntry } from './rulebook/parts.js';
import type { Actor } from './ruling/notes.js';
import type { Ruling } from './ruling/ruling.js';
import { id, integer, optional } from './schema/builders.js';
import { en, type Phrase } from './text/phrase.js';

const MOST_TURNS = 1_000_000;

export const turnFields = <Phase extends TSchema>(
  phase: Phase,
  first: string,
): { number: TOptional<TInteger>; activeSide: TString; phase: TOptional<Phase>; firstSide: TOptional<TString> } => ({
  number: optional(integer(1, MOST_TURNS), 'A game turn is one turn for each side.', 1),
  activeSide: id(),
  phase: optional(phase, undefined, first),
  firstSide: optional(id(), 'Who goes first in each game turn. Absent: the active side.'),
});

export interface Turn<Phase> {
  readonly number?: number;
  readonly activeSide: string;
  readonly phase?: Phase;
  readonly firstSide?: string;
}

interface InTurn<Phase> {
  readonly ruling: Ruling;
  readonly turn: Turn<Phase> | undefined;
}

/** On a board with no `turn`, the checks pass. */
export interface Sequence<Phase> {
  readonly phaseOf: (turn: Turn<Phase>) => Phase;
  readonly requirePhase: (game: InTurn<Phase>, by: Actor, phase: Phase) => void;
  readonly requireOwnTurn: (game: InTurn<Phase>, by: Actor) => void;
  readonly objectAgain: (game: InTurn<Phase>, by: Actor, what: Phrase) => void;
  /** The next phase, announced. After the last comes the other side's first. */
  readonly following: (game: InTurn<Phase> & { readonly sides: string[] }, turn: Turn<Phase>) => Required<Turn<Phase>>;
}

export function sequenceOf<Phase extends string>(
  rule: RuleEntry,
  names: Readonly<Record<Phase, Phrase>>,
): Sequence<Phase> {
  const phases = keysOf(names);
  const opening = present(phases[0]);
  const phaseOf = (turn: Turn<Phase>): Phase => turn.phase ?? opening;
  return {
    phaseOf,
    requirePhase: ({ turn, ruling }, by, phase) => {
      if (!turn || phaseOf(turn) === phase) return;
      ruling.forbid(rule, 'WRONG_PHASE', {
        by,
        text: en`That belongs to the ${names[phase]}, and this is the ${names[phaseOf(turn)]}.`
          .ru`Для этого нужна ${names[phase]}, а сейчас идёт ${names[phaseOf(turn)]}.`,
      });
    },
    requireOwnTurn: ({ turn, ruling }, by) => {
      if (!turn || turn.activeSide === by.side) return;
      ruling.forbid(rule, 'WRONG_SIDE', {
        by,
        text: en`It is the turn of ${turn.activeSide}, not ${by.side}.`
          .ru`Сейчас ход стороны ${turn.activeSide}, а не ${by.side}.`,
      });
    },
    objectAgain: ({ ruling }, by, what) => {
      const who = by.id ?? by.side;
      ruling.object(rule, 'ALREADY_DONE', {
        by,
        text: en`${who} has already done this in this turn: ${what}.`
          .ru`${who} уже сделал это в текущем ходу: ${what}.`,
      });
    },
    following: ({ ruling, sides }, turn) => {
      const phase = phases[phases.indexOf(phaseOf(turn)) + 1] ?? opening;
      const { activeSide: from, firstSide = from, number: current = 1 } = turn;
      const newTurn = phase === opening;
      const activeSide = newTurn ? present(sides.find((side) => side !== from)) : from;
      const number = Math.min(MOST_TURNS, newTurn && activeSide === firstSide ? current + 1 : current);
      ruling.say(rule, {
        by: { side: activeSide },
        text: en`Turn ${number}, ${activeSide}: ${names[phase]}.`.ru`Ход ${number}, ${activeSide}: ${names[phase]}.`,
      });
      return { number, activeSide, phase, firstSide };
    },
  };
}
