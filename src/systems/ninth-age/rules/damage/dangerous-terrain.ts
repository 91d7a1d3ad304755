import { groupBy, unique } from '../../../../engine/collections.js';
import type { Count } from '../../../../engine/dice/count.js';
import { outlineOf } from '../../../../engine/geometry/blocks.js';
import type { Pose } from '../../../../engine/geometry/points.js';
import { lift, mayPassWithin, meetsAfter, type Motion } from '../../../../engine/geometry/routes.js';
import type { Shape } from '../../../../engine/geometry/shapes.js';
import { fact } from '../../../../engine/rulebook/facts.js';
import type { RuleEntry } from '../../../../engine/rulebook/parts.js';
import { flag, integer, optional, record } from '../../../../engine/schema/builders.js';
import { noun } from '../../../../engine/text/nouns.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import { baseAt, type Layout } from '../../battle/formation.js';
import type { HealthPool, Obstacle, Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { modelCount } from '../../model/vocabulary.js';
import { MADE_FOR, unitFacts, type AboutUnit } from '../general/facts.js';
import { heights } from '../general/ranks.js';
import { GRAZE } from '../general/spacing.js';
import { MOBILITY } from '../special/mobility.js';
import type { Attack } from './attack.js';
import { addLoss, healthAfter, suffer, type Losses } from './casualties.js';
import { lastEntry, withFrontAsAt, type Entry } from './entering.js';
import { rollSpecialSave } from './saves.js';

const dangerRule = book.rule('dangerous-terrain', 'OUR_READING', {
  title: en`Dangerous Terrain`.ru`Опасный ландшафт`,
  statement: en`Each model that touches it in a march, charge, flight or pursuit rolls dice by its Height, and each low one is a wound that only a special save can stop. A unit that is wiped out falls where it entered, and other losses are taken where the move ends.`
    .ru`Каждая модель, задевшая его на марше, при нападении, бегстве или преследовании, бросает кубики по своему размеру; каждый низкий даёт ранение, от которого спасает лишь особый спасбросок. Отряд, погибший целиком, гибнет там, где вошёл, а прочие потери снимаются в конце движения.`,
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
      FIELD: { anyone: 0 },
      HILL: { anyone: 0 },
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

type DangerRow = (typeof dangers.rows)[string];

function dangerTo(piece: Unit, row: DangerRow, flying: boolean): number {
  const { type, height, mount } = piece.stats;
  const applying = [
    row.anyone,
    type === 'CAVALRY' && row.cavalry,
    type === 'CONSTRUCT' && row.constructs,
    height === 'STANDARD' && !mount && type !== 'CAVALRY' && row.standardOnFoot,
    flying && row.flying,
  ];
  return Math.max(...applying.map((value) => Number(value ?? 0)));
}

/** A stretch of a move that is made in one formation. */
interface Stage {
  readonly layout: Layout;
  readonly motion: Motion;
}

export interface Crossing {
  /** It meets only the ground where it takes off and lands. */
  readonly flying?: boolean;
  readonly fledThrough?: readonly Obstacle[];
  /** Its formation for each motion, where that was not the one that it has now. */
  readonly layouts?: readonly Layout[];
  /** For a move that may be taken back and made otherwise: what has been tested for, which is added to. */
  readonly tested?: Set<Obstacle>;
}

interface Hazard {
  readonly thing: Obstacle;
  readonly kind: string;
}

/** Troops are alike, so where the formation changes they count as they stood when most of them touched. */
function modelsTouching(unit: Unit, pool: HealthPool, stages: readonly Stage[], { thing, kind }: Hazard): number {
  const inset = kind === 'FLED_THROUGH' ? GRAZE : 0;
  const counts = groupBy(stages, ({ layout }) => layout).map((together) => {
    const [{ layout }] = together;
    const touching = layout.stands.filter((stand) => {
      const shapeAt = (pose: Pose): Shape =>
        unit.isRound ? unit.shapeAt(pose, inset) : outlineOf(baseAt(layout, stand, pose), inset);
      return stand.pool === pool && together.some(({ motion }) => meetsAfter(shapeAt, motion, thing.shape) < Infinity);
    });
    return touching.length;
  });
  return Math.max(...counts);
}

/** The model rule by which a piece passes without rolling. Fleeing through an enemy is no matter of terrain. */
function sparedBy(unit: Unit, piece: Unit, row: DangerRow, thing: Obstacle): RuleEntry | undefined {
  if (row.safeForSkirmishers && (unit.skirmishing || piece.trait('skirmishes'))) return MOBILITY.SKIRMISHER.rule;
  return thing.side === undefined ? piece.trait('surefooted')?.rule : undefined;
}

const diceCount = noun(['die', 'dice'], ['кубик', 'кубика', 'кубиков']);

/** Returns the wounds that are not saved, if there was a test. */
function testPool(
  battle: Battle,
  unit: Unit,
  pool: HealthPool,
  hazard: Hazard,
  stages: readonly Stage[],
  flying: boolean,
): Count | undefined {
  const { ruling } = battle;
  const [{ piece }, { thing, kind }] = [pool, hazard];
  const [entry, height] = [ruling.row(dangers, kind), ruling.row(heights, piece.stats.height)];
  const danger = dangerTo(piece, entry.row, flying);
  if (danger === 0 && dangerTo(piece, dangers.rows[kind] ?? {}, flying) === 0) return undefined;
  const models = modelsTouching(unit, pool, stages, hazard);
  if (models === 0) return undefined;

  const each = height.row.dangerDice + (piece.trait('extraDangerDice')?.value ?? 0);
  const because = [...entry.changedBy(), ...height.changedBy('dangerDice')];
  const crosses = en`${pool} crosses ${thing} with ${modelCount(models)}`
    .ru`${pool} пересекает ${thing} (${modelCount(models)})`;
  const spared = sparedBy(unit, piece, entry.row, thing);
  if (spared || danger === 0 || each === 0) {
    const why = spared ? en`, by ${spared.title}`.ru` (${spared.title})` : '';
    const text = en`${crosses}, and needs no test${why}.`.ru`${crosses} без теста${why}.`;
    ruling.say(spared ?? dangerRule, { by: piece, target: thing, because, text });
    return undefined;
  }
  const tested = ruling.pool(dangerTest, {
    by: piece,
    target: thing,
    subject: { unit: piece, kind },
    dice: models * each,
    limit: models * each,
    need: danger + 1,
    because,
    marks: () => show.culprit(thing.shape, en`Dangerous Terrain`.ru`опасный ландшафт`),
    text: en`${crosses}, Dangerous Terrain (${danger}), at ${diceCount(each)} a model`
      .ru`${crosses}, опасный ландшафт (${danger}), ${diceCount(each)} на модель`,
  });
  const attack: Attack = { kind: 'TERRAIN', by: piece, inMelee: false, strength: 0, armourPenetration: 10, rules: [] };
  const subject = { unit: piece, target: piece, attack };
  return tested.count.through((passed) => rollSpecialSave(battle, subject, pool, models * each - passed));
}

/** Tests a unit that has just moved along this route, and returns the entry of its survivors if it was wounded. */
export function crossTerrain(
  battle: Battle,
  unit: Unit,
  moved: readonly Motion[],
  { flying = false, fledThrough = [], layouts = [], tested }: Crossing = {},
): Entry | undefined {
  const hazards: Hazard[] = [
    ...battle.terrain.filter(({ kind }) => kind !== 'IMPASSABLE').map((thing) => ({ thing, kind: thing.kind })),
    ...fledThrough.map((thing) => ({ thing, kind: 'FLED_THROUGH' })),
  ];
  const [first] = moved;
  if (!first || hazards.length === 0) return undefined;
  const stages: Stage[] = flying
    ? [
        { layout: layouts[0] ?? unit.layout, motion: lift(first.from, first.from) },
        { layout: unit.layout, motion: lift(first.from, unit) },
      ]
    : moved.map((motion, index) => ({ layout: layouts[index] ?? unit.layout, motion }));
  const losses: Losses = new Map();
  const wounding = new Set<Obstacle>();
  for (const hazard of hazards) {
    const { thing } = hazard;
    const near = stages.filter(({ layout, motion }) =>
      mayPassWithin(motion, thing, Math.hypot(layout.width, layout.depth) / 2 + thing.reach),
    );
    if (near.length === 0 || tested?.has(thing)) continue;
    for (const pool of unique(unit.layout.stands.map((stand) => stand.pool))) {
      const wounds = testPool(battle, unit, pool, hazard, near, flying)?.value;
      if (wounds === undefined) continue;
      tested?.add(thing);
      if (wounds > 0) wounding.add(thing);
      addLoss(losses, pool, wounds);
    }
  }
  if (wounding.size === 0) return undefined;
  const [entry, depth] = [lastEntry(unit, moved, [...wounding], flying), unit.depth];
  if (entry && healthAfter(unit, losses) === 0) unit.moveTo(entry.pose, entry.pose.heading);
  suffer(battle, unit, losses, { inCombat: false });
  return entry && unit.onTable ? { ...entry, pose: withFrontAsAt(unit, entry.pose, depth) } : undefined;
}
