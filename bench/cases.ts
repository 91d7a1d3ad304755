/** The rulings that are timed. */
import { present } from '../src/engine/collections.js';
import type { Action } from '../src/engine/system.js';
import { findAction } from '../src/systems/index.js';
import { bfgBoard, hailCaesarBoard, ninthAgeBoard } from './boards.js';

export interface Case {
  readonly name: string;
  readonly action: Action;
  readonly board: (size: number) => object;
  readonly input: object;
  /** A roll that the ruling must reach, so that no row times an action that was cut short. */
  readonly reaches: string;
  /** In JSON round trips. */
  readonly budget: number;
}

function caseOf(name: string, rest: Omit<Case, 'name' | 'action'>): Case {
  const [system = '', id = ''] = name.split('/');
  return { name, action: present(findAction(system, id)), ...rest };
}

const volley = { shots: [{ shooter: 'red-4', target: 'blue-4' }] };
const broadside = {
  shots: [{ shooter: 'chaos-5', target: 'imperial-5', weapons: ['port-batteries', 'prow-batteries'] }],
};

/** It passes between two ships of the Chaos rear line, and runs into one of the front line. */
const salvo = { id: 'salvo', side: 'imperial', kind: 'TORPEDOES', strength: 6, x: 43.25, y: 28, heading: 0 };

/** Each with a shipped ruleset, for the rows that go through the server. */
export const SHOOTING: readonly (Case & { readonly ruleset: string })[] = [
  {
    ...caseOf('bfg/shoot', { board: bfgBoard, input: broadside, reaches: 'critical-check', budget: 0.5 }),
    ruleset: 'familiar-faces/bfg@1',
  },
  {
    ...caseOf('hail-caesar/shoot', { board: hailCaesarBoard, input: volley, reaches: 'morale-save', budget: 0.5 }),
    ruleset: 'starter/hail-caesar-summary@1',
  },
  {
    ...caseOf('ninth-age/shoot', { board: ninthAgeBoard, input: volley, reaches: 'to-wound', budget: 0.5 }),
    ruleset: 'starter/ninth-age-third-edition-pursuit@1',
  },
];

export const CASES: readonly Case[] = [
  ...SHOOTING,
  caseOf('hail-caesar/fight', { board: hailCaesarBoard, input: { unit: 'red-1' }, reaches: 'break-test', budget: 1 }),
  caseOf('ninth-age/fight', { board: ninthAgeBoard, input: { unit: 'red-1' }, reaches: 'break-test', budget: 1 }),
  caseOf('bfg/move-ordnance', {
    board: (size) => ({ ...bfgBoard(size), ordnance: [salvo] }),
    input: { ordnance: salvo.id },
    reaches: 'torpedo-hit',
    budget: 5,
  }),
  caseOf('hail-caesar/order', {
    board: hailCaesarBoard,
    input: { units: [{ unit: 'red-5', charge: 'blue-5' }] },
    reaches: 'order-test',
    budget: 5,
  }),
  caseOf('ninth-age/charge', {
    board: ninthAgeBoard,
    input: { unit: 'red-5', target: 'blue-5' },
    reaches: 'charge-range',
    budget: 5,
  }),
  caseOf('ninth-age/pursue', {
    board: (size) => ninthAgeBoard(size, { routed: true }),
    input: { pursuits: [{ unit: 'red-1', target: 'blue-1' }] },
    reaches: 'pursuit-distance',
    budget: 5,
  }),
];
