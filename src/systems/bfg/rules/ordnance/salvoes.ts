/** Which ships a salvo may attack. */
import { bearing, distance, RADIANS } from '../../../../engine/geometry/points.js';
import { atMost } from '../../../../engine/geometry/precision.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import { oneOf } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ordnance } from '../../battle/ordnance.js';
import { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import { HALF_ARC, offCentre } from '../general/arcs.js';
import { inContact } from '../general/contact.js';
import { touches } from './markers.js';

export const torpedoesRule = book.rule('torpedoes', 'SOURCED', {
  title: en`Torpedoes`.ru`Торпеды`,
  statement: en`A salvo flies straight at full speed, and attacks any base that it touches, friend or foe. Each hit on the facing struck does 1 damage, past any shields, and costs it 1 strength. On its first move it affects nothing outside its launcher's arc.`
    .ru`Залп летит прямо на полной скорости и атакует любую задетую базу, свою или чужую. Каждое попадание по задетому борту даёт 1 урон мимо щитов и отнимает 1 силу. В первое движение он не действует ни на что вне сектора запуска.`,
});

export const oneAttackRule = book.rule('one-torpedo-attack', 'SOURCED', {
  title: en`One attack a turn`.ru`Одна атака за ход`,
  statement: en`A salvo attacks a ship at most once in a full turn, so not again when that ship moves off it.`
    .ru`Залп атакует корабль не больше раза за полный ход, поэтому не бьёт снова, когда корабль с него сходит.`,
});

const ARC_RULES = ['BASE_AT_LAUNCH', 'STEM_AT_LAUNCH', 'STEM_ALWAYS'] as const;

const torpedoArc = torpedoesRule.setting('torpedo-arc', oneOf(ARC_RULES), {
  default: 'BASE_AT_LAUNCH',
  basis: 'OUR_READING',
  description: en`What of a target must lie in the launcher's arc, and whether on the first move only or on every one.`
    .ru`Какая часть цели должна быть в секторе запуска и действует ли это только в первое движение или всегда.`,
});

/** A launcher fires through itself, and through friends that it touches. */
export function firesThrough(battle: Battle, salvo: Ordnance, ship: Ship): boolean {
  const { justLaunched, origins = [] } = salvo.data;
  if (!justLaunched || ship.side !== salvo.side) return false;
  return origins.some((origin) => {
    const launcher = battle.findShip(origin.ship);
    return launcher !== undefined && inContact(battle, launcher, ship);
  });
}

const MARKER_RADIUS = 1;

function withinArc(salvo: Ordnance, piece: Ship | Ordnance, rule: (typeof ARC_RULES)[number]): boolean {
  const { justLaunched, origins = [] } = salvo.data;
  if (!justLaunched && rule !== 'STEM_ALWAYS') return true;
  const radius = rule !== 'BASE_AT_LAUNCH' ? 0 : piece instanceof Ship ? piece.radius : MARKER_RADIUS;
  return origins.every((origin) => {
    const range = distance(origin, piece);
    return (
      atMost(range, radius) ||
      atMost(
        offCentre(origin.heading, origin.arcs, bearing(origin, piece)),
        HALF_ARC + Math.asin(radius / range) / RADIANS,
      )
    );
  });
}

export function arcVerdict(
  { ruling }: Battle,
  salvo: Ordnance,
  piece: Ship | Ordnance,
): { inArc: boolean; because: Cause[] } {
  const inArc = (rule: (typeof ARC_RULES)[number]): boolean => withinArc(salvo, piece, rule);
  return { inArc: inArc(ruling.setting(torpedoArc)), because: ruling.ifChanged(torpedoArc, inArc) };
}

/** With no turn to count by, the bar lasts for as long as the two stay in contact. */
export function forgetPartedTargets(battle: Battle, salvo: Ordnance): void {
  const { attacked } = salvo.data;
  if (battle.turn || !attacked) return;
  const kept = attacked.filter(({ ship }) =>
    battle.ships.some(({ id, base }) => id === ship && touches(battle, salvo, base)),
  );
  if (kept.length < attacked.length) salvo.change({ attacked: kept.length > 0 ? kept : undefined });
}

export const hasAttacked = (salvo: Ordnance, ship: Ship): boolean =>
  salvo.data.attacked?.some((entry) => entry.ship === ship.id) ?? false;

export function noteAttack({ turn }: Battle, salvo: Ordnance, ship: Ship): void {
  salvo.change({
    attacked: [...(salvo.data.attacked ?? []), { ship: ship.id, ...(turn && { during: turn.activeSide }) }],
  });
}
