import { declareInPlay } from '../../../../engine/in-play.js';
import { book } from '../../book.js';

export const { requireInPlay, requireEnemy } = declareInPlay(book);
