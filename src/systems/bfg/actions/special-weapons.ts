import { rejectTogether } from '../../../engine/schema/inputs.js';
import { PointSchema } from '../../../engine/contract/board.js';
import { reject } from '../../../engine/schema/bad-input.js';
import { field, flag, id, optional, output } from '../../../engine/schema/builders.js';
import { en } from '../../../engine/text/phrase.js';
import { requireEnemy } from '../rules/general/in-play.js';
import { sepulchre as useSepulchre, starPulse as usePulse } from '../rules/shooting/area-weapons.js';
import { readyCannon } from '../rules/shooting/nova-aim.js';
import { fireNova } from '../rules/shooting/nova-blast.js';
import { aimWithPriority, checkAim } from '../rules/shooting/nova-targets.js';
import { action } from './action.js';
import { shipsNamed } from './harms.js';

export const novaCannon = action('nova-cannon', {
  summary: en`Fire a nova cannon.`.ru`Выстрелить из нова-пушки.`,
  input: {
    ship: id(),
    target: optional(id(), 'A ship, salvo or wave to centre the template on. Give this or `aim`.'),
    aim: optional(PointSchema, "The template's centre."),
  },
  outcome: {
    centre: field(PointSchema, 'Where the template ended.'),
    scattered: flag(),
    touched: field(output.list(output.text()), 'The pieces that it affected.'),
  },
  measures: [
    { name: 'scattered', text: en`The shot scatters`.ru`Выстрел отклонился`, read: ({ scattered }) => scattered },
  ],
  targets: (battle, { target }) => shipsNamed(battle, target),
  resolve: (battle, shot) => {
    rejectTogether(shot, 'target', 'aim');
    const ship = battle.ship(shot.ship, '/action/ship');
    const target = shot.target === undefined ? undefined : battle.piece(shot.target, '/action/target');
    const { x, y } = target ?? shot.aim ?? reject('/action/target', 'Give a "target" or an "aim".');
    const { width, depth } = battle.table;
    if (!target && (x < 0 || x > width || y < 0 || y > depth))
      reject('/action/aim', `This point is off the table, which is ${width} by ${depth} cm.`);
    const cannon = readyCannon(battle, ship);
    if (target) requireEnemy(battle, ship, target);
    checkAim(battle, cannon, { x, y }, target);
    battle.ruling.proceed();
    return fireNova(battle, cannon, aimWithPriority(battle, cannon, { x, y }));
  },
});

export const starPulse = action('star-pulse', {
  summary: en`Set off a Star Pulse Generator.`.ru`Запустить генератор звёздного импульса.`,
  input: { ship: id() },
  outcome: {},
  resolve: (battle, { ship }) => {
    usePulse(battle, battle.ship(ship, '/action/ship'));
    return {};
  },
});

export const sepulchre = action('sepulchre', {
  summary: en`Use a Sepulchre.`.ru`Применить Сепулькру.`,
  input: { ship: id(), target: optional(id(), 'An enemy ship. Absent: only ordnance is affected.') },
  outcome: { terrified: flag() },
  measures: [
    {
      name: 'terrified',
      text: en`The target is terrified`.ru`Цель скована ужасом`,
      read: ({ terrified }) => terrified,
    },
  ],
  resolve: (battle, { ship, target }) => ({
    terrified: useSepulchre(
      battle,
      battle.ship(ship, '/action/ship'),
      target === undefined ? undefined : battle.ship(target, '/action/target'),
    ),
  }),
});
