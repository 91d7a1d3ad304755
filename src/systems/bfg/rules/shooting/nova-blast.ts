import { ahead, bearing, distance, tidyPoint, type Point } from '../../../../engine/geometry/points.js';
import { atMost, exceeds, ranked } from '../../../../engine/geometry/precision.js';
import { circle, nearestOnOutline } from '../../../../engine/geometry/shapes.js';
import { firstTouch } from '../../../../engine/geometry/sweep.js';
import { flag, oneOf } from '../../../../engine/schema/builders.js';
import { en, phrase } from '../../../../engine/text/phrase.js';
import type { Battle, Feature } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import * as show from '../../marks.js';
import { blastMarkers, cm, MADE_FOR } from '../../model/vocabulary.js';
import { hasField, pastField } from '../damage/field-saves.js';
import { strike } from '../damage/strike.js';
import { directionOf, HALF_ARC } from '../general/arcs.js';
import { markerRadius } from '../general/blast-markers.js';
import { touching } from '../general/contact.js';
import { shipFacts } from '../general/facts.js';
import { blockerOf } from '../general/line-of-fire.js';
import { fireOf, offerBrace } from '../orders/brace.js';
import { touches } from '../ordnance/markers.js';
import { hitsCount } from './hulk-hits.js';
import {
  HOLE_RADIUS,
  novaRange,
  novaRule,
  offArc,
  rangeMeasuredTo,
  showAim,
  showTemplate,
  TEMPLATE_RADIUS,
  terrainAt,
} from './nova-aim.js';
import { farthestScatter, ontoArcEdge, scatter } from './nova-scatter.js';
import type { Mark, Mounted } from './targets.js';

const novaBrace = novaRule.setting('nova-brace', oneOf(['ALL_BEFORE', 'BYSTANDERS_AFTER']), {
  default: 'ALL_BEFORE',
  description: en`Whether every ship that could be hit decides on bracing before the scatter, or only those under the template as aimed.`
    .ru`Решают ли о готовности к удару до отклонения все, кого может задеть, или только те, кто под нацеленным шаблоном.`,
});

const needsSight = novaRule.setting('nova-confined-to-arc-and-sight', flag(), {
  default: false,
  description: en`Whether a blast spares what the firer cannot see, and a template that scatters out of arc misses, leaving a marker on the arc's edge.`
    .ru`Щадит ли взрыв то, чего стреляющий не видит, и считается ли промахом снос за сектор, оставляя маркер на его границе.`,
});

const fieldsAgainstNova = novaRule.setting(
  'fields-against-nova',
  oneOf(['SAVE_ALL', 'SAVE_HOLE_ONLY', 'SAVE_HOLE_ONLY_AND_ADD_RIM']),
  {
    default: 'SAVE_ALL',
    description: en`Whether a field's save cancels the whole shot, or leaves the template's 1 hit. With the last value, a failed save takes D6 + 1 rather than D6.`
      .ru`Отменяет ли спасбросок поля весь выстрел или оставляет одно попадание от шаблона. При последнем значении провал даёт D6 + 1, а не D6.`,
  },
);

const novaHits = novaRule.total('nova-hits', {
  description: en`D6 hits under the hole.`.ru`D6 попаданий под отверстием.`,
  madeFor: MADE_FOR.victim,
  facts: shipFacts,
});
const novaDebris = novaRule.total('nova-debris', {
  description: en`D6 blast markers from a direct hit on a planet or asteroid field.`
    .ru`D6 бласт-маркеров от прямого попадания в планету или астероиды.`,
  madeFor: MADE_FOR.firer,
  facts: shipFacts,
});

const SCATTERS = en`scatters`.ru`отклонение`;

