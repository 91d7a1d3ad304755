/** Carries a ship or a hulk along a legal path, through whatever it meets. */
import { travel, type Encounter } from '../../../../engine/encounters.js';
import { ahead } from '../../../../engine/geometry/points.js';
import { atMost, exceeds, tidy } from '../../../../engine/geometry/precision.js';
import type { Shape } from '../../../../engine/geometry/shapes.js';
import { leavesTable } from '../../../../engine/geometry/sweep.js';
import { en, phrase } from '../../../../engine/text/phrase.js';
import type { Battle, Feature } from '../../battle/battle.js';
import type { Ordnance } from '../../battle/ordnance.js';
import type { Ship } from '../../battle/ship.js';
import { cm, TERRAIN_KINDS } from '../../model/vocabulary.js';
import { catastrophicRule, settleWrecks } from '../damage/catastrophic.js';
import { putOutOfAction } from '../damage/hull.js';
import { strainSuperstructure } from '../damage/superstructure.js';
import { blastMarkersRule, markersOn, obscurants } from '../general/blast-markers.js';
import { movingUnit, type Unit } from '../general/squadrons.js';
import { attackRun, concerns } from '../ordnance/attack-run.js';
import { flightRule } from '../ordnance/flight.js';
import { riskMarkers } from '../ordnance/hazards.js';
import { shapesOf, travelUntil, widenedBy } from '../ordnance/markers.js';
import { carryPatrols, patrolsOf } from '../ordnance/patrols.js';
import { forgetPartedTargets } from '../ordnance/salvoes.js';
import type { Leg } from './course.js';
import { leaveBattle } from './disengaging.js';
import { gravityAllows, gravityRule } from './gravity.js';
import { crossAsteroids, enterRift, riskUnshielded } from './hazards.js';
import { SLOWING, speedRule } from './speed.js';
import { turningRule } from './turning.js';

const SAFE_TURN = 45;

export interface Ramming {
  readonly target: Ship;
  collide(): void;
}

interface Plan {
  readonly legs: readonly Leg[];
  /** The farthest that it can go through clear space, and once slowed. */
  readonly clear: number;
  readonly slowed: number;
  readonly ram?: Ramming;
}

export class Voyage {
  travelled = 0;
  victoryPoints = 0;
  private limit: number;
  private readonly met = new Set<unknown>();
  private readonly hulk: boolean;
  private readonly unit: Unit;

  constructor(
    private readonly battle: Battle,
    private readonly ship: Ship,
    private readonly plan: Plan,
  ) {
    this.limit = plan.clear;
    this.hulk = ship.isHulk;
    this.unit = movingUnit(battle, ship);
  }

  private get underWay(): boolean {
    return this.hulk ? this.ship.isHulk : this.ship.fighting && this.ship.data.warpExit === undefined;
  }

  make(): this {
    const { battle, plan } = this;
    for (const piece of battle.liveOrdnance) forgetPartedTargets(battle, piece);
    let planned = 0;
    for (const { kind, amount } of plan.legs) {
      if (!this.underWay) break;
      if (kind === 'forward') this.sail((planned += amount));
      else if (kind === 'gravityTurn') this.swing(amount);
      else if (atMost(planned, this.travelled)) this.turn(amount);
    }
    for (const piece of battle.liveOrdnance) forgetPartedTargets(battle, piece);
    return this;
  }

  /** Sails on until it has come `end` in all. */
  private sail(end: number): void {
    const { battle, ship } = this;
    const start = this.travelled;
    if (start > 0 && atMost(this.limit, start)) return;
    const stretch = {
      left: () => (this.underWay ? Math.max(0, Math.min(end, this.limit) - this.travelled) : -1),
      ahead: (left: number, isNew: (thing: unknown) => boolean) => this.encounters(left, isNew),
      advance: (length: number) => {
        this.travelled += length;
        ship.moveTo(battle.onTable(ahead(ship, ship.heading, length)));
        carryPatrols(battle, ship, length, this.travelled);
      },
    };
    travel(stretch, this.met);
    const length = tidy(this.travelled - start);
    battle.ruling.say(this.hulk ? catastrophicRule : speedRule, {
      by: ship,
      measurement: { of: 'distance', value: length, scale: 'CENTIMETRES' },
      text: en`${ship} has moved ${cm(length)}, to (${ship.x}, ${ship.y}).`
        .ru`${ship} проходит ${cm(length)}, в точку (${ship.x}; ${ship.y}).`,
    });
  }

  private turn(degrees: number, rule = turningRule): void {
    const { battle, ship } = this;
    ship.moveTo(ship, ship.heading + degrees);
    const way = degrees > 0 ? en`starboard`.ru`вправо` : en`port`.ru`влево`;
    battle.ruling.say(rule, {
      by: ship,
      measurement: { of: 'turn', value: degrees, scale: 'DEGREES' },
      because: rule === turningRule ? ship.statsChangedBy('turn') : [],
      text: en`${ship} turns ${Math.abs(degrees)}° to ${way}, to heading ${ship.heading}°.`
        .ru`${ship} поворачивает на ${Math.abs(degrees)}° ${way}, на курс ${ship.heading}°.`,
    });
    if (!ship.trait('sails') || !exceeds(Math.abs(degrees), SAFE_TURN)) return;
    strainSuperstructure(battle, ship);
    settleWrecks(battle);
  }

