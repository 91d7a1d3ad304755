import { groupBy, present, repeat, sum, unique } from '../../../../engine/collections.js';
import { FACES } from '../../../../engine/geometry/blocks.js';
import { ranked } from '../../../../engine/geometry/precision.js';
import { en, phrase, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Stand } from '../../battle/formation.js';
import type { HealthPool } from '../../battle/unit.js';
import { book } from '../../book.js';
import { attackCount, measured } from '../../model/vocabulary.js';
import { modelsInContact, type Contact } from '../general/contact.js';
import { MADE_FOR } from '../general/facts.js';
import { heights } from '../general/ranks.js';
import type { Striker } from './strikers.js';

export const allocatingRule = book.rule('allocating-attacks', 'SOURCED', {
  title: en`Who strikes whom`.ru`Кто кого бьёт`,
  statement: en`A model in contact makes all its attacks on the models that it touches. One in the second rank supports through the model ahead, with no more attacks than its Height allows. Troops that reach only a Character or Champion may strike that unit's troops instead.`
    .ru`Модель в контакте наносит все атаки тем, кого касается. Модель второго ряда поддерживает через стоящую впереди, но не больше, чем позволяет её размер. Рядовые, достающие лишь персонажа или чемпиона, могут бить рядовых его отряда.`,
});

const allocation = allocatingRule.decision('allocate-attacks', {
  description: en`Whom some models strike: a unit's id for its troops, a Character's id, or a unit's id and "/champion". SPLIT asks again for each attack.`
    .ru`Кого бьют модели: id отряда для рядовых, id персонажа или id отряда с "/champion". SPLIT: спросить о каждой атаке.`,
  madeFor: MADE_FOR.attacker,
  byDefault: en`Troops, where they can be reached, and those in front first.`
    .ru`Рядовых, если их можно достать, и сначала тех, что впереди.`,
});

/** A Health Pool that a model can strike, and the contact across which it would. */
export interface Foe {
  readonly id: string;
  readonly pool: HealthPool;
  readonly contact: Contact;
}

export type Reach = ReadonlyMap<Stand, readonly Foe[]>;

/** Whom each of the unit's models touches. */
export function reachOf(battle: Battle, contacts: readonly Contact[]): Reach {
  const reach = new Map<Stand, Foe[]>();
  for (const contact of ranked(contacts, (one) => FACES.indexOf(one.facing))) {
    for (const { stand, foes } of modelsInContact(battle, contact)) {
      const pools = unique(foes.map(({ pool }) => pool));
      reach.set(stand, [...(reach.get(stand) ?? []), ...pools.map((pool) => ({ id: pool.id, pool, contact }))]);
    }
  }
  return reach;
}

const isTroops = ({ pool, contact }: Foe): boolean =>
  pool === contact.enemy.troops && !contact.enemy.trait('character');

function optionsOf(striker: Striker, foes: readonly Foe[]): Foe[] {
  const swirls = !striker.piece.trait('character') && !foes.some(isTroops);
  const behind = (swirls ? unique(foes.map(({ contact }) => contact)) : [])
    .map((contact) => ({ id: contact.enemy.id, pool: contact.enemy.troops, contact }))
    .filter((foe) => isTroops(foe) && foe.contact.enemy.troopCount > 0);
  return [
    ...behind,
    ...foes.filter(isTroops),
    ...foes.filter((foe) => !isTroops(foe)).sort((a, b) => (a.id < b.id ? -1 : 1)),
  ];
}

function share({ ruling }: Battle, { piece, name }: Striker, options: readonly Foe[], count: number): Foe[] {
  const first = present(options[0]);
  const ask = (text: Phrase, maySplit: boolean): Foe | undefined => {
    const offered = options.map(({ id }) => ({ id, text: phrase`${id}` }));
    if (maySplit) offered.push({ id: 'SPLIT', text: en`Split them`.ru`Разделить` });
    const choice = ruling.decide(allocation, { by: piece, text, options: offered, default: first.id });
    return options.find(({ id }) => id === choice);
  };
  const all =
    options.length === 1
      ? first
      : ask(
          en`${name}: who takes these attacks (${count})?`.ru`${name}: кому достаются эти атаки (${count})?`,
          count > 1,
        );
  return repeat(
    count,
    (index) =>
      all ??
      present(
        ask(
          en`${name}: who takes attack ${index + 1} of ${count}?`
            .ru`${name}: кому достаётся атака ${index + 1} из ${count}?`,
          false,
        ),
      ),
  );
}

export interface Allocation {
  readonly striker: Striker;
  readonly foe: Foe;
  readonly attacks: number;
}

export function allocate(battle: Battle, striker: Striker, reach: Reach): Allocation[] {
  const { unit, piece, supportingRanks } = striker;
  const { supportingAttacks } = battle.ruling.row(heights, piece.stats.height).row;
  const { stands } = unit.layout;
  const frontRank = stands.filter(({ rank }) => rank === 0);
  const able: { attacks: number; options: Foe[] }[] = [];
  let supporting = 0;
  for (const stand of stands) {
    if (stand.pool.piece !== piece) continue;
    const touched = reach.get(stand);
    const leader =
      !touched && stand.rank <= supportingRanks
        ? frontRank.find(({ file, files }) => file <= stand.file && stand.file < file + files)
        : undefined;
    const foes = touched ?? (leader && reach.get(leader)?.filter(({ contact }) => contact.facing === 'FRONT')) ?? [];
    const attacks = Math.min(
      striker.attacks + (stand.pool.isChampion ? striker.championAttacks : 0),
      touched ? Infinity : supportingAttacks,
    );
    if (foes.length === 0 || attacks === 0) continue;
    able.push({ attacks, options: optionsOf(striker, foes) });
    if (!touched) supporting++;
  }
  if (able.length === 0) return [];
  const total = sum(able.map(({ attacks }) => attacks));
  battle.ruling.say(allocatingRule, {
    by: piece,
    measurement: measured('attacks', total, 'COUNT'),
    text: en`${striker.name}, at Agility ${striker.step}: ${able.length - supporting} in contact and ${supporting} supporting, for ${attackCount(total)}.`
      .ru`${striker.name}, ловкость ${striker.step}: в контакте ${able.length - supporting}, в поддержке ${supporting}, всего ${attackCount(total)}.`,
  });
  const chosen: Foe[] = [];
  for (const group of groupBy(able, ({ options }) => options.map(({ id }) => id).join('\n'))) {
    chosen.push(...share(battle, striker, group[0].options, sum(group.map(({ attacks }) => attacks))));
  }
  return groupBy(chosen, ({ pool }) => pool).map((foes) => ({ striker, foe: foes[0], attacks: foes.length }));
}
