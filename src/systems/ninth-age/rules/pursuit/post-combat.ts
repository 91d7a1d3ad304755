import { flag } from '../../../../engine/schema/builders.js';
import { en, listed, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import type { Manoeuvre } from '../../model/unit.js';
import { isEngaged } from '../general/contact.js';
import { requireInPlay } from '../general/in-play.js';
import { sayFormation, tryReform, type Formation } from '../movement/reforming.js';

export const postCombatRule = book.rule('post-combat', 'SOURCED', {
  title: en`Post-Combat Pivot and Reform`.ru`После-боевой разворот и реформирование`,
  statement: en`Once all have fled and pursued, each other unit that the combat has freed may pivot and rearrange its Front Rank models, or else reform. A reform costs it Scoring for this Player Turn, and any charge in the next.`
    .ru`Когда все отступили и преследовали, каждый прочий освободившийся отряд может развернуться и переставить модели первого ряда либо перестроиться. Перестроение лишает его захвата целей на этот ход игрока и нападений в следующий.`,
});

export const reformAllowed = postCombatRule.setting('post-combat-reform', flag(), {
  default: true,
  description: en`Whether a freed unit may reform.`.ru`Может ли освободившийся отряд перестроиться.`,
});

const pivotBarsCharge = postCombatRule.setting('post-combat-pivot-bars-charge', flag(), {
  default: false,
  description: en`Whether a Post-Combat Pivot, too, bars charges in the next Player Turn.`
    .ru`Запрещает ли нападения в следующий ход игрока и после-боевой разворот.`,
});

export const isScoring = (unit: Unit): boolean =>
  unit.state !== 'DESTROYED' && unit.anyHas('scores') !== undefined && !unit.fleeing && !unit.data.scoringLost;

/** Marks what each unit may now do, its combat being settled. */
export function offerManoeuvres(battle: Battle, units: readonly Unit[], overrunning: readonly Unit[] = []): void {
  const { ruling } = battle;
  for (const unit of units) {
    unit.clear('afraid');
    if (!unit.onTable || unit.fleeing) continue;
    if (isEngaged(battle, unit)) {
      unit.change({ postCombat: ['COMBAT_REFORM'] });
      continue;
    }
    const [overruns, reforms] = [overrunning.includes(unit), ruling.setting(reformAllowed)];
    const postCombat: Manoeuvre[] = ['PIVOT'];
    if (reforms) postCombat.push('REFORM');
    if (overruns) postCombat.push('OVERRUN');
    unit.change({ postCombat });
    unit.clear('charging', 'charged', 'lostBy');
    const more = listed(
      [reforms ? en` or reform`.ru` или перестроиться` : '', overruns ? en` or overrun`.ru` или прорваться` : ''],
      '',
    );
    ruling.say(postCombatRule, {
      by: unit,
      because: [reformAllowed],
      text: en`${unit} is free, and may pivot${more}.`.ru`${unit} свободен и может развернуться${more}.`,
    });
  }
}

export function withdraw(unit: Unit, manoeuvre: Manoeuvre): void {
  const { postCombat } = unit.data;
  if (postCombat?.includes(manoeuvre)) unit.change({ postCombat: postCombat.filter((other) => other !== manoeuvre) });
}

export function endManoeuvres(units: readonly Unit[]): void {
  for (const unit of units) unit.clear('postCombat', 'lostBy', 'combat', 'afraid');
}

export function requireSettled({ ruling }: Battle, by: Unit, among: readonly Unit[]): void {
  const broken = among.find(({ data }) => data.broken);
  if (!broken) return;
  ruling.forbid(postCombatRule, 'PURSUE_FIRST', {
    by,
    text: en`${broken} has broken, and its combat must be settled first.`
      .ru`${broken} разгромлен, и сначала нужно завершить его бой.`,
  });
}

/** The unit, and all others of the round that it has just fought. */
const comradesAndFoes = (battle: Battle, unit: Unit): Unit[] =>
  unit.data.combat === undefined ? [unit] : battle.units.filter(({ data }) => data.combat === unit.data.combat);

function whyNoManoeuvre(battle: Battle, unit: Unit, manoeuvre: Manoeuvre): Phrase | undefined {
  const engaged = isEngaged(battle, unit);
  if (unit.fleeing) return en`it is fleeing`.ru`он бежит`;
  if (engaged && manoeuvre !== 'COMBAT_REFORM') return en`it is engaged in combat`.ru`он связан боем`;
  if (!engaged && manoeuvre === 'COMBAT_REFORM') return en`it is not engaged in combat`.ru`он не связан боем`;
  if (unit.data.postCombat?.includes(manoeuvre)) return undefined;
  return en`no combat has just left it one to make`.ru`только что закончившийся бой не оставил ему на это права`;
}

export function requireManoeuvre(battle: Battle, unit: Unit, manoeuvre: Manoeuvre): void {
  const { ruling } = battle;
  requireInPlay(battle, unit);
  requireSettled(battle, unit, comradesAndFoes(battle, unit));
  const abolished = manoeuvre === 'REFORM' && !ruling.setting(reformAllowed);
  const why = abolished
    ? en`these rules have no Post-Combat Reform`.ru`в этих правилах нет после-боевого реформирования`
    : whyNoManoeuvre(battle, unit, manoeuvre);
  if (!why) return;
  ruling.forbid(postCombatRule, manoeuvre === 'PIVOT' ? 'CANNOT_PIVOT' : 'CANNOT_REFORM', {
    by: unit,
    because: abolished ? [reformAllowed] : [],
    text: en`${unit} cannot make this manoeuvre: ${why}.`.ru`${unit} не может сделать этот манёвр: ${why}.`,
  });
}

/** Manoeuvres come after all Pursuit Moves, so the first ends its combat's overruns. */
export function spendManoeuvre(battle: Battle, unit: Unit): void {
  for (const other of comradesAndFoes(battle, unit)) withdraw(other, 'OVERRUN');
  unit.clear('postCombat', 'lostBy');
}

export function manoeuvreAfterCombat(
  battle: Battle,
  unit: Unit,
  manoeuvre: 'PIVOT' | 'REFORM',
  formation: Formation,
): void {
  const { ruling } = battle;
  requireManoeuvre(battle, unit, manoeuvre);
  tryReform(battle, unit, formation, manoeuvre === 'REFORM');
  ruling.proceed();
  sayFormation(battle, unit, postCombatRule);
  spendManoeuvre(battle, unit);
  const barred = manoeuvre === 'REFORM' || ruling.setting(pivotBarsCharge);
  if (barred) unit.change({ noCharge: 'NEXT_TURN' });
  if (manoeuvre === 'PIVOT') {
    const text = en`${unit} cannot charge in the next Player Turn.`
      .ru`${unit} не может нападать в следующий ход игрока.`;
    if (barred) ruling.say(postCombatRule, { by: unit, because: [pivotBarsCharge], text });
    return;
  }
  unit.change({ scoringLost: unit.data.scoringLost ?? 'THIS_TURN' });
  ruling.say(postCombatRule, {
    by: unit,
    text: en`${unit} is not Scoring for the rest of this Player Turn, and cannot charge in the next.`
      .ru`${unit} не захватывает цели до конца этого хода игрока и не может нападать в следующий.`,
  });
}
