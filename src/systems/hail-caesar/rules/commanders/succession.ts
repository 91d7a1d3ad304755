import { clamp } from '../../../../engine/collections.js';
import { facing, frontCentre } from '../../../../engine/geometry/blocks.js';
import { tidyPoint } from '../../../../engine/geometry/points.js';
import { atMost } from '../../../../engine/geometry/precision.js';
import { measured } from '../../../../engine/ruling/notes.js';
import { en, inches } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Commander } from '../../battle/commander.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { apart, Inches, nearestOf, reachOf } from '../general/distances.js';
import { modifier } from '../general/modifiers.js';
import { commandersRule, leadershipOf } from './leadership.js';

const successionRule = book.rule('escape-and-succession', 'SOURCED', {
  title: en`Escape and succession`.ru`Бегство и преемник`,
  statement: en`A commander who outlives his unit flees to the nearest unit of his division, and is captured if none is within his move. A successor to one who is killed or captured appears beside a unit of the division, with 1 less leadership. By our reading, both wait for the break tests of that round or volley, and the moves that they force.`
    .ru`Командир, переживший свой отряд, бежит к ближайшему отряду своей дивизии, а если до него не дойти, попадает в плен. Преемник убитого или пленённого появляется возле отряда дивизии с рейтингом на 1 меньше. В нашем прочтении то и другое происходит после брейк-тестов этого раунда или залпа и вызванных ими движений.`,
});

export const commanderMove = commandersRule.setting('commander-move', Inches, {
  default: 24,
  description: en`How far a commander moves, or flees.`.ru`Как далеко командир движется или бежит.`,
});

const successorPenalty = modifier(
  successionRule,
  'successor-leadership',
  -1,
  en`Added to the leadership of each successor.`.ru`Прибавляется к рейтингу каждого преемника.`,
);

const nearestOwn = (battle: Battle, commander: Commander): Unit | undefined =>
  nearestOf(
    battle.units.filter((unit) => unit.onTable && commander.leads(unit)),
    commander,
  );

export function appointSuccessor(battle: Battle, commander: Commander): void {
  const { ruling, table } = battle;
  const unit = nearestOwn(battle, commander);
  if (!unit) {
    const text = en`No unit of his division is left, so nobody succeeds ${commander}.`
      .ru`Отрядов в дивизии не осталось, поэтому преемника у ${commander} нет.`;
    ruling.say(successionRule, { by: commander, text });
    return;
  }
  // A hero's attacks are his own, and do not pass with the command.
  const { side, division, general, tags } = commander.data;
  const { value, because } = leadershipOf(ruling, commander);
  const leadership = clamp(value + ruling.setting(successorPenalty), 1, 12);
  const behind = tidyPoint(frontCentre(facing(unit, 'REAR')));
  const place = { x: clamp(behind.x, 0, table.width), y: clamp(behind.y, 0, table.depth), heading: unit.heading };
  const stem = `${Array.from(commander.id.replace(/-successor-\d+$/, ''))
    .slice(0, 80)
    .join('')}-successor`;
  const successor = battle.addCommander(stem, { side, division, general, leadership, tags, ...place });
  successor.mark('ORDERS_ENDED');
  ruling.say(successionRule, {
    by: successor,
    because: [successorPenalty, ...because],
    text: en`${successor} takes over from ${commander} beside ${unit}, with leadership ${leadership}.`
      .ru`${successor} сменяет ${commander} возле ${unit} с рейтингом ${leadership}.`,
  });
}

export function escape(battle: Battle, commander: Commander): void {
  const unit = nearestOwn(battle, commander);
  const length = unit && apart(commander, unit);
  const { length: most, because } = reachOf(battle.ruling, commanderMove);
  const safe = unit !== undefined && length !== undefined && atMost(length, most);
  battle.ruling.say(successionRule, {
    by: commander,
    target: unit,
    because,
    measurement: length === undefined ? undefined : measured('distance', length),
    text: safe
      ? en`${commander} flees ${inches(length)} to ${unit}, and joins it.`
          .ru`${commander} бежит на ${inches(length)} к ${unit} и присоединяется к нему.`
      : en`${commander} has no unit of his division within ${inches(most)}, and is captured.`
          .ru`В пределах ${inches(most)} от ${commander} нет отрядов его дивизии, и он попадает в плен.`,
  });
  if (safe) commander.join(unit);
  else {
    commander.change({ state: 'CAPTURED', joined: undefined });
    appointSuccessor(battle, commander);
  }
}
