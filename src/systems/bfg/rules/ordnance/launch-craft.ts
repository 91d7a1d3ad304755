import { keysOf, sum, type NonEmpty } from '../../../../engine/collections.js';
import { counted } from '../../../../engine/text/nouns.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ordnance } from '../../battle/ordnance.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import { CRAFT, halved, type Craft } from '../../model/vocabulary.js';
import { describeCraft } from './craft.js';
import { capacityOf, launchFrom, launchRule, readyLaunchers, type Launcher } from './launching.js';

const limitRule = book.rule('bay-limit', 'SOURCED', {
  title: en`Launch bay limit`.ru`Предел ангаров`,
  statement: en`A fleet may have no more craft in play than it has bays, counting crippled ships at half. It may recall craft to make room.`
    .ru`У флота не может быть в игре больше авиации, чем ангаров; искалеченные корабли считаются вполовину. Чтобы освободить место, авиацию можно отозвать.`,
});

const baysOf = (ship: Ship): number =>
  halved(sum(ship.weaponsOf('LAUNCH_BAYS').map(({ strength }) => strength)), Number(ship.crippled));

function recall({ ruling }: Battle, lead: Ship, waves: readonly Ordnance[]): void {
  for (const wave of waves) {
    if (wave.isSalvo || wave.side !== lead.side || !wave.onTable) {
      ruling.forbid(limitRule, 'CANNOT_RECALL', {
        by: lead,
        text: en`${wave} is not a friendly wave in play.`.ru`${wave} — не своя волна в игре.`,
      });
    }
    wave.remove();
    ruling.say(limitRule, { by: wave, text: en`${wave} is recalled.`.ru`${wave} отозвана.` });
  }
}

/** Every set of kinds must fit in the bays that carry any of them, or the craft could not all be given a bay. */
function checkKinds({ ruling }: Battle, launchers: readonly Launcher[], lead: Ship, craft: readonly Craft[]): void {
  const bays = launchers.flatMap(({ weapons }) => weapons);
  const sets = keysOf(CRAFT).reduce<Craft[][]>((all, kind) => [...all, ...all.map((set) => [...set, kind])], [[]]);
  for (const set of sets.sort((a, b) => a.length - b.length)) {
    const wanted = craft.filter((kind) => set.includes(kind));
    const allowed = sum(
      bays.filter((bay) => bay.craft.some((kind) => set.includes(kind))).map(({ strength }) => strength),
    );
    if (wanted.length <= allowed) continue;
    ruling.forbid(launchRule, 'CRAFT_NOT_CARRIED', {
      by: lead,
      limit: { measured: wanted.length, allowed, scale: 'COUNT' },
      text: en`Only ${counted(allowed, 'bay')} can carry these: ${describeCraft(wanted)}.`
        .ru`Ангаров для такой авиации (${describeCraft(wanted)}) всего ${allowed}.`,
    });
  }
}

export function launchCraft(
  battle: Battle,
  ships: Readonly<NonEmpty<Ship>>,
  waves: readonly (readonly Craft[])[],
  recalled: readonly Ordnance[],
): Ordnance[] {
  const { ruling } = battle;
  const [lead] = ships;
  const launchers = readyLaunchers(battle, ships, 'ATTACK_CRAFT');
  const craft = waves.flat();
  const capacity = capacityOf(battle, launchers);
  if (craft.length > capacity) {
    ruling.forbid(launchRule, 'TOO_MANY', {
      by: lead,
      limit: { measured: craft.length, allowed: capacity, scale: 'COUNT' },
      text: en`The bays can launch ${capacity}, not ${craft.length}.`
        .ru`Ангары могут запустить ${capacity}, а не ${craft.length}.`,
    });
  }
  checkKinds(battle, launchers, lead, craft);
  recall(battle, lead, recalled);
  const measured =
    craft.length + sum(battle.liveOrdnance.filter(({ side }) => side === lead.side).map((wave) => wave.craft.length));
  const allowed = sum(battle.ships.filter(({ side, fighting }) => side === lead.side && fighting).map(baysOf));
  if (measured > allowed) {
    ruling.forbid(limitRule, 'BAY_LIMIT', {
      by: lead,
      limit: { measured, allowed, scale: 'COUNT' },
      text: en`That would put ${measured} craft in play, and the fleet has ${counted(allowed, 'bay')}.`
        .ru`В игре оказалось бы маркеров авиации: ${measured}, а ангаров у флота: ${allowed}.`,
    });
  }

  const start = launchFrom(launchers, lead, 'ATTACK_CRAFT');
  return waves.map((markers) => {
    const wave = battle.addOrdnance({ ...start, kind: 'ATTACK_CRAFT', craft: [...markers] });
    ruling.say(launchRule, {
      by: lead,
      target: wave,
      text: en`${lead} launches ${wave}: ${describeCraft(markers)}.`
        .ru`${lead} запускает ${wave}: ${describeCraft(markers)}.`,
    });
    return wave;
  });
}
