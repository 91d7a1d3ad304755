import { FaceChoice } from '../../../engine/contract/board.js';
import { FACES, partInQuarter } from '../../../engine/geometry/blocks.js';
import { bearing, distance } from '../../../engine/geometry/points.js';
import { atMost, NOISE, tidy } from '../../../engine/geometry/precision.js';
import { isEmpty } from '../../../engine/geometry/spans.js';
import { choice, field, flag, id, output } from '../../../engine/schema/builders.js';
import { en, inches } from '../../../engine/text/phrase.js';
import { FACINGS, measured } from '../model/vocabulary.js';
import { contactsOf, modelsInContact } from '../rules/general/contact.js';
import { edgesFacing, locatedIn, measuringRule, rangeBetween } from '../rules/general/measuring.js';
import { fullRanks } from '../rules/general/ranks.js';
import { canSee } from '../rules/general/sight.js';
import { isScoring } from '../rules/pursuit/post-combat.js';
import { coverOf, COVERS } from '../rules/shooting/cover.js';
import { action } from './action.js';

export const measureAction = action('measure', {
  summary: en`Measure from one unit to another. It changes nothing, and is allowed at any time.`
    .ru`Измерить от одного отряда до другого. Ничего не меняет и разрешено в любой момент.`,
  input: { unit: id(), target: id() },
  outcome: {
    range: field(output.number(), 'Between the nearest points of their Unit Boundaries.'),
    bearing: field(output.number(), 'Centre to Centre, in degrees clockwise from +y.'),
    arcs: field(output.list(FaceChoice), "The unit's arcs that hold any of the target."),
    facing: field(FaceChoice, "The target's arc that the unit is Located in."),
    lineOfSight: field(flag(), 'From any model in its first rank.'),
    cover: field(choice('NinthAgeCover', COVERS), 'The least that the target has from a model in the first rank.'),
    inContact: flag(),
    modelsInContact: field(output.integer(), "The unit's own."),
    width: field(output.number(), "Of the unit's Boundary."),
    depth: output.number(),
    fullRanks: output.integer(),
    scoring: field(flag(), 'Whether the unit is Scoring now.'),
  },
  resolve: (battle, names) => {
    const [unit, target] = [battle.unit(names.unit, '/action/unit'), battle.unit(names.target, '/action/target')];
    const range = tidy(rangeBetween(unit, target));
    const face = locatedIn(unit, target);
    const apart = unit !== target && unit.onTable && target.onTable;
    const contact = contactsOf(battle, unit).find(({ enemy }) => enemy === target);
    const views = apart
      ? unit.layout.stands.filter(({ rank }) => rank === 0).map((stand) => ({ unit, stand, target }))
      : [];
    const covers = views.map((view) => coverOf(battle, view));
    const edges = edgesFacing(target, unit);
    battle.ruling.say(measuringRule, {
      by: unit,
      target,
      measurement: measured('range', range),
      text: en`${target} is ${inches(range)} from ${unit}, which is Located in its ${FACINGS[face]}.`
        .ru`От ${unit} до ${target} ${inches(range)}; сектор, в котором он стоит: ${FACINGS[face]}.`,
    });
    return {
      range,
      bearing: distance(unit, target) < NOISE ? unit.heading : bearing(unit, target),
      arcs: FACES.filter((arc) =>
        unit.isRound ? arc === 'FRONT' : edges.some((edge) => !isEmpty(partInQuarter(unit, arc, edge))),
      ),
      facing: face,
      lineOfSight: views.some((view) => canSee(battle, view)),
      cover: COVERS.find((cover) => covers.includes(cover)) ?? 'NONE',
      inContact: apart && atMost(range, battle.tolerance),
      modelsInContact: contact ? modelsInContact(battle, contact).length : 0,
      width: tidy(unit.width),
      depth: tidy(unit.depth),
      fullRanks: unit.headcount > 0 ? fullRanks(battle, unit) : 0,
      scoring: isScoring(unit),
    };
  },
});
