import { edgeOf, frontCentre } from '../../../../engine/geometry/blocks.js';
import { nearestOnSegment } from '../../../../engine/geometry/points.js';
import { en, listed } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import * as show from '../../marks.js';
import { FACE_NAMES } from '../../model/vocabulary.js';
import { contactsOf } from '../general/contact.js';
import type { Arrival } from '../movement/plotting.js';
import { chargingRule } from './who-may-charge.js';

/** Lines a charger up, and starts the combat for it and for any enemy that was free. */
export function engage(battle: Battle, unit: Unit, { target, face, berth, because }: Arrival): void {
  const enemies = contactsOf(battle, unit, berth).map(({ other }) => other);
  const wereFree = enemies.filter((enemy) => contactsOf(battle, enemy).every(({ other }) => other === unit));
  for (const one of [unit, ...wereFree]) {
    one.change({ roundsFought: undefined, wonLastRound: undefined, mayReform: undefined });
  }
  battle.place(unit, berth, berth.heading);
  unit.change({ charging: true });
  const rest = enemies.filter((enemy) => enemy !== target);
  const too = rest.length > 0 ? en` It also engages ${listed(rest)}.`.ru` В бой втянуты также: ${listed(rest)}.` : '';
  battle.ruling.say(chargingRule, {
    by: unit,
    target,
    because,
    at: nearestOnSegment(frontCentre(berth), ...edgeOf(target, face)),
    marks: () =>
      show.seam(target, face, unit.outline, en`charges the ${FACE_NAMES[face]}`.ru`атака: ${FACE_NAMES[face]}`),
    text: en`${unit} charges home, and lines up on the ${FACE_NAMES[face]} of ${target}.${too}`
      .ru`${unit} доходит до ${target} (${FACE_NAMES[face]}) и выравнивается.${too}`,
  });
  for (const one of [unit, ...enemies]) one.trait('onContact')?.value(battle, one);
}
