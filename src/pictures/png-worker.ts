/** A server runs this in a worker thread. It reads no font but those given, so a picture is the same on every machine. */
import { createRequire } from 'node:module';
import { FONT_FAMILY } from './drawing/lettering.js';

const load = createRequire(import.meta.url);

const FONTS = ['DejaVuSans.ttf', 'DejaVuSans-Bold.ttf'];

export default function paint(svg: string): Uint8Array {
  // Native code, which the in-process engine must not need until it is asked for a PNG.
  const { Resvg } = load('@resvg/resvg-js') as typeof import('@resvg/resvg-js');
  const fontFiles = FONTS.map((name) => load.resolve(`dejavu-fonts-ttf/ttf/${name}`));
  const font = { loadSystemFonts: false, fontFiles, defaultFontFamily: FONT_FAMILY };
  return new Resvg(svg, { font, logLevel: 'off' }).render().asPng();
}
