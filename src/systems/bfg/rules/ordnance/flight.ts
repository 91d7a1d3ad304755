/** Sweeps a salvo or a wave along its path, through everything that it meets, in order. */
import { present } from '../../../../engine/collections.js';
import { travel, type Encounter } from '../../../../engine/encounters.js';
import { ahead, bearing, distance, turnBetween, type Point } from '../../../../engine/geometry/points.js';
import { atMost, exceeds, least } from '../../../../engine/geometry/precision.js';
import { poseAt } from '../../../../engine/geometry/routes.js';
import type { Shape } from '../../../../engine/geometry/shapes.js';
import { leavesTable, type Travel } from '../../../../engine/geometry/sweep.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import { en, phrase, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle, Feature } from '../../battle/battle.js';
import type { Ordnance } from '../../battle/ordnance.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { cm, MADE_FOR, TERRAIN_KINDS } from '../../model/vocabulary.js';
import { markersOn, obscurants } from '../general/blast-markers.js';
import { attackRun, concerns } from './attack-run.js';
import { clash, wouldClash } from './clashes.js';
import { hazardsRule, reachOfTerrain, riskAsteroids, riskMarkers } from './hazards.js';
import { outlineOf, shapesOf, touches, travelUntil, widenedBy } from './markers.js';
import { arcVerdict } from './salvoes.js';

export const flightRule = book.rule('ordnance-movement', 'SOURCED', {
  title: en`Moving ordnance`.ru`Движение орднанса`,
  statement: en`Ordnance moves in both sides' Ordnance Phases, and deals at once with each thing that it touches, in order.`
    .ru`Орднанс ходит в фазах орднанса обеих сторон и сразу разбирается с каждым, кого касается, по порядку.`,
});

const ordnanceTarget = flightRule.decision('ordnance-target', {
  description: en`Which ship to attack first, of several touched at the same moment.`
    .ru`Какой из одновременно задетых кораблей атаковать первым.`,
  madeFor: MADE_FOR.ordnance,
  byDefault: en`The first on the board's list.`.ru`Первый в списке.`,
});

type Reach = (shapes: readonly Shape[]) => number;

export class Flight {
  flown = 0;
  private readonly met = new Set<unknown>();
  /** Not those that split off during the flight. */
  private readonly others: readonly Ordnance[];
  /** Touched at the start, and left alone on this stretch. */
  private parted: readonly (Ship | Ordnance)[] = [];
  private readonly hadSaved: boolean;
  /** Where each stretch began. */
  private readonly track: Point[] = [];

  constructor(
    private readonly battle: Battle,
    private readonly piece: Ordnance,
    private readonly goal?: Ship | Ordnance,
  ) {
    this.others = battle.liveOrdnance.filter((other) => other !== piece);
    this.hadSaved = piece.did('SAVE');
  }

  /** What has stopped still deals with all that it touches there. */
  private get stopped(): boolean {
    const { piece, goal } = this;
    return (piece.did('SAVE') && !this.hadSaved) || (goal !== undefined && (this.met.has(goal) || !goal.onTable));
  }

  ignore(pieces: readonly Ordnance[]): void {
    for (const piece of pieces) this.met.add(piece);
  }

  /** A marker on the launcher counts on every side of it, so nothing leaves without crossing it. */
  leaveLaunchers(): void {
    const { battle, piece } = this;
    const launchers = piece.data.justLaunched
      ? (piece.data.origins ?? []).flatMap(({ ship }) => battle.findShip(ship) ?? [])
      : [];
    const marked = launchers.map((ship) => markersOn(battle, ship)).find(({ count }) => count > 0);
    if (marked) riskMarkers(battle, piece, marked.because);
  }

  fly({ heading, length }: Travel): void {
    const { battle, piece } = this;
    const end = this.flown + length;
    this.track.push({ x: piece.x, y: piece.y });
    this.parted = this.flown === 0 && length > 0 ? this.partingFrom(heading) : [];
    const stretch = {
      left: () => (!piece.onTable ? -1 : this.stopped ? 0 : Math.max(0, end - this.flown)),
      ahead: (left: number, isNew: (thing: unknown) => boolean) =>
        this.encounters(
          { heading, length: left },
          length > 0,
          (thing) => isNew(thing) && !this.parted.some((other) => other === thing),
        ),
      advance: (more: number) => {
        this.flown += more;
        if (more > 0) piece.moveTo(battle.onTable(ahead(piece, heading, more)));
      },
    };
    travel(stretch, this.met);
  }

  /** Craft that a clash left side by side are free to part, and a new wave is not bound to a ship behind its own. */
  private partingFrom(heading: number): (Ship | Ordnance)[] {
    const { battle, piece } = this;
    if (piece.isSalvo) return [];
    const waves = this.others.filter((other) => other.onTable && !other.isSalvo);
    return [...waves, ...(piece.data.justLaunched ? battle.ships : [])].filter(
      (other) =>
        (atMost(distance(piece, other), 0) || atMost(90, Math.abs(turnBetween(heading, bearing(piece, other))))) &&
        outlineOf(battle, other).some((shape) => touches(battle, piece, shape)),
    );
  }

