/** The move of a pursuer that charges nobody. */
import { turnBetween } from '../../../../engine/geometry/points.js';
import { atMost, tidy } from '../../../../engine/geometry/precision.js';
import { lift, slide, type Slide } from '../../../../engine/geometry/routes.js';
import { measured } from '../../../../engine/ruling/notes.js';
import { en, inches, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Obstacle } from '../../battle/unit.js';
import * as show from '../../marks.js';
import { inDegrees } from '../../model/vocabulary.js';
import { fleeShortOf, panicsAt } from '../charge/faltering.js';
import { standDown } from '../damage/casualties.js';
import { crossTerrain } from '../damage/dangerous-terrain.js';
import { exitAt, leaveTable } from './leaving.js';
import { blockedPivotRule, lastLegal, legalPositionRule, nearestLegalHeading, pursuitGap } from './legal-position.js';
import { atTableEdge, pivoted, pursuitRule, type Chase, type Scene, type Sighting } from './looking-ahead.js';
import { frontMeets, sayMeeting } from './narrating.js';

export interface Ending {
  readonly result: 'MOVED' | 'PIVOTED' | 'CHARGED' | 'LEFT_TABLE';
  readonly rewound?: number;
  readonly obstacle?: string;
}

function turnShort(battle: Battle, { unit, heading: wanted }: Chase, backOnly: boolean): void {
  const { heading, legal, near, because } = nearestLegalHeading(battle, unit, wanted, backOnly);
  const short = Math.abs(turnBetween(heading, wanted));
  unit.moveTo(unit, heading);
  battle.ruling.say(blockedPivotRule, {
    by: unit,
    because,
    measurement: measured('short-of-heading', short, 'DEGREES'),
    marks: () => [
      near.map((thing) => show.spacing(thing, battle.ruling.setting(pursuitGap))),
      show.unpivoting(unit, wanted, en`stops ${inDegrees(short)} short`.ru`недоворот ${inDegrees(short)}`),
    ],
    text: legal
      ? en`${unit} takes the nearest legal heading, ${inDegrees(unit.heading)}, which is ${inDegrees(short)} short, and goes no farther.`
          .ru`${unit} берёт ближайший легальный курс ${inDegrees(unit.heading)}, не довернув ${inDegrees(short)}, и дальше не идёт.`
      : en`No nearer heading is legal, so ${unit} stays as it stood.`
          .ru`Более близкого легального курса нет, и ${unit} остаётся как стоял.`,
  });
}

function whyRewound({ ruling }: Battle, cleared: Obstacle | undefined): Phrase {
  const spacing = ruling.setting(pursuitGap);
  if (!cleared) return en`as it overhangs the table`.ru`так как он свисает со стола`;
  if (spacing === 0) return en`so as not to touch ${cleared}`.ru`чтобы не касаться ${cleared}`;
  return en`to be more than ${inches(spacing)} from ${cleared}`.ru`чтобы быть дальше ${inches(spacing)} от ${cleared}`;
}

/** Moves the unit along what is legal of its run, and returns that part. It may be none. */
function rewind(battle: Battle, chase: Chase, run: Slide): Slide | undefined {
  const { ruling } = battle;
  const { unit, heading } = chase;
  const { at, cleared, because } = lastLegal(battle, unit, run);
  const kept = slide(run.from, Math.max(0, at));
  const turned = !atMost(Math.abs(turnBetween(unit.heading, heading)), 0);
  if (at < run.length) {
    const rewound = tidy(run.length - kept.length);
    const reason = whyRewound(battle, cleared);
    const then = turned
      ? en`its pivot is taken back too`.ru`откатывается и разворот`
      : en`it stays where it stood`.ru`он остаётся где стоял`;
    const result =
      at < 0
        ? en`No point of its path is legal, so ${then}`.ru`На всём пути нет легального места, поэтому ${then}`
        : en`It ends ${inches(at)} on`.ru`В итоге пройдено ${inches(at)}`;
    ruling.say(legalPositionRule, {
      by: unit,
      target: cleared,
      because,
      measurement: measured('rewind', rewound),
      marks: () => [
        show.standing(unit, run.to, show.WOULD_END),
        cleared && show.spacing(cleared, ruling.setting(pursuitGap)),
        show.rewinding(unit, run, kept, en`rewound ${inches(rewound)}`.ru`откат ${inches(rewound)}`),
      ],
      text: en`${unit} is rewound ${inches(rewound)}, ${reason}. ${result}.`
        .ru`${unit} откатывается на ${inches(rewound)}, ${reason}. ${result}.`,
    });
  } else if (because.length > 0) {
    const text = en`${unit} may end there, with no rewind.`.ru`${unit} может остаться там без отката.`;
    ruling.say(legalPositionRule, { by: unit, because, text });
  }
  if (at >= 0) unit.moveTo(kept.to, kept.heading);
  else if (turned) turnShort(battle, chase, true);
  return at >= 0 ? kept : undefined;
}

export function runOn(battle: Battle, scene: Scene, chase: Chase, sighting: Sighting): Ending {
  const { ruling } = battle;
  const { unit, tested } = chase;
  const stood = lift(unit, unit);
  const run = slide(pivoted(chase), sighting.after);
  const obstacle = sighting.meets === 'OBSTRUCTION' ? sighting.obstacle : undefined;
  const exit = sighting.meets === 'TABLE_EDGE' ? exitAt(battle, unit, run.to) : undefined;
  standDown(unit);
  if (obstacle) sayMeeting(battle, chase, sighting, obstacle, frontMeets(unit, run.to, obstacle.shape));
  if (exit) sayMeeting(battle, chase, sighting, undefined, exit);
  if (!sighting.onPivot) {
    const text = en`${unit} goes ${inches(run.length)} straight ahead.`
      .ru`${unit} идёт прямо на ${inches(run.length)}.`;
    ruling.say(pursuitRule, {
      by: unit,
      measurement: measured('distance', run.length),
      text,
      marks: () => show.going(unit, [run], en`goes ${inches(run.length)}`.ru`идёт ${inches(run.length)}`),
    });
  }
  if (exit && !scene.random && ruling.setting(atTableEdge) === 'LEAVES') {
    unit.moveTo(run.to, run.heading);
    const entry = crossTerrain(battle, unit, [stood, run], { tested });
    if (entry && panicsAt(battle, unit, entry)) fleeShortOf(battle, unit, entry);
    if (!unit.onTable || unit.fleeing) return { result: 'MOVED' };
    leaveTable(battle, unit, exit);
    return { result: 'LEFT_TABLE' };
  }

  if (sighting.onPivot) turnShort(battle, chase, false);
  const kept = sighting.onPivot ? undefined : rewind(battle, chase, run);
  if (!scene.random) crossTerrain(battle, unit, [stood, kept ?? lift(stood.from, unit)], { tested });
  if (exit && !scene.random && unit.onTable) {
    unit.change({ postCombat: ['PIVOT'] });
    const text = en`${unit} stays on the table, and may pivot.`.ru`${unit} остаётся на столе и может развернуться.`;
    ruling.say(pursuitRule, { by: unit, because: [atTableEdge], text });
  }
  return {
    result: kept ? 'MOVED' : 'PIVOTED',
    rewound: tidy(run.length - (kept?.length ?? 0)),
    obstacle: obstacle?.id,
  };
}
