import type { ReactElement } from 'react';
import { texts } from '../shell/text';

const useText = texts({ en: { title: 'Playground' }, ru: { title: 'Полигон' } });

export function Playground(): ReactElement {
  return <h1>{useText().title}</h1>;
}
