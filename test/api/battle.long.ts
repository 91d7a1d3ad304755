import { everyFieldOf } from '../../bench/selection.js';
import { playBattle, SCENARIOS } from '../support/bfg-bot/index.js';
import { actionNamed, familiarFaces } from '../support/bfg.js';
import { useServer } from '../support/server.js';

const api = useServer();

const withoutNulls = (value) => JSON.parse(JSON.stringify(value, (_, inner) => inner ?? undefined));

it.each(Object.keys(SCENARIOS))(
  'the %s battle goes the same in-process, over REST and in typed GraphQL',
  async (scenario) => {
    const { ruleset } = familiarFaces;
    const exchanges = [];
    playBattle({ scenario, seed: 'over the wire', ruleset, turns: 3, watch: (exchange) => exchanges.push(exchange) });
    expect(exchanges.length).toBeGreaterThan(50);

    for (const { id, request: written, ruling } of exchanges) {
      const request = { ...written, ruleset: ruleset.ref };
      expect((await api.post(`/v1/bfg/${id}`, request)).body).toEqual(ruling);

      const { operation, request: input, response } = actionNamed(id);
      const query = `mutation ($request: ${input.title}Input!) { ${operation}(request: $request) ${everyFieldOf(response.title)} }`;
      const { body } = await api.graphql(query, { request });
      expect(withoutNulls(body)).toEqual(
        withoutNulls({ data: { [operation]: { ...ruling, boardJson: ruling.board } } }),
      );
    }
  },
);
