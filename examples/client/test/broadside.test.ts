import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { boardFragments, playOut, UmpireError } from 'umpire/client';
import type { BfgBoard, BfgShootRequest, PendingRoll, Resumable } from 'umpire/client';
import { startUmpire } from 'umpire/testing';
import { broadside, fire, opening } from '../src/broadside.js';

const umpire = await startUmpire({ rulesets: { 'watch/winter': 'winter.yaml' } });
after(umpire.stop);

const allFives = { roll: ({ count }: PendingRoll) => Array<number>(count).fill(5), decide: () => 'NO' };

test('fives glance off a prow of armour 6', async () => {
  assert.equal((await fire(umpire.client, broadside(opening), allFives)).damage, 0);
});

test("the league's veterans hit with all seven, and two shields stop two", async () => {
  const { board, damage } = await fire(umpire.client, broadside(opening, 'watch/winter@1'), allFives);
  assert.equal(damage, 5);
  assert.equal(board.blastMarkers?.length, 2);
});

test('a misspelt action neither compiles nor runs', async () => {
  // @ts-expect-error There is no such action.
  await assert.rejects(umpire.client.rule('bfg', 'shot', broadside(opening)), UmpireError);
});

test("nor does another action's request", async () => {
  // @ts-expect-error A move needs a ship and a path.
  await assert.rejects(umpire.client.rule('bfg', 'move', broadside(opening)), { code: 'INVALID_REQUEST' });
});

test('over GraphQL, a fragment selects a board that can be sent back', async () => {
  const query = `mutation ($request: BfgShootRequestInput!) {
    bfgShoot(request: $request) { status replay pending { kind for unit count } board { ...BfgBoardFields } }
  } ${boardFragments.bfg}`;
  async function send(request: BfgShootRequest): Promise<Resumable & { board: BfgBoard }> {
    const body = JSON.stringify({ query, variables: { request } });
    const headers = { 'content-type': 'application/json' };
    return (await (await fetch(`${umpire.url}/graphql`, { method: 'POST', headers, body })).json()).data.bfgShoot;
  }
  const { board } = await playOut(send, broadside(opening, 'watch/winter@1'), allFives);
  assert.equal(board.ships[1].damage, 5);
  assert.equal((await send({ ...broadside(board), dice: { rolls: [] } })).status, 'PENDING');
});
