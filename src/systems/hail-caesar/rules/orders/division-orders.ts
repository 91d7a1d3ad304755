import { present, type NonEmpty } from '../../../../engine/collections.js';
import { exceeds, least } from '../../../../engine/geometry/precision.js';
import { measured } from '../../../../engine/ruling/notes.js';
import { en, inches, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { apart, beyond, Inches, reachOf } from '../general/distances.js';

const groupRule = book.rule('division-orders', 'UNVERIFIED', {
  title: en`Division orders`.ru`Приказ дивизии`,
  statement: en`One order may be for several units that start and end within 6" of one another. Distance is measured to the farthest. By our reading they may form a chain, each within 6" of the next.`
    .ru`Один приказ можно отдать нескольким отрядам, если они начинают и заканчивают в пределах 6" друг от друга. Расстояние считается до самого дальнего. В нашем прочтении годится и цепочка, где каждый в пределах 6" от соседа.`,
});

const groupSpacing = groupRule.setting('division-order-spacing', Inches, {
  default: 6,
  description: en`The widest gap in a group.`.ru`Наибольший разрыв внутри группы.`,
});

/** Links the units into a chain, nearest first, and gives the gap that each had to bridge. */
function linksOf([first, ...rest]: NonEmpty<Unit>): { unit: Unit; gap: number }[] {
  const links = [];
  let loose = rest.map((unit) => ({ unit, gap: apart(first, unit) }));
  while (loose.length > 0) {
    const next = present(least(loose, ({ gap }) => gap)[0]);
    links.push(next);
    loose = loose
      .filter((link) => link !== next)
      .map(({ unit, gap }) => ({ unit, gap: Math.min(gap, apart(next.unit, unit)) }));
  }
  return links;
}

/** Objects to a group that is too spread out, and returns its widest gap. */
export function checkGroup({ ruling }: Battle, units: NonEmpty<Unit>, when: Phrase): number {
  const { length, because } = reachOf(ruling, groupSpacing);
  const links = linksOf(units);
  const stray = links.find(({ gap }) => exceeds(gap, length));
  if (stray) {
    const { unit, gap } = stray;
    ruling.object(groupRule, 'GROUP_TOO_SPREAD', {
      by: unit,
      because,
      limit: beyond(gap, length),
      marks: () => [show.standing(unit, unit), show.within(unit, length)],
      text: en`${when}, ${unit} is ${inches(gap)} from the rest of the group, and must be within ${inches(length)}.`
        .ru`${when} ${unit} находится в ${inches(gap)} от остальной группы, а должен быть в пределах ${inches(length)}.`,
    });
  }
  return Math.max(0, ...links.map(({ gap }) => gap));
}

export function explainGroup({ ruling }: Battle, [{ side }]: NonEmpty<Unit>, widest: number): void {
  const { length, because } = reachOf(ruling, groupSpacing);
  ruling.say(groupRule, {
    by: { side },
    because,
    measurement: measured('gap', widest),
    text: en`The widest gap in the group is ${inches(widest)}, of ${inches(length)} allowed, so one roll serves for all.`
      .ru`Наибольший разрыв в группе ${inches(widest)} при допустимых ${inches(length)}, поэтому бросок один на всех.`,
  });
}
