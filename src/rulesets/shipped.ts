import { projectPath } from '../platform/project-root.js';
import { formatRef, type Ref } from './refs.js';

/** Each is the file `rulesets/<ref>.yaml`. A released file is never edited: ship the next number. Parents go first. */
export const SHIPPED: readonly (Required<Ref> & { clubName: string })[] = [
  { club: 'familiar-faces', clubName: 'Familiar Faces', name: 'bfg', version: 1 },
  { club: 'starter', clubName: 'Starter', name: 'hail-caesar-summary', version: 1 },
  { club: 'starter', clubName: 'Starter', name: 'hail-caesar-centimetres', version: 1 },
  { club: 'starter', clubName: 'Starter', name: 'hail-caesar-half-scale', version: 1 },
  { club: 'starter', clubName: 'Starter', name: 'ninth-age-third-edition-pursuit', version: 1 },
];

export const fileOfShipped = (ref: Ref): string => projectPath('rulesets', `${formatRef(ref)}.yaml`);
