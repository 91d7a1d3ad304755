import { groupBy, isNonEmpty, present } from '../../../../engine/collections.js';
import type { Face } from '../../../../engine/geometry/blocks.js';
import { ranked } from '../../../../engine/geometry/precision.js';
import { flag } from '../../../../engine/schema/builders.js';
import { en, phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { FACE_NAMES } from '../../model/vocabulary.js';
import { isEngaged, touching } from '../general/contact.js';
import type { Fighter } from './combat.js';

export const supportRule = book.rule('supports', 'SOURCED', {
  title: en`Support`.ru`Поддержка`,
  statement: en`One free friend on each flank and one behind add their support dice, with no bonus for charging. Unverified: they must touch the fighter, and a unit engaged in flank or rear gets none. By our reading they bring no weapon's effect.`
    .ru`По одному свободному отряду с каждого фланга и с тыла добавляют кубики поддержки, без бонуса за атаку. Не проверено: они должны касаться сражающегося, а атакованный во фланг или тыл поддержки не получает. В нашем прочтении их оружие особых эффектов не даёт.`,
});

const supportsWhenFlanked = supportRule.setting('support-when-flanked', flag(), {
  default: false,
  basis: 'UNVERIFIED',
  description: en`A unit engaged in flank or rear may still be supported.`
    .ru`Отряд, атакованный во фланг или тыл, всё же получает поддержку.`,
});

const whomToSupport = supportRule.decision('support', {
  description: en`Which friend a unit supports, where it touches several.`
    .ru`Кого поддерживает отряд, если касается нескольких.`,
  madeFor: en`The supporting unit.`.ru`Поддерживающий отряд.`,
  byDefault: en`The one that it touches most widely.`.ru`Того, с кем контакт шире.`,
});

const ORDER: readonly Face[] = ['LEFT', 'RIGHT', 'REAR'];
const ONE_A_SIDE: Partial<Record<Face, number>> = { LEFT: 1, RIGHT: 1, REAR: 1 };

interface Offer {
  readonly fighter: Fighter;
  readonly support: Unit;
  readonly face: Face;
  readonly width: number;
}

function offersTo(battle: Battle, fighter: Fighter): Offer[] {
  const { unit, flanked } = fighter;
  if (flanked && !battle.ruling.setting(supportsWhenFlanked)) return [];
  const friends = battle.others(unit).filter(({ side }) => side === unit.side);
  return touching(battle, unit.block, friends)
    .filter(({ other }) => !other.did('FIGHT') && !other.did('SUPPORT') && !isEngaged(battle, other))
    .filter(({ other }) => other.traits('supports').every(({ value }) => value(unit)))
    .map(({ other, face, width }) => ({ fighter, support: other, face, width }));
}

/** Fills in each fighter's `supports`. Where two want one place, the wider contact has it. */
export function findSupports(battle: Battle, fighters: readonly Fighter[]): void {
  const offers = ranked(
    fighters.flatMap((fighter) => offersTo(battle, fighter)),
    ({ width }) => -width,
  );
  const taken: Offer[] = [];
  const hasRoom = ({ fighter, face }: Offer): boolean => {
    const limits = fighter.unit.traits('supportedBy').map(({ value }) => value);
    const placed = taken.filter((one) => one.fighter === fighter && one.face === face).length;
    return (limits.length > 0 ? limits : [ONE_A_SIDE]).every((limit) => placed < (limit[face] ?? 0));
  };

  for (const own of groupBy(offers, ({ support }) => support)) {
    const open = own.filter(hasRoom);
    if (!isNonEmpty(open)) continue;
    const [{ support, fighter: widest }] = open;
    const chosen = battle.ruling.decide(whomToSupport, {
      by: support,
      text: en`Whom does ${support} support?`.ru`Кого поддерживает ${support}?`,
      options: open.map(({ fighter: { unit } }) => ({ id: unit.id, text: phrase`${unit}` })),
      default: widest.unit.id,
    });
    taken.push(present(open.find(({ fighter }) => fighter.unit.id === chosen)));
  }
  for (const { fighter, support, face } of ranked(taken, (offer) => ORDER.indexOf(offer.face))) {
    fighter.supports.push(support);
    support.mark('SUPPORT');
    battle.ruling.say(supportRule, {
      by: support,
      target: fighter.unit,
      because: fighter.flanked ? [supportsWhenFlanked] : [],
      text: en`${support} supports ${fighter.unit} from its ${FACE_NAMES[face]}.`
        .ru`${support} поддерживает ${fighter.unit} (${FACE_NAMES[face]}).`,
    });
  }
}
