/** `npm run bench` measures every row, and `npm run bench -- ninth-age/fight rest` those whose names hold either word. */
import { cpus } from 'node:os';
import { httpRows } from './http.js';
import { heavyRows } from './limits.js';
import { memoryRows } from './memory.js';
import { pictureRows } from './pictures.js';
import { oddsRows } from './odds.js';
import { median, type Figure, type Row } from './row.js';
import { rulingRows, scalingRows } from './rulings.js';
import { stopAll } from './servers.js';

const ROWS: readonly Row[] = [
  ...rulingRows,
  ...scalingRows,
  ...oddsRows,
  ...httpRows,
  ...pictureRows,
  ...heavyRows,
  ...memoryRows,
];

const shown = (ratio: number): string => String(Number(ratio.toPrecision(3)));

function verdictOn(ratio: number, target: Row['target']): string {
  if (!target) return '';
  const [bound, isReached] =
    'atMost' in target
      ? [`<= ${target.atMost}`, ratio <= target.atMost]
      : [`>= ${target.atLeast}`, ratio >= target.atLeast];
  return `${bound} ${isReached ? 'reached' : 'MISSED'}`;
}

const COLUMNS = [32, 8, 18, 18];

function print(...cells: string[]): void {
  console.log(cells.map((cell, index) => cell.padEnd(COLUMNS[index] ?? 0)).join(''));
}

function report({ name, target }: Row, { ratios, detail }: Figure): void {
  const range = ratios.length > 1 ? `${shown(Math.min(...ratios))} to ${shown(Math.max(...ratios))}` : '';
  print(name, shown(median(ratios)), range, verdictOn(median(ratios), target), detail);
}

const words = process.argv.slice(2);
const unknown = words.find((word) => !ROWS.some(({ name }) => name.includes(word)));
if (unknown !== undefined) {
  console.error(`No row's name holds "${unknown}". The rows are:\n${ROWS.map(({ name }) => `  ${name}`).join('\n')}`);
  process.exit(2);
}

console.log(`Node ${process.version}; ${cpus().length} x ${cpus()[0]?.model ?? ''}\n`);
print('Row', 'Ratio', 'Rounds', 'Target', 'Measured');
try {
  for (const row of ROWS) {
    if (words.length === 0 || words.some((word) => row.name.includes(word))) report(row, await row.measure());
  }
} finally {
  await stopAll();
}
