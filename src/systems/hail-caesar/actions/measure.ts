import { FaceChoice } from '../../../engine/contract/board.js';
import { frontCentre } from '../../../engine/geometry/blocks.js';
import { bearing } from '../../../engine/geometry/points.js';
import { tidy } from '../../../engine/geometry/precision.js';
import { measured } from '../../../engine/ruling/notes.js';
import { field, flag, id, optional, output } from '../../../engine/schema/builders.js';
import { en, inches, type Phrase } from '../../../engine/text/phrase.js';
import * as show from '../marks.js';
import { FACE_NAMES } from '../model/vocabulary.js';
import { touchOf } from '../rules/general/contact.js';
import { apart, measuringRule } from '../rules/general/distances.js';
import { quarterOf, sightRule, type View } from '../rules/general/sight.js';
import { aimOf, isPartlyHidden } from '../rules/shooting/aiming.js';
import { action } from './action.js';

function sightIn({ inArc, visible, hiddenBy = { id: '' } }: View, partlyHidden: boolean): Phrase {
  if (!inArc) return en`outside the front quarter`.ru`вне переднего сектора`;
  if (!visible) return en`hidden by ${hiddenBy}`.ru`скрыта за ${hiddenBy}`;
  return partlyHidden ? en`partly hidden`.ru`частично скрыта` : en`in clear sight`.ru`хорошо видна`;
}

export const measureAction = action('measure', {
  summary: en`Measure from one unit to another. It changes nothing, and is allowed at any time.`
    .ru`Измерить от одного отряда до другого. Ничего не меняет и разрешено в любой момент.`,
  input: { unit: id(), target: id() },
  outcome: {
    distance: field(output.number(), 'Between nearest points, as for a charge.'),
    range: field(output.number(), "From the unit's leader, or the face that it would shoot from."),
    bearing: field(output.number(), 'From centre to centre, in degrees clockwise from +y.'),
    facing: field(FaceChoice, "The target's face that a charge would strike."),
    inArc: field(flag(), 'Some of the target is in a quarter that the unit can shoot into.'),
    inSight: field(flag(), 'Some of that can be seen. Never so if either is out of play.'),
    partlyHidden: field(flag(), 'It is in sight, but screened or in cover.'),
    inContact: field(flag(), 'They touch by more than their corners, as friends or as enemies.'),
    blockedBy: optional(output.text(), 'What hides most of the target, if anything hides any.'),
  },
  rollsDice: false,
  resolve: (battle, input) => {
    const [unit, target] = [battle.unit(input.unit, '/action/unit'), battle.unit(input.target, '/action/target')];
    const [length, view] = [tidy(apart(unit, target)), aimOf(battle, unit, target)];
    const face = quarterOf(target, frontCentre(unit));
    battle.ruling.say(measuringRule, {
      by: unit,
      target,
      measurement: measured('distance', length),
      marks: () => [show.quarterOf(target, face, unit), show.apart(unit, target)],
      text: en`${target} is ${inches(length)} from ${unit}, which stands to its ${FACE_NAMES[face]}.`
        .ru`От ${unit} до ${target} ${inches(length)}; сторона цели: ${FACE_NAMES[face]}.`,
    });
    const bothInPlay = unit !== target && unit.onTable && target.onTable;
    const inSight = bothInPlay && view.visible;
    const partlyHidden = inSight && isPartlyHidden(battle, unit, target, view);
    if (bothInPlay) {
      const [range, from, sight] = [inches(view.range), FACE_NAMES[view.face], sightIn(view, partlyHidden)];
      battle.ruling.say(sightRule, {
        by: unit,
        target,
        because: view.because,
        measurement: measured('range', view.range),
        marks: () => [
          show.quarterOf(unit, view.face, target),
          show.shot(unit, view.face, target, range),
          show.hindrance(battle, view.hiddenBy, show.BLOCKS_SIGHT),
        ],
        text: en`From the middle of the ${from} of ${unit} the range is ${range}, and ${target} is ${sight}.`
          .ru`От середины стороны ${unit} (${from}) дальность ${range}; цель ${target} ${sight}.`,
      });
    }
    return {
      distance: length,
      range: tidy(view.range),
      bearing: unit === target ? unit.heading : bearing(unit, target),
      facing: face,
      inArc: view.inArc,
      inSight,
      partlyHidden,
      inContact: bothInPlay && touchOf(battle, unit, target) !== undefined,
      blockedBy: view.hiddenBy?.id,
    };
  },
});