  /** The dice may have moved the end of the path, so gravity gives what it can there. */
  private swing(degrees: number): void {
    const { battle, ship } = this;
    const allowed = Math.min(Math.abs(degrees), gravityAllows(battle, ship, ship, degrees));
    if (allowed > 0) this.turn(Math.sign(degrees) * allowed, gravityRule);
    else
      battle.ruling.say(gravityRule, {
        by: ship,
        text: en`Gravity does not turn ${ship} here.`.ru`Здесь гравитация не поворачивает ${ship}.`,
      });
  }

  private encounters(length: number, isNew: (thing: unknown) => boolean): Encounter[] {
    const {
      battle,
      ship,
      plan: { ram },
    } = this;
    const reach = (shapes: readonly Shape[]): number =>
      travelUntil(battle, [ship.base], { heading: ship.heading, length }, shapes);
    const at = (thing: unknown, after: number, meet: () => void): Encounter => ({
      with: thing,
      after,
      meet: () => {
        meet();
        settleWrecks(battle);
      },
    });
    const obscured = !this.hulk && isNew('markers');
    const startsObscured = obscured && this.travelled === 0 && markersOn(battle, ship).count > 0;
    const toEdge = leavesTable(ship, ship.heading, battle.table);
    const ordnance = battle.liveOrdnance.filter((piece) => isNew(piece) && concerns(battle, piece, ship));
    const terrain = battle.terrain.filter((feature) => isNew(feature) && this.minds(feature));
    return [
      at('markers', startsObscured ? 0 : obscured ? reach(obscurants(battle)) : Infinity, () => {
        this.meetMarkers();
      }),
      ...terrain.map((feature) =>
        at(feature, reach([feature.shape]), () => {
          this.meetTerrain(feature);
        }),
      ),
      ...(ram?.target.onTable
        ? [
            at(ram.target, reach([ram.target.base]), () => {
              ram.collide();
            }),
          ]
        : []),
      ...ordnance.map((piece) =>
        at(piece, reach(shapesOf(battle, piece)), () => {
          this.meetOrdnance(piece);
        }),
      ),
      at('edge', exceeds(length, toEdge) ? toEdge : Infinity, () => {
        this.leaveTable();
      }),
    ];
  }

  private minds({ kind }: Feature): boolean {
    return kind === 'ASTEROID_FIELD' || kind === 'WARP_RIFT' || (this.hulk && kind !== 'GAS_CLOUD');
  }

  private slow(): void {
    this.limit = Math.min(this.limit, Math.max(this.travelled, this.plan.slowed));
  }

  private meetMarkers(): void {
    const { battle, ship, travelled } = this;
    for (const fighter of patrolsOf(battle, ship)) riskMarkers(battle, fighter);
    if (ship.trait('weatherproof')) return;
    this.slow();
    const most = Math.max(travelled, this.plan.slowed);
    battle.ruling.say(blastMarkersRule, {
      by: ship,
      measurement: { of: 'distance', value: travelled, scale: 'CENTIMETRES' },
      modifiers: [{ rule: blastMarkersRule, value: -SLOWING }],
      because: markersOn(battle, ship).because,
      text: en`After ${cm(travelled)}, ${ship} is slowed by blast markers, and can go ${cm(most)} in all.`
        .ru`Через ${cm(travelled)} бласт-маркеры замедляют ${ship}, и всего он может пройти ${cm(most)}.`,
    });
    riskUnshielded(battle, ship);
  }

  private meetTerrain(feature: Feature): void {
    const { battle, ship } = this;
    if (this.hulk) {
      putOutOfAction(battle, ship, feature.kind === 'WARP_RIFT' ? 'LOST_IN_WARP' : 'DESTROYED');
      const what = phrase`${feature} (${TERRAIN_KINDS[feature.kind]})`;
      battle.ruling.say(catastrophicRule, {
        by: ship,
        target: feature,
        text: en`${ship} drifts into ${what}, and is gone.`.ru`${ship} гибнет на дрейфе: ${what}.`,
      });
    } else if (feature.kind === 'WARP_RIFT') enterRift(battle, ship, feature);
    else if (!crossAsteroids(battle, ship, this.unit, feature)) this.slow();
  }

  private meetOrdnance(piece: Ordnance): void {
    const { battle, ship, travelled } = this;
    battle.ruling.say(flightRule, {
      by: ship,
      target: piece,
      measurement: { of: 'distance', value: travelled, scale: 'CENTIMETRES' },
      because: widenedBy(battle, piece),
      text: en`After ${cm(travelled)}, ${ship} touches ${piece}.`.ru`Через ${cm(travelled)} ${ship} касается ${piece}.`,
    });
    attackRun(battle, piece, ship, true);
  }

  private leaveTable(): void {
    const { battle, ship } = this;
    if (this.hulk) putOutOfAction(battle, ship, 'OFF_TABLE');
    else this.victoryPoints = leaveBattle(battle, [ship]);
  }
}
