import { blockAt, facing, type Block } from '../../../../engine/geometry/blocks.js';
import { integer } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import { hasFlanks } from '../general/buildings.js';
import { barredAt } from '../general/terrain.js';
import { movesMade } from '../movement/march.js';
import { crowdedBy, fitsTable } from '../movement/passages.js';
import type { Arrival } from '../movement/plotting.js';
import { stageAt } from '../movement/route.js';
import { chargeAfresh, plotOnward } from './closing-in.js';
import type { Reaction } from './reactions.js';

const turningRule = book.rule('turn-to-face', 'UNVERIFIED', {
  title: en`Turn to face`.ru`Разворот навстречу`,
  statement: en`Cavalry that is charged in the flank or rear from more than one move away may turn and fight to its front. By our reading it turns about its centre, needs room to, and may not if disordered.`
    .ru`Кавалерия, атакованная во фланг или тыл дальше чем с одного движения, может развернуться и сражаться фронтом. В нашем прочтении она поворачивает вокруг центра, если есть место и она не в беспорядке.`,
});

const afterMoves = turningRule.setting('turn-to-face-after-moves', integer(0, 6), {
  default: 1,
  description: en`The charger must have needed more moves than this.`
    .ru`Атакующему должно потребоваться больше движений, чем это.`,
});

const turned = ({ target, face }: Arrival): Block => blockAt(target, facing(target, face).heading, target);

export const turnToFace: Reaction = {
  text: turningRule.title,
  isOpen: (onset) => {
    const { battle, arrival } = onset;
    const { plot } = onset.journey;
    const { target, face } = arrival;
    if (face === 'FRONT' || !target.troop.row.turnsToFace || target.disordered || !hasFlanks(battle, target))
      return false;
    if (movesMade(stageAt(plot, plot.end)) <= battle.ruling.setting(afterMoves)) return false;
    const block = turned(arrival);
    if (crowdedBy(battle, target, block) || barredAt(battle, target, block).length > 0) return false;
    return (
      fitsTable(battle, block, target) &&
      battle.supposing([target], () => {
        target.moveTo(target, block.heading);
        return plotOnward(onset, Infinity).arrival?.face === 'FRONT';
      })
    );
  },
  play: (onset) => {
    const { target } = onset.arrival;
    onset.battle.place(target, target, turned(onset.arrival).heading);
    onset.battle.ruling.say(turningRule, {
      by: target,
      because: [afterMoves, ...target.troop.changedBy('turnsToFace')],
      text: en`${target} turns to face ${onset.charger}.`.ru`${target} разворачивается навстречу ${onset.charger}.`,
    });
    return chargeAfresh(onset, Infinity);
  },
};
