import { LIMITS } from '../../../engine/limits.js';
import { rejectRepeats, rejectTogether } from '../../../engine/schema/inputs.js';
import { Heading, PointSchema } from '../../../engine/contract/board.js';
import { tidy } from '../../../engine/geometry/precision.js';
import { reject } from '../../../engine/schema/bad-input.js';
import {
  field,
  flag,
  id,
  integer,
  limited,
  list,
  model,
  number,
  optional,
  output,
  type Static,
  type TObject,
} from '../../../engine/schema/builders.js';
import { en } from '../../../engine/text/phrase.js';
import type { Battle } from '../battle/battle.js';
import type { Ordnance } from '../battle/ordnance.js';
import { MOST_CRAFT, MOST_TORPEDOES } from '../model/ordnance.js';
import { CraftChoice } from '../model/stats.js';
import { launchCraft as sendCraft } from '../rules/ordnance/launch-craft.js';
import { launchTorpedoes as sendTorpedoes } from '../rules/ordnance/launch-torpedoes.js';
import { beginOrdnanceMove } from '../rules/ordnance/ordnance-phase.js';
import { flySalvo, steer } from '../rules/ordnance/salvo-flight.js';
import { checkRelease, flyWave, leaveBehind, releaseTorpedoes } from '../rules/ordnance/wave-flight.js';
import { action } from './action.js';
import { shipAndOthers } from './inputs.js';

const launchers = {
  ship: id(),
  with: optional(list(id(), 11), 'Ships of its squadron, in base contact, that launch as one with it.'),
};
const launched = field(output.list(output.text()), 'The ids of the new pieces.');

const Salvo = model('BfgSalvo', 'A salvo to launch.', {
  heading: optional(Heading, "Absent: the ship's."),
  strength: optional(integer(1, MOST_TORPEDOES), 'Absent: all that it can.'),
});

export const launchTorpedoes = action('launch-torpedoes', {
  summary: en`Launch torpedoes. They move in the Ordnance Phase.`.ru`Запустить торпеды. Они ходят в фазе орднанса.`,
  input: {
    ...launchers,
    salvoes: optional(list(Salvo, 2, 1), 'Absent: one, at full strength, dead ahead.'),
    boarding: optional(flag(), 'Boarding torpedoes, from tubes with the `BOARDING` trait.', false),
  },
  outcome: { launched },
  resolve: (battle, launch) => ({
    launched: sendTorpedoes(
      battle,
      shipAndOthers(battle, launch),
      launch.salvoes ?? [{}],
      launch.boarding ?? false,
    ).map((piece) => piece.id),
  }),
});

const Wave = model('BfgWave', 'A wave to launch.', {
  craft: field(list(CraftChoice, MOST_CRAFT, 1), 'One entry for each marker.'),
});

export const launchCraft = action('launch-craft', {
  summary: en`Launch attack craft. They move in the Ordnance Phase.`.ru`Запустить авиацию. Она ходит в фазе орднанса.`,
  input: {
    ...launchers,
    waves: list(Wave, MOST_CRAFT, 1),
    recall: optional(list(id(), 200), 'Waves in play to remove first, to make room.'),
  },
  outcome: { launched },
  resolve: (battle, launch) => {
    const { waves, recall = [] } = launch;
    const pointer = (index: number): string => `/action/recall/${index}`;
    rejectRepeats(recall, pointer);
    const recalled = recall.map((wave, index) => battle.ordnancePiece(wave, pointer(index)));
    return {
      launched: sendCraft(
        battle,
        shipAndOthers(battle, launch),
        waves.map(({ craft }) => craft),
        recalled,
      ).map((piece) => piece.id),
    };
  },
});

const flight = {
  ordnance: id(),
  turn: optional(number(-180, 180), 'Boarding torpedoes only: degrees to starboard, before they move.'),
  path: optional(
    limited(PointSchema, LIMITS.legs),
    "Craft only: points for the middle of the wave to pass through. A first move also counts half the wave's depth. Absent: it holds.",
  ),
  towards: optional(id(), 'Craft only: a piece to fly straight at, as far as its speed allows.'),
  patrol: optional(id(), 'Fighters only: a friendly ship to end on patrol over. With no `path`, they fly to it.'),
  leave: optional(
    list(CraftChoice, MOST_CRAFT),
    'Craft only: markers that stay behind, as a new wave that has not moved.',
  ),
  release: optional(Heading, 'Torpedo bombers only: they become a salvo on this heading.'),
};

type Flight = Static<TObject<typeof flight>>;

function moveWave(battle: Battle, wave: Ordnance, order: Flight): number {
  const guarded = order.patrol === undefined ? undefined : battle.ship(order.patrol, '/action/patrol');
  const goal = order.towards === undefined ? undefined : battle.piece(order.towards, '/action/towards');
  if (goal && (goal === wave || !goal.onTable)) reject('/action/towards', 'This is not another piece on the table.');
  checkRelease(battle, wave);
  leaveBehind(battle, wave, order.leave ?? []);
  if (order.release !== undefined) return releaseTorpedoes(battle, wave, order.release);
  return flyWave(battle, wave, { path: order.path, goal: goal ?? guarded, guarded });
}

export const moveOrdnance = action('move-ordnance', {
  summary: en`Move one salvo or wave, through whatever it meets.`
    .ru`Передвинуть один залп или волну через всё, что встретится.`,
  input: flight,
  outcome: { distance: field(output.number(), 'Centimetres flown.') },
  resolve: (battle, order) => {
    const piece = battle.ordnancePiece(order.ordnance, '/action/ordnance');
    const foreign = piece.isSalvo ? (['path', 'towards', 'patrol', 'leave', 'release'] as const) : (['turn'] as const);
    const stray = foreign.find((name) => order[name] !== undefined);
    if (stray) reject(`/action/${stray}`, `"${stray}" means nothing for ${piece.data.kind}.`);
    rejectTogether(order, 'path', 'towards', 'release');
    rejectTogether(order, 'patrol', 'release');
    beginOrdnanceMove(battle, piece);
    if (!piece.isSalvo) return { distance: tidy(moveWave(battle, piece, order)) };
    const run = steer(battle, piece, order.turn ?? 0);
    return { distance: tidy(flySalvo(battle, piece, run)) };
  },
});
