/** Solar flares and radiation bursts, rolled as each side's turn begins. */
import { present, unique, without } from '../../../../engine/collections.js';
import { changed } from '../../../../engine/piece.js';
import { noun } from '../../../../engine/text/nouns.js';
import { en, phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ordnance } from '../../battle/ordnance.js';
import { book } from '../../book.js';
import { CRAFT, losses, MADE_FOR } from '../../model/vocabulary.js';
import { settleWrecks } from '../damage/catastrophic.js';
import { hasNoShields } from '../damage/shields.js';
import { strikeHull } from '../damage/strike.js';
import { ordnanceFacts, sideFacts } from '../general/facts.js';
import { placeTowards } from '../general/marker-placement.js';
import { offerBrace } from '../orders/brace.js';
import { setCraft } from '../ordnance/craft.js';
import { sunwardHeading } from '../shooting/gunnery-column.js';
import { outrunFlare } from './outrunning-flares.js';

const flareRule = book.rule('solar-flares', 'SOURCED', {
  title: en`Solar flare`.ru`Солнечная вспышка`,
  statement: en`It comes on a 6, once a game. Every ship gets a blast marker on its sunward side, one with no shields takes a hit that is critical on 4+, and each ordnance marker goes on 4+.`
    .ru`Случается на 6, раз за игру. Каждый корабль получает бласт-маркер со стороны солнца, корабль без щитов — попадание с критическим повреждением на 4+, а каждый маркер орднанса гибнет на 4+.`,
});

const burstRule = book.rule('radiation-bursts', 'SOURCED', {
  title: en`Radiation burst`.ru`Всплеск радиации`,
  statement: en`It comes on 5+, and takes D6 off every Leadership for the turn. A commander's re-rolls then serve only his own ship or squadron.`
    .ru`Случается на 5+ и на этот ход снижает всем лидерство на D6. Перебросы командующего при этом действуют только на его корабль или отряд.`,
});

const bySide = { madeFor: MADE_FOR.side, facts: sideFacts };
const events = noun(['event', 'events'], ['явление', 'явления', 'явлений']);

const flareRoll = flareRule.pool('solar-flare', {
  description: en`Any 6 is a flare.`.ru`Любая 6 — вспышка.`,
  success: events,
  ...bySide,
});
const flareLoss = flareRule.pool('solar-flare-loss', {
  description: en`A die for each marker, which goes on 4+. A mixed wave rolls kind by kind, in the order of its list.`
    .ru`По кубику за маркер; на 4+ он снимается. Смешанная волна бросает по видам, в порядке своего списка.`,
  madeFor: MADE_FOR.ordnance,
  success: losses,
  facts: ordnanceFacts,
});
const burstRoll = burstRule.pool('radiation-burst', {
  description: en`Any 5 or 6 is a burst.`.ru`Любая 5 или 6 — всплеск.`,
  success: events,
  ...bySide,
});
const interferenceRoll = burstRule.total('radiation-interference', {
  description: en`D6 off every Leadership.`.ru`D6 из лидерства каждого.`,
  ...bySide,
});

function scorch({ ruling }: Battle, piece: Ordnance): void {
  const lost = (dice: number, what = phrase`${piece}`): number => {
    const text = en`The flare sweeps over ${what}`.ru`Вспышка накрывает ${what}`;
    return ruling.pool(flareLoss, { by: piece, subject: { ordnance: piece }, dice, limit: dice, need: 4, text })
      .successes;
  };
  if (piece.isSalvo) {
    if (lost(1) > 0) piece.remove();
    return;
  }
  const gone = unique(piece.craft).flatMap((kind) => {
    const markers = piece.craft.filter((craft) => craft === kind);
    return markers.slice(0, lost(markers.length, phrase`${piece} (${CRAFT[kind]})`));
  });
  setCraft(piece, present(without(piece.craft, gone)));
}

function flare(battle: Battle): void {
  const clear = outrunFlare(battle);
  const caught = battle.ships.filter((ship) => ship.onTable && !clear.includes(ship));
  battle.ruling.say(flareRule, {
    text: en`The flare leaves a blast marker sunward of every ship that it catches.`
      .ru`Вспышка оставляет бласт-маркер со стороны солнца у каждого застигнутого ею корабля.`,
  });
  for (const ship of caught) placeTowards(battle, ship, sunwardHeading(battle));
  const exposed = caught.filter((ship) => ship.fighting && hasNoShields(ship) && !ship.trait('weatherproof'));
  for (const ship of exposed)
    offerBrace(battle, ship, { id: 'flare', name: en`the solar flare`.ru`солнечная вспышка` });
  for (const ship of exposed) strikeHull(battle, ship, [{ hits: 1, criticalOn: 4 }]);
  for (const piece of battle.liveOrdnance) scorch(battle, piece);
  settleWrecks(battle);
  // The flare comes before the Movement Phase, so its hulks and patrols have their moves still to make.
  for (const ship of battle.ships) if (ship.isHulk) ship.forgetTurn();
  for (const piece of battle.liveOrdnance) piece.forget('CARRIED');
}

export function rollWeather(battle: Battle, side: string): void {
  const { ruling, sun } = battle;
  if (!sun) return;
  const { flares = 0, bursts = 0 } = sun;
  const roll = { by: { side }, subject: { side }, limit: 1 };
  const flaring =
    flares > 0 && ruling.pool(flareRoll, { ...roll, dice: flares, need: 6, text: flareRule.title }).successes > 0;
  const bursting =
    bursts > 0 && ruling.pool(burstRoll, { ...roll, dice: bursts, need: 5, text: burstRule.title }).successes > 0;
  const text = en`Leadership lost to the burst`.ru`Потеря лидерства от всплеска`;
  const interference = bursting ? ruling.total(interferenceRoll, { ...roll, dice: 1, text }) : undefined;
  battle.sun = changed(sun, { interference, flaring: flaring || undefined, ...(flaring && { flares: 0 }) });
  if (flaring) flare(battle);
}
