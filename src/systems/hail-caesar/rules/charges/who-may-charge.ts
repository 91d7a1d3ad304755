import type { Face } from '../../../../engine/geometry/blocks.js';
import type { RuleEntry } from '../../../../engine/rulebook/parts.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { FACE_NAMES } from '../../model/vocabulary.js';
import { openOrderRule } from '../formations/open-order.js';
import { hasFlanks } from '../general/buildings.js';
import type { Halt } from '../movement/route.js';
import { pointsCredit } from '../special/points.js';
import type { Impact } from '../special/special-rule.js';

export const chargingRule = book.rule('charges', 'UNVERIFIED', {
  title: en`Charges`.ru`Атака`,
  statement: en`A charger must see its target as its last move begins. It strikes the face whose quarter holds its leader (by our reading, where its last straight run begins), and lines up for the widest contact at no cost. Shaken and disordered units, broken divisions, artillery and wagons do not charge.`
    .ru`Атакующий должен видеть цель в начале последнего движения. Он бьёт в ту сторону, в чьём секторе стоит его лидер (в нашем прочтении, в начале последнего прямого отрезка), и бесплатно выравнивается по наибольшему контакту. Не атакуют потрясённые, отряды в беспорядке, разбитые дивизии, артиллерия и повозки.`,
});

export const impactOf = (battle: Battle, charger: Unit, defender: Unit, face: Face, charged = true): Impact => ({
  battle,
  charger,
  defender,
  headOn: face === 'FRONT' || !hasFlanks(battle, defender),
  charged,
});

interface Hindrance {
  readonly rule: RuleEntry;
  readonly why: Phrase;
  readonly because?: readonly Cause[];
}

function ownHindrance(battle: Battle, unit: Unit): Hindrance | undefined {
  const formation = unit.trait('cannotCharge')?.rule;
  if (formation) return { rule: formation, why: en`its formation forbids it`.ru`этого не позволяет формация` };
  if (unit.shaken) return { rule: chargingRule, why: en`it is shaken`.ru`отряд потрясён` };
  if (unit.disordered) return { rule: chargingRule, why: en`it is disordered`.ru`отряд в беспорядке` };
  if (unit.isTrain) return { rule: chargingRule, why: en`such troops never do`.ru`такие войска не атакуют` };
  if (battle.inBrokenDivision(unit)) return { rule: chargingRule, why: en`its division is broken`.ru`дивизия разбита` };
  return undefined;
}

function targetHindrance(battle: Battle, unit: Unit, target: Unit, face: Face): Hindrance | undefined {
  if (unit.openOrder && !target.openOrder && !target.isTrain) {
    const why = en`open order charges only open order, wagons and artillery`
      .ru`открытая формация атакует только открытую формацию, повозки и артиллерию`;
    return { rule: openOrderRule, why };
  }
  const impact = impactOf(battle, unit, target, face);
  const rule = target.traits('cannotBeCharged').find(({ value }) => value(impact))?.rule;
  return rule && { rule, why: rule.title, because: pointsCredit(impact) };
}

export function whyNotCharge(battle: Battle, unit: Unit, target: Unit, face: Face): Halt | undefined {
  const hindrance = ownHindrance(battle, unit) ?? targetHindrance(battle, unit, target, face);
  if (!hindrance) return undefined;
  const { rule, why, because } = hindrance;
  const text = en`${unit} may not charge the ${FACE_NAMES[face]} of ${target}: ${why}.`
    .ru`${unit} не может атаковать ${target} (${FACE_NAMES[face]}): ${why}.`;
  return { rule, code: 'CANNOT_CHARGE', because, text };
}
