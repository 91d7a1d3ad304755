import { fact } from '../../../../engine/rulebook/facts.js';
import { inBrackets, totalOf, type NamedModifier } from '../../../../engine/ruling/notes.js';
import { hits } from '../../../../engine/text/nouns.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ordnance } from '../../battle/ordnance.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import { ORDNANCE_KINDS } from '../../model/ordnance.js';
import type { OrdnanceSystem } from '../../model/ship.js';
import { halved, MADE_FOR } from '../../model/vocabulary.js';
import { neighboursOf } from '../general/contact.js';
import { shipFacts, type AboutOrdnance, type AboutShip } from '../general/facts.js';
import { strikesShips } from './craft.js';

export const turretsRule = book.rule('turrets', 'SOURCED', {
  title: en`Turrets`.ru`Турели`,
  statement: en`Each removes a torpedo or a craft on 4+. They fire at every salvo or at every wave in a phase, but not at both.`
    .ru`Каждая сбивает торпеду или маркер авиации на 4+. За фазу они стреляют по всем залпам или по всем волнам, но не по тем и другим.`,
});

const massingRule = book.rule('massed-turrets', 'SOURCED', {
  title: en`Massed turrets`.ru`Объединение турелей`,
  statement: en`Up to three uncrippled friends in base contact add a die each, and share the ship's limit to one kind of target. A moving ship gets no help.`
    .ru`До трёх неискалеченных союзников в контакте добавляют по кубику и вместе с кораблём привязаны к одному виду целей. Движущемуся кораблю не помогают.`,
});

const turretHit = turretsRule.pool<AboutShip & AboutOrdnance>('turret-hit', {
  description: en`Turrets, on 4+.`.ru`Турели, на 4+.`,
  madeFor: en`The ship under attack.`.ru`Атакованный корабль.`,
  success: hits,
  facts: {
    ...shipFacts,
    against: fact.choice(
      en`What they fire at.`.ru`По чему они стреляют.`,
      ORDNANCE_KINDS,
      ({ ordnance }) => ordnance.data.kind,
    ),
  },
});

const fireTurrets = turretsRule.decision('fire-turrets', {
  description: en`Whether to commit turrets to this kind of ordnance, while the other kind is about. Asked only on a board with a turn.`
    .ru`Связывать ли турели этим видом орднанса, пока на столе есть другой. Спрашивается только на доске с turn.`,
  madeFor: MADE_FOR.ship,
  options: ['ALL', 'OWN', 'HOLD'],
  byDefault: en`All that can fire.`.ru`Стреляют все, кто может.`,
});

const USUAL_SCORE = 4;
const MOST_HELPERS = 3;

export function turretsOf(ship: Ship): number {
  return ship.fighting ? halved(ship.stats.turrets, Number(ship.crippled) + Number(ship.has('REACTORS_DAMAGED'))) : 0;
}

const systemOf = (piece: Ordnance): OrdnanceSystem => (piece.isSalvo ? 'TORPEDOES' : 'ATTACK_CRAFT');

const mayFireAt = (ship: Ship, system: OrdnanceSystem): boolean => (ship.thisTurn.turrets ?? system) === system;

const isFree = (ship: Ship): boolean => ship.thisTurn.turrets === undefined;

/** Those that are bound to this kind already come first, since they have nothing to lose. */
function helpersOf(battle: Battle, ship: Ship, system: OrdnanceSystem): Ship[] {
  return neighboursOf(battle, ship)
    .filter((other) => other.side === ship.side && !other.crippled && turretsOf(other) > 0 && mayFireAt(other, system))
    .sort((a, b) => Number(isFree(a)) - Number(isFree(b)))
    .slice(0, MOST_HELPERS);
}

function crewsFiring(battle: Battle, ship: Ship, piece: Ordnance, able: readonly Ship[]): readonly Ship[] {
  const otherKindAbout = battle.liveOrdnance.some(
    (other) =>
      other.side !== ship.side && other.isSalvo !== piece.isSalvo && (other.isSalvo || other.craft.some(strikesShips)),
  );
  if (!battle.turn || !otherKindAbout || able.length === 0) return able;
  const own = able.filter((crew) => crew === ship || !isFree(crew));
  const mayFireAlone = own.length < able.length && (own.length > 0 || !isFree(ship));
  const choice = battle.ruling.decide(fireTurrets, {
    by: ship,
    subject: piece.id,
    options: [
      { id: 'ALL', text: en`Fire all that can`.ru`Стреляют все, кто может` },
      ...(mayFireAlone
        ? [{ id: 'OWN', text: en`Fire without calling on more friends`.ru`Стрелять, не привлекая новых союзников` }]
        : []),
      ...(isFree(ship) ? [{ id: 'HOLD', text: en`Keep them for the other kind`.ru`Приберечь для другого вида` }] : []),
    ],
    default: 'ALL',
    text: en`Does ${ship} commit turrets against ${piece}?`.ru`Применяет ли ${ship} турели против ${piece}?`,
  });
  return choice === 'ALL' ? able : choice === 'OWN' ? own : [];
}

/** Returns how many torpedoes or markers are shot down. */
export function shootDown(battle: Battle, ship: Ship, piece: Ordnance, moving: boolean): number {
  const { ruling } = battle;
  const system = systemOf(piece);
  if (!mayFireAt(ship, system)) {
    ruling.say(turretsRule, {
      by: ship,
      text: en`The turrets of ${ship} have fired at the other kind of ordnance this phase.`
        .ru`Турели ${ship} в этой фазе уже стреляли по другому виду орднанса.`,
    });
    return 0;
  }
  const firing = crewsFiring(battle, ship, piece, [
    ...(turretsOf(ship) > 0 ? [ship] : []),
    ...(moving ? [] : helpersOf(battle, ship, system)),
  ]);
  if (firing.length === 0) return 0;
  for (const crew of [ship, ...firing]) crew.remember({ turrets: system });

  const own = firing.includes(ship) ? turretsOf(ship) : 0;
  const help = firing
    .filter((crew) => crew !== ship)
    .map((crew): NamedModifier => ({
      rule: massingRule,
      kind: 'DICE',
      value: 1,
      text: en`from ${crew}`.ru`от ${crew}`,
    }));
  const dice = own + totalOf(help);
  if (help.length > 0) {
    ruling.say(massingRule, {
      by: ship,
      modifiers: help,
      text: en`${ship} fires ${dice} turrets${inBrackets(help)}.`.ru`Турелей у ${ship}: ${dice}${inBrackets(help)}.`,
    });
  }
  const elusive = piece.trait('turretsNeed');
  return ruling.pool(turretHit, {
    by: ship,
    target: piece,
    subject: { ship, ordnance: piece },
    dice,
    need: USUAL_SCORE,
    modifiers: elusive && [{ rule: elusive.rule, value: USUAL_SCORE - elusive.value }],
    because: ship.statsChangedBy('turrets'),
    text: en`The turrets of ${ship} fire at ${piece}`.ru`Турели ${ship} стреляют по ${piece}`,
  }).successes;
}
