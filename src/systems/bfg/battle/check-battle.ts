/** What a schema cannot check: that the parts of a board agree with each other. */
import { groupBy } from '../../../engine/collections.js';
import {
  checkEach,
  checkForces,
  checkOnTable,
  checkTurnSides,
  referredTo,
  reportOn,
  type Report,
} from '../../../engine/contract/board-checks.js';
import { checkFootprint } from '../../../engine/contract/board.js';
import { quote, type Issues } from '../../../engine/schema/bad-input.js';
import type { Board } from '../model/board.js';
import { STAGES } from '../model/vocabulary.js';
import { isFighter } from '../rules/ordnance/craft.js';
import type { Battle } from './battle.js';
import type { Ordnance } from './ordnance.js';
import type { Ship } from './ship.js';

const MOST_ESCORTS = 6;
const MOST_IN_SQUADRON = 12;

function checkPlace({ table }: Battle, piece: Ship | Ordnance, report: Report): void {
  if (piece.onTable) checkOnTable(table, 'cm', piece, report);
}

const checkShipId = (battle: Battle, id: string | undefined, field: string, report: Report): Ship | undefined =>
  id === undefined ? undefined : referredTo('ship', battle.ships, id, field, report);

function checkShip(battle: Battle, ship: Ship, report: Report): void {
  const { data, stats, damage, order } = ship;
  checkPlace(battle, ship, report);
  if (ship.state === 'IN_PLAY' && damage >= stats.hits) {
    report('damage', `A ship with ${stats.hits} hits is no longer IN_PLAY after ${damage} damage. Give its "state".`);
  }
  if (ship.isHulk && ship.isSmall) report('state', 'An escort leaves no hulk.');
  if (order && ship.trait('barredOrders')?.value.includes(order))
    report('order', `This ship's fleet cannot use ${order}.`);
  const bracedThisTurn = !order && data.thisTurn?.bracedIn !== undefined;
  if (data.replacedOrder && !ship.braced && !bracedThisTurn)
    report('replacedOrder', 'Only a braced ship has a replaced order.');
  if (data.squadron !== undefined && battle.ids.has(data.squadron)) {
    report('squadron', `Duplicate id ${quote(data.squadron)}: a squadron's name is an id too.`);
  }
  const boarded = checkShipId(battle, data.boarding?.target, 'boarding/target', report);
  if (boarded === ship) report('boarding/target', 'A ship cannot board itself.');
}

function checkSquadrons(battle: Battle, issues: Issues): void {
  const members = battle.ships.filter(({ data }) => data.squadron !== undefined);
  for (const squadron of groupBy(members, ({ data }) => data.squadron)) {
    const [{ side, stats }] = squadron;
    const most = stats.type === 'ESCORT' ? MOST_ESCORTS : MOST_IN_SQUADRON;
    const odd = squadron.find((ship) => ship.side !== side || ship.stats.type !== stats.type);
    const culprit = odd ?? squadron[most];
    if (!culprit) continue;
    const message = odd
      ? "A squadron's ships are all of one side and one type."
      : `This squadron may have ${most} ships at most.`;
    issues.add(`/board/ships/${battle.ships.indexOf(culprit)}/squadron`, message);
  }
}

function checkOrdnance(battle: Battle, piece: Ordnance, report: Report): void {
  const { data, craft } = piece;
  checkPlace(battle, piece, report);
  for (const field of piece.isSalvo
    ? (['craft', 'patrolling'] as const)
    : (['strength', 'speed', 'attacked'] as const)) {
    if (data[field] !== undefined) report(field, `"${field}" means nothing on ${data.kind}.`);
  }
  if (!piece.onTable) return;
  if (piece.isSalvo && piece.strength === 0) report('strength', 'A salvo in play needs a "strength" of 1 or more.');
  if (!piece.isSalvo && craft.length === 0)
    report('craft', 'A wave in play needs its "craft", one entry for each marker.');
  data.origins?.forEach(({ ship }, index) => checkShipId(battle, ship, `origins/${index}/ship`, report));
  data.attacked?.forEach(({ ship }, index) => checkShipId(battle, ship, `attacked/${index}/ship`, report));
  const guarded = checkShipId(battle, data.patrolling, 'patrolling', report);
  if (guarded && (guarded.side !== piece.side || craft.length > 1 || !craft.every(isFighter))) {
    report('patrolling', 'A patrol is a single fighter, over a friendly ship.');
  }
}

function checkSides(battle: Battle, { fleets, turn }: Board, issues: Issues): void {
  checkForces(issues, 'fleets', fleets, battle, ({ side, flagship, leadership }, report) => {
    const ship = checkShipId(battle, flagship, 'flagship', report);
    if (ship && ship.side !== side) report('flagship', 'The flagship is on another side.');
    if (leadership !== undefined && flagship === undefined) report('leadership', 'A commander needs a "flagship".');
  });
  if (!turn) return;
  checkTurnSides(issues, turn, battle.sides);
  if (turn.stage && STAGES[turn.stage] !== (turn.phase ?? 'MOVEMENT')) {
    issues.add('/board/turn/stage', `${turn.stage} is a stage of the ${STAGES[turn.stage]} phase.`);
  }
}

export function checkBattle(battle: Battle, board: Board, issues: Issues): void {
  checkEach(issues, 'ships', battle.ships, (ship, report) => {
    checkShip(battle, ship, report);
  });
  checkEach(issues, 'ordnance', battle.ordnance, (piece, report) => {
    checkOrdnance(battle, piece, report);
  });
  board.terrain?.forEach((feature, index) => {
    checkFootprint(feature, `/board/terrain/${index}`, issues);
    if (feature.outline && (feature.kind === 'PLANET' || feature.kind === 'MOON')) {
      reportOn(issues, 'terrain', index)('outline', 'A planet or a moon is a `circle`.');
    }
  });
  checkSquadrons(battle, issues);
  checkSides(battle, board, issues);
}
