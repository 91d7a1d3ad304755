import { PlacementSchema } from '../../../engine/contract/board.js';
import { LIMITS } from '../../../engine/limits.js';
import { id, limited, model, number, optional, type Static } from '../../../engine/schema/builders.js';
import { FormationChoice, Millimetres } from './unit.js';

const Distance = number(-1000, 1000);

export const reshapeFields = {
  formation: optional(FormationChoice, 'A change of formation about its centre, which takes a whole move.'),
  frontage: optional(Millimetres, 'In the new formation. Absent: in proportion, by the table `formations`.'),
  depth: optional(Millimetres, 'In the new formation, likewise.'),
};

const LegSchema = model('HailCaesarLeg', 'Exactly one of `forward`, `sideways`, `turn`, `to` and `formation`.', {
  forward: optional(Distance, 'Inches straight ahead. Negative is backwards.'),
  sideways: optional(Distance, 'Inches to its right. Negative is to its left.'),
  turn: optional(number(-180, 180), 'Degrees about its centre. Positive is clockwise.'),
  to: optional(PlacementSchema, 'It turns to this heading, and then goes straight there.'),
  ...reshapeFields,
});

export const moveFields = {
  unit: id(),
  path: optional(limited(LegSchema, LIMITS.legs), 'A leg may take several moves, and a move several legs.'),
  charge: optional(
    id(),
    'The enemy to charge, by the shortest way from the end of `path`, or along a leg that runs into it.',
  ),
};

export type Leg = Static<typeof LegSchema>;
