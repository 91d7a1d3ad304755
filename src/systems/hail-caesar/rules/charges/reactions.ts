import { keysOf } from '../../../../engine/collections.js';
import { flag } from '../../../../engine/schema/builders.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { isEngaged } from '../general/contact.js';
import { paceOf } from '../general/troop-types.js';
import type { Journey } from '../movement/journey.js';
import type { Arrival } from '../movement/plotting.js';
import { lastRoom, shortOfEnd } from '../movement/route.js';
import { closeIn } from './closing-in.js';
import { closingShots } from './closing-shots.js';
import { countercharge } from './countercharge.js';
import { evade, shootAndEvade } from './evade.js';
import { turnToFace } from './turn-to-face.js';

const reactingRule = book.rule('charge-reactions', 'UNVERIFIED', {
  title: en`Responses to a charge`.ru`Ответ на атаку`,
  statement: en`A unit that a charge will reach picks one response. If it is engaged it stands, and by our reading so does one that has already done more than stand this turn.`
    .ru`Отряд, до которого дойдёт атака, выбирает один ответ. Связанный боем стоит на месте; в нашем прочтении стоит и тот, кто в этом ходу уже отвечал иначе.`,
});

const onceATurn = reactingRule.setting('one-response-a-turn', flag(), {
  default: true,
  description: en`Off, a unit that is not engaged may respond to every charge.`
    .ru`Если выключено, не связанный боем отряд может отвечать на каждую атаку.`,
});

/** A charge that will arrive, as its last move begins. */
export interface Onset {
  readonly battle: Battle;
  readonly charger: Unit;
  readonly journey: Journey;
  readonly arrival: Arrival;
  /** The moves that the charger has in all. */
  readonly allowed: number;
}

export interface Reaction {
  readonly text: Phrase;
  readonly isOpen: (onset: Onset) => boolean;
  /** Plays out the rest of the charge. Returns the charger's new journey, if it had to set out afresh. */
  readonly play: (onset: Onset) => Journey | undefined;
}

const stand: Reaction = {
  text: en`Stand`.ru`Стоять`,
  isOpen: () => true,
  play: ({ battle, journey, arrival }) => {
    closeIn(battle, journey, arrival);
    return undefined;
  },
};

const REACTIONS = {
  STAND: stand,
  CLOSING_SHOTS: closingShots,
  COUNTERCHARGE: countercharge,
  EVADE: evade,
  SHOOT_AND_EVADE: shootAndEvade,
  TURN_TO_FACE: turnToFace,
};

const decision = reactingRule.decision('charge-reaction', {
  description: en`How a unit meets a charge. Only the responses open to it are offered.`
    .ru`Как отряд встречает атаку. Предлагаются только доступные ему ответы.`,
  madeFor: en`The unit that is charged.`.ru`Атакованный отряд.`,
  options: keysOf(REACTIONS),
  byDefault: stand.text,
});

function whyOnlyStand(battle: Battle, unit: Unit): Phrase | undefined {
  if (isEngaged(battle, unit))
    return en`${unit} is engaged, and can only stand.`.ru`${unit} связан боем и может только стоять.`;
  return unit.did('REACT') && battle.ruling.setting(onceATurn)
    ? en`${unit} has responded to a charge this turn, and can only stand.`
        .ru`${unit} уже отвечал на атаку в этом ходу и может только стоять.`
    : undefined;
}

/** Carries out a charge that has the moves to arrive. Returns the charger's new journey, if it had to set out afresh. */
export function chargeHome(battle: Battle, journey: Journey, arrival: Arrival, allowed: number): Journey | undefined {
  const { plot } = journey;
  const { unit: charger } = plot;
  const { target } = arrival;
  const held = whyOnlyStand(battle, target);
  const mayReact = !held;
  if (held) battle.ruling.say(reactingRule, { by: target, target: charger, text: held });
  const lastMove = lastRoom(battle, plot, shortOfEnd(plot, paceOf(battle.ruling, charger).length));
  if (mayReact && !journey.goTo(lastMove)) return undefined;

  const onset = { battle, charger, journey, arrival, allowed };
  const open = keysOf(REACTIONS).filter((id) => id === 'STAND' || (mayReact && REACTIONS[id].isOpen(onset)));
  const choice = battle.ruling.decide(decision, {
    by: target,
    subject: charger.id,
    because: mayReact && target.did('REACT') ? [onceATurn] : [],
    text: en`How does ${target} meet the charge of ${charger}?`.ru`Как ${target} встречает атаку ${charger}?`,
    options: open.map((id) => ({ id, text: REACTIONS[id].text })),
    default: 'STAND',
  });
  if (choice !== 'STAND') target.mark('REACT');
  return REACTIONS[choice].play(onset);
}
