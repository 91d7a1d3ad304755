/** What a schema cannot check: that the parts of a board agree with each other. */
import {
  checkEach,
  checkForces,
  checkOnTable,
  checkTurnSides,
  referredTo,
  type Report,
} from '../../../engine/contract/board-checks.js';
import { quote, unknownName, type Issues } from '../../../engine/schema/bad-input.js';
import { en } from '../../../engine/text/phrase.js';
import type { Board } from '../model/board.js';
import { meleeWeapons } from '../rules/melee/weapons.js';
import { whyNotJoin } from '../rules/movement/joining.js';
import { shootingWeapons } from '../rules/shooting/weapons.js';
import type { Battle } from './battle.js';
import type { Unit } from './unit.js';

const checkId = (battle: Battle, id: string | undefined, field: string, report: Report): Unit | undefined =>
  id === undefined ? undefined : referredTo('unit', battle.pieces, id, field, report);

function checkWeapons({ ruling }: Battle, { stats }: Unit, report: Report): void {
  const { weapon, shootingWeapon, type } = stats;
  const melee = ruling.findRow(meleeWeapons, weapon);
  if (!melee) report('stats/weapon', () => unknownName('weapon', weapon, ruling.keysOf(meleeWeapons)));
  else if (melee.row.types?.includes(type) === false) report('stats/weapon', `${type} cannot use ${quote(weapon)}.`);
  if (shootingWeapon !== undefined && !ruling.findRow(shootingWeapons, shootingWeapon)) {
    report('stats/shootingWeapon', () => unknownName('weapon', shootingWeapon, ruling.keysOf(shootingWeapons)));
  }
}

const removesAModel = ({ health }: Unit['stats']): string =>
  `${health} damage removes a model. Lower "models" instead.`;

function checkModels(unit: Unit, report: Report): void {
  const { data, stats, models } = unit;
  if (unit.state === 'DESTROYED') return;
  if (unit.headcount === 0) report('models', 'A unit with no models is DESTROYED. Give its "state".');
  if (models > (data.startingModels ?? models))
    report('startingModels', 'It cannot have more models than it began with.');
  if ((data.damage ?? 0) >= stats.health) report('damage', removesAModel(stats));
  if ((data.championDamage ?? 0) >= stats.health) report('championDamage', removesAModel(stats));
  if (data.damage && unit.troopCount === 0) report('damage', 'It has no troops to carry this damage.');
  if (data.championDamage && !unit.hasChampion) report('championDamage', 'It has no Champion.');
  if (unit.isRound && (models > 1 || !unit.trait('warMachine')))
    report('base', 'Only a lone WAR_MACHINE has a round base.');
  if (models > 1 && unit.trait('character')) report('models', 'A CHARACTER is one model.');
}

function checkUnit(battle: Battle, unit: Unit, report: Report): void {
  const { data, host } = unit;
  if (unit.onTable && data.joined === undefined) checkOnTable(battle.table, 'inches', unit, report);
  checkWeapons(battle, unit, report);
  checkModels(unit, report);
  checkId(battle, data.joined, 'joined', report);
  const fault =
    host && (host.state === unit.state ? whyNotJoin(unit, host) : en`Their states differ.`.ru`У них разные состояния.`);
  if (fault) report('joined', fault.in('en'));
  if (host && (unit.fleeing || data.declaredCharge))
    report('joined', 'A joined Character flees and charges as its unit does.');
  if (data.exit && unit.state !== 'OFF_TABLE') report('exit', 'Only a unit that is OFF_TABLE has an exit.');
  if (unit.state === 'IN_AMBUSH' && !unit.trait('ambushes'))
    report('state', 'Only a unit with AMBUSH waits in ambush.');
  if ((unit.fleeing || data.declaredCharge) && unit.trait('warMachine')) {
    report('specialRules', 'A WAR_MACHINE never flees or charges.');
  }
  const target = checkId(battle, data.declaredCharge?.target, 'declaredCharge/target', report);
  if (target && (target.side === unit.side || target.host))
    report('declaredCharge/target', 'A charge is on an enemy unit.');
}

function checkSides(battle: Battle, { armies, turn }: Board, issues: Issues): void {
  checkForces(issues, 'armies', armies, battle, (army, report) => {
    for (const role of ['general', 'battleStandard'] as const) {
      const leader = checkId(battle, army[role], role, report);
      if (leader && leader.side !== army.side) report(role, 'This model is on another side.');
    }
    if (army.general !== undefined && army.general === army.battleStandard) {
      report('battleStandard', 'The General cannot carry the Battle Standard.');
    }
  });
  if (!turn) return;
  checkTurnSides(issues, turn, battle.sides);
  if (turn.stage && (turn.phase ?? 'CHARGE') !== 'CHARGE')
    issues.add('/board/turn/stage', `${turn.stage} is a stage of the CHARGE phase.`);
}

export function checkBattle(battle: Battle, board: Board, issues: Issues): void {
  checkEach(issues, 'units', battle.pieces, (unit, report) => {
    checkUnit(battle, unit, report);
  });
  checkSides(battle, board, issues);
}
