import { present, sum, unique } from '../../../../engine/collections.js';
import { ranked } from '../../../../engine/geometry/precision.js';
import { oneOf } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { casualties } from '../../model/vocabulary.js';
import { addCasualties, shatteredAt, shatterLimit } from '../general/casualties.js';
import { meleeRule, type Fighter } from './combat.js';

const spillRule = book.rule('casualties-on-supports', 'SOURCED', {
  title: en`Casualties on supports`.ru`Потери поддержки`,
  statement: en`Casualties fall on the fighter until it is shattered, and the rest are shared evenly among its supports. Sources dispute this. By our reading, odd ones go left, right and then rear.`
    .ru`Потери несёт сражающийся отряд, пока не будет уничтожен, а остаток делится поровну между поддержкой. Источники в этом расходятся. В нашем прочтении лишние идут влево, вправо, затем в тыл.`,
});

const spillsBeyond = spillRule.setting('casualties-spill', oneOf(['WHEN_SHATTERED', 'WHEN_SHAKEN']), {
  default: 'WHEN_SHATTERED',
  description: en`When a fighter's casualties start to fall on its supports.`
    .ru`С какого момента потери переходят на поддержку.`,
});

export interface Result {
  /** Absent in a draw. */
  readonly winner: string | undefined;
  readonly margin: number;
  /** This round's casualties, for each fighter and support. */
  readonly taken: ReadonlyMap<Unit, number>;
  /** Losers that count it as a draw. */
  readonly unmoved: ReadonlySet<Unit>;
}

function spread(battle: Battle, { unit, supports }: Fighter, count: number, taken: Map<Unit, number>): void {
  const { ruling } = battle;
  const early = ruling.setting(spillsBeyond) === 'WHEN_SHAKEN';
  const limit = early ? unit.stats.stamina : shatterLimit(ruling, unit);
  const spilt = supports.length > 0 ? Math.max(0, unit.casualties + count - limit) : 0;
  taken.set(unit, count - spilt);
  addCasualties(battle, unit, count - spilt);
  if (spilt > 0) {
    const text = en`${unit} bears no more than ${casualties(limit)} in all, so its supports share the other ${spilt}.`
      .ru`Потери ${unit} не могут превысить ${limit}, и остаток (${spilt}) делится между отрядами поддержки.`;
    ruling.say(spillRule, { by: unit, because: early ? [spillsBeyond] : [shatteredAt], text });
  }
  supports.forEach((support, index) => {
    const share = Math.floor(spilt / supports.length) + (index < spilt % supports.length ? 1 : 0);
    taken.set(support, share);
    addCasualties(battle, support, share);
  });
}

function sparedInDraw({ ruling }: Battle, unit: Unit, count: number): number {
  const trait = unit.trait('sparedInDraw');
  const allowance = trait?.value(ruling);
  if (!trait || !allowance || count === 0) return 0;
  const spared = Math.min(count, allowance.count);
  const text = en`In a draw, ${unit} is spared ${casualties(spared)}.`
    .ru`При ничьей с ${unit} снимается ${casualties(spared)}.`;
  ruling.say(trait.rule, { by: unit, because: allowance.because, text });
  return spared;
}

function countsAsDraw({ ruling }: Battle, unit: Unit, margin: number): boolean {
  const trait = unit.trait('countsAsDraw');
  const because = trait?.value(ruling, unit, margin);
  if (!trait || !because) return false;
  const text = en`${unit} counts a defeat by ${margin} as a draw (${trait.rule.title}).`
    .ru`Для ${unit} поражение с разницей ${margin} считается ничьей (${trait.rule.title}).`;
  ruling.say(trait.rule, { by: unit, because, text });
  return true;
}

/** Puts the casualties on the units, and says who won. `unsaved` is in the order of `fighters`. */
export function settleResult(battle: Battle, fighters: readonly Fighter[], unsaved: readonly number[]): Result {
  const sides = unique(fighters.map(({ unit }) => unit.side));
  const causedBy = (side: string): number => sum(unsaved.filter((_, index) => fighters[index]?.unit.side !== side));
  const [ahead, behind] = ranked(sides, (side) => -causedBy(side)) as [string, string];
  const margin = causedBy(ahead) - causedBy(behind);

  const taken = new Map<Unit, number>();
  fighters.forEach((fighter, index) => {
    const count = present(unsaved[index]);
    spread(battle, fighter, count - (margin === 0 ? sparedInDraw(battle, fighter.unit, count) : 0), taken);
  });
  const verdict =
    margin === 0 ? en`a draw`.ru`ничья` : en`${ahead} wins by ${margin}`.ru`${ahead} побеждает с разницей ${margin}`;
  battle.ruling.say(meleeRule, {
    measurement: { of: 'margin', value: margin, scale: 'COUNT' },
    text: en`${ahead} caused ${casualties(causedBy(ahead))}, and ${behind} ${causedBy(behind)}: ${verdict}.`
      .ru`Нанесено потерь: ${ahead} ${causedBy(ahead)}, ${behind} ${causedBy(behind)}: ${verdict}.`,
  });

  const losers = margin === 0 ? [] : fighters.map(({ unit }) => unit).filter(({ side }) => side === behind);
  const unmoved = new Set(losers.filter((unit) => countsAsDraw(battle, unit, margin)));
  const drawn = losers.length === unmoved.size;
  return { winner: drawn ? undefined : ahead, margin: drawn ? 0 : margin, taken, unmoved };
}
