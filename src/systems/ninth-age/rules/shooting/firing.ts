import { groupBy, keysOf } from '../../../../engine/collections.js';
import { exceeds } from '../../../../engine/geometry/precision.js';
import { gap } from '../../../../engine/geometry/shapes.js';
import { choice, field, model, optional, output, type Static } from '../../../../engine/schema/builders.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import * as show from '../../marks.js';
import { suffer, type Losses } from '../damage/casualties.js';
import { isEngaged } from '../general/contact.js';
import { requireEnemy, requireInPlay } from '../general/in-play.js';
import { outlookOf } from '../general/outlook.js';
import { settlePanic } from '../psychology/panic.js';
import { isShakenIn, whyHeld } from '../psychology/shaken.js';
import { objectAgain, requireOwnTurn, requirePhase } from '../turn/sequence.js';
import {
  cannotShoot,
  hasReformed,
  outOfRange,
  REFORMED,
  shootingRule,
  takeAim,
  unseen,
  type Aim,
  type Fault,
  type Shot,
} from './aiming.js';
import { GUNS, smallArms } from './artillery.js';
import { BREATH_RANGE, breathe, breathersAt, choosesToBreathe, mayBreatheAtRange } from './breath.js';
import { engineerFor } from './engineer.js';
import { explainBearing } from './hitting.js';
import { modelsSlain, panicCaused, woundsCaused } from './measures.js';
import { misfire, MISFIRES } from './misfire.js';

export const Volley = model('NinthAgeVolley', 'Dice thrown together at one target.', {
  shooter: output.text(),
  target: output.text(),
  weapon: optional(output.text(), 'Absent: a Breath Attack.'),
  dice: field(output.integer(), 'Shots fired, before house rules.'),
  hits: field(output.integer(), 'With all that an Area Attack or Battle Focus makes of them.'),
  misfire: optional(choice('NinthAgeMisfire', keysOf(MISFIRES))),
});

export type Volley = Static<typeof Volley>;

function whyHoldFire(battle: Battle, unit: Unit): Phrase | undefined {
  if (unit.members.every((piece) => hasReformed(unit, piece))) return REFORMED;
  const allShaken = unit.members.every((piece) => isShakenIn(unit, piece));
  return (
    whyHeld(battle, unit, allShaken) ??
    (unit.did('ENGAGED') ? en`it has been engaged this turn`.ru`в этот ход он был в бою` : undefined)
  );
}

const unarmed = (unit: Unit): Fault => ({
  code: 'NO_SUCH_WEAPON',
  objection: cannotShoot(unit, en`it has no such weapon ready`.ru`у него нет такого оружия наготове`),
});

function breathFault(battle: Battle, shot: Shot): Fault | undefined {
  const { unit, target } = shot;
  if (breathersAt(battle, shot).length > 0) return undefined;
  const stands = unit.layout.stands.filter(({ pool }) => mayBreatheAtRange(unit, pool.piece));
  if (stands.length === 0) return unarmed(unit);
  const range = Math.min(...stands.map((stand) => gap(unit.shapeOf(stand), target.shape)));
  return exceeds(range, BREATH_RANGE)
    ? { code: 'OUT_OF_RANGE', objection: outOfRange(unit, target, range, BREATH_RANGE) }
    : unseen(battle, outlookOf(battle, unit, target));
}

/** Objects to what is illegal in a shot. */
export function checkShot(battle: Battle, shot: Shot): Aim {
  const { ruling } = battle;
  const { unit, target } = shot;
  requireInPlay(battle, unit);
  requirePhase(battle, unit, 'SHOOTING');
  requireOwnTurn(battle, unit);
  requireEnemy(battle, unit, target);
  if (unit.did('SHOOT')) objectAgain(battle, unit, en`shooting`.ru`стрельба`);
  const why = whyHoldFire(battle, unit);
  if (why) ruling.forbid(shootingRule, 'CANNOT_FIRE', cannotShoot(unit, why));
  if (isEngaged(battle, target)) {
    ruling.forbid(shootingRule, 'TARGET_ENGAGED', {
      by: unit,
      marks: () => show.culprit(target.shape, en`engaged`.ru`в бою`),
      text: en`${target} is engaged in combat.`.ru`${target} связан боем.`,
    });
  }
  const aim = takeAim(battle, shot);
  const weaponFault = aim.firers.length > 0 ? undefined : (aim.fault ?? unarmed(unit));
  const fault = shot.breath ? breathFault(battle, shot) : weaponFault;
  if (fault) ruling.object(shootingRule, fault.code, fault.objection);
  return aim;
}