function hitsOn(battle: Battle, ship: Ship, underHole: boolean, direction: number): number {
  const { ruling } = battle;
  const rule = hasField(ship) ? ruling.setting(fieldsAgainstNova) : 'SAVE_ALL';
  const rimStands = rule !== 'SAVE_ALL';
  const because = rimStands ? [fieldsAgainstNova] : [];
  if ((rimStands && !underHole) || pastField(battle, ship, 1, direction, because) === 0) {
    if (rimStands)
      ruling.say(novaRule, {
        by: ship,
        because,
        text: en`No field stops the template's own hit on ${ship}.`
          .ru`Попадание самого шаблона по ${ship} полем не останавливается.`,
      });
    return Number(rimStands);
  }
  if (!underHole) return 1;
  return ruling.total(novaHits, {
    by: ship,
    subject: { ship },
    dice: 1,
    modifiers:
      rule === 'SAVE_HOLE_ONLY_AND_ADD_RIM'
        ? [{ rule: novaRule, value: 1, because, text: en`The template`.ru`шаблон` }]
        : [],
    text: en`Hits on ${ship}`.ru`Попадания по ${ship}`,
  });
}

const shelterOf = (battle: Battle, firer: Ship, mark: Mark): Ship | Feature | undefined =>
  battle.ruling.setting(needsSight) ? blockerOf(battle, firer, mark) : undefined;

function isSpared(battle: Battle, firer: Ship, mark: Mark): boolean {
  const blocker = shelterOf(battle, firer, mark);
  if (!blocker) return false;
  const text = en`${mark} is hidden by ${blocker}, and unharmed.`.ru`${mark} закрыт ${blocker} и не страдает.`;
  battle.ruling.say(novaRule, {
    by: firer,
    target: mark,
    because: [needsSight],
    text,
    marks: () => [show.shot(firer, mark), show.blocker(blocker)],
  });
  return true;
}

/** Returns the pieces that it affects. */
function detonate(battle: Battle, firer: Ship, centre: Point): Mark[] {
  const { ruling } = battle;
  const template = circle(centre, TEMPLATE_RADIUS);
  const under = battle.ships.filter((ship) => ship.onTable && touching(battle, template, ship.base));
  const ships = ranked(under, (ship) => distance(ship, centre)).filter((ship) => !isSpared(battle, firer, ship));
  const ordnance = battle.liveOrdnance
    .filter((piece) => touches(battle, piece, template))
    .filter((piece) => !isSpared(battle, firer, piece));
  for (const ship of ships) offerBrace(battle, ship, { ...fireOf(battle, firer), because: [novaBrace] });
  for (const piece of ordnance) {
    piece.remove();
    ruling.say(novaRule, {
      by: firer,
      target: piece,
      text: en`${piece} is under the template, and is removed.`.ru`${piece} под шаблоном и снимается.`,
    });
  }
  for (const ship of ships) {
    const underHole = touching(battle, circle(centre, HOLE_RADIUS), ship.base);
    ruling.say(novaRule, {
      by: firer,
      target: ship,
      measurement: { of: 'distance', value: distance(ship, centre), scale: 'CENTIMETRES' },
      marks: () => showTemplate(centre),
      text: underHole
        ? en`The hole touches ${ship}.`.ru`Отверстие касается ${ship}.`
        : en`The template touches ${ship}, for 1 hit.`.ru`Шаблон касается ${ship}: 1 попадание.`,
    });
    if (!hitsCount(battle, firer, ship)) continue;
    const direction = directionOf(ship, firer);
    strike(battle, ship, [{ hits: hitsOn(battle, ship, underHole, direction) }], direction);
  }
  return [...ships, ...ordnance];
}

