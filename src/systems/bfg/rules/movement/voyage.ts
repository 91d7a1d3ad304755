/** Carries a ship or a hulk along a legal path, through whatever it meets. */
import { present } from '../../../../engine/collections.js';
import { travel, type Encounter } from '../../../../engine/encounters.js';
import { ahead } from '../../../../engine/geometry/points.js';
import { atMost, exceeds, tidy } from '../../../../engine/geometry/precision.js';
import { poseAt } from '../../../../engine/geometry/routes.js';
import type { Shape } from '../../../../engine/geometry/shapes.js';
import { leavesTable } from '../../../../engine/geometry/sweep.js';
import type { RuleEntry } from '../../../../engine/rulebook/parts.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import { en, phrase, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle, Feature } from '../../battle/battle.js';
import type { Ordnance } from '../../battle/ordnance.js';
import type { Ship } from '../../battle/ship.js';
import * as show from '../../marks.js';
import { cm, TERRAIN_KINDS } from '../../model/vocabulary.js';
import { catastrophicRule, settleWrecks } from '../damage/catastrophic.js';
import { putOutOfAction } from '../damage/hull.js';
import { strainSuperstructure } from '../damage/superstructure.js';
import { blastMarkersRule, markersOn } from '../general/blast-markers.js';
import { movingUnit, type Unit } from '../general/squadrons.js';
import { attackRun, concerns } from '../ordnance/attack-run.js';
import { flightRule } from '../ordnance/flight.js';
import { riskAsteroids, riskMarkers } from '../ordnance/hazards.js';
import { shapesOf, travelUntil, widenedBy } from '../ordnance/markers.js';
import { carryPatrols, patrolsOf } from '../ordnance/patrols.js';
import { forgetPartedTargets } from '../ordnance/salvoes.js';
import type { Leg } from './course.js';
import { leaveBattle } from './disengaging.js';
import { hindrances, ridesClouds, slipsThrough, startsHindered } from './gas-clouds.js';
import { gravityAllows, gravityRule } from './gravity.js';
import { asteroidsRule, crossAsteroids, enterRift, riskUnshielded } from './hazards.js';
import { SLOWING, speedRule } from './speed.js';
import { sharpestTurn, turningRule } from './turning.js';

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
  private slowed = false;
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
      else this.steer(amount, atMost(planned, this.travelled));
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
        carryPatrols(battle, ship, { heading: ship.heading, length }, this.travelled);
      },
    };
    travel(stretch, this.met);
    const length = tidy(this.travelled - start);
    battle.ruling.say(this.hulk ? catastrophicRule : speedRule, {
      by: ship,
      measurement: { of: 'distance', value: length, scale: 'CENTIMETRES' },
      marks: () => show.path(ship, [ahead(ship, ship.heading, -length), ship], cm(length)),
      text: en`${ship} has moved ${cm(length)}, to (${ship.x}, ${ship.y}).`
        .ru`${ship} проходит ${cm(length)}, в точку (${ship.x}; ${ship.y}).`,
    });
  }

  /** The dice may have stopped it short of the place, or damaged its helm on the way. */
  private steer(degrees: number, reached: boolean): void {
    const { battle, ship } = this;
    const allowed = reached ? Math.min(Math.abs(degrees), sharpestTurn(ship)) : 0;
    if (exceeds(Math.abs(degrees), allowed)) {
      battle.ruling.say(turningRule, {
        by: ship,
        text: reached
          ? en`${ship} has been damaged on the way, and can now turn ${allowed}°.`
              .ru`${ship} повреждён в пути и теперь может повернуть на ${allowed}°.`
          : en`${ship} stops short of its turn.`.ru`${ship} не доходит до места поворота.`,
      });
    }
    if (allowed > 0) this.turn(Math.sign(degrees) * allowed);
  }

  private turn(degrees: number, rule = turningRule): void {
    const { battle, ship } = this;
    ship.moveTo(ship, ship.heading + degrees);
    const way = degrees > 0 ? en`starboard`.ru`вправо` : en`port`.ru`влево`;
    battle.ruling.say(rule, {
      by: ship,
      measurement: { of: 'turn', value: degrees, scale: 'DEGREES' },
      because: rule === turningRule ? ship.statsChangedBy('turn') : [],
      marks: () => show.turning(ship, poseAt(ship, ship.heading - degrees), degrees),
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
    const obscured = isNew('markers') && (!this.hulk || patrolsOf(battle, ship).length > 0);
    const startsObscured = obscured && this.travelled === 0 && startsHindered(battle, ship);
    const toEdge = leavesTable(ship, ship.heading, battle.table);
    const ordnance = battle.liveOrdnance.filter((piece) => isNew(piece) && concerns(battle, piece, ship));
    const terrain = battle.terrain.filter((feature) => isNew(feature) && this.minds(feature));
    return [
      at('markers', startsObscured ? 0 : obscured ? reach(hindrances(battle, ship)) : Infinity, () => {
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
    if (kind === 'GAS_CLOUD') return ridesClouds(this.ship) && !this.met.has('markers');
    return kind === 'ASTEROID_FIELD' || kind === 'WARP_RIFT' || this.hulk;
  }

  private slow(rule: RuleEntry, by: Phrase, because: readonly Cause[] = []): void {
    const { battle, ship, travelled, plan } = this;
    if (this.slowed || atMost(plan.clear, plan.slowed)) return;
    this.slowed = true;
    this.limit = Math.max(travelled, plan.slowed);
    battle.ruling.say(rule, {
      by: ship,
      measurement: { of: 'distance', value: travelled, scale: 'CENTIMETRES' },
      modifiers: [{ rule, value: -SLOWING }],
      because,
      marks: () => show.standing(ship, ship, en`slowed`.ru`замедлен`),
      text: en`After ${cm(travelled)}, ${ship} is slowed by ${by}, and can go ${cm(this.limit)} in all.`
        .ru`Через ${cm(travelled)} ${by} замедляют ${ship}, и всего он может пройти ${cm(this.limit)}.`,
    });
  }

  /** Once in a move, whatever becomes of the ship. */
  private riskPatrols(): void {
    if (this.met.has('patrols')) return;
    this.met.add('patrols');
    for (const fighter of patrolsOf(this.battle, this.ship)) riskMarkers(this.battle, fighter);
  }

  private meetMarkers(): void {
    const { battle, ship } = this;
    this.met.add('markers');
    this.riskPatrols();
    if (this.hulk || ship.trait('weatherproof')) return;
    this.slow(blastMarkersRule, en`blast markers`.ru`бласт-маркеры`, markersOn(battle, ship).because);
    riskUnshielded(battle, ship);
  }

  private meetTerrain(feature: Feature): void {
    const { battle, ship } = this;
    if (feature.kind === 'ASTEROID_FIELD')
      for (const fighter of patrolsOf(battle, ship)) riskAsteroids(battle, fighter);
    if (this.hulk) {
      putOutOfAction(battle, ship, feature.kind === 'WARP_RIFT' ? 'LOST_IN_WARP' : 'DESTROYED');
      const what = phrase`${feature} (${TERRAIN_KINDS[feature.kind]})`;
      battle.ruling.say(catastrophicRule, {
        by: ship,
        target: feature,
        text: en`${ship} drifts into ${what}, and is gone.`.ru`${ship} гибнет на дрейфе: ${what}.`,
      });
    } else if (feature.kind === 'WARP_RIFT') enterRift(battle, ship, feature);
    else if (feature.kind === 'GAS_CLOUD') {
      this.riskPatrols();
      if (!slipsThrough(battle, ship, feature)) this.meetMarkers();
    } else if (!crossAsteroids(battle, ship, this.unit, feature) && ship.fighting)
      this.slow(asteroidsRule, en`asteroids`.ru`астероиды`);
  }

  private meetOrdnance(piece: Ordnance): void {
    const { battle, ship, travelled } = this;
    battle.ruling.say(flightRule, {
      by: ship,
      target: piece,
      measurement: { of: 'distance', value: travelled, scale: 'CENTIMETRES' },
      because: widenedBy(battle, piece),
      marks: () => [
        show.standing(ship, ship),
        show.touch(ship.base, present(shapesOf(battle, piece)[0]), cm(travelled)),
      ],
      text: en`After ${cm(travelled)}, ${ship} touches ${piece}.`.ru`Через ${cm(travelled)} ${ship} касается ${piece}.`,
    });
    attackRun(battle, piece, ship, true);
  }

  private leaveTable(): void {
    const { battle, ship } = this;
    if (this.hulk) {
      putOutOfAction(battle, ship, 'OFF_TABLE');
      const text = en`${ship} drifts off the table.`.ru`${ship} уносит дрейфом за край стола.`;
      battle.ruling.say(catastrophicRule, { by: ship, text });
    } else this.victoryPoints = leaveBattle(battle, [ship]);
  }
}
