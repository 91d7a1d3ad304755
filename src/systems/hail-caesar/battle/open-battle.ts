import { withFields } from '../../../engine/collections.js';
import { profileNamed, reportOn, type Report } from '../../../engine/contract/board-checks.js';
import { checkFootprint, collectIds } from '../../../engine/contract/board.js';
import type { Ruling } from '../../../engine/ruling/ruling.js';
import { Issues } from '../../../engine/schema/bad-input.js';
import type { Board } from '../model/board.js';
import type { UnitData } from '../model/unit.js';
import { profiles } from '../profiles.js';
import { Battle } from './battle.js';
import { checkBattle } from './check-battle.js';
import { Unit } from './unit.js';

const REQUIRED = ['type', 'clash', 'sustained', 'save', 'stamina'] as const;

function openUnit(data: UnitData, keepsTurn: boolean, ruling: Ruling, report: Report): Unit | undefined {
  const profile = profileNamed(ruling, profiles, data.profile, report);
  if (profile === null) return undefined;
  if (profile && !data.stats) return new Unit(data, profile.row, profile, ruling, keepsTurn);

  const written = withFields(profile?.row ?? {}, data.stats ?? {});
  const { type, clash, sustained, save, stamina } = written;
  if (!type || clash === undefined || sustained === undefined || save === undefined || stamina === undefined) {
    const needs = `A unit needs a "profile", or "stats" with its ${REQUIRED.join(', ')}`;
    const lacking = REQUIRED.filter((name) => written[name] === undefined);
    if (data.stats) report('stats', `${needs}. Missing: ${lacking.join(', ')}.`);
    else report('profile', `${needs}.`);
    return undefined;
  }
  return new Unit(data, withFields(written, { type, clash, sustained, save, stamina }), profile, ruling, keepsTurn);
}

export function openBattle(board: Board, ruling: Ruling, isChecked: boolean): Battle {
  const issues = new Issues();
  const { units: written, commanders, terrain } = board;
  const ids = collectIds({ units: written, commanders, terrain }, issues);
  if (!isChecked)
    terrain?.forEach((feature, index) => {
      checkFootprint(feature, `/board/terrain/${index}`, issues);
    });
  const units = written
    .map((data, index) => openUnit(data, board.turn !== undefined, ruling, reportOn(issues, 'units', index)))
    .filter((unit) => unit !== undefined);
  issues.throwIfAny();

  const battle = new Battle(ruling, board, units, ids);
  if (!isChecked) checkBattle(battle, issues);
  issues.throwIfAny();
  return battle;
}
