import type { Page } from 'playwright-core';

export const button = (within, name) => within.getByRole('button', { name, exact: true });
export const field = (within, name) => within.getByLabel(name, { exact: true }).and(within.locator('input, select'));
export const region = (page: Page, name) => page.getByRole('region', { name, exact: true });

/** Waits until all that the page has asked for is shown. */
export const settled = (page: Page) =>
  page.locator('main:has(.board [data-view]):not(:has([aria-busy=true]))').waitFor();

/** Finds points of the table on the screen, by the mapping that the picture states. */
export async function screenOf(page: Page) {
  await settled(page);
  await page.locator('.board').scrollIntoViewIfNeeded();
  const picture = page.locator('.board [data-view]');
  const [left, bottom, width, height] = (await picture.getAttribute('data-view')).split(' ').map(Number);
  const box = await picture.boundingBox();
  return (x, y) => ({
    x: box.x + ((x - left) / width) * box.width,
    y: box.y + (1 - (y - bottom) / height) * box.height,
  });
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function drag({ mouse }: Page, from, to) {
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(to.x, to.y, { steps: 4 });
  await mouse.up();
}

/** Real touches, one `[from, to]` for each finger. Playwright itself can only tap. */
export async function swipe(page: Page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  const at = (share) =>
    fingers.map(([from, to], id) => ({ id, x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }));
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
  for (const share of [0.25, 0.5, 0.75, 1])
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(share) });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await session.detach();
}

/** Presses a key until the focus is on an element. */
export async function tabTo(page: Page, locator, key = 'Tab') {
  await locator.waitFor();
  for (let presses = 0; presses < 80; presses++) {
    if (await locator.and(page.locator(':focus')).count()) return;
    await page.keyboard.press(key);
  }
  throw new Error(`${key} never reached ${locator}.`);
}

export const diceIn = (within) =>
  within.locator('.steps .dice').evaluateAll((all) => all.map((dice) => dice.getAttribute('aria-label')));

export const stepsIn = async (within) => (await within.locator('.steps > li > p').allInnerTexts()).map((t) => t.trim());
