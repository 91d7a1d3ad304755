import { examplesOf } from '../../src/discovery/examples.js';
import { oddStates } from '../support/hail-caesar-bot/odd-states.js';
import { referee } from '../support/hail-caesar.js';
import { statusesOfMutants } from '../support/mutations.js';

it.each(examplesOf(referee.system))(
  'mutations of $id give a ruling with a valid board, or a clear error',
  (example) => {
    const statuses = statusesOfMutants(referee, example, { list: 'units', oddStates });
    expect(statuses).toEqual(expect.arrayContaining(['RESOLVED', 'MALFORMED']));
  },
);
