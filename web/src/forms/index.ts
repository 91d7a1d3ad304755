export type { Suggest } from './context';
export { Field, Help, Problems } from './Field';
export { problemsAt, type FieldProblem } from './problems';
export { blankOf, resolve, type Fields, type Schema } from './schema';
export { SchemaForm } from './SchemaForm';
export { useTerms, type Terms } from './terms';
