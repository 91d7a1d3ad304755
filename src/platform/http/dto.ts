import { InputType } from '@nestjs/graphql';
import { getMetadataStorage, validateSync } from 'class-validator';
import { Issues, pointerSegment, quote, reject, unknownName } from '../../engine/schema/bad-input.js';
import { isObject } from '../../engine/schema/validator.js';
import { inputReaders } from '../graphql/types.js';

/** Validates a small, flat input with class-validator. Boards go through Ajv, which is a hundred times faster. */
export function readDto<Dto extends object>(type: new () => Dto, value: unknown): Dto {
  if (value === undefined) reject('', 'The request has no body. Send a JSON object.');
  if (!isObject(value)) reject('', `Must be an object, not ${quote(value)}.`);
  const rules = getMetadataStorage().getTargetValidationMetadatas(type, '', true, false);
  const known = new Set(rules.map(({ propertyName }) => propertyName));
  const issues = new Issues();
  const dto = new type();
  for (const [key, inner] of Object.entries(value)) {
    if (!known.has(key)) issues.add(pointerSegment(key), () => unknownName('field', key, known));
    else if (inner !== null) Object.assign(dto, { [key]: inner });
  }
  for (const { property, value: given, constraints = {} } of validateSync(dto, { stopAtFirstError: true })) {
    const cause = given === undefined ? `The field "${property}" is required.` : Object.values(constraints).join(' ');
    issues.add(pointerSegment(property), cause);
  }
  issues.throwIfAny();
  return dto;
}

/** Makes a class a GraphQL input, whose faults are worded as they are over REST. */
export const DtoInput =
  (name: string) =>
  (type: new () => object): void => {
    InputType(name)(type);
    inputReaders.set(name, (value) => readDto(type, value));
  };
