import { present, sum, type NonEmpty } from '../../../../engine/collections.js';
import { ahead, normalise, turnBetween } from '../../../../engine/geometry/points.js';
import { atMost } from '../../../../engine/geometry/precision.js';
import { reject } from '../../../../engine/schema/bad-input.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ordnance } from '../../battle/ordnance.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { MOST_TORPEDOES } from '../../model/ordnance.js';
import { arcsRule, HALF_ARC, offCentre } from '../general/arcs.js';
import { asteroidsAround } from '../general/line-of-fire.js';
import { inAsteroidsRule } from '../shooting/targets.js';
import { capacityOf, launchFrom, launchRule, readyLaunchers, type Launcher } from './launching.js';
import { checkOwnHulks, shipsInPath, showRun } from './salvo-aim.js';

const splitRule = book.rule('split-salvoes', 'SOURCED', {
  title: en`Split salvoes`.ru`Разделение залпа`,
  statement: en`One ship's salvo of 7 or more may be split in two of at least 3 each, in different directions. Their first moves may not both reach one enemy ship.`
    .ru`Залп одного корабля силой от 7 можно разделить на два, не слабее 3 каждый, в разных направлениях. В первое движение они не могут оба дойти до одного вражеского корабля.`,
});

export const boardingTorpedoesRule = book.rule('boarding-torpedoes', 'SOURCED', {
  title: en`Boarding torpedoes`.ru`Абордажные торпеды`,
  statement: en`They may turn 45° before each move but the first, and the move is then measured at the marker's outer edge. They pass friendly ships and hulks, and make a raid for each hit.`
    .ru`Могут поворачивать на 45° перед каждым движением, кроме первого; тогда движение меряется по внешнему краю маркера. Минуют свои корабли и остовы и за каждое попадание совершают налёт.`,
});

const LEAST_TO_SPLIT = 7;
const LEAST_SPLIT = 3;

export interface WrittenSalvo {
  readonly heading?: number;
  readonly strength?: number;
}

function bearing(
  battle: Battle,
  { ship, weapons }: Launcher,
  headings: readonly number[],
  boarding: boolean,
): Launcher {
  const { ruling } = battle;
  if (asteroidsAround(battle, ship)) {
    ruling.forbid(inAsteroidsRule, 'CANNOT_FIRE', {
      by: ship,
      text: en`${ship} cannot launch torpedoes among asteroids.`
        .ru`${ship} не может запускать торпеды среди астероидов.`,
    });
  }
  const fitted = weapons.filter(({ traits }) => !boarding || traits.includes('BOARDING'));
  if (fitted.length === 0) {
    ruling.forbid(boardingTorpedoesRule, 'NO_SUCH_WEAPON', {
      by: ship,
      text: en`${ship} has no boarding torpedoes.`.ru`У ${ship} нет абордажных торпед.`,
    });
  }
  const off = fitted.map(({ arcs }) => Math.max(...headings.map((heading) => offCentre(ship.heading, arcs, heading))));
  const measured = Math.min(...off);
  if (!atMost(measured, HALF_ARC)) {
    ruling.forbid(arcsRule, 'OUT_OF_ARC', {
      by: ship,
      limit: { measured, allowed: HALF_ARC, scale: 'DEGREES' },
      marks: () => [
        fitted.map(({ arcs, speed }) => show.fieldOfFire(ship, arcs, speed)),
        headings.map((heading) =>
          show.shot(ship, ahead(ship, heading, present(fitted[0]).speed), show.degrees(heading)),
        ),
      ],
      text: en`The heading is ${measured - HALF_ARC}° outside the torpedo arc of ${ship}.`
        .ru`Направление на ${measured - HALF_ARC}° выходит за сектор торпед ${ship}.`,
    });
  }
  return { ship, weapons: fitted.filter((_, index) => atMost(off[index] ?? Infinity, HALF_ARC)) };
}

