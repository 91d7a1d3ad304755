import { present, repeat, sum } from '../../../../engine/collections.js';
import { countOf, type Count } from '../../../../engine/dice/count.js';
import { relativeTo } from '../../../../engine/geometry/points.js';
import { ranked } from '../../../../engine/geometry/precision.js';
import { poseAt } from '../../../../engine/geometry/routes.js';
import type { Span } from '../../../../engine/geometry/spans.js';
import type { RuleEntry } from '../../../../engine/rulebook/parts.js';
import { measured, type Note } from '../../../../engine/ruling/notes.js';
import { en, phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Layout, Stand } from '../../battle/formation.js';
import type { HealthPool, Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { MOST_MODELS } from '../../model/unit.js';
import { healthPoints, modelCount } from '../../model/vocabulary.js';
import { contactsOf, isEngaged, modelsInContact, reversed } from '../general/contact.js';
import { leaveUnit } from '../movement/joining.js';
import { alarmFriends, noteLosses } from '../psychology/alarms.js';

export const casualtiesRule = book.rule('casualties', 'SOURCED', {
  title: en`Casualties`.ru`Потери`,
  statement: en`Troops share their Health Points, and whole models leave from the rear rank, or from the ends of a lone rank. Champions and Characters have their own. Excess is lost, but the troops' passes to the Champion.`
    .ru`У рядовых общие очки здоровья; целые модели убираются из заднего ряда или с краёв единственного. У чемпионов и персонажей очки свои. Избыток пропадает, но от рядовых переходит на чемпиона.`,
});

export type Losses = Map<HealthPool, Count>;

export function addLoss(losses: Losses, pool: HealthPool, amount: Count | number): void {
  losses.set(pool, losses.get(pool)?.plus(countOf(amount)) ?? countOf(amount));
}

/** All that a unit had in hand, which ends when it flees, leaves the table or is destroyed. */
export function standDown(unit: Unit): void {
  unit.clear('declaredCharge', 'charging', 'charged', 'broken', 'afraid', 'combat', 'postCombat', 'lostBy');
}

function remove(piece: Unit): void {
  standDown(piece);
  piece.clear('fleeing', 'feigning', 'shaken', 'shakenTurns', 'championDamage', 'joined', 'file');
  piece.change({ state: 'DESTROYED', models: 0, damage: 0 });
  piece.host = undefined;
}

export function destroy(battle: Battle, unit: Unit, rule: RuleEntry, note: Note): void {
  battle.ruling.say(rule, note);
  alarmFriends(battle, unit, en`${unit} was destroyed nearby`.ru`рядом уничтожен ${unit}`);
  // A Character that charges out is a unit of its own while it still stands in its old one.
  const home = battle.find(unit.data.joined);
  if (home) leaveUnit(unit, home);
  for (const piece of [unit, ...unit.characters]) remove(piece);
  unit.characters = [];
}

/** What a piece has left after its losses: the troops' Health Points, and the Champion's. */
function survivors(piece: Unit, losses: Losses): { troops: number; champion: number } {
  const { health } = piece.stats;
  const troops = piece.troopCount * health - (piece.data.damage ?? 0) - (losses.get(piece.troops)?.value ?? 0);
  const own = piece.hasChampion
    ? health - (piece.data.championDamage ?? 0) - (losses.get(piece.champion)?.value ?? 0)
    : 0;
  return { troops: Math.max(0, troops), champion: Math.max(0, own + Math.min(0, troops)) };
}

export const healthAfter = ({ members }: Unit, losses: Losses): number =>
  sum(members.map((piece) => survivors(piece, losses)).map(({ troops, champion }) => troops + champion));

function reduce({ ruling }: Battle, piece: Unit, losses: Losses): void {
  const { troops, champion } = survivors(piece, losses);
  const { models: before, ownHealth, hasChampion, host } = piece;
  const { health } = piece.stats;
  const lost = ownHealth - troops - champion;
  if (lost === 0) return;
  const standing = Math.ceil(troops / health);
  const models = standing + Math.sign(champion);
  piece.change({ models, damage: standing * health - troops, startingModels: piece.data.startingModels ?? before });
  if (hasChampion && champion === 0) piece.change({ championLost: true, championDamage: undefined });
  else if (hasChampion && champion < health) piece.change({ championDamage: health - champion });
  const fallen = hasChampion && champion === 0 ? en` Its Champion falls.`.ru` Чемпион погибает.` : '';
  const hurt = standing * health - troops;
  const carried =
    hurt > 0
      ? en` One has ${health - hurt} of its ${healthPoints(health)} left.`
          .ru` У одной очков здоровья: ${health - hurt} из ${health}.`
      : '';
  const alone =
    models === 0
      ? en`and is removed`.ru`и он убран`
      : en`and has ${troops + champion} left`.ru`осталось ${troops + champion}`;
  // A unit whose last trooper falls stays on the table with its Characters.
  const isOne = before === 1 && (models > 0 || piece.trait('character') !== undefined);
  const rest = isOne ? alone : en`leaving ${modelCount(models)}`.ru`в строю ${modelCount(models)}`;
  const more = isOne ? '' : phrase`${carried}${fallen}`;
  ruling.say(casualtiesRule, {
    by: piece,
    measurement: measured('damage', lost, 'COUNT'),
    text: en`${piece} loses ${healthPoints(lost)}, ${rest}.${more}`
      .ru`${piece} теряет ${healthPoints(lost)}, ${rest}.${more}`,
  });
  if (!host || models > 0) return;
  host.characters = host.characters.filter((other) => other !== piece);
  remove(piece);
}

/** The part of a front that these models stand across, from its middle. */
const frontageOf = (stands: readonly Stand[]): Span => ({
  from: Math.min(...stands.map(({ right, width }) => right - width / 2)),
  to: Math.max(...stands.map(({ right, width }) => right + width / 2)),
});

/**
 * A lone rank shortens from both ends, as evenly as keeps the most enemies, and then the most models, in contact. A
 * Character who fell beside the ranks moves nobody, and nor do the ranks move one who outlives them.
 */
function closeUp(battle: Battle, unit: Unit, before: Layout, engaged: boolean): void {
  const { stands, rankSizes } = unit.layout;
  const inRanks = stands.filter((stand) => !stand.beside);
  const stays = (stand: Stand): boolean =>
    inRanks.length > 0 ? !stand.beside : stands.some(({ pool }) => pool === stand.pool);
  const [was, is] = [frontageOf(before.stands.filter(stays)), frontageOf(stands.filter(stays))];
  const places = Math.max(1, (before.rankSizes[0] ?? 0) - (rankSizes[0] ?? 0));
  const middle = poseAt(unit, unit.heading);
  const put = (fromLeft: number): void => {
    const share = fromLeft / places;
    unit.moveTo(relativeTo(middle, (was.from - is.from) * (1 - share) + (was.to - is.to) * share, 0));
  };
  const worth = (fromLeft: number): number => {
    put(fromLeft);
    const touching = contactsOf(battle, unit).map(
      (contact) =>
        MOST_MODELS + modelsInContact(battle, contact).length + modelsInContact(battle, reversed(contact)).length,
    );
    return -sum(touching);
  };
  const evenFirst = ranked(
    repeat(places + 1, (count) => count),
    (count) => Math.abs(count - places / 2),
  );
  put(present((engaged ? ranked(evenFirst, worth) : evenFirst)[0]));
}

/** Takes one batch of simultaneous losses off a unit, and returns the Health Points that it really lost. */
export function suffer(
  battle: Battle,
  unit: Unit,
  losses: Losses,
  cause: { from?: Unit; inCombat?: boolean } = {},
): number {
  const { members, health } = unit;
  const left = healthAfter(unit, losses);
  if (!unit.onTable || left === health) return 0;
  if (left === 0) {
    destroy(battle, unit, casualtiesRule, {
      by: unit,
      measurement: measured('damage', health, 'COUNT'),
      text: en`${unit} loses its last ${healthPoints(health)}, and is destroyed.`
        .ru`${unit} уничтожен: потеряно ${healthPoints(health)}.`,
    });
    return health;
  }
  const engaged = cause.inCombat ?? isEngaged(battle, unit);
  const { layout, width } = unit;
  // Of two Characters beside the ranks, the one who is left must keep to his own side.
  const beside = unit.characters.length > 1 ? layout.stands.filter((stand) => stand.beside) : [];
  if (beside.length > 1)
    for (const { pool, right } of beside)
      pool.piece.change({ file: right < 0 ? 1 : Math.max(2, pool.piece.data.file ?? 2) });
  unit.keepingFront(() => {
    for (const piece of members) reduce(battle, piece, losses);
  });
  if (unit.width !== width) closeUp(battle, unit, layout, engaged);
  noteLosses(battle, unit, health, engaged ? 0 : health - left, cause.from);
  return health - left;
}
