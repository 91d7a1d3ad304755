import { defineSystem } from '../../engine/system.js';
import { en } from '../../engine/text/phrase.js';
import { shoot } from './actions/shoot.js';
import { openBattle } from './battle/open-battle.js';
import { book } from './book.js';
import { BoardSchema } from './model/board.js';
import { profiles } from './profiles.js';

export const bfg = defineSystem({
  id: 'bfg',
  title: en`Battlefleet Gothic`.ru`Battlefleet Gothic`,
  scale: 'CENTIMETRES',
  book,
  profiles,
  board: BoardSchema,
  open: openBattle,
  actions: [shoot],
});
