/** Ordnance against ordnance. */
import { groupBy, present } from '../../../../engine/collections.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import { flag } from '../../../../engine/schema/builders.js';
import { saves } from '../../../../engine/text/nouns.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ordnance } from '../../battle/ordnance.js';
import { book } from '../../book.js';
import { CRAFT, MADE_FOR, type Craft } from '../../model/vocabulary.js';
import { ordnanceFacts } from '../general/facts.js';
import { isFighter, nextToGo, setCraft, splitOff } from './craft.js';
import { firesThrough } from './salvoes.js';

const clashRule = book.rule('ordnance-clashes', 'SOURCED', {
  title: en`Ordnance against ordnance`.ru`Орднанс против орднанса`,
  statement: en`Salvoes that meet destroy each other, and a fighter takes any salvo with it, friendly or not. A fighter and an enemy marker remove each other. Boarding torpedoes pass friendly fighters and each other.`
    .ru`Встретившиеся залпы уничтожают друг друга, а истребитель забирает с собой любой залп, даже свой. Истребитель и вражеский маркер снимаются один за один. Абордажные торпеды минуют свои истребители и друг друга.`,
});

const boardersCollide = clashRule.setting('friendly-boarding-torpedoes-collide', flag(), {
  default: false,
  description: en`Whether two friendly salvoes of boarding torpedoes destroy each other, as any others do.`
    .ru`Уничтожают ли друг друга два своих залпа абордажных торпед, как любые другие.`,
});

const resilientRule = book.rule('resilient-craft', 'SOURCED', {
  title: en`Resilient craft`.ru`Живучая авиация`,
  statement: en`Once a phase, a resilient marker survives a clash on 4+, and stops where it is. If it clashes again, even with another marker of the same wave, both markers go.`
    .ru`Раз за фазу живучий маркер переживает стычку на 4+ и останавливается. При новой стычке, даже с другим маркером той же волны, снимаются оба маркера.`,
});

const resilientSave = resilientRule.pool('resilient-save', {
  description: en`A resilient marker's 4+.`.ru`Спасбросок живучего маркера на 4+.`,
  madeFor: MADE_FOR.ordnance,
  success: saves,
  facts: ordnanceFacts,
});

const nextFighter = resilientRule.decision('next-fighter', {
  description: en`Whether the moving wave meets the next enemy fighter with a fresh marker, or with one that has just saved.`
    .ru`Встречает ли движущаяся волна следующий истребитель свежим маркером или только что спасшимся.`,
  madeFor: MADE_FOR.ordnance,
  options: ['FRESH', 'SAVED'],
  byDefault: en`A fresh one.`.ru`Свежим.`,
});

const friendlyBoarders = (a: Ordnance, b: Ordnance): boolean =>
  a.side === b.side && a.data.kind === 'BOARDING_TORPEDOES' && b.data.kind === 'BOARDING_TORPEDOES';

function intercepts(battle: Battle, wave: Ordnance, salvo: Ordnance): boolean {
  if (!wave.craft.some(isFighter)) return false;
  if (wave.side !== salvo.side) return true;
  const guarded = battle.findShip(wave.data.patrolling);
  return salvo.data.kind === 'TORPEDOES' && !(guarded && firesThrough(battle, salvo, guarded));
}

/** Whether anything happens when these two touch. */
export function wouldClash(battle: Battle, mover: Ordnance, other: Ordnance): boolean {
  // What has yet to leave its ship is not in its friends' way.
  if (other.side === mover.side && other.data.justLaunched) return false;
  if (mover.isSalvo && other.isSalvo) return !friendlyBoarders(mover, other) || battle.ruling.setting(boardersCollide);
  if (mover.isSalvo || other.isSalvo)
    return mover.isSalvo ? intercepts(battle, other, mover) : intercepts(battle, mover, other);
  return mover.side !== other.side && [...mover.craft, ...other.craft].some(isFighter);
}

interface Marker {
  readonly wave: Ordnance;
  readonly craft: Craft;
  fate: 'FRESH' | 'SAVED' | 'GONE';
}

const markersOf = (waves: readonly Ordnance[]): Marker[] =>
  waves.flatMap((wave) => wave.craft.map((craft): Marker => ({ wave, craft, fate: 'FRESH' })));

const hasSaved = ({ wave, fate }: Marker): boolean => fate === 'SAVED' || wave.did('SAVE');

const isFreshFighter = ({ craft, fate }: Marker): boolean => fate === 'FRESH' && isFighter(craft);

function engage({ ruling }: Battle, marker: Marker, mayBeSaved: boolean): void {
  const { wave, craft } = marker;
  const resilient = craft === 'THUNDERHAWK' || (craft === 'FIGHTER' && wave.trait('resilientFighters') !== undefined);
  const text = en`A resilient marker of ${wave} saves`.ru`Живучий маркер ${wave} делает спасбросок`;
  const saved =
    resilient &&
    mayBeSaved &&
    ruling.pool(resilientSave, { by: wave, subject: { ordnance: wave }, dice: 1, need: 4, text }).successes > 0;
  marker.fate = saved ? 'SAVED' : 'GONE';
  if (!saved)
    ruling.say(clashRule, {
      by: wave,
      text: en`${wave} loses a marker: ${CRAFT[craft]}.`.ru`${wave} теряет маркер: ${CRAFT[craft]}.`,
    });
}

