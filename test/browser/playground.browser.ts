import { PHONE, sidewaysScroll, useBrowser } from '../support/browser.js';

const { open } = useBrowser();

it('opens in the language of the browser, and remembers a change', async () => {
  const page = await open('', { ...PHONE, locale: 'ru-RU' });
  await page.getByRole('link', { name: 'Полигон' }).waitFor();
  expect(await sidewaysScroll(page)).toBe(0);
  await page.getByRole('button', { name: 'English' }).click();
  await page.reload();
  await page.getByRole('link', { name: 'Playground' }).waitFor();
  expect(await page.locator('html').getAttribute('lang')).toBe('en');
});
