import { flatMap } from '../../../engine/collections.js';
import { LIMITS } from '../../../engine/limits.js';
import { field, flag, id, limited, model, optional, output } from '../../../engine/schema/builders.js';
import { rejectRepeats } from '../../../engine/schema/inputs.js';
import { en } from '../../../engine/text/phrase.js';
import { checkShot, fire, Volley } from '../rules/shooting/firing.js';
import { modelsSlain, panicCaused, woundsCaused } from '../rules/shooting/measures.js';
import { action } from './action.js';

const ShotSchema = model('NinthAgeShot', "One unit's shooting.", {
  shooter: id(),
  target: id(),
  moved: optional(flag(), 'It has moved this turn. A board with a `turn` knows this for itself.'),
  breath: optional(flag(), 'It uses its Breath Attack too.'),
});

export const shootAction = action('shoot', {
  summary: en`Shoot with bows, guns, artillery or breath.`.ru`Стрелять из луков, ружей, артиллерии или дыханием.`,
  input: { shots: field(limited(ShotSchema, LIMITS.shots, 1), 'Made in this order.') },
  outcome: { volleys: output.list(Volley) },
  measures: [woundsCaused, modelsSlain, panicCaused],
  targets: (_, { shots }) => shots.map(({ target }) => ({ id: target })),
  resolve: (battle, input) => {
    const shots = input.shots.map(({ shooter, target, moved, breath }, index) => ({
      unit: battle.unit(shooter, `/action/shots/${index}/shooter`),
      target: battle.unit(target, `/action/shots/${index}/target`),
      moved,
      breath,
    }));
    rejectRepeats(
      shots.map(({ unit }) => unit.id),
      (index) => `/action/shots/${index}/shooter`,
    );
    const [firstAim] = shots.map((shot) => checkShot(battle, shot));
    battle.ruling.proceed();
    return {
      volleys: flatMap(shots, (shot) =>
        fire(battle, shot, shot === shots[0] ? firstAim : undefined, shot === shots.at(-1)),
      ),
    };
  },
});
