import { optional, record, type Static } from '../../engine/schema/builders.js';
import { en } from '../../engine/text/phrase.js';
import { book } from './book.js';
import { SpecialRuleList, statFields } from './model/stats.js';
import type { SpecialRuleName, TroopType } from './model/vocabulary.js';

const ProfileSchema = record({ ...statFields, specialRules: optional(SpecialRuleList) });

export type Profile = Static<typeof ProfileSchema>;

type Line = [clash: number, sustained: number, short: number, long: number, save: number, stamina: number];

const line = (
  type: TroopType,
  [clash, sustained, short, long, save, stamina]: Line,
  more?: Partial<Profile>,
): Profile => ({
  type,
  size: 'STANDARD',
  clash,
  sustained,
  short,
  long,
  save,
  stamina,
  ...more,
});

const small = { size: 'SMALL' } as const;

/** Its short value serves in support only, since it carries no missiles. */
const armedWith = (weapon: SpecialRuleName, support: number): Partial<Profile> => ({ support, specialRules: [weapon] });

const profilesRule = book.rule('profiles', 'SOURCED', {
  title: en`Troop profiles`.ru`Профили отрядов`,
  statement: en`Generic stat lines, from players' army lists. That of heavy chariots is unverified. Scythed chariots and wagons have none, and are given by their stats.`
    .ru`Типовые профили из армейских списков игроков. Профиль тяжёлых колесниц не проверен. Для серпоносных колесниц и повозок профиля нет: их задают характеристиками.`,
});

export const profiles = profilesRule.table('profiles', ProfileSchema, {
  description: en`Stat lines by name. A club may add its own.`.ru`Профили по именам. Клуб может добавить свои.`,
  extensible: true,
  rows: {
    'heavy-infantry': line('HEAVY_INFANTRY', [7, 7, 3, 0, 4, 6]),
    'heavy-pikemen': line('HEAVY_INFANTRY', [7, 7, 0, 0, 4, 6], armedWith('PIKES', 3)),
    'heavy-spearmen': line('HEAVY_INFANTRY', [7, 7, 0, 0, 4, 6], armedWith('LONG_SPEARS', 3)),
    'heavy-axemen': line('HEAVY_INFANTRY', [8, 7, 0, 0, 4, 6], armedWith('DOUBLE_HANDED_WEAPONS', 2)),
    'heavy-recruits': line('HEAVY_INFANTRY', [6, 6, 3, 0, 4, 6]),
    'small-heavy-infantry': line('HEAVY_INFANTRY', [5, 5, 2, 0, 4, 4], small),
    'medium-infantry': line('MEDIUM_INFANTRY', [6, 6, 3, 0, 5, 6]),
    'medium-archers': line('MEDIUM_INFANTRY', [5, 5, 3, 3, 5, 6]),
    'medium-crossbowmen': line('MEDIUM_INFANTRY', [5, 5, 3, 3, 5, 6], { weapon: 'CROSSBOWS' }),
    warband: line('MEDIUM_INFANTRY', [9, 6, 2, 0, 5, 6]),
    'large-warband': line('MEDIUM_INFANTRY', [11, 8, 3, 0, 5, 8], { size: 'LARGE' }),
    'light-infantry': line('LIGHT_INFANTRY', [5, 5, 3, 0, 6, 6]),
    'small-light-infantry': line('LIGHT_INFANTRY', [3, 3, 2, 0, 6, 4], small),
    'light-archers': line('LIGHT_INFANTRY', [4, 4, 3, 3, 6, 6]),
    'small-light-archers': line('LIGHT_INFANTRY', [3, 3, 2, 2, 6, 4], small),
    skirmishers: line('SKIRMISHERS', [3, 2, 2, 0, 0, 4], small),
    'skirmish-archers': line('SKIRMISHERS', [2, 2, 2, 2, 0, 4], small),
    slingers: line('SKIRMISHERS', [2, 2, 2, 2, 0, 4], { ...small, weapon: 'SLINGS' }),
    cataphracts: line('CATAPHRACTS', [9, 6, 0, 0, 4, 6], armedWith('KONTOS', 3)),
    'javelin-cataphracts': line('CATAPHRACTS', [9, 6, 3, 0, 4, 6]),
    'heavy-cavalry': line('HEAVY_CAVALRY', [9, 6, 3, 0, 4, 6]),
    'heavy-lancers': line('HEAVY_CAVALRY', [9, 6, 0, 0, 4, 6], armedWith('LANCE', 3)),
    'heavy-kontos-cavalry': line('HEAVY_CAVALRY', [9, 6, 0, 0, 4, 6], armedWith('KONTOS', 3)),
    'medium-cavalry': line('MEDIUM_CAVALRY', [8, 5, 3, 0, 5, 6]),
    'small-medium-cavalry': line('MEDIUM_CAVALRY', [6, 3, 2, 0, 5, 4], small),
    'light-cavalry': line('LIGHT_CAVALRY', [7, 5, 3, 0, 6, 6]),
    'small-light-cavalry': line('LIGHT_CAVALRY', [5, 3, 2, 0, 6, 4], small),
    'small-bow-cavalry': line('LIGHT_CAVALRY', [5, 3, 2, 2, 6, 4], small),
    'horse-archers': line('HORSE_ARCHERS', [4, 2, 2, 2, 6, 4], small),
    'light-chariots': line('LIGHT_CHARIOTS', [6, 5, 4, 0, 4, 6]),
    'light-spear-chariots': line('LIGHT_CHARIOTS', [8, 6, 2, 0, 4, 6]),
    'heavy-chariots': line('HEAVY_CHARIOTS', [9, 5, 3, 3, 4, 6]),
    elephant: line('ELEPHANTS', [4, 3, 1, 0, 4, 6]),
    'archer-elephant': line('ELEPHANTS', [4, 3, 1, 1, 4, 6]),
    'light-artillery': line('ARTILLERY', [1, 1, 2, 2, 0, 3], { weapon: 'LIGHT_ARTILLERY' }),
    'medium-artillery': line('ARTILLERY', [1, 1, 0, 3, 0, 3], { weapon: 'MEDIUM_ARTILLERY' }),
    'heavy-artillery': line('ARTILLERY', [1, 1, 0, 3, 0, 3], { weapon: 'HEAVY_ARTILLERY' }),
    'tiny-unit': line('LIGHT_INFANTRY', [1, 1, 1, 0, 4, 1], { size: 'TINY' }),
  },
});
