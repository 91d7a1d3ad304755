import { aspectWarriors, chaos, orkCrew, spaceMarineCrew, tauCrew } from './crews.js';
import { darkEldar } from './dark-eldar.js';
import { eldar } from './eldar.js';
import { field } from './fields.js';
import { markOfKhorne, markOfNurgle, markOfSlaanesh } from './marks-of-chaos.js';
import { necron } from './necron.js';

export const SPECIAL_RULES = {
  ELDAR: eldar,
  DARK_ELDAR: darkEldar,
  NECRON: necron,
  HOLOFIELD: field,
  SHADOWFIELD: field,
  CHAOS: chaos,
  ORK_CREW: orkCrew,
  SPACE_MARINE_CREW: spaceMarineCrew,
  ASPECT_WARRIORS: aspectWarriors,
  TAU_CREW: tauCrew,
  MARK_OF_KHORNE: markOfKhorne,
  MARK_OF_NURGLE: markOfNurgle,
  MARK_OF_SLAANESH: markOfSlaanesh,
};

export type SpecialRuleName = keyof typeof SPECIAL_RULES;
