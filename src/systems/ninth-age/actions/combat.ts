import { PlacementSchema } from '../../../engine/contract/board.js';
import { reject } from '../../../engine/schema/bad-input.js';
import { field, flag, id, list, model, optional, output } from '../../../engine/schema/builders.js';
import { rejectRepeats } from '../../../engine/schema/inputs.js';
import { en } from '../../../engine/text/phrase.js';
import { combatOf, contactRule } from '../rules/general/contact.js';
import { requireInPlay } from '../rules/general/in-play.js';
import { fightRound, isDueToFight } from '../rules/melee/round.js';
import { combatReform } from '../rules/pursuit/combat-reform.js';
import { manoeuvreAfterCombat, requireSettled } from '../rules/pursuit/post-combat.js';
import { PursuitResult } from '../rules/pursuit/pursuit-move.js';
import { checkPursuit, restraintRule } from '../rules/pursuit/restraint.js';
import { catching, FlightResult, roundOf, settleCombat } from '../rules/pursuit/settling.js';
import { objectAgain, requirePhase } from '../rules/turn/sequence.js';
import { action } from './action.js';
import { formationFields, pivotFields, readFormation } from './inputs.js';

const Score = model('NinthAgeScore', "One side's combat score.", { side: output.text(), score: output.integer() });

const ids = output.list(output.text());

export const fightAction = action('fight', {
  summary: en`Fight one round of a combat, up to its Break Tests.`
    .ru`Разыграть раунд боя до тестов на разгром включительно.`,
  input: { unit: field(id(), 'Any unit in the combat.') },
  outcome: {
    scores: output.list(Score),
    winner: optional(output.text(), 'The side. Absent in a tie.'),
    broken: field(ids, 'If there are any, `pursue` comes next.'),
  },
  measures: [
    {
      name: 'won',
      text: en`Its side wins the round`.ru`Его сторона выигрывает раунд`,
      read: ({ winner }, battle, { unit }) => [{ unit, value: winner === battle.piece(unit, '').side }],
    },
    { name: 'drawn', text: en`The round is drawn`.ru`Ничья в раунде`, read: ({ winner }) => winner === undefined },
  ],
  targets: (_, { unit }) => [{ id: unit }],
  resolve: (battle, input) => {
    const unit = battle.unit(input.unit, '/action/unit');
    requireInPlay(battle, unit);
    requirePhase(battle, unit, 'MELEE');
    const combat = combatOf(battle, unit);
    requireSettled(battle, unit, battle.turn ? battle.units : combat);
    if (combat.length === 1) {
      battle.ruling.forbid(contactRule, 'NOT_IN_CONTACT', {
        by: unit,
        text: en`${unit} touches no enemy.`.ru`${unit} не касается врага.`,
      });
    }
    if (!isDueToFight(combat)) objectAgain(battle, unit, en`a round of combat`.ru`раунд боя`);
    battle.ruling.proceed();
    return fightRound(battle, combat);
  },
});

const PursuitSchema = model('NinthAgePursuit', 'A winner that pursues.', {
  unit: id(),
  target: optional(id(), 'A broken enemy that it touches. Absent: it overruns.'),
});