/** Given markers that are not gone. */
function pick(battle: Battle, markers: readonly Marker[]): Marker {
  const fighters = markers.filter(({ craft }) => isFighter(craft));
  const fresh = fighters.filter(isFreshFighter);
  const pool = [fresh, fighters, markers].find((some) => some.length > 0) ?? [];
  const { wave } = present(pool[0]);
  const own = pool.filter((marker) => marker.wave === wave);
  const kind = nextToGo(
    battle,
    wave,
    own.map(({ craft }) => craft),
  );
  return present(own.find(({ craft }) => craft === kind));
}

function pickForMover(battle: Battle, own: readonly Marker[], enemy: readonly Marker[]): Marker {
  const saved = own.find(({ fate }) => fate === 'SAVED');
  if (!saved || !own.some(isFreshFighter) || !enemy.some(isFreshFighter)) return pick(battle, own);
  const choice = battle.ruling.decide(nextFighter, {
    by: saved.wave,
    options: [
      { id: 'FRESH', text: en`A fresh marker`.ru`Свежий маркер` },
      {
        id: 'SAVED',
        text: en`The marker that has saved, which is then lost`.ru`Спасшийся маркер, который при этом гибнет`,
      },
    ],
    default: 'FRESH',
    text: en`Which marker of ${saved.wave} meets the next enemy?`
      .ru`Какой маркер ${saved.wave} встречает следующего врага?`,
  });
  return choice === 'SAVED' ? saved : pick(battle, own);
}

/** Markers that saved stop. They leave their wave, unless it is `together` at the end of its run anyway. */
function regroup(battle: Battle, markers: readonly Marker[], together?: Ordnance): void {
  for (const ofWave of groupBy(markers, ({ wave }) => wave)) {
    const [{ wave }] = ofWave;
    const craftOf = (...fates: Marker['fate'][]): Craft[] =>
      ofWave.filter(({ fate }) => fates.includes(fate)).map(({ craft }) => craft);
    setCraft(wave, craftOf('FRESH', 'SAVED'));
    const saved = craftOf('SAVED');
    if (saved.length === 0) continue;
    const stopped = wave === together || saved.length === wave.craft.length ? wave : splitOff(battle, wave, saved);
    stopped.change({ justLaunched: undefined, origins: undefined });
    stopped.mark('SAVE');
    stopped.mark('MOVE');
    battle.ruling.say(resilientRule, {
      by: wave,
      text: en`What saved stops here, as ${stopped}.`.ru`Спасшиеся останавливаются здесь как ${stopped}.`,
    });
  }
}

/** Fighters that have all saved against each other stay as they are. Any other fighter has more to do. */
function fightsOn(own: readonly Marker[], enemy: readonly Marker[]): boolean {
  if (own.length === 0 || enemy.length === 0) return false;
  const armed = (markers: readonly Marker[]): boolean => markers.some(({ craft }) => isFighter(craft));
  return [...own, ...enemy].some(isFreshFighter) || armed(own) !== armed(enemy);
}

/** True only the first time in a move that these two meet. */
export const firstMeeting = (battle: Battle, a: Ordnance, b: Ordnance): boolean =>
  battle.firstTime('clash', a.id, b.id);

/** Marker for marker. */
export function dogfight(battle: Battle, mover: Ordnance, enemies: readonly Ordnance[], pressesOn = false): void {
  const sides = [markersOf([mover]), markersOf(enemies)];
  for (;;) {
    const [own = [], enemy = []] = sides.map((markers) => markers.filter(({ fate }) => fate !== 'GONE'));
    if (!fightsOn(own, enemy)) break;
    const pair = [pickForMover(battle, own, enemy), pick(battle, enemy)];
    const mayBeSaved = !pair.some(hasSaved);
    for (const marker of pair) engage(battle, marker, mayBeSaved);
  }
  regroup(battle, sides.flat(), pressesOn ? mover : undefined);
}

function detonate({ ruling }: Battle, salvo: Ordnance, because: readonly Cause[] = []): void {
  salvo.remove();
  ruling.say(clashRule, { by: salvo, because, text: en`${salvo} is detonated.`.ru`${salvo} подрывается.` });
}

export function clash(battle: Battle, mover: Ordnance, other: Ordnance): void {
  const [salvo, rest] = mover.isSalvo ? [mover, other] : [other, mover];
  if (!salvo.isSalvo) {
    firstMeeting(battle, mover, other);
    dogfight(battle, mover, [other]);
    return;
  }
  const because = friendlyBoarders(mover, other) ? [boardersCollide] : [];
  detonate(battle, salvo, because);
  if (rest.isSalvo) {
    detonate(battle, rest, because);
    return;
  }
  const markers = markersOf([rest]);
  const fighter = pick(battle, markers);
  engage(battle, fighter, !hasSaved(fighter));
  regroup(battle, markers);
}
