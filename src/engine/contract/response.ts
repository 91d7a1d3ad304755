import { choice, field, flag, model, optional, output, type Static, type TObject } from '../schema/builders.js';
import { PointSchema } from './board.js';
import { ReplaySchema } from './request.js';

const { text, integer, number, list } = output;

const Source = model('Source', 'A house rule that changed a step.', {
  ruleset: field(text(), 'The version that holds it, which may be an ancestor of the one asked for.'),
  houseRule: text(),
  reference: optional(text(), "The club's own numbering."),
});

export const ScaleChoice = choice('Scale', ['CENTIMETRES', 'INCHES', 'DEGREES', 'COUNT']);

const Measurement = model('Measurement', 'What a step measured.', {
  of: field(text(), 'Such as `range`.'),
  value: number(),
  scale: ScaleChoice,
});

const Modifier = model('Modifier', 'One named modifier. Two that cancel are both listed.', {
  rule: field(text(), 'The rule, or house rule, that gave it.'),
  ruleset: optional(text(), 'Set where `rule` is a house rule.'),
  kind: field(
    choice('ModifierKind', ['BONUS', 'DICE', 'SHIFT', 'AMOUNT']),
    'A bonus to a roll, extra dice, table columns to the right, or a change to what was measured.',
  ),
  value: number(),
  text: text(),
});

export const Step = model('Step', 'One measurement, roll, choice or effect, in order.', {
  rule: text(),
  sources: field(list(Source), 'Empty under the base rules.'),
  text: text(),
  for: optional(text(), 'The id of the roll or decision.'),
  unit: optional(text()),
  side: optional(text()),
  target: optional(text()),
  measurement: optional(Measurement),
  at: optional(PointSchema, 'Where a contact was made.'),
  modifiers: optional(list(Modifier)),
  needed: optional(
    integer(),
    'With modifiers applied: the lowest face that succeeds, or the highest total that passes.',
  ),
  faces: optional(list(integer()), 'As thrown, never modified.'),
  successes: optional(integer(), 'After a re-roll, of the whole pool.'),
  total: optional(integer()),
  passed: optional(flag()),
  choose: optional(text()),
  defaulted: optional(flag(), 'The choice was the default, for want of an answer.'),
});

const Option = model('Option', 'A possible answer.', { id: text(), text: text() });

export const Pending = model('Pending', 'What the ruling waits for. Append the answer to `replay` and send again.', {
  kind: choice('PendingKind', ['ROLL', 'DECISION']),
  for: text(),
  unit: optional(text(), 'Absent for what a whole side rolls or chooses.'),
  side: field(text(), 'Who must answer.'),
  text: text(),
  subject: optional(text(), 'In a run of picks, the item being placed.'),
  count: optional(integer(), 'Dice still needed.'),
  sides: optional(integer()),
  options: optional(list(Option)),
  default: optional(text()),
});

export const Violation = model('Violation', 'Why an attempt is not allowed.', {
  code: text(),
  rule: text(),
  text: text(),
  unit: optional(text()),
  measured: optional(number()),
  allowed: optional(number(), 'The limit that `measured` breaks.'),
  scale: optional(ScaleChoice),
  sources: list(Source),
});

export const Warning = model('Warning', 'Something in the request that had no effect, or may not mean what it did.', {
  code: choice('WarningCode', ['UNUSED_ROLL', 'UNUSED_DECISION', 'ENGINE_CHANGED', 'FEWER_SAMPLES', 'FEWER_MEASURES']),
  text: text(),
});

export const StatusChoice = choice('Status', ['RESOLVED', 'PENDING', 'ILLEGAL']);

const common = {
  status: StatusChoice,
  steps: list(Step),
  pending: optional(Pending),
  violations: optional(list(Violation)),
  replay: ReplaySchema,
  warnings: list(Warning),
  recordId: optional(text(), "The ruling's id in the club's log, if it was recorded."),
};

export type Source = Static<typeof Source>;
export type Scale = Static<typeof ScaleChoice>;
export type Measurement = Static<typeof Measurement>;
export type Modifier = Static<typeof Modifier>;
export type Step = Static<typeof Step>;
export type Pending = Static<typeof Pending>;
export type Violation = Static<typeof Violation>;
export type Warning = Static<typeof Warning>;
export type RulingResponse = Static<TObject<typeof common>> & { board: unknown; outcome?: unknown };

export const responseSchema = (name: string, board: TObject, outcome: TObject): TObject =>
  model(`${name}Ruling`, 'The new board with its explanation, a question, or a refusal.', {
    ...common,
    board: field(board, 'After the action if `RESOLVED`; otherwise as submitted.'),
    outcome: optional(outcome, 'Only if `RESOLVED`.'),
  });