  private encounters(way: Travel, moving: boolean, isNew: (thing: unknown) => boolean): Encounter[] {
    const { battle, piece, goal } = this;
    const own = shapesOf(battle, piece);
    const reach: Reach = (shapes) => travelUntil(battle, own, way, shapes);
    const toEdge = leavesTable(piece, way.heading, battle.table);
    return [
      ...battle.terrain.filter(isNew).map((feature) => this.terrain(feature, way)),
      {
        with: 'markers',
        after: moving && isNew('markers') ? reach(obscurants(battle)) : Infinity,
        meet: () => {
          riskMarkers(battle, piece);
        },
      },
      ...this.others.filter((other) => isNew(other) && other.onTable).flatMap((other) => this.ordnance(other, reach)),
      ...this.ships(
        battle.ships.filter((ship) => isNew(ship) && concerns(battle, piece, ship)),
        reach,
      ),
      ...(goal?.onTable ? [{ with: goal, after: reach(outlineOf(battle, goal)), meet: () => undefined }] : []),
      {
        with: 'edge',
        after: exceeds(way.length, toEdge) ? toEdge : Infinity,
        meet: () => {
          this.leaveTable();
        },
      },
    ];
  }

  private terrain(feature: Feature, way: Travel): Encounter {
    const { battle, piece } = this;
    const { kind } = feature;
    const meet = (): void => {
      if (kind === 'ASTEROID_FIELD' && !piece.isSalvo) {
        riskAsteroids(battle, piece);
        return;
      }
      piece.remove();
      const what = phrase`${feature} (${TERRAIN_KINDS[kind]})`;
      battle.ruling.say(hazardsRule, {
        by: piece,
        target: feature,
        marks: () => this.showTrack(cm(this.flown)),
        text: en`After ${cm(this.flown)}, ${piece} is destroyed by ${what}.`
          .ru`Через ${cm(this.flown)} ${piece} гибнет: ${what}.`,
      });
    };
    return { with: feature, after: reachOfTerrain(battle, piece, way, feature), meet };
  }

  private ordnance(other: Ordnance, reach: Reach): Encounter[] {
    const { battle, piece } = this;
    if (!wouldClash(battle, piece, other) || (piece.isSalvo && !arcVerdict(battle, piece, other).inArc)) return [];
    const meet = (): void => {
      this.announce(other);
      clash(battle, piece, other);
    };
    return [{ with: other, after: reach(shapesOf(battle, other)), meet }];
  }

  private ships(ships: readonly Ship[], reach: Reach): Encounter[] {
    const { battle, piece } = this;
    const touched = ships.map((ship) => ({ ship, after: reach([ship.base]) })).filter(({ after }) => after < Infinity);
    const tied = least(touched, ({ after }) => after);
    const [first] = tied;
    if (!first) return [];
    const meet = (): void => {
      const text = en`${piece} touches several ships at once. Which does it attack first?`
        .ru`${piece} касается сразу нескольких кораблей. Какой он атакует первым?`;
      const ship = battle.ruling.pick(
        ordnanceTarget,
        piece,
        text,
        tied.map((one) => one.ship),
      );
      this.met.add(ship);
      this.announce(ship);
      attackRun(battle, piece, ship, false);
    };
    return [{ with: tied, after: first.after, meet }];
  }

  private showTrack(label?: Phrase): show.Shown {
    const { battle, piece, track, flown } = this;
    const [start = piece] = track;
    const [left, right] = piece.isSalvo ? present(shapesOf(battle, piece, poseAt(start, piece.heading))[0]).points : [];
    return [
      left && right && show.lane(piece, [left, right], piece.heading, flown),
      show.path(piece, [...track, piece], label),
    ];
  }

  private announce(target: Ship | Ordnance): void {
    const { battle, piece, flown } = this;
    battle.ruling.say(flightRule, {
      by: piece,
      target,
      measurement: { of: 'distance', value: flown, scale: 'CENTIMETRES' },
      because: widenedBy(battle, piece),
      marks: () => [
        this.showTrack(),
        show.touch(
          present(shapesOf(battle, piece)[0]),
          present(outlineOf(battle, target)[0]),
          en`after ${cm(flown)}`.ru`через ${cm(flown)}`,
        ),
      ],
      text: en`After ${cm(flown)}, ${piece} touches ${target}.`.ru`Через ${cm(flown)} ${piece} касается ${target}.`,
    });
  }

  private leaveTable(): void {
    const { battle, piece, flown } = this;
    piece.remove('OFF_TABLE');
    battle.ruling.say(flightRule, {
      by: piece,
      marks: () => this.showTrack(cm(flown)),
      text: en`After ${cm(flown)}, ${piece} leaves the table.`.ru`Через ${cm(flown)} ${piece} покидает стол.`,
    });
  }

  finish(because: readonly Cause[] = []): void {
    const { battle, piece, flown } = this;
    piece.mark('MOVE');
    if (!piece.onTable) return;
    piece.change({ justLaunched: undefined, ...(!piece.isSalvo && { origins: undefined }) });
    if (flown === 0) return;
    battle.ruling.say(flightRule, {
      by: piece,
      measurement: { of: 'distance', value: flown, scale: 'CENTIMETRES' },
      because,
      marks: () => this.showTrack(cm(flown)),
      text: en`${piece} has flown ${cm(flown)}.`.ru`${piece} пролетает ${cm(flown)}.`,
    });
  }
}
