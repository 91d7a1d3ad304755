/** Labels that every game puts on its marks. */
import { en, type Phrase } from '../text/phrase.js';

export const IN_THE_WAY = en`in the way`.ru`мешает`;
export const BLOCKS_SIGHT = en`blocks sight`.ru`закрывает обзор`;
export const WOULD_END = en`would end here`.ru`встал бы здесь`;
export const NEARER = en`nearer`.ru`ближе`;

export const upTo = (length: Phrase): Phrase => en`${length} at most`.ru`не больше ${length}`;
export const atLeast = (length: Phrase): Phrase => en`${length} at least`.ru`не меньше ${length}`;
export const rangeOf = (length: Phrase): Phrase => en`range ${length}`.ru`дальность ${length}`;
