/** What slows a ship as blast markers do, and how the Eldar and their kin slip through gas. */
import type { Shape } from '../../../../engine/geometry/shapes.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle, Feature } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import { MADE_FOR } from '../../model/vocabulary.js';
import { markerShapes, markersOn, obscurants } from '../general/blast-markers.js';
import { touching } from '../general/contact.js';
import { shipFacts } from '../general/facts.js';
import { testLeadership } from '../general/leadership.js';
import { alone } from '../general/squadrons.js';

const ridingRule = book.rule('eldar-in-gas-clouds', 'SOURCED', {
  title: en`Eldar in gas clouds`.ru`Эльдары в газовых облаках`,
  statement: en`An Eldar or Dark Eldar ship that moves through a gas cloud tests Leadership, and escorts re-roll. If it passes, the cloud neither slows nor harms it.`
    .ru`Корабль эльдаров или тёмных эльдаров, идущий через газовое облако, проверяет лидерство; эскорты перебрасывают. При успехе облако не замедляет его и не вредит ему.`,
});

const cloudTest = ridingRule.test('gas-cloud-test', {
  description: en`2D6 against Leadership.`.ru`2D6 против лидерства.`,
  madeFor: MADE_FOR.ship,
  facts: shipFacts,
});

export const ridesClouds = (ship: Ship): boolean => !ship.isHulk && ship.trait('dodgesPhenomena') !== undefined;

/** What counts as a blast marker for this ship, whatever the dice say. */
export const hindrances = (battle: Battle, ship: Ship): Shape[] =>
  ridesClouds(ship) ? markerShapes(battle) : obscurants(battle);

export function startsHindered(battle: Battle, ship: Ship): boolean {
  const clouds = ridesClouds(ship) ? battle.features('GAS_CLOUD') : [];
  return markersOn(battle, ship).count > clouds.filter(({ shape }) => touching(battle, ship.base, shape)).length;
}

export const slipsThrough = (battle: Battle, ship: Ship, cloud: Feature): boolean =>
  testLeadership(battle, cloudTest, alone(ship), {
    rerolls: ship.stats.type === 'ESCORT' ? [{ which: 'FAILURES', rule: ridingRule }] : undefined,
    text: en`${ship} tries to slip through ${cloud}`.ru`${ship} пытается проскользнуть через ${cloud}`,
  });
