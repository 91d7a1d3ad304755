import { groupBy } from '../../../../engine/collections.js';
import { outlineOf } from '../../../../engine/geometry/blocks.js';
import type { Pose } from '../../../../engine/geometry/points.js';
import { lift, mayPassWithin, meetsAfter, type Motion } from '../../../../engine/geometry/routes.js';
import type { Shape } from '../../../../engine/geometry/shapes.js';
import { fact } from '../../../../engine/rulebook/facts.js';
import { flag, integer, optional, record } from '../../../../engine/schema/builders.js';
import { noun } from '../../../../engine/text/nouns.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Stand } from '../../battle/formation.js';
import type { Obstacle, Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { modelCount } from '../../model/vocabulary.js';
import { contactsOf } from '../general/contact.js';
import { MADE_FOR, unitFacts, type AboutUnit } from '../general/facts.js';
import { heights } from '../general/ranks.js';
import { GRAZE } from '../general/spacing.js';
import { restoreContacts } from '../melee/nudging.js';
import type { Attack } from './attack.js';
import { addLoss, suffer, type Losses } from './casualties.js';
import { rollSpecialSave } from './saves.js';

const dangerRule = book.rule('dangerous-terrain', 'OUR_READING', {
  title: en`Dangerous Terrain`.ru`Опасный ландшафт`,
  statement: en`Each model that touches it in a march, charge, flight or pursuit rolls dice by its Height, and each low one is a wound that only a special save can stop. The losses are taken where the move ends.`
    .ru`Каждая модель, задевшая его на марше, при нападении, бегстве или преследовании, бросает кубики по своему размеру; каждый низкий даёт ранение, от которого спасает лишь особый спасбросок. Потери снимаются в конце движения.`,
});

const Danger = optional(integer(0, 6));

const dangers = dangerRule.table(
  'dangerous-terrain',
  record({
    anyone: Danger,
    cavalry: Danger,
    constructs: Danger,
    standardOnFoot: Danger,
    flying: Danger,
    safeForSkirmishers: optional(flag()),
  }),
  {
    description: en`The highest face that wounds, by who crosses. FLED_THROUGH is an enemy or impassable terrain.`
      .ru`Наибольшая ранящая грань по тому, кто проходит. FLED_THROUGH: бегство сквозь врага или непроходимый ландшафт.`,
    rows: {
      FOREST: { cavalry: 1, constructs: 1, flying: 1 },
      RUINS: { anyone: 1, cavalry: 2, constructs: 2, safeForSkirmishers: true },
      WALL: { constructs: 2 },
      WATER: { standardOnFoot: 1 },
      FIELD: {},
      HILL: {},
      FLED_THROUGH: { anyone: 3 },
    },
  },
);

const dangerTest = dangerRule.pool<AboutUnit & { kind: string }>('dangerous-terrain', {
  description: en`Dice for each model that crosses. Each that fails is a wound.`
    .ru`Кубики за каждую прошедшую модель. Каждый провал даёт ранение.`,
  madeFor: MADE_FOR.victim,
  success: noun(['pass', 'passes'], ['успех', 'успеха', 'успехов']),
  facts: {
    ...unitFacts,
    terrain: fact.choice(en`What is crossed.`.ru`Что пересекается.`, Object.keys(dangers.rows), ({ kind }) => kind),
  },
});

function dangerTo(piece: Unit, row: (typeof dangers.rows)[string], flying: boolean): number {
  const { type, height, mount } = piece.stats;
  if (row.safeForSkirmishers && piece.trait('skirmishes')) return 0;
  const applying = [
    row.anyone,
    type === 'CAVALRY' && row.cavalry,
    type === 'CONSTRUCT' && row.constructs,
    height === 'STANDARD' && !mount && type !== 'CAVALRY' && row.standardOnFoot,
    flying && row.flying,
  ];
  return Math.max(...applying.map((value) => Number(value ?? 0)));
}

export const passesOver = (
  unit: Unit,
  route: readonly Motion[],
  thing: Obstacle,
  shapeAt: (pose: Pose) => Shape,
): boolean =>
  route.some(
    (motion) =>
      mayPassWithin(motion, thing, unit.reach + thing.reach) && meetsAfter(shapeAt, motion, thing.shape) < Infinity,
  );

interface Crossing {
  /** It meets only the ground where it takes off and lands. */
  readonly flying?: boolean;
  readonly fledThrough?: readonly Obstacle[];
}

/** Tests a unit that has just moved along this route. */
export function crossTerrain(
  battle: Battle,
  unit: Unit,
  moved: readonly Motion[],
  { flying = false, fledThrough = [] }: Crossing = {},
): void {
  const { ruling } = battle;
  const [first] = moved;
  if (!first) return;
  const route = flying ? [lift(first.from, first.from), lift(first.from, unit)] : moved;
  const hazards = [
    ...battle.terrain.filter(({ kind }) => kind !== 'IMPASSABLE').map((thing) => ({ thing, kind: thing.kind })),
    ...fledThrough.map((thing) => ({ thing, kind: 'FLED_THROUGH' })),
  ];
  const losses: Losses = new Map();
  for (const { thing, kind } of hazards) {
    if (!passesOver(unit, route, thing, (pose) => unit.shapeAt(pose))) continue;
    const entry = ruling.row(dangers, kind);
    for (const stands of groupBy(unit.layout.stands, ({ pool }) => pool)) {
      const [{ pool }] = stands;
      const { piece } = pool;
      const danger = piece.trait('surefooted') && thing.side === undefined ? 0 : dangerTo(piece, entry.row, flying);
      if (danger === 0) continue;
      const bodyOf = (stand: Stand, pose: Pose): Shape =>
        kind === 'FLED_THROUGH' ? outlineOf(unit.blockOf(stand, pose), GRAZE) : unit.shapeOf(stand, pose);
      const models = stands.filter((stand) => passesOver(unit, route, thing, (pose) => bodyOf(stand, pose))).length;
      const height = ruling.row(heights, piece.stats.height);
      const count = models * (height.row.dangerDice + (piece.trait('extraDangerDice')?.value ?? 0));
      if (count === 0) continue;
      const { successes } = ruling.pool(dangerTest, {
        by: piece,
        target: thing,
        subject: { unit: piece, kind },
        dice: count,
        limit: count,
        need: danger + 1,
        because: [...entry.changedBy(), ...height.changedBy('dangerDice')],
        text: en`${pool} crosses ${thing} with ${modelCount(models)}, Dangerous Terrain (${danger})`
          .ru`${pool} пересекает ${thing} (${modelCount(models)}), опасный ландшафт (${danger})`,
      });
      const attack: Attack = {
        kind: 'TERRAIN',
        by: piece,
        inMelee: false,
        strength: 0,
        armourPenetration: 10,
        rules: [],
      };
      addLoss(losses, pool, rollSpecialSave(battle, { unit: piece, target: piece, attack }, pool, count - successes));
    }
  }
  if (losses.size === 0) return;
  const contacts = contactsOf(battle, unit);
  suffer(battle, unit.host ?? unit, losses, { inCombat: false });
  restoreContacts(battle, contacts, [unit]);
}
