import { Rulebook } from '../../engine/rulebook/rulebook.js';

export const book = new Rulebook();
