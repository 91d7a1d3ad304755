import type { Table } from '../../../../engine/rulebook/parts.js';
import { oneOf, record, type Static } from '../../../../engine/schema/builders.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import type { Critical } from '../../model/criticals.js';
import { CriticalChoice } from '../../model/ship.js';

export const criticalsRule = book.rule('critical-hits', 'SOURCED', {
  title: en`Critical hits`.ru`Критические повреждения`,
  statement: en`Each point of hull damage is a critical on a 6, read on 2D6. A result that cannot apply moves up a row. Extra damage brings no further checks, and any critical destroys an escort.`
    .ru`Каждое очко урона на 6 даёт критическое повреждение, определяемое по 2D6. Неприменимый результат сдвигается на строку выше. Добавочный урон новых проверок не вызывает, а эскорт гибнет от любого критического повреждения.`,
});

const RowSchema = record({ result: CriticalChoice, extraDamage: oneOf([0, 1, 2, 3, 4, 5, 6, 'D3', 'D6']) });

export type CriticalRow = Static<typeof RowSchema>;
type Entry = Critical | readonly [Critical, CriticalRow['extraDamage']];

export const FIRST_ROW = 2;
export const LAST_ROW = 12;

function table(id: string, description: Phrase, entries: readonly Entry[]): Table<CriticalRow> {
  const rows = entries.map((entry, index): [number, CriticalRow] => {
    const [result, extraDamage] = typeof entry === 'string' ? [entry, 0 as const] : entry;
    return [FIRST_ROW + index, { result, extraDamage }];
  });
  return criticalsRule.table(id, RowSchema, { description, rows: Object.fromEntries(rows) });
}

const BREACHES: readonly Entry[] = [
  ['HULL_BREACH', 'D3'],
  ['BULKHEAD_COLLAPSE', 'D6'],
];

const TABLES = {
  ship: table(
    'criticals',
    en`Critical hits on a capital ship, by 2D6.`.ru`Критические повреждения крупного корабля, по 2D6.`,
    [
      'DORSAL_ARMAMENT_DAMAGED',
      'STARBOARD_ARMAMENT_DAMAGED',
      'PORT_ARMAMENT_DAMAGED',
      'PROW_ARMAMENT_DAMAGED',
      ['ENGINE_ROOM_DAMAGED', 1],
      'FIRE',
      ['THRUSTERS_DAMAGED', 1],
      'BRIDGE_SMASHED',
      'SHIELDS_COLLAPSE',
      ...BREACHES,
    ],
  ),
  defence: table(
    'defence-criticals',
    en`Critical hits on a defence.`.ru`Критические повреждения оборонительной станции.`,
    [
      'LANCES_DAMAGED',
      'LANCES_DAMAGED',
      'BATTERIES_DAMAGED',
      'ORDNANCE_BAYS_HIT',
      ['REACTORS_DAMAGED', 1],
      'FIRE',
      ['ORBIT_LOST', 1],
      ['ORBIT_LOST', 1],
      'SHIELDS_COLLAPSE',
      ...BREACHES,
    ],
  ),
  eldar: table('eldar-criticals', en`Critical hits on an Eldar ship.`.ru`Критические повреждения корабля эльдаров.`, [
    'INFINITY_CIRCUIT_DAMAGED',
    'KEEL_ARMAMENT_DAMAGED',
    'PROW_ARMAMENT_DAMAGED',
    'MAST_LINES_SEVERED',
    ['MAINSAIL_SCARRED', 1],
    ['SUPERSTRUCTURE_DAMAGED', 1],
    'MAINSAIL_SHREDDED',
    ['INFINITY_CIRCUIT_SMASHED', 1],
    'FIELD_GENERATOR_DESTROYED',
    ...BREACHES,
  ]),
  darkEldar: table(
    'dark-eldar-criticals',
    en`Critical hits on a Dark Eldar ship.`.ru`Критические повреждения корабля тёмных эльдаров.`,
    [
      'WEAPONS_SYSTEMS_DAMAGED',
      'MAIN_PROW_WEAPON_DAMAGED',
      'MANOEUVRING_SYSTEMS_DAMAGED',
      'BATTERIES_DAMAGED',
      'TURNING_FINS_DENTED',
      'ENGINES_DAMAGED',
      ['SUPERSTRUCTURE_DAMAGED', 1],
      'COMMANDERS_SLAIN',
      'FIELD_GENERATOR_DESTROYED',
      ...BREACHES,
    ],
  ),
  necron: table('necron-criticals', en`Critical hits on a Necron ship.`.ru`Критические повреждения корабля некронов.`, [
    'PORT_POWER_DISRUPTED',
    'STARBOARD_POWER_DISRUPTED',
    'BATTERIES_DAMAGED',
    'ALL_POWER_DISRUPTED',
    'DRIVE_JAMMED',
    'DRIVE_DAMAGED',
    'INERTIALESS_DRIVE_DAMAGED',
    'SEPULCHRE_DAMAGED',
    'COMMAND_CORE_DAMAGED',
    ['POWER_SURGE', 'D3'],
    ['RUPTURED_POWER_CORE', 'D6'],
  ]),
};

export const criticalTableOf = (ship: Ship): Table<CriticalRow> =>
  TABLES[ship.trait('criticalTable')?.value ?? (ship.stats.type === 'DEFENCE' ? 'defence' : 'ship')];