function checkSplit(
  { ruling }: Battle,
  ships: readonly Ship[],
  salvoes: readonly Required<WrittenSalvo>[],
  capacity: number,
): void {
  const [first, second] = salvoes;
  if (!first || !second) return;
  const weakest = Math.min(first.strength, second.strength);
  const limit =
    capacity < LEAST_TO_SPLIT
      ? { measured: capacity, allowed: LEAST_TO_SPLIT }
      : weakest < LEAST_SPLIT && { measured: weakest, allowed: LEAST_SPLIT };
  if (!limit && ships.length === 1 && turnBetween(first.heading, second.heading) !== 0) return;
  ruling.object(splitRule, 'CANNOT_SPLIT', {
    by: ships[0],
    text: splitRule.statement,
    ...(limit && { limit: { ...limit, scale: 'COUNT' } }),
  });
}

function checkHalves(battle: Battle, lead: Ship, [first, second]: readonly Ordnance[]): void {
  if (!first || !second) return;
  const reached = shipsInPath(battle, second);
  const target = shipsInPath(battle, first).find((ship) => ship.side !== lead.side && reached.includes(ship));
  if (!target) return;
  battle.ruling.object(splitRule, 'SPLIT_AT_ONE_TARGET', {
    by: lead,
    marks: () => [[first, second].map(showRun), show.culprit(target.base)],
    text: en`Both halves of the salvo would attack ${target}.`.ru`Обе половины залпа атаковали бы ${target}.`,
  });
}

export function launchTorpedoes(
  battle: Battle,
  ships: Readonly<NonEmpty<Ship>>,
  written: readonly WrittenSalvo[],
  boarding: boolean,
): Ordnance[] {
  const { ruling } = battle;
  const [lead] = ships;
  const unsized = written.length > 1 ? written.findIndex(({ strength }) => strength === undefined) : -1;
  if (unsized >= 0) reject(`/action/salvoes/${unsized}/strength`, 'Each half of a split salvo needs its "strength".');
  const headings = written.map(({ heading = lead.heading }) => normalise(heading));
  const launchers = readyLaunchers(battle, ships, 'TORPEDOES').map((launcher) =>
    bearing(battle, launcher, headings, boarding),
  );
  const allowed = Math.min(MOST_TORPEDOES, capacityOf(battle, launchers));
  const salvoes = written.map(({ strength = allowed }, index) => ({
    strength,
    heading: headings[index] ?? lead.heading,
  }));
  const measured = sum(salvoes.map(({ strength }) => strength));
  if (measured > allowed) {
    ruling.object(launchRule, 'TOO_MANY', {
      by: lead,
      limit: { measured, allowed, scale: 'COUNT' },
      text: en`The tubes hold strength ${allowed}, not ${measured}.`.ru`Сила аппаратов — ${allowed}, а не ${measured}.`,
    });
  }
  checkSplit(battle, ships, salvoes, allowed);
  ruling.proceed();

  const speed = Math.min(...launchers.flatMap(({ weapons }) => weapons.map((weapon) => weapon.speed)));
  const start = launchFrom(launchers, lead, 'TORPEDOES');
  const kind = boarding ? 'BOARDING_TORPEDOES' : 'TORPEDOES';
  const launched = salvoes.map(({ heading, strength }) =>
    battle.addOrdnance({ ...start, kind, heading, strength, speed }),
  );
  checkHalves(battle, lead, launched);
  for (const salvo of launched) checkOwnHulks(battle, lead, salvo);
  ruling.proceed();

  for (const salvo of launched) {
    const { heading, strength } = salvo;
    ruling.say(launchRule, {
      by: lead,
      target: salvo,
      marks: () => [
        launchers.map(({ ship, weapons }) => weapons.map(({ arcs }) => show.fieldOfFire(ship, arcs, speed))),
        show.shot(salvo, ahead(salvo, heading, speed), en`will run on ${heading}°`.ru`пойдёт курсом ${heading}°`),
      ],
      text: en`${lead} launches ${salvo}, of strength ${strength}, on heading ${heading}°.`
        .ru`${lead} запускает ${salvo} силой ${strength} курсом ${heading}°.`,
    });
  }
  return launched;
}
