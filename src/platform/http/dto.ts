import type { PipeTransform } from '@nestjs/common';
import { getMetadataStorage, validateSync } from 'class-validator';
import { Issues, pointerSegment, quote, reject, unknownName } from '../../engine/schema/bad-input.js';
import { isObject } from '../../engine/schema/validator.js';

/** Validates a small, flat input with class-validator. Boards go through Ajv, which is a hundred times faster. */
export class DtoPipe<Dto extends object> implements PipeTransform<unknown, Dto> {
  constructor(private readonly type: new () => Dto) {}

  transform(value: unknown): Dto {
    if (!isObject(value)) reject('', `Must be an object, not ${quote(value)}.`);
    const rules = getMetadataStorage().getTargetValidationMetadatas(this.type, '', true, false);
    const known = new Set(rules.map(({ propertyName }) => propertyName));
    const issues = new Issues();
    const dto = new this.type();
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
}
