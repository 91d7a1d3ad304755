import { flatMap, present, sum, withFields, type NonEmpty } from '../../../../engine/collections.js';
import { facing, frontCentre, type Face } from '../../../../engine/geometry/blocks.js';
import { least } from '../../../../engine/geometry/precision.js';
import { measured } from '../../../../engine/ruling/notes.js';
import { flag } from '../../../../engine/schema/builders.js';
import { dice } from '../../../../engine/text/nouns.js';
import { en, inches, phrase, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import * as show from '../../marks.js';
import { regroupCommanders } from '../commanders/regrouping.js';
import { riskCommander } from '../commanders/risk.js';
import { hasFlanks } from '../general/buildings.js';
import { addCasualties, dropExcess, shatteredRule, shatterLimit } from '../general/casualties.js';
import { awayFrom } from '../general/contact.js';
import { reachOf } from '../general/distances.js';
import { rollSaves, rollToHit, type Hits, type Throw } from '../general/hits-and-saves.js';
import { quarterOf } from '../general/sight.js';
import type { Verdict } from '../morale/break-table.js';
import { excessPenalty, takeBreakTest } from '../morale/break-test.js';
import { removeIfShattered } from '../morale/losing-units.js';
import { isFatal, submit } from '../morale/verdicts.js';
import type { Shot } from './aiming.js';
import { savesAgainstShots, shotModifiers } from './shot-modifiers.js';
import { sixesForceTest } from './sixes.js';
import { bandOf, missileDice, shootingRule, shortRange, weaponRange, weapons } from './weapons.js';

export interface Volley {
  readonly hits: number;
  readonly casualties: number;
  /** The target was moved, disordered or removed. */
  readonly stopped: boolean;
  /** It is still where it was, in order or not. */
  readonly held: boolean;
}

const shootingShatters = shatteredRule.setting('shooting-shatters', flag(), {
  default: true,
  basis: 'UNVERIFIED',
  description: en`Off, shooting never shatters a unit, which takes its break test instead.`
    .ru`Если выключено, стрельба не уничтожает отряд: вместо этого он проходит брейк-тест.`,
});

/** The target's quarter that the shot comes from. */
const faceStruck = ({ unit, target, view }: Shot): Face =>
  quarterOf(target, frontCentre(facing(unit, view?.face ?? 'FRONT')));

function showShot(battle: Battle, { unit, target, range, view }: Shot): show.Shown {
  const face = view?.face ?? 'FRONT';
  const [near, far] = [reachOf(battle.ruling, shortRange).length, weaponRange(battle.ruling, unit).length];
  return [
    view && [
      show.quarterOf(unit, face, target),
      near < far && show.reach(unit, face, near, en`short range ${inches(near)}`.ru`ближняя дистанция ${inches(near)}`),
      show.reach(unit, face, far, show.rangeOf(inches(far))),
      show.hindrance(battle, view.hiddenBy, en`hides a part`.ru`частично закрывает`),
    ],
    show.shot(unit, face, target, inches(range)),
  ];
}

function throwOf(battle: Battle, shot: Shot): Throw {
  const { ruling } = battle;
  const { unit, target, kind, range } = shot;
  const band = kind === 'CLOSING_SHOTS' ? 'short' : bandOf(ruling, range);
  const allRound = target.trait('frontAllRoundToMissiles') !== undefined || !hasFlanks(battle, target);
  const face = allRound ? 'FRONT' : faceStruck(shot);
  const attack = { battle, unit, target, kind, face, range, atShortRange: band === 'short' };
  const { count, because, limitedBy } = missileDice(battle, unit, band);
  const limited = limitedBy ? phrase` (${limitedBy.title})` : '';
  const reach = band === 'short' ? en`short`.ru`ближней` : en`long`.ru`дальней`;
  ruling.say(shootingRule, {
    by: unit,
    target,
    because: [
      ...because,
      shortRange,
      ...weaponRange(ruling, unit).because,
      ...(unit.data.moves ? ruling.row(weapons, unit.weapon).changedBy('mostMoves') : []),
    ],
    measurement: measured('range', range),
    marks: () => showShot(battle, shot),
    text: en`${target} is ${inches(range)} from ${unit}, which has ${dice(count)} at ${reach} range${limited}.`
      .ru`От ${unit} до ${target} ${inches(range)}: на ${reach} дистанции ${dice(count)}${limited}.`,
  });
  const text = en`${unit} shoots at ${target}`.ru`${unit} стреляет по ${target}`;
  return { attack, dice: count, text, ...shotModifiers(attack, shot) };
}

function reasonToTest(battle: Battle, unit: Unit, thrown: readonly Hits[], lost: number): Phrase | undefined {
  if (sixesForceTest(battle, unit, thrown)) return en`sixes`.ru`шестёрки`;
  if (lost === 0) return undefined;
  return unit.shaken
    ? en`shaken, with casualties from shooting`.ru`потрясён, потери от стрельбы`
    : unit.trait('testsOnAnyCasualty')?.rule.title;
}

function testUnderFire(battle: Battle, target: Unit, shots: NonEmpty<Shot>, why: Phrase): Verdict {
  const because = target.casualties >= shatterLimit(battle.ruling, target) ? [shootingShatters] : [];
  const nearest = present(least(shots, ({ range }) => range)[0]);
  const recoil = { heading: awayFrom(target, faceStruck(nearest)), supports: [] };
  const verdict = takeBreakTest(battle, target, {
    cause: 'SHOOTING',
    why,
    modifiers: excessPenalty(target),
    because,
    isFatal: (one) => isFatal(battle, target, one, recoil),
  });
  submit(battle, target, verdict, recoil);
  dropExcess(battle, target);
  return verdict;
}

/** All the shots at one target, its saves, and its one break test. */
export function fireVolley(battle: Battle, target: Unit, shots: NonEmpty<Shot>): Volley {
  const { ruling } = battle;
  const wasShaken = target.shaken;
  const thrown = flatMap(shots, (shot) => rollToHit([throwOf(battle, shot)]));
  const lost = rollSaves(battle, target, thrown, savesAgainstShots);
  const tally = { hits: sum(thrown.map(({ result }) => result.successes)), casualties: lost };
  addCasualties(battle, target, lost);
  if (ruling.setting(shootingShatters) && removeIfShattered(battle, target)) {
    regroupCommanders(battle);
    return withFields(tally, { stopped: true, held: false });
  }
  const exposed = target.shaken && !wasShaken ? battle.commandersWith(target) : [];
  const killed = exposed.filter((one) => riskCommander(battle, one, 'shooting'));
  const why = reasonToTest(battle, target, thrown, lost);
  if (!why) return withFields(tally, { stopped: false, held: true });
  const { result, disordered } = testUnderFire(battle, target, shots, why);
  regroupCommanders(battle, killed);
  return withFields(tally, { stopped: result !== 'HOLD' || disordered, held: result === 'HOLD' });
}
