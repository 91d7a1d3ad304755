import { keysOf, present, unique, without } from '../../../../engine/collections.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import { record } from '../../../../engine/schema/builders.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ordnance } from '../../battle/ordnance.js';
import { book } from '../../book.js';
import { Distance } from '../../model/stats.js';
import { CRAFT, MADE_FOR, type Craft } from '../../model/vocabulary.js';

export const craftRule = book.rule('attack-craft', 'SOURCED', {
  title: en`Attack craft`.ru`Авиация`,
  statement: en`They move in any direction, and no marker goes farther than its speed, so a wave keeps to its slowest. Waves form only at launch; they may split, and lose fighters first.`
    .ru`Движется в любом направлении, и ни один маркер не проходит больше своей скорости, поэтому волна идёт со скоростью самого медленного. Волны создаются только при запуске, могут делиться и первыми теряют истребители.`,
});

const speeds = craftRule.table('attack-craft', record({ speed: Distance }), {
  description: en`The speed of each kind of craft.`.ru`Скорость каждого вида авиации.`,
  rows: {
    FIGHTER: { speed: 30 },
    THUNDERHAWK: { speed: 20 },
    ASSAULT_BOAT: { speed: 30 },
    TORPEDO_BOMBER: { speed: 20 },
    BOMBER: { speed: 20 },
  } satisfies Record<Craft, unknown>,
});

const craftLost = craftRule.decision('craft-lost', {
  description: en`Which kind of marker a mixed wave gives up, where the rules leave a choice.`
    .ru`Какой вид маркера отдаёт смешанная волна, когда правила оставляют выбор.`,
  madeFor: MADE_FOR.ordnance,
  options: keysOf(CRAFT),
  byDefault: en`The first of these options that is on offer.`.ru`Первый из доступных вариантов.`,
});

export const isFighter = (craft: Craft): boolean => craft === 'FIGHTER' || craft === 'THUNDERHAWK';
export const isRaider = (craft: Craft): boolean => craft === 'ASSAULT_BOAT' || craft === 'THUNDERHAWK';
export const strikesShips = (craft: Craft): boolean => craft === 'BOMBER' || isRaider(craft);

export function speedOfWave({ ruling }: Battle, craft: readonly Craft[]): { value: number; because: Cause[] } {
  const entries = unique(craft).map((type) => ruling.row(speeds, type));
  return {
    value: Math.min(...entries.map(({ row }) => row.speed)),
    because: entries.flatMap((entry) => entry.changedBy()),
  };
}

/** The kind that goes next: a fighter while there is one, and otherwise the owner's pick. */
export function nextToGo({ ruling }: Battle, wave: Ordnance, craft: readonly Craft[]): Craft {
  const exposed = craft.some(isFighter) ? craft.filter(isFighter) : craft;
  const kinds = keysOf(CRAFT).filter((kind) => exposed.includes(kind));
  return ruling.decide(craftLost, {
    by: wave,
    options: kinds.map((id) => ({ id, text: CRAFT[id] })),
    default: present(kinds[0]),
    text: en`Which marker of ${wave} goes next?`.ru`Какой маркер ${wave} идёт следующим?`,
  });
}

export function setCraft(wave: Ordnance, craft: readonly Craft[]): void {
  if (craft.length > 0) wave.change({ craft: [...craft] });
  else wave.remove();
}

export function loseCraft(battle: Battle, wave: Ordnance, count: number): void {
  if (count >= wave.craft.length) wave.remove();
  else
    for (let lost = 0; lost < count; lost++)
      setCraft(wave, present(without(wave.craft, [nextToGo(battle, wave, wave.craft)])));
}

/** Makes a new wave of some of a wave's markers, where it stands. */
export function splitOff(battle: Battle, wave: Ordnance, craft: readonly Craft[]): Ordnance {
  const { id, meta, ...shared } = wave.data;
  setCraft(wave, present(without(wave.craft, craft)));
  return battle.addOrdnance({ ...shared, craft: [...craft] });
}

export const describeCraft = (craft: readonly Craft[]): Phrase => ({
  in: (locale) =>
    unique(craft)
      .map((kind) => `${CRAFT[kind].in(locale)} × ${craft.filter((other) => other === kind).length}`)
      .join(', '),
});
