import { output } from '../engine/schema/builders.js';
import { dtoBody, operationsOf } from '../operations/operation.js';
import { Uuid } from '../platform/fields.js';
import { ClubChanges, ClubInfo, CreatedClub, CreatedKey, CurrentKey, KeyInfo, NewClub, NewKey } from './club.dto.js';
import { ClubsService, describeClub } from './clubs.service.js';
import { describeKey, KeysService } from './keys.service.js';

const onClubs = operationsOf(ClubsService, 'clubs');
const onKeys = operationsOf(KeysService, 'keys');

export const CLUB_OPERATIONS = [
  onClubs({
    name: 'createClub',
    summary: "Create a club, and get its owner's key. It is private unless `visibility` says otherwise.",
    route: 'POST /v1/clubs',
    status: 201,
    access: 'SIGN_UP',
    parameters: {},
    body: dtoBody('club', NewClub),
    returns: CreatedClub,
    run: (clubs, { body }) => clubs.create(body),
  }),
  onClubs({
    name: 'club',
    summary: 'Read a club.',
    route: 'GET /v1/clubs/:club',
    access: 'READER',
    parameters: {},
    returns: ClubInfo,
    run: (_clubs, _input, { club }) => describeClub(club),
  }),
  onClubs({
    name: 'updateClub',
    summary: 'Rename a club, or make it public or private.',
    route: 'PATCH /v1/clubs/:club',
    access: 'OWNER',
    parameters: {},
    body: dtoBody('changes', ClubChanges),
    returns: ClubInfo,
    run: (clubs, { body }, { club }) => clubs.update(club, body),
  }),
  onKeys({
    name: 'currentKey',
    summary: "Find a key's club and role.",
    route: 'GET /v1/key',
    access: 'KEY',
    parameters: {},
    returns: CurrentKey,
    run: (_keys, _input, { club, key }) => ({ ...describeKey(key), club: describeClub(club) }),
  }),
  onKeys({
    name: 'keys',
    summary: "List a club's keys, oldest first, with those revoked.",
    route: 'GET /v1/clubs/:club/keys',
    access: 'OWNER',
    parameters: {},
    returns: output.list(KeyInfo),
    run: (keys, _input, { club }) => keys.list(club),
  }),
  onKeys({
    name: 'createKey',
    summary: 'Make a key.',
    route: 'POST /v1/clubs/:club/keys',
    status: 201,
    access: 'OWNER',
    parameters: {},
    body: dtoBody('key', NewKey),
    returns: CreatedKey,
    run: (keys, { body }, { club }) => keys.issue(club, body),
  }),
  onKeys({
    name: 'revokeKey',
    summary: 'Revoke a key, unless it is the last owner key.',
    route: 'DELETE /v1/clubs/:club/keys/:id',
    access: 'OWNER',
    parameters: { id: Uuid },
    returns: KeyInfo,
    run: (keys, { id }, { club }) => keys.revoke(club, id),
  }),
  onKeys({
    name: 'reissueOwnerKey',
    summary: 'Make an owner key for a club that has lost its own. The new key can then revoke the lost one.',
    route: 'POST /v1/clubs/:club/owner-key',
    status: 201,
    access: 'OPERATOR',
    parameters: {},
    returns: CreatedKey,
    run: (keys, _input, club) => keys.issue(club, { name: 'Owner (reissued)', role: 'OWNER' }),
  }),
];
