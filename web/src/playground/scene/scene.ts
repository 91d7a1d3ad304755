import type { Example } from '../../../../src/discovery/examples';
import type { Replay, RulingRequest } from '../../../../src/engine/contract/request';
import { blankOf, fieldsOf, type Fields } from '../../forms/schema';
import { actionOf, type Game } from '../game';

export const BASE = 'base';

/** Dice and choices that are given in advance. */
export type Script = Pick<Replay, 'dice' | 'decisions'>;

/** All that the user has set up. */
export interface Scene {
  readonly system: string;
  /** The example that it is, until the board or the action changes. */
  readonly example?: string;
  readonly board: Fields;
  readonly action: string;
  readonly input: Fields;
  readonly ruleset: string;
  /** A second ruleset, to set beside the first. */
  readonly rival?: string;
  readonly dice: 'SCRIPT' | 'UMPIRE' | 'TABLE';
  /** From an example or a link. */
  readonly script?: Script;
  readonly seed?: string;
  readonly undecided: 'ASK' | 'DEFAULT';
}

export function sceneOf(system: string, action: string, request: Partial<RulingRequest>): Scene {
  const { board, action: input, ruleset = BASE, dice, decisions, undecided = 'ASK' } = request;
  const scripted = Boolean(dice?.rolls?.length) || Boolean(decisions?.length);
  const common = { system, action, board: fieldsOf(board), input: fieldsOf(input), ruleset, undecided };
  if (scripted) return { ...common, dice: 'SCRIPT', script: { dice, decisions } };
  return { ...common, dice: dice?.rolls && dice.seed === undefined ? 'TABLE' : 'UMPIRE', seed: dice?.seed };
}

export const sceneOfExample = (system: string, { id, action, request }: Example): Scene => ({
  ...sceneOf(system, action, request as RulingRequest),
  example: id,
});

/** Every game has shooting, and it shows the most at a glance. */
const FIRST_SHOWN = 'shoot';

export function emptyScene(game: Game): Scene {
  const action = actionOf(game, FIRST_SHOWN) ?? game.actions[0];
  return sceneOf(game.id, action?.id ?? '', { board: blankOf(game.board), action: blankOf(action?.input ?? {}) });
}

/** With a ruleset, it is set beside the base rules. */
export function openingScene(game: Game, exampleId?: string, ruleset?: string): Scene {
  const named = (wanted?: string): Example | undefined => game.examples.find(({ id }) => id === wanted);
  const example = named(exampleId) ?? named(FIRST_SHOWN) ?? game.examples[0];
  const scene = example ? sceneOfExample(game.id, example) : emptyScene(game);
  return ruleset === undefined ? scene : { ...withoutScript(scene), ruleset, rival: BASE };
}

const withoutScript = (scene: Scene): Scene => ({
  ...scene,
  script: undefined,
  dice: scene.dice === 'SCRIPT' ? 'UMPIRE' : scene.dice,
});

/** A script was written for one position, so it goes when the board or the action changes. */
export const rearranged = (scene: Scene, change: Partial<Pick<Scene, 'board' | 'action' | 'input'>>): Scene => ({
  ...withoutScript(scene),
  ...change,
  example: undefined,
});

/** A seed serves one action. */
export const carriedOn = (scene: Scene, board: Fields): Scene => ({ ...rearranged(scene, { board }), seed: undefined });

export const rulesetsOf = ({ ruleset, rival }: Scene): string[] => (rival === undefined ? [ruleset] : [ruleset, rival]);

function scriptOf({ dice, script, seed }: Scene): Script {
  if (dice === 'SCRIPT') return script ?? {};
  if (dice === 'TABLE') return { dice: { rolls: [] } };
  return seed ? { dice: { seed } } : {};
}

export const requestOf = (scene: Scene, ruleset = scene.ruleset): RulingRequest => ({
  board: scene.board,
  action: scene.input,
  ...(ruleset !== BASE && { ruleset }),
  ...scriptOf(scene),
  ...(scene.undecided === 'DEFAULT' && { undecided: scene.undecided }),
});
