import { FaceChoice } from '../../../engine/contract/board.js';
import { frontCentre } from '../../../engine/geometry/blocks.js';
import { bearing } from '../../../engine/geometry/points.js';
import { tidy } from '../../../engine/geometry/precision.js';
import { field, flag, id, optional, output } from '../../../engine/schema/builders.js';
import { en, inches } from '../../../engine/text/phrase.js';
import { FACE_NAMES } from '../model/vocabulary.js';
import { touchOf } from '../rules/general/contact.js';
import { apart, measured, measuringRule } from '../rules/general/distances.js';
import { quarterOf } from '../rules/general/sight.js';
import { aimOf, isPartlyHidden } from '../rules/shooting/aiming.js';
import { action } from './action.js';

export const measureAction = action('measure', {
  summary: en`Measure from one unit to another. It changes nothing, and is allowed at any time.`
    .ru`Измерить от одного отряда до другого. Ничего не меняет и разрешено в любой момент.`,
  input: { unit: id(), target: id() },
  outcome: {
    distance: field(output.number(), 'Between nearest points, as for a charge.'),
    range: field(output.number(), "From the unit's leader, or the face that it would shoot from."),
    bearing: field(output.number(), 'From centre to centre, in degrees clockwise from +y.'),
    face: field(FaceChoice, "The target's face that a charge would strike."),
    inArc: flag(),
    inSight: flag(),
    partlyHidden: flag(),
    inContact: flag(),
    blockedBy: optional(output.text(), 'What hides all or part of the target.'),
  },
  resolve: (battle, input) => {
    const [unit, target] = [battle.unit(input.unit, '/action/unit'), battle.unit(input.target, '/action/target')];
    const [length, view] = [tidy(apart(unit, target)), aimOf(battle, unit, target)];
    const face = quarterOf(target, frontCentre(unit));
    battle.ruling.say(measuringRule, {
      by: unit,
      target,
      measurement: measured('distance', length),
      text: en`${target} is ${inches(length)} from ${unit}, which stands to its ${FACE_NAMES[face]}.`
        .ru`От ${unit} до ${target} ${inches(length)}; сторона цели: ${FACE_NAMES[face]}.`,
    });
    return {
      distance: length,
      range: tidy(view.range),
      bearing: unit === target ? unit.heading : bearing(unit, target),
      face,
      inArc: view.inArc,
      inSight: view.visible,
      partlyHidden: view.visible && isPartlyHidden(battle, unit, target, view),
      inContact: unit !== target && unit.onTable && target.onTable && touchOf(battle, unit, target) !== undefined,
      blockedBy: view.hiddenBy?.id,
    };
  },
});