/** Markers line the feature's edge, out from where the shot strikes it. */
function scatterDebris(battle: Battle, firer: Ship, aim: Point, feature: Feature): void {
  const text = en`Debris from ${feature}`.ru`Обломки от ${feature}`;
  const count = battle.ruling.total(novaDebris, {
    by: firer,
    subject: { ship: firer },
    dice: 1,
    meaning: blastMarkers,
    text,
  });
  const heading = bearing(firer, aim);
  const length = distance(firer, aim);
  const impact = ahead(
    firer,
    heading,
    Math.min(length, firstTouch(circle(firer, 0), { heading, length }, feature.shape)),
  );
  for (let placed = 0; placed < count; placed++) {
    const aside = Math.ceil(placed / 2) * (placed % 2 === 1 ? 2 : -2) * markerRadius(battle);
    battle.addBlastMarker(nearestOnOutline(feature.shape, ahead(impact, heading + 90, aside)));
  }
}

function leaveMarker(battle: Battle, firer: Ship, at: Point): void {
  const onTable = atMost(distance(at, battle.onTable(at)), 0);
  if (onTable) battle.addBlastMarker(at);
  battle.ruling.say(novaRule, {
    by: firer,
    marks: () => showTemplate(at),
    text: onTable
      ? en`The shot misses, and leaves a blast marker.`.ru`Выстрел проходит мимо и оставляет бласт-маркер.`
      : en`The shot misses, and is lost off the table.`.ru`Выстрел проходит мимо и уходит за край стола.`,
  });
}

export function fireNova(
  battle: Battle,
  cannon: Mounted,
  aim: Point,
): { centre: Point; scattered: boolean; touched: string[] } {
  const { ruling } = battle;
  const { ship } = cannon;
  const range = novaRange(battle, ship, aim);
  ruling.say(novaRule, {
    by: ship,
    measurement: { of: 'range', value: range, scale: 'CENTIMETRES' },
    because: [rangeMeasuredTo],
    marks: () => showAim(cannon, aim, cm(range)),
    text: en`${ship} aims at (${aim.x}, ${aim.y}), at a range of ${cm(range)}.`
      .ru`${ship} целится в точку (${aim.x}; ${aim.y}) на дистанции ${cm(range)}.`,
  });
  const danger =
    TEMPLATE_RADIUS + (ruling.setting(novaBrace) === 'ALL_BEFORE' ? farthestScatter(battle, ship, aim) : 0);
  const endangered = battle.ships.filter(
    (other) =>
      atMost(distance(other, aim), danger + other.radius + battle.tolerance) && !shelterOf(battle, ship, other),
  );
  for (const other of ranked(endangered, (one) => distance(one, aim))) offerBrace(battle, other, fireOf(battle, ship));

  const landing = scatter(battle, ship, aim);
  if (landing && ruling.setting(needsSight) && exceeds(offArc(cannon, landing), HALF_ARC)) {
    const centre = tidyPoint(ontoArcEdge(cannon, landing));
    ruling.say(novaRule, {
      by: ship,
      because: [needsSight],
      marks: () => [show.ruler(aim, landing, SCATTERS), show.ruler(landing, centre), showTemplate(centre)],
      text: en`The template scatters out of arc, and goes to the arc's edge at (${centre.x}, ${centre.y}).`
        .ru`Шаблон снесло за сектор, и он кладётся на его границу в точку (${centre.x}; ${centre.y}).`,
    });
    leaveMarker(battle, ship, centre);
    return { centre, scattered: true, touched: [] };
  }
  const centre = tidyPoint(landing ?? aim);
  if (landing)
    ruling.say(novaRule, {
      by: ship,
      marks: () => [show.ruler(aim, centre, phrase`${SCATTERS} ${cm(distance(aim, centre))}`), showTemplate(centre)],
      text: en`The template lands at (${centre.x}, ${centre.y}).`
        .ru`Шаблон ложится в точку (${centre.x}; ${centre.y}).`,
    });
  const touched = detonate(battle, ship, centre).map(({ id }) => id);
  const struck = landing || touched.length > 0 ? undefined : terrainAt(battle, centre);
  if (struck) scatterDebris(battle, ship, aim, struck);
  else if (touched.length === 0) leaveMarker(battle, ship, centre);
  return { centre, scattered: landing !== undefined, touched };
}
