import { groupBy } from '../../../../engine/collections.js';
import { exceeds } from '../../../../engine/geometry/precision.js';
import { field, model, output, type Static } from '../../../../engine/schema/builders.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { suffer, type Losses } from '../damage/casualties.js';
import { isEngaged } from '../general/contact.js';
import { requireEnemy, requireInPlay } from '../general/in-play.js';
import { rangeBetween } from '../general/measuring.js';
import { settlePanic } from '../psychology/panic.js';
import { whyHeld } from '../psychology/shaken.js';
import { objectAgain, requireOwnTurn, requirePhase } from '../turn/sequence.js';
import { cannotShoot, outOfRange, shootingRule, takeAim, unseen, type Aim, type Shot } from './aiming.js';
import { GUNS, smallArms } from './artillery.js';
import { BREATH_RANGE, breathe, breathersAt, choosesToBreathe, hasBreath } from './breath.js';
import { engineerFor, misfire } from './misfire.js';

export const Volley = model('NinthAgeVolley', 'Dice thrown together at one target.', {
  shooter: output.text(),
  target: output.text(),
  dice: field(output.integer(), 'Shots fired, before house rules.'),
  hits: output.integer(),
});

export type Volley = Static<typeof Volley>;

function whyHoldFire(battle: Battle, unit: Unit): Phrase | undefined {
  if (unit.did('REFORM')) return en`it has reformed`.ru`он перестроился`;
  return (
    whyHeld(battle, unit) ??
    (unit.did('ENGAGED') ? en`it has been engaged this turn`.ru`в этот ход он был в бою` : undefined)
  );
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
      text: en`${target} is engaged in combat.`.ru`${target} связан боем.`,
    });
  }
  const aim = takeAim(battle, shot);
  const unarmed = {
    code: 'NO_SUCH_WEAPON',
    objection: cannotShoot(unit, en`it has no such weapon ready`.ru`у него нет такого оружия наготове`),
  };
  let fault = aim.firers.length > 0 || shot.breath ? undefined : (aim.fault ?? unarmed);
  if (shot.breath && breathersAt(battle, unit, target).length === 0) {
    const range = rangeBetween(unit, target);
    if (!unit.members.some(hasBreath)) fault = unarmed;
    else
      fault = exceeds(range, BREATH_RANGE)
        ? { code: 'OUT_OF_RANGE', objection: outOfRange(unit, target, range, BREATH_RANGE) }
        : unseen(unit, target);
  }
  if (fault) ruling.object(shootingRule, fault.code, fault.objection);
  return aim;
}

/** `aim` is taken afresh unless given, since earlier shots may have changed the table. */
export function fire(battle: Battle, shot: Shot, aim?: Aim): Volley[] {
  const { unit, target } = shot;
  const able = unit.onTable && target.onTable && !whyHoldFire(battle, unit);
  const firers = able ? (aim ?? takeAim(battle, shot)).firers : [];
  const breathers = able && shot.breath ? breathersAt(battle, unit, target) : [];
  if (firers.length + breathers.length === 0) {
    const text = en`${unit} can no longer shoot at ${target}.`.ru`${unit} уже не может стрелять по ${target}.`;
    battle.ruling.say(shootingRule, { by: unit, target, text });
    return [];
  }
  unit.mark(shot.reacting ? 'STAND_AND_SHOOT' : 'SHOOT');
  const losses: Losses = new Map();
  const engineer = firers.some(({ weapon }) => weapon.artillery) ? engineerFor(battle, unit) : undefined;
  const fired = firers.map((group) => {
    const { artillery } = group.weapon;
    return { by: group.attack.by, result: (artillery ? GUNS[artillery] : smallArms)(battle, group, losses, engineer) };
  });
  for (const stands of groupBy(breathers, ({ pool }) => pool.piece)) {
    const by = stands[0].pool.piece;
    fired.push({ by, result: { dice: 0, hits: breathe(battle, by, stands.length, target, false, losses) } });
  }
  suffer(battle, target, losses, { from: unit, inCombat: false });
  for (const { by, result } of fired)
    if (result.misfire && by.onTable) misfire(battle, by, engineer !== undefined, result.misfire);
  settlePanic(battle);
  return fired.map(({ by, result }) => ({ shooter: by.id, target: target.id, dice: result.dice, hits: result.hits }));
}

export const canStandAndShoot = (battle: Battle, unit: Unit, target: Unit): boolean =>
  !whyHoldFire(battle, unit) &&
  (takeAim(battle, { unit, target, reacting: true }).firers.length > 0 || breathersAt(battle, unit, target).length > 0);

export function standAndShoot(battle: Battle, unit: Unit, target: Unit): void {
  const aim = takeAim(battle, { unit, target, reacting: true });
  const [breather] = breathersAt(battle, unit, target);
  const breath = breather && (aim.firers.length === 0 || choosesToBreathe(battle, breather.pool.piece));
  fire(battle, { unit, target, reacting: true, breath }, aim);
}
