/** What the odds of an order give. */
import type { OutcomeMeasure } from '../../../engine/measures.js';
import { en } from '../../../engine/text/phrase.js';

interface Moved {
  readonly unit: string;
  readonly moves: number;
  readonly charged?: string;
}

export const TEST_MEASURES: readonly OutcomeMeasure<unknown, { passed: boolean; blunder?: number }>[] = [
  { name: 'passed', text: en`The order is given`.ru`Приказ отдан`, read: ({ passed }) => passed },
  { name: 'blunder', text: en`A blunder`.ru`Грубая ошибка`, read: ({ blunder }) => blunder !== undefined },
];

export const moveMeasures = <Outcome>(unitsOf: (outcome: Outcome) => Moved[]): OutcomeMeasure<unknown, Outcome>[] => [
  {
    name: 'moves',
    text: en`Moves given`.ru`Получено движений`,
    read: (outcome) => unitsOf(outcome).map(({ unit, moves }) => ({ unit, value: moves })),
  },
  {
    name: 'charged',
    text: en`It charges home`.ru`Атака доходит до врага`,
    read: (outcome) => unitsOf(outcome).map(({ unit, charged }) => ({ unit, value: charged !== undefined })),
  },
];