export const pursueAction = action('pursue', {
  summary: en`Settle one whole combat: restraint, flight, catching, pursuit and overruns.`
    .ru`Завершить один бой целиком: сдерживание, отступление, настижение, преследование и прорывы.`,
  input: {
    pursuits: optional(
      list(PursuitSchema, 100),
      'In the order in which they roll and move. A winner left out tries to restrain.',
    ),
    unit: optional(id(), 'Any unit in the combat. It is needed where nobody pursues and several combats await.'),
  },
  outcome: {
    flights: output.list(FlightResult),
    pursuits: field(output.list(PursuitResult), 'In the order in which they moved.'),
    freed: field(ids, 'Those that may now make a `post-combat-pivot`, or a reform if their `postCombat` says so.'),
  },
  measures: [
    catching,
    {
      name: 'distance',
      text: en`Inches pursued`.ru`Пройдено дюймов в преследовании`,
      read: ({ pursuits }) => pursuits.map(({ unit, distance }) => ({ unit, value: distance })),
    },
    {
      name: 'charged',
      text: en`It charges home`.ru`Нападение удалось`,
      read: ({ pursuits }) => pursuits.map(({ unit, result }) => ({ unit, value: result === 'CHARGED' })),
    },
  ],
  resolve: (battle, input) => {
    const { ruling } = battle;
    const pursuits = (input.pursuits ?? []).map(({ unit, target }, index) => ({
      unit: battle.unit(unit, `/action/pursuits/${index}/unit`),
      target: target === undefined ? undefined : battle.unit(target, `/action/pursuits/${index}/target`),
    }));
    rejectRepeats(
      pursuits.map(({ unit }) => unit.id),
      (index) => `/action/pursuits/${index}/unit`,
    );
    const broken = battle.units.filter(({ data }) => data.broken);
    const leading = pursuits.find(({ target }) => target) ?? pursuits[0];
    const chosen = input.unit === undefined ? leading?.unit : battle.unit(input.unit, '/action/unit');
    const first =
      chosen ?? broken[0] ?? reject('/action/pursuits', 'No unit is broken. To overrun, name the unit here.');
    // An overrunner touches nobody, so where the board does not say which combat it fought, the action does.
    const strays = pursuits.filter(({ unit, target }) => !target && unit.data.combat === undefined);
    const combat = roundOf(battle, first, ...strays.map(({ unit }) => unit));
    if (!chosen && broken.some((unit) => !combat.includes(unit)))
      reject('/action/unit', 'Several combats await. Name a unit of one.');
    requirePhase(battle, first, 'MELEE');
    for (const pursuit of pursuits) checkPursuit(battle, pursuit);
    for (const { unit } of pursuits.filter((pursuit) => !combat.includes(pursuit.unit))) {
      ruling.object(contactRule, 'NOT_ONE_COMBAT', {
        by: unit,
        text: en`${unit} is not in the combat of ${first}.`.ru`${unit} не в том же бою, что ${first}.`,
      });
    }
    if (pursuits.length === 0 && !combat.some((unit) => broken.includes(unit))) {
      ruling.object(restraintRule, 'NOT_BROKEN', {
        by: first,
        text: en`Nobody has broken in the combat of ${first}.`.ru`В бою ${first} никто не разгромлен.`,
      });
    }
    ruling.proceed();
    return settleCombat(battle, combat, pursuits);
  },
});

export const postCombatPivotAction = action('post-combat-pivot', {
  summary: en`Pivot a unit that a combat has freed, and rearrange its Front Rank models.`
    .ru`Развернуть освободившийся после боя отряд и переставить модели первого ряда.`,
  input: { unit: id(), ...pivotFields },
  outcome: {},
  resolve: (battle, input) => {
    const unit = battle.unit(input.unit, '/action/unit');
    manoeuvreAfterCombat(battle, unit, 'PIVOT', readFormation(unit, input));
    return {};
  },
});

export const postCombatReformAction = action('post-combat-reform', {
  summary: en`Reform a unit that a combat has freed, at the cost of its Scoring and its next charge.`
    .ru`Перестроить освободившийся после боя отряд ценой захвата целей и следующего нападения.`,
  input: { unit: id(), ...formationFields },
  outcome: {},
  resolve: (battle, input) => {
    const unit = battle.unit(input.unit, '/action/unit');
    manoeuvreAfterCombat(battle, unit, 'REFORM', readFormation(unit, input));
    return {};
  },
});

export const combatReformAction = action('combat-reform', {
  summary: en`Place afresh a unit that is still engaged after a round.`
    .ru`Заново поставить отряд, оставшийся в бою после раунда.`,
  input: { unit: id(), to: PlacementSchema, files: formationFields.files, frontRank: formationFields.frontRank },
  outcome: { reformed: field(flag(), 'False if a loser failed its test.') },
  measures: [{ name: 'reformed', text: en`It reforms`.ru`Перестроение удалось`, read: ({ reformed }) => reformed }],
  resolve: (battle, { unit: name, to, files, frontRank }) => {
    const unit = battle.unit(name, '/action/unit');
    return { reformed: combatReform(battle, unit, readFormation(unit, { heading: to.heading, files, frontRank }), to) };
  },
});
