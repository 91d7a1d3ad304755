/** Works through planned fire volley by volley, as the board changes under it. */
import { isNonEmpty } from '../../../../engine/collections.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import { book } from '../../book.js';
import { halved } from '../../model/vocabulary.js';
import { kindFiredAt, stifled, type Fire } from './fire-plan.js';
import { halvingsOf } from './guns.js';
import { applyPriority } from './priority.js';
import { inReach, stillThere } from './targets.js';
import { fireVolley, recordFire, type VolleyResult } from './volley.js';

const lostFireRule = book.rule('lost-fire', 'OUR_READING', {
  title: en`Lost fire`.ru`Пропавший выстрел`,
  statement: en`Shots are made in the order given. One that earlier dice have made impossible is lost.`
    .ru`Выстрелы делаются в заданном порядке. Тот, что стал невозможен из-за прежних бросков, пропадает.`,
});

function whyLost(battle: Battle, fire: Fire): Phrase | undefined {
  const { gun, target } = fire;
  if (!gun.ship.fighting) return en`the ship is out of action`.ru`корабль выведен из боя`;
  if (stillThere(target).length === 0) return en`the target is already destroyed`.ru`цель уже уничтожена`;
  if (stifled(battle, gun.ship) || inReach(battle, gun, target).length === 0)
    return en`it can no longer fire at the target`.ru`оружие больше не может стрелять по цели`;
  return kindFiredAt(fire)
    ? en`such weapons have fired at that target already`.ru`такое оружие по этой цели уже стреляло`
    : undefined;
}

function lose(battle: Battle, fire: Fire, reason: Phrase): void {
  const {
    gun: { ship, weapon },
    target,
  } = fire;
  battle.ruling.say(lostFireRule, {
    by: ship,
    target,
    text: en`The shot of ${weapon} by ${ship} at ${target} is lost: ${reason}.`
      .ru`Выстрел ${ship} из ${weapon} по ${target} пропадает: ${reason}.`,
  });
  recordFire(fire);
}

/** An explosion earlier in the action may have crippled the firer, or made it brace. */
function weakened(battle: Battle, fire: Fire): Fire {
  const halvings = halvingsOf(battle, fire.gun.ship);
  const more = halvings.length - fire.gun.halvings.length;
  return more > 0 ? { ...fire, gun: { ...fire.gun, halvings }, strength: halved(fire.strength, more) } : fire;
}

export function openFire(battle: Battle, planned: readonly Fire[]): VolleyResult[] {
  const results: VolleyResult[] = [];
  let queue = planned;
  while (isNonEmpty(queue)) {
    const { shot } = queue[0];
    // Priority is settled for all the unit's weapons of these kinds, since a failure brings split fire back together.
    const kinds = queue.filter((fire) => fire.shot === shot).map(({ gun }) => gun.weapon.kind);
    const related = (fire: Fire): boolean => fire.shot.unit.id === shot.unit.id && kinds.includes(fire.gun.weapon.kind);
    const directed: readonly Fire[] = queue.map((fire, index, all) =>
      related(fire) && fire.gun.ship.fighting
        ? applyPriority(battle, fire, { before: all.slice(0, index), rest: all.slice(index) })
        : fire,
    );

    const own = directed.filter((fire) => fire.shot === shot && fire.target.id === directed[0]?.target.id);
    const volley = directed.filter(
      (fire) =>
        related(fire) &&
        own.some(({ gun, target }) => target.id === fire.target.id && gun.weapon.kind === fire.gun.weapon.kind),
    );
    queue = directed.filter((fire) => !volley.includes(fire));
    const judged = volley.map((fire) => ({ fire, reason: whyLost(battle, fire) }));
    for (const { fire, reason } of judged) if (reason) lose(battle, fire, reason);
    const fires = judged.filter(({ reason }) => !reason).map(({ fire }) => weakened(battle, fire));
    if (isNonEmpty(fires)) results.push(fireVolley(battle, fires));
  }
  return results;
}
