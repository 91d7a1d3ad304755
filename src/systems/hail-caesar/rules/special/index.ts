import type { SpecialRuleName } from '../../model/vocabulary.js';
import { brave } from './brave.js';
import { crossbows } from './crossbows.js';
import { doubleHandedWeapons } from './double-handed-weapons.js';
import { drilled } from './drilled.js';
import { eager } from './eager.js';
import { elephants } from './elephants.js';
import { elite } from './elite.js';
import { fanatic } from './fanatic.js';
import { feignedFlight } from './feigned-flight.js';
import { frenziedCharge } from './frenzied-charge.js';
import { freshlyRaised } from './freshly-raised.js';
import { kontos } from './kontos.js';
import { lance } from './lance.js';
import { levy } from './levy.js';
import { longSpears } from './long-spears.js';
import { marauders } from './marauders.js';
import { marksmen } from './marksmen.js';
import { militia } from './militia.js';
import { parthianShot } from './parthian-shot.js';
import { phalanx } from './phalanx.js';
import { pigsHead } from './pigs-head.js';
import { pikes } from './pikes.js';
import { pilum } from './pilum.js';
import { scythedChariots } from './scythed-chariots.js';
import { slings } from './slings.js';
import type { SpecialRule } from './special-rule.js';
import { steady } from './steady.js';
import { stubborn } from './stubborn.js';
import { subUnit } from './sub-unit.js';
import { testudo } from './testudo.js';
import { toughFighters } from './tough-fighters.js';
import { valiant } from './valiant.js';
import { wavering } from './wavering.js';
import { wedge } from './wedge.js';
import { wildFighters } from './wild-fighters.js';

export const SPECIAL_RULES: Readonly<Record<SpecialRuleName, SpecialRule>> = {
  BRAVE: brave,
  CROSSBOWS: crossbows,
  DOUBLE_HANDED_WEAPONS: doubleHandedWeapons,
  DRILLED: drilled,
  EAGER: eager,
  ELEPHANTS: elephants,
  ELITE: elite,
  FANATIC: fanatic,
  FEIGNED_FLIGHT: feignedFlight,
  FRENZIED_CHARGE: frenziedCharge,
  FRESHLY_RAISED: freshlyRaised,
  KONTOS: kontos,
  LANCE: lance,
  LEVY: levy,
  LONG_SPEARS: longSpears,
  MARAUDERS: marauders,
  MARKSMEN: marksmen,
  MILITIA: militia,
  PARTHIAN_SHOT: parthianShot,
  PHALANX: phalanx,
  PIGS_HEAD: pigsHead,
  PIKES: pikes,
  PILUM: pilum,
  SCYTHED_CHARIOTS: scythedChariots,
  SLINGS: slings,
  STEADY: steady,
  STUBBORN: stubborn,
  SUB_UNIT: subUnit,
  TESTUDO: testudo,
  TOUGH_FIGHTERS: toughFighters,
  VALIANT: valiant,
  WAVERING: wavering,
  WEDGE: wedge,
  WILD_FIGHTERS: wildFighters,
};
