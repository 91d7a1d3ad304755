import { en } from '../../../../engine/text/phrase.js';
import { modelRule } from './special-rule.js';

export const PROTECTIONS = {
  TALL: modelRule(
    'tall',
    en`Tall`.ru`Высокий`,
    en`Sight to or from it passes over models of its Height that are not Tall.`
      .ru`Линия видимости к нему и от него проходит над невысокими моделями того же размера.`,
    { tall: true },
  ),
  TOWERING_PRESENCE: modelRule(
    'towering-presence',
    en`Towering Presence`.ru`Исполин`,
    en`It is Tall, leads from 6 inches farther, and has no cover from fields, ruins or walls.`
      .ru`Он высокий, командует на 6 дюймов дальше и не укрывается в полях, руинах и за стенами.`,
    { towers: true, auraBonus: 6 },
  ),
  DISTRACTING: modelRule(
    'distracting',
    en`Distracting`.ru`Отвлекающий`,
    en`Close combat attacks on it are at -1 to hit, unless they have another penalty.`
      .ru`Атаки по нему в ближнем бою получают -1 на попадание, если у них нет другого штрафа.`,
    { distracts: true },
  ),
  FLAMMABLE: modelRule(
    'flammable',
    en`Flammable`.ru`Горючий`,
    en`Flaming Attacks re-roll their failed wounds against it.`
      .ru`Огненные атаки по нему перебрасывают неудачные ранения.`,
    { flammable: true },
  ),
  PARRY: modelRule(
    'parry',
    en`Parry`.ru`Парирование`,
    en`To its front, its Defensive Skill is one higher, or the attacker's Offensive Skill if that is more. A hand weapon and shield give it on foot.`
      .ru`С фронта его навык защиты выше на 1 или равен навыку атаки врага, если тот больше. Пешим его дают ручное оружие и щит.`,
    { parries: true },
  ),
  CANNOT_BE_STOMPED: modelRule(
    'cannot-be-stomped',
    en`Cannot be Stomped`.ru`Нельзя растоптать`,
    en`Stomp Attacks cannot hit it.`.ru`Топот по нему не попадает.`,
    { cannotBeStomped: true },
  ),
};
