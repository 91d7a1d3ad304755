import { distance } from '../../../../engine/geometry/points.js';
import { atMost, ranked } from '../../../../engine/geometry/precision.js';
import { circle } from '../../../../engine/geometry/shapes.js';
import { oneOf } from '../../../../engine/schema/builders.js';
import { hits } from '../../../../engine/text/nouns.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { cm, MADE_FOR } from '../../model/vocabulary.js';
import { directionOf } from '../general/arcs.js';
import { shipFacts } from '../general/facts.js';
import { areaEffectsRule } from '../general/line-of-fire.js';
import { offerBrace } from '../orders/brace.js';
import { strike } from './strike.js';

const explosionsRule = book.rule('explosions', 'SOURCED', {
  title: en`Explosions`.ru`Взрывы`,
  statement: en`Every ship whose base is within 3D6 cm of an exploding ship's stem takes a lance attack, whatever lies between. Shields work; holofields do not.`
    .ru`Каждый корабль, база которого в пределах 3D6 см от пина взорвавшегося, попадает под атаку лэнсов, что бы ни лежало между ними. Щиты работают, голополя — нет.`,
});

const explosionReach = explosionsRule.setting('explosion-reach', oneOf(['STEM', 'BASE']), {
  default: 'BASE',
  description: en`Whether an explosion must reach a ship's stem, or only its base.`
    .ru`Должен ли взрыв достать до пина корабля или хватит его базы.`,
});

const explosionRadius = explosionsRule.total('explosion-radius', {
  description: en`3D6 cm.`.ru`3D6 см.`,
  madeFor: en`The ship that explodes.`.ru`Взрывающийся корабль.`,
  facts: shipFacts,
});

const explosionHit = explosionsRule.pool('explosion-hit', {
  description: en`An explosion's lance dice against one ship, on 4+.`
    .ru`Кубики лэнсов от взрыва по одному кораблю, на 4+.`,
  madeFor: MADE_FOR.victim,
  success: hits,
  facts: shipFacts,
});

/** `entangled` ships, such as a rammer and its victim, are caught whatever the radius. */
export function explode(battle: Battle, wreck: Ship, strength: number, entangled: readonly Ship[]): void {
  const { ruling } = battle;
  const radius = ruling.total(explosionRadius, {
    by: wreck,
    subject: { ship: wreck },
    dice: 3,
    text: en`The explosion's radius, in centimetres`.ru`Радиус взрыва в сантиметрах`,
  });
  const blast = (): show.Mark =>
    show.template(circle(wreck, radius), en`explosion, ${cm(radius)}`.ru`взрыв, ${cm(radius)}`);
  const within = (ship: Ship, reach: 'STEM' | 'BASE'): boolean =>
    (entangled.includes(wreck) && entangled.includes(ship)) ||
    atMost(distance(wreck, ship) - (reach === 'BASE' ? ship.radius : 0), radius);
  const caught = ranked(
    battle.ships.filter((ship) => ship.onTable && within(ship, ruling.setting(explosionReach))),
    (ship) => distance(wreck, ship),
  );
  for (const ship of battle.ships.filter((one) => one.onTable && within(one, 'BASE') && !caught.includes(one)))
    ruling.say(explosionsRule, {
      by: wreck,
      target: ship,
      because: [explosionReach],
      marks: () => [blast(), show.apart(wreck, ship)],
      text: en`The explosion reaches the base of ${ship}, but not its stem.`
        .ru`Взрыв достаёт до базы ${ship}, но не до его пина.`,
    });
  if (caught.length === 0)
    ruling.say(explosionsRule, {
      by: wreck,
      marks: blast,
      text: en`No ship is within ${cm(radius)}.`.ru`В пределах ${cm(radius)} кораблей нет.`,
    });
  for (const ship of caught) {
    const range = distance(wreck, ship);
    const byBase = !within(ship, 'STEM') ? en`, which reaches its base`.ru`, который достаёт до его базы` : '';
    ruling.say(areaEffectsRule, {
      by: wreck,
      target: ship,
      measurement: { of: 'range', value: range, scale: 'CENTIMETRES' },
      marks: () => [blast(), show.apart(wreck, ship)],
      text: en`${ship}, ${cm(range)} away, is caught in the explosion${byBase}.`
        .ru`${ship} в ${cm(range)} попадает под взрыв${byBase}.`,
    });
  }
  const threat = { id: `explosion of ${wreck.id}`, name: en`the explosion of ${wreck}`.ru`взрыв ${wreck}` };
  for (const ship of caught) offerBrace(battle, ship, threat);
  for (const ship of caught) {
    const { successes } = ruling.pool(explosionHit, {
      by: ship,
      subject: { ship },
      dice: strength,
      need: 4,
      text: en`The explosion strikes ${ship}`.ru`Взрыв бьёт по ${ship}`,
    });
    strike(battle, ship, [{ hits: successes }], directionOf(ship, wreck));
  }
}
