/** Short names for what the API names only by id. An id that is not here is shown as it stands. */
import { own } from '../forms/schema';
import { useLocale } from '../shell/text';

type Titles = Readonly<Record<string, readonly [en: string, ru: string]>>;

export const ACTIONS: Titles = {
  advance: ['End the phase', 'Завершить фазу'],
  arrive: ['Arrive on the table', 'Выход на стол'],
  board: ['Boarding action', 'Абордаж'],
  charge: ['Charge', 'Атака'],
  'check-divisions': ['Check divisions', 'Проверка дивизий'],
  'combat-reform': ['Reform in combat', 'Перестроение в бою'],
  'declare-boarding': ['Declare a boarding', 'Объявить абордаж'],
  'declare-charge': ['Declare a charge', 'Объявить атаку'],
  disengage: ['Disengage', 'Выход из боя'],
  drift: ['Drift', 'Дрейф'],
  'end-phase': ['Repairs and fires', 'Ремонт и пожары'],
  fight: ['Fight', 'Рукопашный бой'],
  'follow-me': ['Follow me!', 'За мной!'],
  initiative: ['Move on initiative', 'Ход по инициативе'],
  'launch-craft': ['Launch attack craft', 'Выпуск авиации'],
  'launch-torpedoes': ['Launch torpedoes', 'Пуск торпед'],
  'leave-rift': ['Leave a warp rift', 'Выход из варп-разлома'],
  measure: ['Measure', 'Измерение'],
  move: ['Move', 'Движение'],
  'move-commander': ['Move a commander', 'Движение командира'],
  'move-ordnance': ['Move ordnance', 'Движение торпед и авиации'],
  'nova-cannon': ['Nova cannon', 'Нова-пушка'],
  order: ['Give orders', 'Приказы'],
  'post-combat-pivot': ['Pivot after combat', 'Разворот после боя'],
  'post-combat-reform': ['Reform after combat', 'Перестроение после боя'],
  pursue: ['Flee and pursue', 'Бегство и преследование'],
  rally: ['Rally', 'Сбор'],
  ram: ['Ram', 'Таран'],
  'random-move': ['Random Movement', 'Случайное движение'],
  reform: ['Reform', 'Перестроение'],
  'roll-leadership': ['Roll Leadership', 'Бросок лидерства'],
  sepulchre: ['Sepulchre', 'Гробница'],
  shoot: ['Shoot', 'Стрельба'],
  'star-pulse': ['Star pulse', 'Звёздный импульс'],
  teleport: ['Teleport attack', 'Телепортационная атака'],
};

/** One piece of each of a board's lists. */
const PIECES: Titles = {
  ships: ['Ship', 'Корабль'],
  ordnance: ['Ordnance', 'Торпеды'],
  blastMarkers: ['Blast marker', 'Маркер взрыва'],
  units: ['Unit', 'Отряд'],
  commanders: ['Commander', 'Командир'],
  terrain: ['Terrain', 'Ландшафт'],
};

const hookFor = (titles: Titles) => (): ((id: string) => string) => {
  const column = useLocale() === 'en' ? 0 : 1;
  return (id) => own(titles, id)?.[column] ?? id;
};

export const useActionTitle = hookFor(ACTIONS);
export const usePieceTitle = hookFor(PIECES);
