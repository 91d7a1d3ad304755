import { flatMap, groupBy, isNonEmpty, present, type NonEmpty } from '../../../../engine/collections.js';
import type { Face } from '../../../../engine/geometry/blocks.js';
import { ranked } from '../../../../engine/geometry/precision.js';
import type { RuleEntry, Setting } from '../../../../engine/rulebook/parts.js';
import { flag } from '../../../../engine/schema/builders.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { FACE_NAMES } from '../../model/vocabulary.js';
import { isEngaged, touching } from '../general/contact.js';
import { friendsInMelee, linkedTo, type Fighter } from './combat.js';

export const supportRule = book.rule('supports', 'SOURCED', {
  title: en`Support`.ru`Поддержка`,
  statement: en`One free friend on each flank and one behind add their support dice, with no bonus for charging. Unverified: they must touch the fighter, and a unit engaged in flank or rear gets none. By our reading they bring no weapon's effect, and a unit supports once a turn, and not after it has fought.`
    .ru`По одному свободному отряду с каждого фланга и с тыла добавляют кубики поддержки, без бонуса за атаку. Не проверено: они должны касаться сражающегося, а атакованный во фланг или тыл поддержки не получает. В нашем прочтении их оружие особых эффектов не даёт, а поддерживает отряд раз за ход и только если сам не сражался.`,
});

const supportsWhenFlanked = supportRule.setting('support-when-flanked', flag(), {
  default: false,
  basis: 'UNVERIFIED',
  description: en`A unit engaged in flank or rear may still be supported.`
    .ru`Отряд, атакованный во фланг или тыл, всё же получает поддержку.`,
});

const whomToSupport = supportRule.decision('support', {
  description: en`Which friend a unit supports, where it touches several. It may wait for one in a combat that is still to be fought.`
    .ru`Кого поддерживает отряд, если касается нескольких. Он может дождаться того, чей бой ещё не разыгран.`,
  madeFor: en`The supporting unit.`.ru`Поддерживающий отряд.`,
  byDefault: en`The one in this combat that it touches most widely.`.ru`Того в этом бою, с кем контакт шире.`,
});

const ORDER: readonly Face[] = ['LEFT', 'RIGHT', 'REAR'];

interface Offer {
  readonly fighter: Fighter;
  readonly support: Unit;
  readonly face: Face;
  readonly width: number;
}

interface Bar {
  readonly rule: RuleEntry;
  readonly why: Phrase;
}

export const supportDiceOf = ({ stats }: Unit): number => stats.support ?? stats.short ?? 0;

/** Every free friend beside or behind a fighter, whether or not it may support. */
function offersTo(battle: Battle, fighter: Fighter): Offer[] {
  const { unit } = fighter;
  const friends = battle.others(unit).filter(({ side }) => side === unit.side);
  return touching(battle, unit.block, friends)
    .filter(({ other, face }) => face !== 'FRONT' && !isEngaged(battle, other))
    .map(({ other, face, width }) => ({ fighter, support: other, face, width }));
}

const byRule = (rule: RuleEntry): Bar => ({ rule, why: rule.title });
const since = (why: Phrase): Bar => ({ rule: supportRule, why });

const lonersOf = (...units: Unit[]): Setting<boolean>[] =>
  units.map((unit) => unit.trait('fightsAlone')?.value).filter((alone) => alone !== undefined);

/** What rules an offer out, given those that are taken already. */
function barTo({ ruling }: Battle, { fighter, support, face }: Offer, taken: readonly Offer[]): Bar | undefined {
  const { unit, flanked } = fighter;
  if (flanked && !ruling.setting(supportsWhenFlanked)) {
    return since(en`${unit} is engaged in flank or rear`.ru`у ${unit} враг во фланге или в тылу`);
  }
  if (support.did('FIGHT') || support.did('SUPPORT')) {
    return since(en`it has fought or supported already`.ru`отряд уже сражался или поддерживал`);
  }
  if (supportDiceOf(support) === 0) return since(en`it has no support dice`.ru`у отряда нет кубиков поддержки`);
  const aloof = lonersOf(support, unit).find((alone) => ruling.setting(alone));
  if (aloof) return byRule(aloof.rule);
  const unwilling = support.traits('supports').find(({ value }) => !value(unit));
  if (unwilling) return byRule(unwilling.rule);
  const placed = taken.filter((one) => one.fighter === fighter && one.face === face).length;
  const limits = unit.traits('supportedBy');
  const full = limits.find(({ value }) => placed >= (value[face] ?? 0));
  if (full) return byRule(full.rule);
  return limits.length === 0 && placed > 0 ? since(en`that place is taken`.ru`это место занято`) : undefined;
}

/** The friends that it could support in combats that are still to be fought. */
const callsElsewhere = (battle: Battle, support: Unit): Unit[] =>
  friendsInMelee(battle, support).filter(
    (friend) =>
      !friend.did('FIGHT') &&
      linkedTo(battle, [friend])
        .filter(({ unit }) => unit === friend)
        .flatMap((fighter) => offersTo(battle, fighter))
        .some((offer) => offer.support === support && !barTo(battle, offer, [])),
  );

/** The offer that one unit makes good, if any. */
function chosenOf(battle: Battle, own: NonEmpty<Offer>, taken: readonly Offer[]): Offer | undefined {
  const { ruling } = battle;
  const [{ support, fighter: nearest }] = own;
  const open = own.filter((offer) => !barTo(battle, offer, taken));
  if (!isNonEmpty(open)) {
    const { rule, why } = present(barTo(battle, own[0], taken));
    const text = en`${support} does not support ${nearest.unit} (${why}).`
      .ru`${support} не поддерживает ${nearest.unit} (${why}).`;
    ruling.say(rule, { by: support, target: nearest.unit, text });
    return undefined;
  }
  const friends = [...open.map(({ fighter }) => fighter.unit), ...callsElsewhere(battle, support)];
  const text = en`Whom does ${support} support?`.ru`Кого поддерживает ${support}?`;
  const chosen = ruling.pick(whomToSupport, support, text, friends);
  return open.find(({ fighter }) => fighter.unit === chosen);
}

/** Fills in each fighter's `supports`. Where two want one place, the wider contact has it. */
export function findSupports(battle: Battle, fighters: readonly Fighter[]): void {
  const offers = ranked(
    flatMap(fighters, (fighter) => offersTo(battle, fighter)),
    ({ width }) => -width,
  );
  const taken: Offer[] = [];
  for (const own of groupBy(offers, ({ support }) => support)) {
    const offer = chosenOf(battle, own, taken);
    if (offer) taken.push(offer);
  }
  for (const { fighter, support, face } of ranked(taken, (offer) => ORDER.indexOf(offer.face))) {
    fighter.supports.push(support);
    support.mark('SUPPORT');
    battle.ruling.say(supportRule, {
      by: support,
      target: fighter.unit,
      because: [...(fighter.flanked ? [supportsWhenFlanked] : []), ...lonersOf(support, fighter.unit)],
      marks: () => show.seam(fighter.unit, face, support.outline, en`support`.ru`поддержка`),
      text: en`${support} supports ${fighter.unit} from its ${FACE_NAMES[face]}.`
        .ru`${support} поддерживает ${fighter.unit} (${FACE_NAMES[face]}).`,
    });
  }
}
