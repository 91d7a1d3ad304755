/** What launching torpedoes and launching craft have in common. */
import { groupBy, sum, unique, type NonEmpty } from '../../../../engine/collections.js';
import { inBrackets, type NamedModifier } from '../../../../engine/ruling/notes.js';
import { en, listed } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import { ORDNANCE_RULES, type OrdnanceData, type Origin } from '../../model/ordnance.js';
import type { OrdnanceSystem } from '../../model/ship.js';
import type { Weapon } from '../../model/stats.js';
import { halved, WEAPON_KINDS } from '../../model/vocabulary.js';
import { crippledRule } from '../damage/hull.js';
import { inContact } from '../general/contact.js';
import { braceRule } from '../orders/brace.js';
import { ORDER_EFFECTS } from '../orders/special-orders.js';
import { asModifiers, type Halving } from '../shooting/guns.js';
import { requireReady, requireWorking } from '../shooting/readiness.js';
import { enterStage } from '../turn/sequence.js';
import { chainFrom } from '../general/squadrons.js';

export const launchRule = book.rule('launching', 'SOURCED', {
  title: en`Launching ordnance`.ru`Запуск орднанса`,
  statement: en`Ordnance is launched after all direct fire, halved if the ship is crippled and again if it is braced. Ships of a squadron in base contact may launch as one.`
    .ru`Орднанс запускается после всей стрельбы; его вдвое меньше у искалеченного корабля и ещё вдвое — у приготовившегося. Корабли отряда в контакте баз могут запускать совместно.`,
});

export interface Launcher {
  readonly ship: Ship;
  readonly weapons: readonly Weapon[];
}

const KINDS = { TORPEDOES: 'TORPEDOES', ATTACK_CRAFT: 'LAUNCH_BAYS' } as const;

function readyLauncher(battle: Battle, ship: Ship, system: OrdnanceSystem): Launcher {
  const { ruling } = battle;
  enterStage(battle, ship, 'LAUNCHES');
  requireReady(battle, ship);
  const name = WEAPON_KINDS[KINDS[system]];
  const fitted = ship.weaponsOf(KINDS[system]);
  const first =
    fitted[0] ??
    ruling.forbid(launchRule, 'NO_SUCH_WEAPON', {
      by: ship,
      text: en`${ship} has no ${name}.`.ru`На ${ship} не установлены ${name}.`,
    });
  const weapons = fitted.filter((weapon) => !ship.silencer(weapon));
  if (weapons.length === 0) requireWorking(battle, ship, first);
  if (ship.data.unloaded?.includes(system)) {
    ruling.forbid(ORDER_EFFECTS.RELOAD_ORDNANCE.rule, 'NOT_LOADED', {
      by: ship,
      text: en`The ${name} of ${ship} are empty until it reloads.`.ru`У ${ship} ${name} не заряжены до перезарядки.`,
    });
  }
  return { ship, weapons };
}

export function readyLaunchers(battle: Battle, ships: Readonly<NonEmpty<Ship>>, system: OrdnanceSystem): Launcher[] {
  const launchers = ships.map((ship) => readyLauncher(battle, ship, system));
  const [lead] = ships;
  const chain = chainFrom(lead, ships, (a, b) => inContact(battle, a, b));
  const outsider = ships
    .slice(1)
    .find(
      (ship) => !chain.includes(ship) || ship.data.squadron === undefined || ship.data.squadron !== lead.data.squadron,
    );
  if (outsider) {
    battle.ruling.forbid(launchRule, 'CANNOT_COMBINE', {
      by: outsider,
      text: en`${outsider} is not in base contact with ${lead} and in its squadron.`
        .ru`${outsider} не состоит в одном отряде и в контакте баз с ${lead}.`,
    });
  }
  return launchers;
}

const halvingsOf = (ship: Ship): Halving[] => [
  ...(ship.crippled ? [{ rule: crippledRule }] : []),
  ...(ship.braced ? [{ rule: braceRule }] : []),
];

/** How much the launchers can put out. Escorts halve their total. */
export function capacityOf({ ruling }: Battle, launchers: readonly Launcher[]): number {
  const groups = groupBy(launchers, ({ ship }) => (ship.isSmall ? halvingsOf(ship).length : ship));
  return sum(
    groups.map((group) => {
      const [{ ship }] = group;
      const full = sum(group.flatMap(({ weapons }) => weapons.map(({ strength }) => strength)));
      const halvings = halvingsOf(ship);
      const modifiers: NamedModifier[] = asModifiers(halvings, full);
      const value = halved(full, halvings.length);
      ruling.say(launchRule, {
        by: ship,
        measurement: { of: 'strength', value, scale: 'COUNT' },
        modifiers,
        because: ship.statsChangedBy('weapons'),
        text: en`${listed(group.map((one) => one.ship))} can launch ${value}${inBrackets(modifiers)}.`
          .ru`С ${listed(group.map((one) => one.ship))} можно запустить: ${value}${inBrackets(modifiers)}.`,
      });
      return value;
    }),
  );
}

/** Empties the launchers, and returns what every piece that they launch starts with. */
export function launchFrom(
  launchers: readonly Launcher[],
  lead: Ship,
  system: OrdnanceSystem,
): Omit<OrdnanceData, 'id' | 'kind'> {
  const origins = launchers.map(({ ship, weapons }): Origin => {
    ship.change({ unloaded: unique([...(ship.data.unloaded ?? []), system]) });
    ship.mark('LAUNCH');
    return {
      ship: ship.id,
      x: ship.x,
      y: ship.y,
      heading: ship.heading,
      arcs: unique(weapons.flatMap(({ arcs }) => arcs)),
    };
  });
  const specialRules = ORDNANCE_RULES.filter((flag) => lead.specialRules.includes(flag));
  const {
    side,
    x,
    y,
    heading,
    data: { tags },
  } = lead;
  return {
    side,
    x,
    y,
    heading,
    state: 'IN_PLAY',
    justLaunched: true,
    origins,
    tags,
    specialRules: specialRules.length > 0 ? specialRules : undefined,
  };
}
