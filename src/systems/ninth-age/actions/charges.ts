import { FaceChoice } from '../../../engine/contract/board.js';
import { tidy } from '../../../engine/geometry/precision.js';
import { reject } from '../../../engine/schema/bad-input.js';
import { field, flag, id, number, optional, output } from '../../../engine/schema/builders.js';
import { en } from '../../../engine/text/phrase.js';
import type { Battle } from '../battle/battle.js';
import type { Unit } from '../battle/unit.js';
import type { Approach } from '../rules/charge/approach.js';
import { chargingOutRule, declarationOf } from '../rules/charge/charging-out.js';
import { chargeRange, ChargeResult, completeCharge } from '../rules/charge/completing.js';
import { checkCharge, declareCharge, ReactionChoice, whyNotAlone } from '../rules/charge/declaring.js';
import { declaringRule } from '../rules/charge/eligibility.js';
import { closeDeclarations, fasterWay, frenzyRule, mustHurry, openCharges } from '../rules/charge/frenzy.js';
import { requireInPlay } from '../rules/general/in-play.js';
import { rangeBetween } from '../rules/general/measuring.js';
import { requireOwnTurn, requirePhase } from '../rules/turn/sequence.js';
import { action } from './action.js';

const charger = field(id(), 'A joined Character charges out of its unit alone.');
const onFoot = optional(flag(), 'A unit that can fly does so, unless this is set.');

/** A Character that is all that is left of its unit charges as that unit. */
function chargerNamed(battle: Battle, name: string): Unit {
  const piece = battle.piece(name, '/action/unit');
  return piece.host?.headcount === 1 ? piece.host : piece;
}

function checkDeclaration(battle: Battle, unit: Unit, target: Unit, onFoot: boolean | undefined): Approach {
  const approach = checkCharge(battle, unit, target, onFoot);
  if (onFoot !== undefined && fasterWay(battle, approach))
    battle.ruling.forbid(frenzyRule, 'CANNOT_CHARGE', mustHurry(unit));
  return approach;
}

/** Opens the phase if need be, whose Frenzy Tests may yet keep a Character in its unit, and declares. */
function declareInTurn(battle: Battle, approach: Approach): ReturnType<typeof declareCharge> | undefined {
  const { unit } = approach.charger;
  openCharges(battle);
  const why = unit.host && whyNotAlone(battle, unit, unit.host);
  const faster = fasterWay(battle, approach);
  if (faster) battle.ruling.say(frenzyRule, mustHurry(unit));
  if (!why) return declareCharge(battle, faster ?? approach);
  const text = en`${unit} does not charge alone: ${why}.`.ru`${unit} не нападает один: ${why}.`;
  battle.ruling.say(chargingOutRule, { by: unit, text });
  return undefined;
}

export const declareChargeAction = action('declare-charge', {
  summary: en`Declare a charge, and resolve the reaction to it.`.ru`Объявить нападение и разыграть реакцию на него.`,
  input: { unit: charger, target: id(), onFoot },
  outcome: {
    facing: field(FaceChoice, "The target's."),
    range: output.number(),
    reaction: optional(ReactionChoice, 'Absent if a Frenzy Test has kept a Character in its unit.'),
  },
  resolve: (battle, input) => {
    const [unit, target] = [chargerNamed(battle, input.unit), battle.unit(input.target, '/action/target')];
    const approach = checkDeclaration(battle, unit, target, input.onFoot);
    const range = tidy(rangeBetween(unit, target));
    battle.ruling.proceed();
    return { facing: approach.charger.facing, range, reaction: declareInTurn(battle, approach) };
  },
});

export const chargeAction = action('charge', {
  summary: en`Roll for a charge and all others on its target, and move them. This ends the declarations.`
    .ru`Бросить на нападение и на все прочие на ту же цель и передвинуть отряды. На этом объявления кончаются.`,
  input: {
    unit: charger,
    target: optional(id(), 'For a unit that has not yet declared: it does so first.'),
    onFoot,
    offset: optional(
      number(-1000, 1000),
      'Among equally good placings, the one with its Centre nearest to this many inches to its right of the middle of the facing, or of the Centre of a round or fleeing target. Absent: the nearest to going straight on.',
    ),
  },
  outcome: { charges: field(output.list(ChargeResult), 'Empty if a reaction has stopped the charger.') },
  measures: [
    chargeRange,
    {
      name: 'charged',
      text: en`It charges home`.ru`Нападение удалось`,
      read: ({ charges }) =>
        charges.map(({ unit, result }) => ({ unit, value: result === 'CHARGED' || result === 'CAUGHT' })),
    },
  ],
  resolve: (battle, input) => {
    const unit = chargerNamed(battle, input.unit);
    const target = input.target === undefined ? undefined : battle.unit(input.target, '/action/target');
    const declared = declarationOf(unit);
    const fresh =
      target && target.id !== declared?.target ? checkDeclaration(battle, unit, target, input.onFoot) : undefined;
    requireInPlay(battle, unit);
    requirePhase(battle, unit, 'CHARGE');
    requireOwnTurn(battle, unit);
    if (!fresh && !declared) {
      battle.ruling.forbid(declaringRule, 'NOT_DECLARED', {
        by: unit,
        text: en`${unit} has declared no charge.`.ru`${unit} не объявлял нападения.`,
      });
    }
    if (!fresh && input.onFoot !== undefined)
      reject('/action/onFoot', 'This was settled when the charge was declared.');
    battle.ruling.proceed();
    if (fresh) declareInTurn(battle, fresh);
    closeDeclarations(battle);
    return { charges: declarationOf(unit) ? completeCharge(battle, unit.host ?? unit, input.offset) : [] };
  },
});
