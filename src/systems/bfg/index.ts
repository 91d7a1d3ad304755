import { defineSystem } from '../../engine/system.js';
import { en } from '../../engine/text/phrase.js';
import { board, declareBoarding, teleport } from './actions/assaults.js';
import { measure } from './actions/measure.js';
import { disengage, drift, leaveRift, move, ram } from './actions/movement.js';
import { order, rollLeadership } from './actions/orders.js';
import { launchCraft, launchTorpedoes, moveOrdnance } from './actions/ordnance.js';
import { shoot } from './actions/shoot.js';
import { novaCannon, sepulchre, starPulse } from './actions/special-weapons.js';
import { advance, endPhase } from './actions/turn.js';
import { openBattle } from './battle/open-battle.js';
import { book } from './book.js';
import { BOARD_GLOSSARY } from './glossary/board.js';
import { RULEBOOK_GLOSSARY } from './glossary/rulebook.js';
import { BoardSchema } from './model/board.js';
import { profiles } from './profiles.js';
import { sceneOf } from './scene.js';

export const bfg = defineSystem({
  id: 'bfg',
  title: en`Battlefleet Gothic`.ru`Battlefleet Gothic`,
  scale: 'CENTIMETRES',
  book,
  glossary: { ...BOARD_GLOSSARY, ...RULEBOOK_GLOSSARY },
  profiles,
  board: BoardSchema,
  open: openBattle,
  scene: sceneOf,
  actions: [
    rollLeadership,
    order,
    move,
    ram,
    leaveRift,
    drift,
    disengage,
    declareBoarding,
    shoot,
    novaCannon,
    starPulse,
    sepulchre,
    launchTorpedoes,
    launchCraft,
    moveOrdnance,
    board,
    teleport,
    endPhase,
    advance,
    measure,
  ],
});
