import { useMemo } from 'react';
import type { Scale } from '../../../src/engine/contract/response';
import { useLocale } from '../shell/text';

const UNITS = {
  en: { CENTIMETRES: ' cm', INCHES: '″', DEGREES: '°', COUNT: '' },
  ru: { CENTIMETRES: ' см', INCHES: '″', DEGREES: '°', COUNT: '' },
};

export interface Figures {
  readonly number: (value: number) => string;
  readonly measured: (value: number, scale: Scale) => string;
  /** What is possible never reads as 0%, nor what is uncertain as 100%. */
  readonly chance: (probability: number) => string;
  /** Rounded up, so that it never claims too much. */
  readonly margin: (margin: number, ofChance: boolean) => string;
}

export function useFigures(): Figures {
  const locale = useLocale();
  return useMemo(() => {
    const plain = new Intl.NumberFormat(locale, { maximumFractionDigits: 2 });
    const percent = new Intl.NumberFormat(locale, { style: 'percent', maximumFractionDigits: 1 });
    return {
      number: (value) => plain.format(value),
      measured: (value, scale) => plain.format(value) + UNITS[locale][scale],
      margin: (margin, ofChance) =>
        `±${ofChance ? percent.format(Math.ceil(margin * 1000) / 1000) : plain.format(Math.ceil(margin * 100) / 100)}`,
      chance(probability) {
        if (probability > 0 && probability < 0.001) return `<${percent.format(0.001)}`;
        if (probability > 0.999 && probability < 1 - 1e-12) return `>${percent.format(0.999)}`;
        return percent.format(probability);
      },
    };
  }, [locale]);
}
