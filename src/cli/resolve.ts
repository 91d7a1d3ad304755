import type { Locale, ProblemError } from '../../generated/api.js';
import { UmpireError } from '../client/error.js';
import { present } from '../engine/collections.js';
import type { RulingResponse } from '../engine/contract/response.js';
import { isObject } from '../engine/schema/validator.js';
import type { Action } from '../engine/system.js';
import { createEngine, type Engine } from '../library/engine.js';
import { refusing } from '../library/refusals.js';
import { sourceOfFile } from '../platform/input/file.js';
import { EXIT, Unusable } from './exit.js';
import { errorsIn, printable, readInput } from './files.js';
import { ambiguity, likeliestActions, nameOf, requestIn, type Named } from './request-file.js';
import { readRulesets } from './ruleset-option.js';

export interface ResolveOptions extends Named {
  readonly ruleset?: string;
  readonly load?: string[];
  readonly seed?: string;
  readonly locale?: Locale;
  readonly defaults?: boolean;
  readonly json?: boolean;
}

const EXIT_OF = { RESOLVED: EXIT.ok, ILLEGAL: EXIT.refused, PENDING: EXIT.pending } as const;

function question({ kind, for: id, unit, text, options = [] }: NonNullable<RulingResponse['pending']>): string[] {
  const entry = `{ "for": "${id}", ${unit === undefined ? '' : `"unit": ${JSON.stringify(unit)}, `}`;
  if (kind === 'ROLL') return [text, `Add ${entry}"faces": [...] } to dice.rolls, or use --seed.`];
  return [
    text,
    ...options.map((option) => `  ${option.id}: ${option.text}`),
    `Add ${entry}"choose": "..." } to decisions, or use --defaults.`,
  ];
}

function explanation(
  action: Action,
  { status, steps, pending, violations = [], warnings, replay }: RulingResponse,
): string[] {
  const seed = replay.dice?.seed === undefined ? '' : `, seed ${replay.dice.seed}`;
  const credited = ({ text, sources }: { text: string; sources: { houseRule: string }[] }): string =>
    sources.length > 0 ? `${text} [${sources.map(({ houseRule }) => houseRule).join(', ')}]` : text;
  return [
    ...steps.map(credited),
    ...violations.map(credited),
    ...(pending ? question(pending) : []),
    ...warnings.map(({ text }) => `warning: ${text}`),
    `${status}: ${nameOf(action)}, ruleset ${replay.ruleset ?? 'base'}${seed}`,
  ];
}

function withOptions(request: Record<string, unknown>, { ruleset, seed, locale, defaults }: ResolveOptions): object {
  const { dice } = request;
  return {
    ...request,
    ...(ruleset !== undefined && { ruleset }),
    ...(locale && { locale }),
    ...(defaults && { undecided: 'DEFAULT' }),
    ...(seed !== undefined && { dice: { ...(isObject(dice) && dice), seed } }),
  };
}

function attempt<Result>(work: () => Result): Result | UmpireError {
  try {
    return refusing(work);
  } catch (error) {
    if (error instanceof UmpireError) return error;
    throw error;
  }
}

/** Actions that fit a request's fields equally are told apart by what it names, such as its profiles. */
function ruleOn(engine: Engine, actions: readonly Action[], request: object): [Action, RulingResponse | UmpireError] {
  const rule = engine.rule.bind(engine) as (system: string, action: string, request: object) => RulingResponse;
  const results = new Map(actions.map((action) => [action, attempt(() => rule(action.system.id, action.id, request))]));
  const accepted = actions.filter((action) => !(results.get(action) instanceof UmpireError));
  if (accepted.length > 1) throw new Unusable(ambiguity(accepted));
  const faults = (action: Action): number => (results.get(action) as UmpireError).errors.length;
  const action = accepted[0] ?? present(actions.toSorted((a, b) => faults(a) - faults(b))[0]);
  return [action, present(results.get(action))];
}

export async function resolve(file: string, options: ResolveOptions): Promise<number> {
  const rulesets = await readRulesets(options.load);
  const engine = createEngine({ rulesets });
  const bytes = await readInput(file);
  const orRefuse = <Result>(work: () => Result): Result => {
    const result = attempt(work);
    if (result instanceof UmpireError) throw errorsIn(file, result.errors);
    return result;
  };
  const source = orRefuse(() => sourceOfFile(bytes));
  if (source.faults.length > 0) throw errorsIn(file, source.faults);
  const found = orRefuse(() => requestIn(source.value));
  const ruleset = options.ruleset ?? (found.request.ruleset ? undefined : Object.keys(rulesets).at(-1));
  const request = withOptions(found.request, { ...options, ruleset });
  const named = { system: options.system ?? found.system, action: options.action ?? found.action };
  const [action, ruling] = ruleOn(
    engine,
    orRefuse(() => likeliestActions(named, request)),
    request,
  );
  if (ruling instanceof UmpireError) {
    const placed = ({ pointer, message }: ProblemError): ProblemError => ({
      pointer: found.at + pointer,
      message,
      ...source.placeOf(found.at + pointer),
    });
    const { message } = errorsIn(file, ruling.errors.map(placed));
    const guessed = named.system === undefined || named.action === undefined;
    throw new Unusable(
      guessed ? `${message}\nIt was read as ${nameOf(action)}. If that is wrong, give --system and --action.` : message,
    );
  }
  console.log(options.json ? JSON.stringify(ruling, null, 2) : explanation(action, ruling).map(printable).join('\n'));
  return EXIT_OF[ruling.status];
}
