import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import * as show from '../../marks.js';
import type { Leg } from '../../model/path.js';
import { FORMATIONS } from '../formations/index.js';
import { requireInPlay } from '../general/in-play.js';
import { barredAt } from '../general/terrain.js';
import { reformed, whyNotAdopt, whyNotStretch } from '../movement/changing-formation.js';
import { checkFree, objectTo } from '../movement/checking-moves.js';
import { crowdedBy, fitsTable } from '../movement/passages.js';
import { requirePhase } from '../turn/sequence.js';
import { TABLE_EDGE, winnersRule } from './winners.js';

/** The free change of facing, formation or both that a winner may choose. */
export function reformAfterCombat(
  battle: Battle,
  unit: Unit,
  wanted: Pick<Leg, 'formation' | 'frontage' | 'depth'> & { heading?: number },
): void {
  const { ruling } = battle;
  const { formation, heading = unit.heading } = wanted;
  requireInPlay(battle, unit);
  requirePhase(battle, unit, 'MELEE');
  checkFree(battle, unit);
  if (!unit.data.mayReform) {
    const text = en`${unit} may re-form only if it has won a combat and chosen to.`
      .ru`${unit} может перестроиться, только если выиграл бой и выбрал перестроение.`;
    ruling.forbid(winnersRule, 'CANNOT_REFORM', { by: unit, text });
  }
  const refusal = formation && (whyNotAdopt(battle, unit, formation) ?? whyNotStretch(battle, unit, formation, wanted));
  if (refusal) objectTo(battle, unit, refusal);

  const was = unit.block;
  const barredAlready = barredAt(battle, unit, was);
  unit.takeUp({ ...(formation ? reformed(battle, unit, formation, wanted) : unit.stance), heading });
  const hindrance =
    crowdedBy(battle, unit, unit) ?? barredAt(battle, unit, unit).find((one) => !barredAlready.includes(one));
  if (hindrance || !fitsTable(battle, unit, was)) {
    const text = en`${unit} has no room to re-form so: ${hindrance ?? TABLE_EDGE} is in the way.`
      .ru`${unit} не может так встать: мешает ${hindrance ?? TABLE_EDGE}.`;
    ruling.object(winnersRule, 'BAD_PLACE', {
      by: unit,
      text,
      marks: () => [show.standing(unit, unit, show.WOULD_END), show.hindrance(battle, hindrance)],
    });
  }
  ruling.proceed();
  battle.place(unit, unit);
  unit.change({ mayReform: undefined });
  const { title } = FORMATIONS[unit.formation].rule;
  ruling.say(winnersRule, {
    by: unit,
    text: en`${unit} re-forms (${title}), on a heading of ${unit.heading} degrees.`
      .ru`${unit} перестраивается (${title}), направление ${unit.heading}°.`,
  });
}
