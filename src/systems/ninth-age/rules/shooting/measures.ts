/** What shots do by themselves. These odds stay exact however far the Panic then spreads. */
import type { Measure } from '../../../../engine/measures.js';
import { en } from '../../../../engine/text/phrase.js';

export const woundsCaused: Measure = {
  name: 'wounds',
  text: en`Unsaved wounds, before any excess is lost`.ru`Неотражённые раны, включая избыточные`,
  isSettledEarly: true,
};

export const modelsSlain: Measure = {
  name: 'slain',
  text: en`Models that the shots remove`.ru`Моделей убито выстрелами`,
  isSettledEarly: true,
};

export const panicCaused: Measure = {
  name: 'panicked',
  text: en`Fails a Panic Test for the shots`.ru`Провал теста на панику от выстрелов`,
  isSettledEarly: true,
};