function takeLosses(battle: Battle, { unit, target }: Shot, losses: Losses, isLast: boolean): void {
  const { ruling } = battle;
  for (const measure of [woundsCaused, panicCaused]) ruling.tally(measure, target, 0);
  for (const [{ piece }, lost] of losses) ruling.tally(woundsCaused, piece, lost);
  if (isLast) ruling.settle(woundsCaused);
  const standing = target.members.map((piece) => ({ piece, models: piece.models }));
  suffer(battle, target, losses, { from: unit, inCombat: false });
  for (const { piece, models } of standing) ruling.tally(modelsSlain, piece, models - piece.models);
  if (isLast) ruling.settle(modelsSlain);
}

/** `aim` is taken afresh unless given, since earlier shots may have changed the table. `isLast`: no shot follows. */
export function fire(battle: Battle, shot: Shot, aim?: Aim, isLast = false): Volley[] {
  const { unit, target } = shot;
  const able = unit.onTable && target.onTable && !whyHoldFire(battle, unit);
  const { firers, notes } = able ? (aim ?? takeAim(battle, shot)) : { firers: [], notes: [] };
  const breathers = able && shot.breath ? breathersAt(battle, shot) : [];
  if (firers.length + breathers.length === 0) {
    const text = en`${unit} can no longer shoot at ${target}.`.ru`${unit} уже не может стрелять по ${target}.`;
    battle.ruling.say(shootingRule, { by: unit, target, text });
    return [];
  }
  unit.mark(shot.reacting ? 'STAND_AND_SHOOT' : 'SHOOT');
  for (const note of notes) battle.ruling.say(shootingRule, note);
  const losses: Losses = new Map();
  const engineer = firers.some(({ weapon }) => weapon.artillery) ? engineerFor(battle, unit) : undefined;
  const fired = firers.map((group) => {
    const { artillery } = group.weapon;
    explainBearing(battle, group);
    return { group, result: (artillery ? GUNS[artillery] : smallArms)(battle, group, losses, engineer) };
  });
  const breaths = groupBy(breathers, ({ pool }) => pool.piece).map((stands): Volley => {
    const by = stands[0].pool.piece;
    const hits = breathe(battle, by, stands.length, target, false, losses);
    return { shooter: by.id, target: target.id, dice: 0, hits };
  });
  takeLosses(battle, shot, losses, isLast);
  const volleys = fired.map(({ group, result: { dice, hits, mishap } }): Volley => {
    const { by, weapon } = group.attack;
    const volley: Volley = { shooter: by.id, target: target.id, weapon, dice, hits };
    if (mishap && by.onTable) volley.misfire = misfire(battle, group, mishap, engineer !== undefined);
    return volley;
  });
  settlePanic(battle, (routed) => {
    for (const piece of routed) battle.ruling.tally(panicCaused, piece, 1);
    if (isLast) battle.ruling.settle(panicCaused);
  });
  return [...volleys, ...breaths];
}

export function canStandAndShoot(battle: Battle, unit: Unit, target: Unit): boolean {
  const shot = { unit, target, reacting: true };
  return (
    !whyHoldFire(battle, unit) && (takeAim(battle, shot).firers.length > 0 || breathersAt(battle, shot).length > 0)
  );
}

export function standAndShoot(battle: Battle, unit: Unit, target: Unit): void {
  const shot = { unit, target, reacting: true };
  const aim = takeAim(battle, shot);
  const [breather] = breathersAt(battle, shot);
  const breath = breather && (aim.firers.length === 0 || choosesToBreathe(battle, breather.pool.piece));
  fire(battle, { ...shot, breath }, aim);
}
