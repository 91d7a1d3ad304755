import { present, unique } from '../../../../engine/collections.js';
import { turnBetween, type Point } from '../../../../engine/geometry/points.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Stand } from '../../battle/formation.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { FACINGS, modelCount } from '../../model/vocabulary.js';
import { combatOf, contactsOf, standsInContact, type Contact } from '../general/contact.js';
import { disciplineTest, testDiscipline } from '../general/discipline.js';
import { rateOf } from '../general/rates.js';
import { checkPlace, closeTo } from '../general/spacing.js';
import { breakRule, LOST_THE_ROUND } from '../melee/break-tests.js';
import { checkModelMoves, placesOf, sayFormation, takeFormation, type Formation } from '../movement/reforming.js';
import { requireManoeuvre, spendManoeuvre } from './post-combat.js';

const combatReformRule = book.rule('combat-reform', 'SOURCED', {
  title: en`Combat Reform`.ru`Перестроение в бою`,
  statement: en`A unit still engaged in one facing may be placed afresh, a loser only on passing a test with its Break Test modifier. It must touch the same enemy facings and no others, with no fewer models. Its Characters, and every enemy model that was in contact, must stay so.`
    .ru`Отряд, связанный боем с одной стороны, можно поставить заново; проигравшему нужен тест с модификатором теста на разгром. Он должен касаться тех же сторон тех же врагов, и не меньшим числом моделей. Его персонажи и все бывшие в контакте модели врага остаются в контакте.`,
});

const reformTest = disciplineTest(
  combatReformRule,
  'combat-reform-test',
  en`A loser's Discipline test to reform.`.ru`Тест дисциплины проигравшего, чтобы перестроиться.`,
);

/** Apps send rounded headings. */
const ALIGNED_WITHIN = 0.5;

function whyNotKept(
  battle: Battle,
  unit: Unit,
  contacts: readonly Contact[],
  own: Stand[],
  theirs: Map<Unit, Set<Stand>>,
): Phrase | undefined {
  const now = contactsOf(battle, unit);
  for (const { enemy, enemyFacing } of contacts) {
    const skew = Math.abs(turnBetween(0, 4 * (unit.heading - enemy.heading))) / 4;
    if (
      skew > ALIGNED_WITHIN ||
      !now.some((contact) => contact.enemy === enemy && contact.enemyFacing === enemyFacing)
    ) {
      return en`it must stay flush with the ${FACINGS[enemyFacing]} of ${enemy}`
        .ru`он должен остаться вплотную к ${enemy} (${FACINGS[enemyFacing]})`;
    }
    const still = standsInContact(battle, enemy);
    if ([...present(theirs.get(enemy))].some((stand) => !still.has(stand))) {
      return en`a model of ${enemy} would lose contact`.ru`модель из ${enemy} потеряла бы контакт`;
    }
  }
  const fighting = [...standsInContact(battle, unit)];
  if (fighting.length < own.length) {
    return en`it would have ${modelCount(fighting.length)} in contact, and had ${own.length}`
      .ru`в контакте было бы моделей: ${fighting.length} вместо ${own.length}`;
  }
  const left = own.find(({ pool }) => pool.piece.trait('character') && !fighting.some((stand) => stand.pool === pool));
  return left && en`${left.pool} would lose contact`.ru`${left.pool} потерял бы контакт`;
}

/** False if it fails its test, and stays as it was. */
export function combatReform(battle: Battle, unit: Unit, formation: Formation, centre: Point): boolean {
  const { ruling } = battle;
  const refuse = (why: Phrase): never =>
    ruling.forbid(combatReformRule, 'CANNOT_REFORM', {
      by: unit,
      marks: () => show.standing(unit, unit),
      text: en`${unit} cannot reform: ${why}.`.ru`${unit} не может перестроиться: ${why}.`,
    });
  requireManoeuvre(battle, unit, 'COMBAT_REFORM');
  const contacts = contactsOf(battle, unit);
  const foes = contacts.map(({ enemy }) => enemy);
  if (unique(contacts.map((contact) => contact.facing)).length > 1)
    refuse(en`it is engaged in more than one facing`.ru`он связан боем с нескольких сторон`);
  if ([unit, ...foes].some(({ isRound }) => isRound))
    refuse(en`a round war machine is in the contact`.ru`в контакте боевая машина на круглой подставке`);

  const own = [...standsInContact(battle, unit)];
  const theirs = new Map(foes.map((enemy) => [enemy, standsInContact(battle, enemy)]));
  const close = [...closeTo(battle, unit), ...combatOf(battle, unit)];
  const places = placesOf(unit);
  const undo = takeFormation(battle, unit, formation, centre);
  checkPlace(battle, unit, close, foes);
  checkModelMoves(battle, unit, places, rateOf(unit, 'march'));
  const why = whyNotKept(battle, unit, contacts, own, theirs);
  if (why) refuse(why);
  undo();
  ruling.proceed();

  const { lostBy } = unit.data;
  spendManoeuvre(battle, unit);
  const modifiers = lostBy ? [{ rule: breakRule, value: -lostBy, text: LOST_THE_ROUND }] : [];
  const text = en`${unit} tests to reform`.ru`${unit} проходит тест, чтобы перестроиться`;
  if (lostBy !== undefined && !testDiscipline(battle, reformTest, unit, { text, modifiers })) return false;
  takeFormation(battle, unit, formation, centre);
  sayFormation(battle, unit, combatReformRule);
  return true;
}
