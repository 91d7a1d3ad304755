import { en, type Phrase } from '../../../engine/text/phrase.js';
import type { Weapon } from './stats.js';
import type { Arc, Mount, Order, WeaponKind } from './vocabulary.js';

/** What a critical hit does while it lasts. Copies stack only in needing a repair each, and in fires. */
export interface CriticalEffect {
  readonly name: Phrase;
  readonly lasts: 'UNTIL_REPAIRED' | 'FOR_GOOD' | 'NOT_AT_ALL';
  readonly silences?: (weapon: Weapon) => boolean;
  /** The weapons are silenced in this arc only. */
  readonly inArc?: Arc;
  readonly speed?: number;
  readonly turnLimit?: number;
  readonly leadership?: number;
  /** Leadership lost at once, which no repair brings back. */
  readonly leadershipLost?: number;
  readonly bars?: Order;
}

const repairable = (name: Phrase, effect: Omit<CriticalEffect, 'name' | 'lasts'> = {}): CriticalEffect => ({
  name,
  lasts: 'UNTIL_REPAIRED',
  ...effect,
});
const permanent = (name: Phrase, leadership?: number): CriticalEffect => ({ name, lasts: 'FOR_GOOD', leadership });
const passing = (name: Phrase, leadershipLost?: number): CriticalEffect => ({
  name,
  lasts: 'NOT_AT_ALL',
  leadershipLost,
});

const mounted = (mount: Mount): Pick<CriticalEffect, 'silences'> => ({ silences: (weapon) => weapon.mount === mount });
const ofKind = (...kinds: WeaponKind[]): Pick<CriticalEffect, 'silences'> => ({
  silences: (weapon) => kinds.includes(weapon.kind),
});
const guns = ofKind('BATTERIES', 'LANCES');

