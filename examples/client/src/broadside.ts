import type { BfgBoard, BfgShootRequest, Client, Players, RulingOf } from 'umpire/client';

export const opening: BfgBoard = {
  ships: [
    { id: 'unclean', side: 'chaos', profile: 'murder', x: 90, y: 60, heading: 90 },
    { id: 'agrippa', side: 'imperial', profile: 'lunar', x: 92, y: 82, heading: 180 },
  ],
};

export const broadside = (board: BfgBoard, ruleset?: string): BfgShootRequest => ({
  board,
  action: { shots: [{ shooter: 'unclean', target: 'agrippa', weapons: ['port-batteries'] }] },
  ruleset,
});

export interface Report {
  readonly board: BfgBoard;
  readonly damage: number;
  readonly lines: string[];
}

/** Fires, asks the players for their dice and choices, and says what happened. */
export async function fire(
  umpire: Client,
  request: BfgShootRequest,
  players: Players<RulingOf<'bfg', 'shoot'>>,
): Promise<Report> {
  const ruling = await umpire.playOut('bfg', 'shoot', request, players);
  if (ruling.status === 'ILLEGAL') throw new Error(ruling.violations.map(({ text }) => text).join(' '));
  const damage = ruling.outcome.effects.reduce((sum, effect) => sum + effect.damage, 0);
  return { board: ruling.board, damage, lines: ruling.steps.map(({ text }) => text) };
}
