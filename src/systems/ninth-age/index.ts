import { defineSystem } from '../../engine/system.js';
import { en } from '../../engine/text/phrase.js';
import { chargeAction, declareChargeAction } from './actions/charges.js';
import {
  combatReformAction,
  fightAction,
  postCombatPivotAction,
  postCombatReformAction,
  pursueAction,
} from './actions/combat.js';
import { measureAction } from './actions/measure.js';
import { arriveAction, moveAction, rallyAction, randomMoveAction, reformAction } from './actions/movement.js';
import { shootAction } from './actions/shoot.js';
import { advanceAction } from './actions/turn.js';
import { openBattle } from './battle/open-battle.js';
import { book } from './book.js';
import { BOARD_GLOSSARY } from './glossary/board.js';
import { RULEBOOK_GLOSSARY } from './glossary/rulebook.js';
import { BoardSchema } from './model/board.js';
import { profiles } from './profiles.js';
import { sceneOf } from './scene.js';

export const ninthAge = defineSystem({
  id: 'ninth-age',
  title: en`The Ninth Age`.ru`Девятая Эпоха`,
  scale: 'INCHES',
  book,
  glossary: { ...BOARD_GLOSSARY, ...RULEBOOK_GLOSSARY },
  profiles,
  board: BoardSchema,
  open: openBattle,
  scene: sceneOf,
  actions: [
    declareChargeAction,
    chargeAction,
    rallyAction,
    randomMoveAction,
    arriveAction,
    moveAction,
    reformAction,
    shootAction,
    fightAction,
    pursueAction,
    postCombatPivotAction,
    postCombatReformAction,
    combatReformAction,
    advanceAction,
    measureAction,
  ],
});
