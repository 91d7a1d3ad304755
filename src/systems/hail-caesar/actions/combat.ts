import { groupBy } from '../../../engine/collections.js';
import { Heading } from '../../../engine/contract/board.js';
import { LIMITS } from '../../../engine/limits.js';
import { field, id, limited, model, optional, output } from '../../../engine/schema/builders.js';
import { en } from '../../../engine/text/phrase.js';
import { reshapeFields } from '../model/path.js';
import { FormationChoice } from '../model/unit.js';
import { contactRule } from '../rules/general/contact.js';
import { requireInPlay } from '../rules/general/in-play.js';
import { combatOf } from '../rules/melee/combat.js';
import { reformAfterCombat } from '../rules/melee/reforming.js';
import { fightRound } from '../rules/melee/round.js';
import { aim } from '../rules/shooting/aiming.js';
import { fireVolley } from '../rules/shooting/volley.js';
import { objectAgain, requirePhase } from '../rules/turn/sequence.js';
import { action } from './action.js';
import { rejectLooseFootprint } from './command.js';

const ShotInput = model('HailCaesarShot', 'One unit shooting at another.', { shooter: id(), target: id() });

const Volley = model('HailCaesarVolley', 'All the shots at one target.', {
  target: output.text(),
  hits: output.integer(),
  casualties: field(output.integer(), 'Unsaved hits, before any are cut back to its stamina.'),
});

export const shootAction = action('shoot', {
  summary: en`Shoot. All the shots at one target go in one request.`
    .ru`Стрелять. Все выстрелы по одной цели идут в одном запросе.`,
  input: { shots: limited(ShotInput, LIMITS.shots, 1) },
  outcome: { volleys: output.list(Volley) },
  targets: (_, { shots }) => shots.map(({ target }) => ({ id: target })),
  resolve: (battle, { shots }) => {
    const pairs = shots.map(({ shooter, target }, index) => ({
      unit: battle.unit(shooter, `/action/shots/${index}/shooter`),
      target: battle.unit(target, `/action/shots/${index}/target`),
    }));
    const aimed = pairs.map(({ unit, target }) => aim(battle, unit, target));
    battle.ruling.proceed();
    const volleys = groupBy(aimed, ({ target }) => target).map((volley) => {
      const [{ target }] = volley;
      target.mark('SHOT_AT');
      const { hits, casualties } = target.onTable ? fireVolley(battle, target, volley) : { hits: 0, casualties: 0 };
      return { target: target.id, hits, casualties };
    });
    return { volleys };
  },
});

const Participant = model('HailCaesarParticipant', 'A unit that fought or supported.', {
  unit: output.text(),
  supporting: optional(output.text(), 'Absent for a unit that fought.'),
  casualties: field(output.integer(), 'Taken in this round, before any are cut back to its stamina.'),
});

const RoundOutcome = model('HailCaesarRound', 'One round of one combat.', {
  winner: optional(output.text(), 'The side that won. Absent in a draw.'),
  margin: output.integer(),
  units: output.list(Participant),
});

export const fightAction = action('fight', {
  summary: en`Fight a round of one combat, with its break tests and the moves that follow.`
    .ru`Разыграть раунд одного боя с брейк-тестами и последующими движениями.`,
  input: { unit: field(id(), 'Any unit in the combat.') },
  outcome: { rounds: field(output.list(RoundOutcome), 'This one, and then any that a sweeping advance began.') },
  measures: [
    {
      name: 'won',
      text: en`Its side wins the round`.ru`Его сторона выигрывает раунд`,
      read: ({ rounds }, battle, { unit }) => [{ unit, value: rounds[0]?.winner === battle.unit(unit, '').side }],
    },
    {
      name: 'drawn',
      text: en`The round is drawn`.ru`Ничья в раунде`,
      read: ({ rounds: [first] }) => first !== undefined && first.winner === undefined,
    },
  ],
  targets: (_battle, _input, { rounds }) =>
    (rounds[0]?.units ?? []).filter(({ supporting }) => supporting === undefined).map(({ unit }) => ({ id: unit })),
  resolve: (battle, input) => {
    const unit = battle.unit(input.unit, '/action/unit');
    requireInPlay(battle, unit);
    requirePhase(battle, unit, 'MELEE');
    const combat = combatOf(battle, unit);
    if (combat.length === 0) {
      const text = en`${unit} is in no combat.`.ru`${unit} не участвует в рукопашной.`;
      battle.ruling.forbid(contactRule, 'NOT_IN_CONTACT', { by: unit, text });
    }
    const fought = combat.find((fighter) => fighter.unit.did('FIGHT'));
    if (fought) objectAgain(battle, fought.unit, en`a round of melee`.ru`раунд рукопашной`);
    battle.ruling.proceed();
    return { rounds: fightRound(battle, combat) };
  },
});

export const reformAction = action('reform', {
  summary: en`Give a winner that chose to re-form its new heading and formation.`
    .ru`Задать новое направление и формацию победителю, выбравшему перестроение.`,
  input: {
    unit: id(),
    heading: optional(Heading, 'Absent: the heading that it has.'),
    ...reshapeFields,
    formation: optional(FormationChoice, 'Absent: the formation that it has.'),
  },
  outcome: {},
  resolve: (battle, input) => {
    rejectLooseFootprint(input, '/action');
    reformAfterCombat(battle, battle.unit(input.unit, '/action/unit'), input);
    return {};
  },
});
