import { LIMITS } from '../../../engine/limits.js';
import { field, id, integer, limited, list, model, optional, output } from '../../../engine/schema/builders.js';
import { en } from '../../../engine/text/phrase.js';
import { planFire } from '../rules/shooting/fire-plan.js';
import { openFire } from '../rules/shooting/open-fire.js';
import { action } from './action.js';
import { shipsNamed } from './harms.js';

const Split = model('BfgSplit', "Part of a weapon's strength.", {
  weapon: id(),
  strength: field(integer(1, 1000), 'Counted after any halving.'),
});

const Shot = model('BfgShot', 'Weapons fired together at one target.', {
  shooter: field(id(), 'A ship, or a squadron.'),
  target: field(id(), 'A ship, a squadron, a hulk, a salvo or a wave. A ship in a squadron stands for the squadron.'),
  weapons: optional(
    list(id(), 24),
    'Such as `port-batteries`. Each fires with all that it has left, unless in `split`.',
  ),
  split: optional(list(Split, 24)),
});

const Volley = model('BfgVolley', 'Dice thrown together at one target, which may not be the one named.', {
  shooter: output.text(),
  target: output.text(),
  dice: field(output.integer(), 'From the weapons and the gunnery table, before house rules.'),
  hits: output.integer(),
});

export const shoot = action('shoot', {
  summary: en`Fire batteries, lances and bombardment cannon.`
    .ru`Стрелять из батарей, лэнсов и бомбардировочных орудий.`,
  input: { shots: field(limited(Shot, LIMITS.shots, 1), 'Made in this order.') },
  outcome: { volleys: output.list(Volley) },
  measures: [
    {
      name: 'hits',
      text: en`Hits, before shields and saves`.ru`Попадания, до щитов и спасбросков`,
      read: ({ volleys }) => volleys.map(({ target, hits }) => ({ unit: target, value: hits })),
    },
  ],
  targets: (battle, { shots }) => shipsNamed(battle, ...shots.map(({ target }) => target)),
  resolve: (battle, { shots }) => {
    const fires = planFire(battle, shots);
    battle.ruling.proceed();
    return { volleys: openFire(battle, fires) };
  },
});
