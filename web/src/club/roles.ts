import type { KeyInfo } from '../../../src/clubs/club.dto';
import { texts } from '../shell/text';

export type Role = KeyInfo['role'];

export const ROLES: readonly Role[] = ['APP', 'EDITOR', 'OWNER'];

export const useRoles = texts<Record<Role, { title: string; may: string }>>({
  en: {
    APP: { title: 'App or player', may: 'Reads the rules, gets rulings and records them.' },
    EDITOR: { title: 'Editor', may: 'Also edits, publishes and rolls back house rules.' },
    OWNER: { title: 'Owner', may: 'Also manages keys, makes the club public and saves a copy of it.' },
  },
  ru: {
    APP: { title: 'Приложение или игрок', may: 'Читает правила, получает и записывает судейские решения.' },
    EDITOR: { title: 'Редактор', may: 'А также правит, публикует и откатывает клубные правила.' },
    OWNER: { title: 'Владелец', may: 'А также управляет ключами, открывает клуб и сохраняет его копию.' },
  },
});
