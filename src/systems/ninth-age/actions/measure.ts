import { present } from '../../../engine/collections.js';
import { FaceChoice } from '../../../engine/contract/board.js';
import { FACES, partInQuarter } from '../../../engine/geometry/blocks.js';
import { bearing, distance } from '../../../engine/geometry/points.js';
import { atMost, least, NOISE, tidy } from '../../../engine/geometry/precision.js';
import { isEmpty } from '../../../engine/geometry/spans.js';
import { measured } from '../../../engine/ruling/notes.js';
import { choice, field, flag, id, output } from '../../../engine/schema/builders.js';
import { en, inches } from '../../../engine/text/phrase.js';
import type { Battle } from '../battle/battle.js';
import type { Unit } from '../battle/unit.js';
import * as show from '../marks.js';
import { FACINGS, modelCount } from '../model/vocabulary.js';
import { contactsOf, modelsInContact } from '../rules/general/contact.js';
import { edgesFacing, locatedIn, measuringRule, rangeBetween } from '../rules/general/measuring.js';
import { outlookOf } from '../rules/general/outlook.js';
import { fullRanks } from '../rules/general/ranks.js';
import { anySees, hidersOf, sees, sightRule, whyUnseen } from '../rules/general/sight.js';
import { isScoring } from '../rules/pursuit/post-combat.js';
import { coverOf, coverRule, COVERS, inWords, type Cover } from '../rules/shooting/cover.js';
import { action } from './action.js';

interface Sighting {
  readonly inSight: boolean;
  readonly inSightOfFirstRank: boolean;
  readonly cover: Cover;
}

const UNSEEN: Sighting = { inSight: false, inSightOfFirstRank: false, cover: 'NONE' };

function look(battle: Battle, unit: Unit, target: Unit): Sighting {
  const { ruling } = battle;
  const outlook = outlookOf(battle, unit, target);
  const views = unit.layout.stands.map((stand) => ({ outlook, stand }));
  const first = views.filter((view) => view.stand.rank === 0 && sees(battle, view));
  if (first.length === 0 && !anySees(battle, outlook)) {
    const why = whyUnseen(battle, outlook);
    const text = en`${unit} cannot see ${target}: ${why}.`.ru`${unit} не видит ${target}: ${why}.`;
    ruling.say(sightRule, {
      by: unit,
      target,
      text,
      marks: () => show.hidden(battle, unit, target, hidersOf(battle, outlook)),
    });
    return UNSEEN;
  }
  ruling.say(sightRule, {
    by: unit,
    target,
    marks: () => show.frontArc(unit, target),
    text:
      first.length > 0
        ? en`${target} is in sight of ${modelCount(first.length)} in the first rank of ${unit}.`
            .ru`${target} виден из первого ряда ${unit}: ${modelCount(first.length)}.`
        : en`${unit} sees ${target}, but not from its first rank.`.ru`${unit} видит ${target}, но не из первого ряда.`,
  });
  const seeing = first.length > 0 ? first : views.filter((view) => sees(battle, view));
  const shelters = seeing.map((view) => coverOf(battle, view));
  const shelter = present(least(shelters, ({ cover }) => COVERS.indexOf(cover))[0]);
  ruling.say(coverRule, {
    by: unit,
    target,
    marks: () => show.screens(battle, shelter.behind, en`cover`.ru`укрытие`),
    text: en`Against the best placed of those models, ${target} has ${inWords(shelter)}.`
      .ru`${target} против модели с лучшим обзором: ${inWords(shelter)}.`,
  });
  return { inSight: true, inSightOfFirstRank: first.length > 0, cover: shelter.cover };
}

export const measureAction = action('measure', {
  summary: en`Measure from one unit to another. It changes nothing, and is allowed at any time.`
    .ru`Измерить от одного отряда до другого. Ничего не меняет и разрешено в любой момент.`,
  input: { unit: id(), target: id() },
  outcome: {
    range: field(output.number(), 'Between the nearest points of their Unit Boundaries.'),
    bearing: field(output.number(), 'Centre to Centre, in degrees clockwise from +y.'),
    arcs: field(output.list(FaceChoice), "The unit's arcs that hold any of the target."),
    facing: field(FaceChoice, "The target's arc that the unit is Located in."),
    inSight: field(flag(), 'Of any of its models. Never so if either is off the table.'),
    inSightOfFirstRank: field(flag(), 'As a charge needs.'),
    cover: field(
      choice('NinthAgeCover', COVERS),
      'The least that the target has from a model in the first rank that sees it, or else from any that does. Volley Fire may ignore some of it.',
    ),
    inContact: flag(),
    modelsInContact: field(output.integer(), "The unit's own."),
    width: field(output.number(), "Of the unit's Boundary."),
    depth: output.number(),
    fullRanks: output.integer(),
    scoring: field(flag(), 'Whether the unit is Scoring now.'),
  },
  rollsDice: false,
  resolve: (battle, names) => {
    const [unit, target] = [battle.unit(names.unit, '/action/unit'), battle.unit(names.target, '/action/target')];
    const range = tidy(rangeBetween(unit, target));
    const face = locatedIn(unit, target);
    const apart = unit !== target && unit.onTable && target.onTable;
    const contact = contactsOf(battle, unit).find(({ enemy }) => enemy === target);
    const edges = edgesFacing(target, unit);
    battle.ruling.say(measuringRule, {
      by: unit,
      target,
      measurement: measured('range', range),
      marks: () => [show.arcOf(target, face, unit), show.apart(unit, target, range)],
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
      ...(apart ? look(battle, unit, target) : UNSEEN),
      inContact: apart && atMost(range, battle.tolerance),
      modelsInContact: contact ? modelsInContact(battle, contact).length : 0,
      width: tidy(unit.width),
      depth: tidy(unit.depth),
      fullRanks: unit.headcount > 0 ? fullRanks(battle, unit) : 0,
      scoring: isScoring(unit),
    };
  },
});
