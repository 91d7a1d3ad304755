import { Heading } from '../../../engine/contract/board.js';
import { field, id, list, model, optional, type Static } from '../../../engine/schema/builders.js';
import { named, rejectRepeats } from '../../../engine/schema/inputs.js';
import type { Unit } from '../battle/unit.js';
import { FileNumber, MOST_CHARACTERS } from '../model/unit.js';
import { leadersOf } from '../rules/movement/front-rank.js';
import type { Formation } from '../rules/movement/reforming.js';

const FrontRankPlace = model('NinthAgeFrontRankPlace', 'Where a Character or the Champion is to stand.', {
  unit: field(id(), "A joined Character, or the unit's own id for its Champion."),
  file: field(FileNumber, 'From the left. For a mismatching base, 1 is the left side and any other the right.'),
});

export const pivotFields = {
  heading: optional(Heading, 'Degrees clockwise from +y. Absent: the heading that it has.'),
  frontRank: optional(list(FrontRankPlace, MOST_CHARACTERS + 1)),
};

export const formationFields = { ...pivotFields, files: optional(FileNumber, 'Absent: the width that it has.') };

export const FormationSchema = model(
  'NinthAgeFormation',
  'A formation and a heading, on the same Centre.',
  formationFields,
);

export function readFormation(
  unit: Unit,
  { heading, files, frontRank }: Static<typeof FormationSchema>,
  pointer = '/action',
): Formation {
  const at = (index: number): string => `${pointer}/frontRank/${index}/unit`;
  rejectRepeats(frontRank?.map((place) => place.unit) ?? [], at);
  return {
    heading,
    files,
    frontRank: frontRank?.map((place, index) => ({
      piece: named('Front Rank model', leadersOf(unit), place.unit, at(index)),
      file: place.file,
    })),
  };
}
