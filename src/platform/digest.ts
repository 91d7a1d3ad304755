import { hash } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';

/** SHA-256 of a value as compact JSON with sorted keys, so the order of its fields makes no difference. */
export const digestOf = (value: object): string => hash('sha256', stringify(value));
