/** Battlefleet Gothic rulings in-process, with a few words for drawing a position. */
import { bfg } from '../../src/systems/bfg/index.js';
import { refereeFor, shippedDocument } from './rulings.js';

export { asking, choose, chooseFor, dice, diceFor, issuesOf } from './rulings.js';

export const referee = refereeFor(bfg, ['ships', 'ordnance']);

export const { actionNamed, houseRule, respond, attempt, rule, refusal } = referee;

export const familiarFacesDocument = shippedDocument('familiar-faces/bfg@1');

/** A script item: rule under the Familiar Faces club's ruleset. */
export const familiarFaces = referee.shipped('familiar-faces/bfg@1');

const CHAOS = ['murder', 'carnage', 'devastation'];
const ELDAR = ['shadow', 'eclipse', 'torture'];

/** A ship named for its class, on its fleet's side, unless `more` says otherwise. */
export const ship = (profile, x, y, heading = 0, more = {}) => ({
  id: profile,
  side: CHAOS.includes(profile) ? 'chaos' : ELDAR.includes(profile) ? 'eldar' : 'imperial',
  profile,
  x,
  y,
  heading,
  ...more,
});
