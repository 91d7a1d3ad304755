import { defineSystem } from '../../engine/system.js';
import { en } from '../../engine/text/phrase.js';
import { fightAction, reformAction, shootAction } from './actions/combat.js';
import { followMeAction, initiativeAction, moveCommanderAction, orderAction, rallyAction } from './actions/command.js';
import { measureAction } from './actions/measure.js';
import { advanceAction, checkDivisionsAction } from './actions/turn.js';
import { openBattle } from './battle/open-battle.js';
import { book } from './book.js';
import { BOARD_GLOSSARY } from './glossary/board.js';
import { RULEBOOK_GLOSSARY } from './glossary/rulebook.js';
import { BoardSchema } from './model/board.js';
import { profiles } from './profiles.js';
import { sceneOf } from './scene.js';

export const hailCaesar = defineSystem({
  id: 'hail-caesar',
  title: en`Hail Caesar`.ru`Аве, Цезарь`,
  scale: 'INCHES',
  book,
  glossary: { ...BOARD_GLOSSARY, ...RULEBOOK_GLOSSARY },
  profiles,
  board: BoardSchema,
  open: openBattle,
  scene: sceneOf,
  actions: [
    initiativeAction,
    orderAction,
    followMeAction,
    rallyAction,
    moveCommanderAction,
    shootAction,
    fightAction,
    reformAction,
    checkDivisionsAction,
    advanceAction,
    measureAction,
  ],
});
