import { declareInPlay } from '../../../../engine/in-play.js';
import { book } from '../../book.js';

export const { inPlayRule, requireInPlay, requireEnemy } = declareInPlay(book);
