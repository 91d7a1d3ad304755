import { clamp, groupBy, present, sum } from '../../../../engine/collections.js';
import { JUST_BEYOND, NOISE } from '../../../../engine/geometry/precision.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import { number } from '../../../../engine/schema/builders.js';
import { dice } from '../../../../engine/text/nouns.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { FOR_THE_UNIT } from '../../model/vocabulary.js';
import { actsByFace, hasFlanks } from '../general/buildings.js';
import type { Contact } from '../general/contact.js';
import type { Fighter } from './combat.js';
import { numbered } from './preparing.js';

const sharingRule = book.rule('several-enemies', 'UNVERIFIED', {
  title: en`Several enemies`.ru`Несколько противников`,
  statement: en`A unit shares its dice among the enemies that it touches. At least half go to its front, if it has an enemy there. By our reading, a commander's dice go to its chief enemy: the one in widest contact, with any to its front coming first.`
    .ru`Отряд делит кубики между врагами, которых касается. Не меньше половины идёт во фронт, если там есть враг. В нашем прочтении кубики командира идут по главному врагу: тому, с кем контакт шире, и прежде всего во фронте.`,
});

const frontShare = sharingRule.setting('front-share', number(0, 1), {
  default: 0.5,
  description: en`The least share of its dice that goes to its front.`.ru`Наименьшая доля кубиков, идущая во фронт.`,
});

const shareAttacks = sharingRule.decision('share-attacks', {
  description: en`How many dice go to the enemy named in \`subject\`, as a number. The last enemy gets the rest.`
    .ru`Сколько кубиков достаётся врагу из \`subject\`, числом. Последний враг получает остаток.`,
  madeFor: FOR_THE_UNIT,
  byDefault: en`In proportion to the width of contact.`.ru`Пропорционально ширине контакта.`,
});

const supportTarget = sharingRule.decision('support-target', {
  description: en`Which of its friend's enemies a support strikes.`
    .ru`По какому из врагов сражающегося отряда бьёт поддержка.`,
  madeFor: en`The supporting unit.`.ru`Поддерживающий отряд.`,
  byDefault: en`The one in widest contact with the friend's front.`.ru`По тому, чей контакт с фронтом шире.`,
});

export interface Share {
  readonly contact: Contact;
  readonly count: number;
  readonly because: readonly Cause[];
}

function shareOut(battle: Battle, unit: Unit, contacts: readonly Contact[], count: number): Share[] {
  const { ruling } = battle;
  const lastInFront = hasFlanks(battle, unit) ? contacts.findLastIndex(({ face }) => face === 'FRONT') : -1;
  const widths = contacts.map(({ width }) => width + JUST_BEYOND);
  const because = contacts.length > lastInFront + 1 && lastInFront >= 0 ? [frontShare] : [];
  let left = count;
  return contacts.map((contact, index) => {
    if (index === contacts.length - 1) return { contact, count: left, because };
    const owed = Math.ceil(count * ruling.setting(frontShare) - NOISE) - (count - left);
    const fewest = index === lastInFront ? clamp(owed, 0, left) : 0;
    const fair = Math.round((left * present(widths[index])) / sum(widths.slice(index)) + NOISE);
    const given = ruling.decide(shareAttacks, {
      by: unit,
      subject: contact.other.id,
      because,
      text: en`${unit} has ${dice(left)} to share out. How many strike ${contact.other}?`
        .ru`Сколько кубиков (из ${left}) ${unit} направляет на ${contact.other}?`,
      options: numbered(fewest, left),
      default: String(Math.max(fewest, fair)),
    });
    left -= Number(given);
    return { contact, count: Number(given), because };
  });
}

export const sharesOf = (battle: Battle, { unit, contacts }: Fighter, count: number): Share[] =>
  actsByFace(battle, unit)
    ? groupBy(contacts, ({ face }) => face).flatMap((onFace) => shareOut(battle, unit, onFace, count))
    : shareOut(battle, unit, contacts, count);

export function targetOfSupport({ ruling }: Battle, support: Unit, { contacts }: Fighter): Contact {
  const text = en`Whom does ${support} strike?`.ru`По кому бьёт ${support}?`;
  const chosen = ruling.pick(
    supportTarget,
    support,
    text,
    contacts.map(({ other }) => other),
  );
  return present(contacts.find(({ other }) => other === chosen));
}
