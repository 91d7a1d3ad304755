/** Short names for what the API names only by id. An id that is not here is shown as it stands. */
import { own } from '../forms/schema';
import { useLocale } from '../shell/text';

type Titles = Readonly<Record<string, readonly [en: string, ru: string]>>;

export const ACTIONS: Titles = {
  advance: ['End the phase', 'Завершить фазу'],
  arrive: ['Arrive on the table', 'Выход на стол'],
  board: ['Boarding action', 'Абордаж'],
  charge: ['Charge', 'Нападение'],
  'check-divisions': ['Check divisions', 'Проверка дивизий'],
  'combat-reform': ['Reform in combat', 'Перестроение в бою'],
  'declare-boarding': ['Declare a boarding', 'Объявить абордаж'],
  'declare-charge': ['Declare a charge', 'Объявить нападение'],
  disengage: ['Disengage', 'Выход из боя'],
  drift: ['Drift', 'Дрейф'],
  'end-phase': ['Repairs and fires', 'Ремонт и пожары'],
  fight: ['Fight', 'Рукопашный бой'],
  'follow-me': ['Follow me!', 'За мной!'],
  initiative: ['Move on initiative', 'Ход по инициативе'],
  'launch-craft': ['Launch attack craft', 'Запуск авиации'],
  'launch-torpedoes': ['Launch torpedoes', 'Запуск торпед'],
  'leave-rift': ['Leave a warp rift', 'Выход из варп-разлома'],
  measure: ['Measure', 'Замер'],
  move: ['Move', 'Движение'],
  'move-commander': ['Move a commander', 'Движение командира'],
  'move-ordnance': ['Move ordnance', 'Движение орднанса'],
  'nova-cannon': ['Nova cannon', 'Нова-пушка'],
  order: ['Give orders', 'Приказы'],
  'post-combat-pivot': ['Pivot after combat', 'Разворот после боя'],
  'post-combat-reform': ['Reform after combat', 'Перестроение после боя'],
  pursue: ['Flee and pursue', 'Отступление и преследование'],
  rally: ['Rally', 'Сбор'],
  ram: ['Ram', 'Таран'],
  'random-move': ['Random Movement', 'Случайное движение'],
  reform: ['Reform', 'Перестроение'],
  'roll-leadership': ['Roll Leadership', 'Бросок лидерства'],
  sepulchre: ['Sepulchre', 'Сепулькра'],
  shoot: ['Shoot', 'Стрельба'],
  'star-pulse': ['Star pulse', 'Звёздный импульс'],
  teleport: ['Teleport attack', 'Телепорт-атака'],
};

/** One piece of each of a board's lists. */
const PIECES: Titles = {
  ships: ['Ship', 'Корабль'],
  ordnance: ['Ordnance', 'Орднанс'],
  blastMarkers: ['Blast marker', 'Бласт-маркер'],
  units: ['Unit', 'Отряд'],
  commanders: ['Commander', 'Командир'],
  terrain: ['Terrain', 'Местность'],
};

const hookFor = (titles: Titles) => (): ((id: string) => string) => {
  const column = useLocale() === 'en' ? 0 : 1;
  return (id) => own(titles, id)?.[column] ?? id;
};

export const useActionTitle = hookFor(ACTIONS);
export const usePieceTitle = hookFor(PIECES);
