/** Runs in a worker thread. It reads no font but those given, so a picture is the same on every machine. */
import { createRequire } from 'node:module';
import { Resvg } from '@resvg/resvg-js';
import { FONT_FAMILY } from './drawing/lettering.js';

const { resolve } = createRequire(import.meta.url);

const fontFiles = ['DejaVuSans.ttf', 'DejaVuSans-Bold.ttf'].map((name) => resolve(`dejavu-fonts-ttf/ttf/${name}`));

export default function paint(svg: string): Uint8Array {
  const font = { loadSystemFonts: false, fontFiles, defaultFontFamily: FONT_FAMILY };
  return new Resvg(svg, { font, logLevel: 'off' }).render().asPng();
}
