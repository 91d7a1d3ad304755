import { field, flag, model, output, type Static } from '../../../engine/schema/builders.js';
import { StateChoice } from '../model/unit.js';
import type { Battle } from './battle.js';

const Effect = model('HailCaesarEffect', 'What an action did to one unit.', {
  unit: output.text(),
  casualties: field(output.integer(), 'The change in those that it carries. A rally gives -1.'),
  shaken: flag(),
  disordered: flag(),
  state: StateChoice,
});

export type Effect = Static<typeof Effect>;

export const Effects = field(output.list(Effect), 'Each unit whose casualties, disorder or state changed.');

export const effectsOf = ({ units }: Battle): Effect[] =>
  units
    .filter(
      ({ before, data, casualties, disordered, state }) =>
        data !== before &&
        (casualties !== (before.casualties ?? 0) ||
          disordered !== (before.disordered ?? false) ||
          state !== (before.state ?? 'IN_PLAY')),
    )
    .map(({ id, before, casualties, shaken, disordered, state }) => ({
      unit: id,
      casualties: casualties - (before.casualties ?? 0),
      shaken,
      disordered,
      state,
    }));
