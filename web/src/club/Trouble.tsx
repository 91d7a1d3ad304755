import type { ReactElement } from 'react';
import { own } from '../forms/schema';
import type { Problem } from '../shell/api';
import { ProblemNote } from '../shell/ProblemNote';
import { texts } from '../shell/text';

const useText = texts({
  en: {
    KEY_INVALID: 'This key is not known, or has been revoked. Check that you copied all of it.',
    FORBIDDEN: 'Your key is not allowed to do this. Ask the club’s owner for another.',
    NOT_FOUND: 'This was not found. It may have another name, or belong to a private club.',
    STALE_VERSION: 'Someone has just published a newer version, so nothing was changed. Look at it first.',
    LAST_OWNER_KEY: 'This is the club’s last owner key. Make another before you revoke it.',
    EXPORT_TOO_LARGE: 'The club is too large for this server to export. Ask its operator to raise the limit.',
    BODY_TOO_LARGE: 'This is more than the server takes at once.',
    RATE_LIMITED: 'The server has had too many requests. Wait a minute and try again.',
    DATABASE_UNAVAILABLE: 'The server cannot reach its storage. Try again in a moment.',
  },
  ru: {
    KEY_INVALID: 'Такого ключа нет, или он отозван. Проверьте, целиком ли он скопирован.',
    FORBIDDEN: 'Ваш ключ этого не позволяет. Попросите другой у владельца клуба.',
    NOT_FOUND: 'Не найдено. Возможно, имя другое или это принадлежит закрытому клубу.',
    STALE_VERSION: 'Кто-то только что опубликовал новую версию, поэтому ничего не изменено. Сначала посмотрите её.',
    LAST_OWNER_KEY: 'Это последний ключ владельца. Прежде чем отзывать его, создайте другой.',
    EXPORT_TOO_LARGE: 'Клуб слишком велик для выгрузки. Попросите оператора сервера поднять предел.',
    BODY_TOO_LARGE: 'Сервер не принимает столько за один раз.',
    RATE_LIMITED: 'Слишком много запросов. Подождите минуту и повторите.',
    DATABASE_UNAVAILABLE: 'Сервер не может связаться с хранилищем. Повторите чуть позже.',
  },
});

/** A refusal, in an organiser's words where the API's are a programmer's. */
export function Trouble({ problem }: { problem: Problem | undefined }): ReactElement {
  const detail = own(useText(), problem?.code ?? '');
  return <ProblemNote problem={problem && detail ? { ...problem, detail, errors: [] } : problem} />;
}