export const CRITICALS = {
  DORSAL_ARMAMENT_DAMAGED: repairable(en`Dorsal Armament Damaged`.ru`повреждено верхнее вооружение`, mounted('DORSAL')),
  STARBOARD_ARMAMENT_DAMAGED: repairable(
    en`Starboard Armament Damaged`.ru`повреждено вооружение правого борта`,
    mounted('STARBOARD'),
  ),
  PORT_ARMAMENT_DAMAGED: repairable(en`Port Armament Damaged`.ru`повреждено вооружение левого борта`, mounted('PORT')),
  PROW_ARMAMENT_DAMAGED: repairable(en`Prow Armament Damaged`.ru`повреждено носовое вооружение`, mounted('PROW')),
  ENGINE_ROOM_DAMAGED: repairable(en`Engine Room Damaged`.ru`повреждено машинное отделение`, { turnLimit: 0 }),
  FIRE: repairable(en`Fire`.ru`пожар`),
  THRUSTERS_DAMAGED: repairable(en`Thrusters Damaged`.ru`повреждены двигатели`, { speed: -10 }),
  BRIDGE_SMASHED: permanent(en`Bridge Smashed`.ru`разрушен мостик`, -3),
  SHIELDS_COLLAPSE: permanent(en`Shields Collapse`.ru`отказ щитов`),
  HULL_BREACH: passing(en`Hull Breach`.ru`пробоина`),
  BULKHEAD_COLLAPSE: passing(en`Bulkhead Collapse`.ru`обрушение переборок`),

  // Defences
  LANCES_DAMAGED: repairable(en`Lances Damaged`.ru`повреждены лэнсы`, ofKind('LANCES')),
  BATTERIES_DAMAGED: repairable(en`Batteries Damaged`.ru`повреждены батареи`, ofKind('BATTERIES')),
  ORDNANCE_BAYS_HIT: repairable(
    en`Ordnance Bays Hit`.ru`повреждены отсеки орднанса`,
    ofKind('TORPEDOES', 'LAUNCH_BAYS'),
  ),
  REACTORS_DAMAGED: repairable(en`Reactors Damaged`.ru`повреждены реакторы`),
  ORBIT_LOST: repairable(en`Orbit Lost`.ru`сход с орбиты`),

  // Eldar
  INFINITY_CIRCUIT_DAMAGED: repairable(en`Infinity Circuit Damaged`.ru`повреждён контур бесконечности`, {
    leadership: -1,
  }),
  KEEL_ARMAMENT_DAMAGED: repairable(en`Keel Armament Damaged`.ru`повреждено килевое вооружение`, mounted('KEEL')),
  MAST_LINES_SEVERED: repairable(en`Mast Lines Severed`.ru`перебит такелаж`, { turnLimit: 90 }),
  MAINSAIL_SCARRED: repairable(en`Mainsail Scarred`.ru`повреждён главный парус`, { speed: -5 }),
  SUPERSTRUCTURE_DAMAGED: repairable(en`Superstructure Damaged`.ru`повреждена надстройка`),
  MAINSAIL_SHREDDED: repairable(en`Mainsail Shredded`.ru`разорван главный парус`),
  INFINITY_CIRCUIT_SMASHED: permanent(en`Infinity Circuit Smashed`.ru`разрушен контур бесконечности`, -3),
  FIELD_GENERATOR_DESTROYED: permanent(en`Field Generator Destroyed`.ru`уничтожен генератор поля`),

  // Dark Eldar
  WEAPONS_SYSTEMS_DAMAGED: repairable(en`Weapons Systems Damaged`.ru`повреждены оружейные системы`, {
    silences: () => true,
  }),
  MAIN_PROW_WEAPON_DAMAGED: repairable(en`Main Prow Weapon Damaged`.ru`повреждено главное носовое орудие`, {
    silences: ({ mount, kind }) => mount === 'PROW' && kind !== 'BATTERIES',
  }),
  MANOEUVRING_SYSTEMS_DAMAGED: repairable(en`Manoeuvring Systems Damaged`.ru`повреждены системы маневрирования`),
  TURNING_FINS_DENTED: repairable(en`Turning Fins Dented`.ru`помяты рули`, { turnLimit: 45 }),
  ENGINES_DAMAGED: repairable(en`Engines Damaged`.ru`повреждены маршевые двигатели`, { speed: -10 }),
  COMMANDERS_SLAIN: permanent(en`Commanders Slain`.ru`убиты командиры`, -1),

  // Necrons
  PORT_POWER_DISRUPTED: repairable(en`Port Power Disrupted`.ru`обесточен левый борт`, { ...guns, inArc: 'LEFT' }),
  STARBOARD_POWER_DISRUPTED: repairable(en`Starboard Power Disrupted`.ru`обесточен правый борт`, {
    ...guns,
    inArc: 'RIGHT',
  }),
  ALL_POWER_DISRUPTED: repairable(en`All Power Disrupted`.ru`обесточены все орудия`, guns),
  DRIVE_JAMMED: repairable(en`Drive Jammed`.ru`заклинило привод`, { turnLimit: 0, leadershipLost: 1 }),
  DRIVE_DAMAGED: repairable(en`Drive Damaged`.ru`повреждён привод`, { speed: -5, leadershipLost: 1 }),
  INERTIALESS_DRIVE_DAMAGED: repairable(en`Inertialess Drive Damaged`.ru`повреждён безынерционный привод`, {
    bars: 'ALL_AHEAD_FULL',
    leadershipLost: 1,
  }),
  SEPULCHRE_DAMAGED: repairable(en`Sepulchre Damaged`.ru`повреждена Сепулькра`, {
    ...ofKind('SEPULCHRE'),
    leadershipLost: 2,
  }),
  COMMAND_CORE_DAMAGED: passing(en`Command Core Damaged`.ru`повреждено командное ядро`, 3),
  POWER_SURGE: passing(en`Power Surge`.ru`скачок энергии`, 2),
  RUPTURED_POWER_CORE: passing(en`Ruptured Power Core`.ru`разрыв энергоядра`, 2),
};

export type Critical = keyof typeof CRITICALS;
