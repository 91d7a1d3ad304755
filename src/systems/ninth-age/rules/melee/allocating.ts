import { groupBy, present, repeat, sum, unique } from '../../../../engine/collections.js';
import { FACES } from '../../../../engine/geometry/blocks.js';
import { ranked } from '../../../../engine/geometry/precision.js';
import { inBrackets, measured } from '../../../../engine/ruling/notes.js';
import { en, listed, phrase, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Stand } from '../../battle/formation.js';
import type { HealthPool } from '../../battle/unit.js';
import { book } from '../../book.js';
import { attackCount } from '../../model/vocabulary.js';
import { modelsInContact, type Contact } from '../general/contact.js';
import { MADE_FOR } from '../general/facts.js';
import { heights } from '../general/ranks.js';
import { COMMAND } from '../special/command.js';
import { explainModified } from './characteristics.js';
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

function nameOf(foe: Foe): Phrase {
  const { piece, isChampion } = foe.pool;
  if (isChampion) return en`The Champion of ${piece}`.ru`Чемпион ${piece}`;
  return isTroops(foe) ? en`The troops of ${piece}`.ru`Рядовые ${piece}` : phrase`${piece}`;
}

const SPLIT = { id: 'SPLIT', text: en`Split them`.ru`Разделить` };

function share({ ruling }: Battle, { piece, name }: Striker, options: readonly Foe[], count: number): Foe[] {
  const first = present(options[0]);
  if (options.length === 1) return repeat(count, () => first);
  const offered = options.map((foe) => ({ id: foe.id, text: nameOf(foe) }));
  const ask = (text: Phrase, ...more: (typeof SPLIT)[]): Foe | undefined => {
    const choice = ruling.decide(allocation, { by: piece, text, options: [...offered, ...more], default: first.id });
    return options.find(({ id }) => id === choice);
  };
  const choices = listed(options);
  const all = ask(
    en`${name}: ${attackCount(count)} can reach ${choices}. Who is struck?`
      .ru`${name}: ${attackCount(count)}, на выбор ${choices}. Кого бить?`,
    ...(count > 1 ? [SPLIT] : []),
  );
  const single = (number: number): Phrase =>
    en`${name}: who takes attack ${number} of ${count}?`.ru`${name}: кому достаётся атака ${number} из ${count}?`;
  return repeat(count, (index) => all ?? present(ask(single(index + 1))));
}

export interface Allocation {
  readonly striker: Striker;
  readonly foe: Foe;
  readonly attacks: number;
}

interface Fighter {
  readonly attacks: number;
  /** Those of them that it owes to being the Champion. */
  readonly extra: number;
  readonly supports: boolean;
  readonly options: readonly Foe[];
}

/** The striker's models that have someone to strike. */
function fightersOf(striker: Striker, reach: Reach, mostSupporting: number): Fighter[] {
  const { stands } = striker.unit.layout;
  const frontRank = stands.filter(({ rank }) => rank === 0);
  const through = ({ rank, file }: Stand): Foe[] | undefined => {
    if (rank > striker.supportingRanks) return undefined;
    const leader = frontRank.find((one) => one.file <= file && file < one.file + one.files);
    return leader && reach.get(leader)?.filter(({ contact }) => contact.facing === 'FRONT');
  };
  const fighters: Fighter[] = [];
  for (const stand of stands) {
    if (stand.pool.piece !== striker.piece) continue;
    const touched = reach.get(stand);
    const foes = touched ?? through(stand);
    const most = touched ? Infinity : mostSupporting;
    const attacks = Math.min(most, striker.attacks + (stand.pool.isChampion ? striker.championAttacks : 0));
    if (!foes?.length || attacks === 0) continue;
    const extra = attacks - Math.min(most, striker.attacks);
    fighters.push({ attacks, extra, supports: !touched, options: optionsOf(striker, foes) });
  }
  return fighters;
}

export function allocate(battle: Battle, striker: Striker, reach: Reach): Allocation[] {
  const { piece, name, step, slowedBy } = striker;
  const height = battle.ruling.row(heights, piece.stats.height);
  const most = height.row.supportingAttacks;
  const fighters = fightersOf(striker, reach, most);
  if (fighters.length === 0) return [];
  for (const one of striker.workings) explainModified(battle, piece, name, one);
  const total = sum(fighters.map(({ attacks }) => attacks));
  const supporting = fighters.filter(({ supports }) => supports).length;
  const touching = fighters.length - supporting;
  const modifiers = fighters
    .filter(({ extra }) => extra > 0)
    .map(({ extra }) => ({ rule: COMMAND.CHAMPION.rule, value: extra }));
  const when = slowedBy
    ? en`striking last (${slowedBy})`.ru`в последнюю очередь (${slowedBy})`
    : en`at Agility ${step}`.ru`ловкость ${step}`;
  const capped = supporting > 0 && striker.attacks > most ? en` with ${most} each`.ru` (атак у каждой: ${most})` : '';
  battle.ruling.say(allocatingRule, {
    by: piece,
    modifiers,
    because: [...striker.because, ...(striker.supportingRanks > 0 ? height.changedBy('supportingAttacks') : [])],
    measurement: measured('attacks', total, 'COUNT'),
    text: en`${name}, ${when}: ${touching} in contact and ${supporting} supporting${capped}, for ${attackCount(total)}${inBrackets(modifiers)}.`
      .ru`${name}, ${when}: моделей в контакте ${touching}, в поддержке ${supporting}${capped}, всего ${attackCount(total)}${inBrackets(modifiers)}.`,
  });
  const chosen: Foe[] = [];
  for (const group of groupBy(fighters, ({ options }) => options.map(({ id }) => id).join('\n'))) {
    chosen.push(...share(battle, striker, group[0].options, sum(group.map(({ attacks }) => attacks))));
  }
  return groupBy(chosen, ({ pool }) => pool).map((foes) => ({ striker, foe: foes[0], attacks: foes.length }));
}
