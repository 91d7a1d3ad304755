import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import type { SpecialRule } from './special-rule.js';

export const fieldRule = book.rule('holofields', 'SOURCED', {
  title: en`Holofield or shadowfield`.ru`Голополе или теневое поле`,
  statement: en`Gunnery at the ship shifts one column right. Against any other aimed attack it saves on 2+, and each save leaves a blast marker. It is no help against terrain, explosions or area effects.`
    .ru`Стрельба по артиллерийской таблице сдвигается на столбец вправо. От других прицельных атак поле спасает на 2+, и каждый спасбросок оставляет бласт-маркер. От местности, взрывов и площадных эффектов оно не защищает.`,
});

export const field: SpecialRule = { rule: fieldRule, field: true };
