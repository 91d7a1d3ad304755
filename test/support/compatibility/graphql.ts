import { isDeepStrictEqual } from 'node:util';
import {
  buildSchema,
  DangerousChangeType,
  findBreakingChanges,
  findDangerousChanges,
  isInputObjectType,
} from 'graphql';

/** graphql-js compares the defaults of arguments, but not those of input fields. */
const changedInputDefaults = (before, after) =>
  Object.values(before.getTypeMap())
    .filter((type) => isInputObjectType(type) && isInputObjectType(after.getType(type.name)))
    .flatMap((type) =>
      Object.values(type.getFields())
        .filter(({ name, defaultValue }) => {
          const now = after.getType(type.name).getFields()[name];
          return now && defaultValue !== undefined && !isDeepStrictEqual(defaultValue, now.defaultValue);
        })
        .map(({ name }) => `${type.name}.${name} has changed its default.`),
    );

/** Each change between two schemas, given as SDL, that could break a client written against the first. */
export function breaksInGraphql(...sources) {
  const [before, after] = sources.map((source) => buildSchema(source, { assumeValid: true }));
  const changedDefaults = findDangerousChanges(before, after).filter(
    ({ type }) => type === DangerousChangeType.ARG_DEFAULT_VALUE_CHANGE,
  );
  return [
    ...[...findBreakingChanges(before, after), ...changedDefaults].map(({ description }) => description),
    ...changedInputDefaults(before, after),
  ];
}
