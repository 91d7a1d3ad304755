import { existsSync, mkdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { useProcesses } from './process.js';
import { clientOf } from './server.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const OFFLINE = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];

export const DESKTOP = { viewport: { width: 1366, height: 900 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Opens an element and runs a script if a page ever treats it as HTML. */
export const MARKUP = '<img src=x onerror=alert(1)>';

function findChromium() {
  const { CHROMIUM, PATH = '' } = process.env;
  const places = CHROMIUM ? [CHROMIUM] : PATH.split(delimiter).flatMap((dir) => NAMES.map((name) => join(dir, name)));
  const found = places.find((place) => existsSync(place));
  if (!found) throw new Error('Chromium was not found. Install it, or set CHROMIUM to the path of its program.');
  return found;
}

/**
 * The built server and a real Chromium, for the length of a test file. A test fails if one of its pages throws, logs an
 * error, breaks the content security policy, raises an alert, gets a 500 or asks another origin for anything.
 */
export function useBrowser(settings = {}) {
  const processes = useProcesses();
  const contexts = [];
  const faults = [];
  let server;
  let browser;

  beforeAll(async () => {
    const executablePath = findChromium();
    [server, browser] = await Promise.all([
      // Odds then come out the same on a busy machine as on an idle one.
      processes.start({ ODDS_SECONDS: '300', ...settings }),
      chromium.launch({ executablePath, args: ['--disable-gpu', ...OFFLINE] }),
    ]);
    if (!server.url) throw new Error(`The server did not start: ${server.stderr}`);
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());

  function watch(page: Page) {
    page.on('pageerror', (error) => faults.push(`Thrown: ${error.stack}`));
    page.on('console', (message) => {
      // Chromium logs every refusal by the API, and those are answers that the page shows.
      if (message.type() === 'error' && !/status of 4\d\d/.test(message.text())) faults.push(message.text());
    });
    page.on('dialog', (dialog) => {
      if (dialog.type() === 'alert') faults.push(`Alert: ${dialog.message()}`);
      void dialog.accept();
    });
  }

  /** A new visitor, with nothing stored, at a route such as `#/club`. `options` are Playwright's, for a context. */
  async function open(route = '', options = {}): Promise<Page> {
    const context = await browser.newContext({ ...DESKTOP, locale: 'en-GB', reducedMotion: 'reduce', ...options });
    contexts.push(context);
    context.setDefaultTimeout(90_000);
    context.on('page', watch);
    context.on('request', (request) => {
      if (new URL(request.url()).origin !== server.url) faults.push(`Left the origin: ${request.url()}`);
    });
    const page = await context.newPage();
    await page.goto(`${server.url}/${route}`);
    return page;
  }

  return { open, url: () => server.url, ...clientOf(() => server.url) };
}

/** How many pixels the page can scroll sideways. */
export const sidewaysScroll = (page: Page) =>
  page.evaluate('document.documentElement.scrollWidth - document.documentElement.clientWidth');

/** Keeps a picture of the whole page, if SCREENSHOTS names a folder. */
export async function screenshot(page: Page, name) {
  const folder = process.env.SCREENSHOTS;
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  await page.screenshot({ path: join(folder, `${name}.png`), fullPage: true });
}
