import type { ReactElement } from 'react';
import { texts } from '../shell/text';

const useText = texts({ en: { title: 'Club editor' }, ru: { title: 'Редактор клуба' } });

export function ClubEditor(): ReactElement {
  return <h1>{useText().title}</h1>;
}
