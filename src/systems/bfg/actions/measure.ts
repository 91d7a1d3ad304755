import { keysOf, unique } from '../../../engine/collections.js';
import { distance } from '../../../engine/geometry/points.js';
import { tidy } from '../../../engine/geometry/precision.js';
import { choice, field, flag, id, optional, output } from '../../../engine/schema/builders.js';
import { en, listed } from '../../../engine/text/phrase.js';
import { Ordnance } from '../battle/ordnance.js';
import { book } from '../book.js';
import * as show from '../marks.js';
import { ArcChoice } from '../model/stats.js';
import { ARCS, ASPECTS, cm } from '../model/vocabulary.js';
import { arcsHolding, ASPECT_FROM, directionOf } from '../rules/general/arcs.js';
import { inContact } from '../rules/general/contact.js';
import { blockerOf } from '../rules/general/line-of-fire.js';
import { touches } from '../rules/ordnance/markers.js';
import { action } from './action.js';

const measuringRule = book.rule('pre-measuring', 'SOURCED', {
  title: en`Pre-measuring`.ru`Предварительные замеры`,
  statement: en`A player may measure anything at any time.`.ru`Игрок может измерять что угодно и когда угодно.`,
});

export const measure = action('measure', {
  summary: en`Measure from a ship to another piece. It changes nothing, and is allowed at any time.`
    .ru`Измерить от корабля до другой фигуры. Ничего не меняет и разрешено в любой момент.`,
  input: { ship: id(), target: field(id(), 'A ship, a salvo or a wave.') },
  outcome: {
    range: output.number(),
    bearing: field(output.number(), 'Degrees clockwise from +y.'),
    arcs: field(output.list(ArcChoice), "The ship's arcs that hold the target: two on a boundary."),
    aspects: field(output.list(choice('BfgAspect', keysOf(ASPECTS))), 'Empty for ordnance.'),
    inContact: flag(),
    blockedBy: optional(output.text(), 'What cuts the line of fire.'),
  },
  rollsDice: false,
  resolve: (battle, names) => {
    const ship = battle.ship(names.ship, '/action/ship');
    const target = battle.piece(names.target, '/action/target');
    const range = tidy(distance(ship, target));
    const arcs = arcsHolding(ship, target);
    const blocker = blockerOf(battle, ship, target);
    const where = listed(
      arcs.map((arc) => ARCS[arc]),
      ' / ',
    );
    battle.ruling.say(measuringRule, {
      by: ship,
      target,
      measurement: { of: 'range', value: range, scale: 'CENTIMETRES' },
      marks: () => [
        show.arcs(ship, arcs, range * 5, en`${where} arc`.ru`${where} сектор`),
        show.apart(ship, target),
        blocker && show.blocker(blocker),
      ],
      text: en`${target} is ${cm(range)} from ${ship}, in its ${where} arc.`
        .ru`От ${ship} до ${target} ${cm(range)}, сектор: ${where}.`,
    });
    const isOrdnance = target instanceof Ordnance;
    return {
      range,
      bearing: tidy(directionOf(ship, target)) % 360,
      arcs,
      aspects: isOrdnance ? [] : unique(arcsHolding(target, ship).map((arc) => ASPECT_FROM[arc])),
      inContact:
        ship.onTable &&
        target.onTable &&
        (isOrdnance ? touches(battle, target, ship.base) : inContact(battle, ship, target)),
      ...(blocker && { blockedBy: blocker.id }),
    };
  },
});
