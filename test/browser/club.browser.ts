import { readFileSync } from 'node:fs';
import { MARKUP, PHONE, screenshot, sidewaysScroll, useBrowser } from '../support/browser.js';

const { open, get, post } = useBrowser();

const button = (within, name) => within.getByRole('button', { name, exact: true });
const link = (within, name) => within.getByRole('link', { name, exact: true });
const group = (within, name) => within.getByRole('group', { name, exact: true });
const field = (within, name) => within.getByLabel(name, { exact: true });
const openRule = (page) => page.locator('.club-rule.open');
const sees = (within, text) => within.getByText(text).first().waitFor();

/** What a screen reader says after a field's label. */
async function problemOf(control) {
  await control.and(control.page().locator('[aria-invalid]')).waitFor();
  const [id] = (await control.getAttribute('aria-describedby')).split(' ');
  return control.page().locator(`[id="${id}"]`).textContent();
}

async function pick(within, label, search) {
  await button(within, label).click();
  const box = within.getByRole('searchbox');
  await box.fill(search);
  await box.press('Enter');
}

async function addRule(page, title) {
  await button(page, 'Add a house rule').click();
  await field(openRule(page), 'Title').fill(title);
  return openRule(page);
}

async function publish(page, version) {
  await link(page, 'Publish').click();
  await button(page, `Publish version ${version}`).click();
  await sees(page, `Version ${version} is published`);
}

async function saved(page, control) {
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await file.path(), 'utf8');
}

let clubs = 0;

/** A club made through the API, with `documents` published as the versions of `rules`. */
async function newClub(...documents) {
  const slug = `club-${++clubs}`;
  const { key } = (await post('/v1/clubs', { slug, name: 'The Watch' }).expect(201)).body;
  const versions = `/v1/clubs/${slug}/rulesets/rules/versions`;
  const club = {
    slug,
    key,
    publish: (document) => post(versions, document, key).expect(201),
    read: async (version) => (await get(`${versions}/${version}`, key).expect(200)).body.document,
  };
  for (const document of documents) await club.publish(document);
  return club;
}

async function signIn(key, route = '#/club/rulesets/rules', options = {}) {
  const page = await open(route, options);
  await page.locator('input[type=password]').fill(key);
  await page.keyboard.press('Enter');
  return page;
}

it('takes an organiser from a new club to a printed sheet, a second version and a rollback', async () => {
  const page = await open('#/club');
  await field(page, 'Club’s name').fill('Night Watch');
  await screenshot(page, 'club-welcome');
  await button(page, 'Create the club').click();
  const key = await field(page, 'Key').inputValue();
  await page.reload();
  expect((await saved(page, button(page, 'Save as a file'))).trim()).toBe(key);
  await screenshot(page, 'club-key');
  await button(page, 'I have saved it').click();

  await link(page, 'New ruleset').click();
  await field(page, 'Title').fill('Winter league');
  await screenshot(page, 'club-new');
  await button(page, 'Start writing').click();

  const rule = await addRule(page, MARKUP);
  await pick(rule, 'Change a roll', 'battery-hit');
  await sees(rule, 'As it is, this changes nothing.');
  await field(rule, 'Bonus').fill('1');
  await pick(rule, 'Add a condition', 'special order');
  await rule.getByRole('combobox', { name: 'Is one of 1' }).selectOption('LOCK_ON');
  await screenshot(page, 'club-roll');

  await addRule(page, 'Long guns');
  await button(rule, 'Change a setting').click();
  await screenshot(page, 'club-picker');
  await page.keyboard.press('Escape');
  await pick(rule, 'Change a setting', 'long-range');
  await field(rule, 'Value').fill('far');
  expect(await problemOf(field(rule, 'Value'))).toBe('Must be a number, such as 12 or 7.5.');
  await field(rule, 'Value').fill('45');

  await addRule(page, 'Heavy broadsides');
  await pick(rule, 'Change a setting', 'long-range');
  expect(await problemOf(field(rule, 'Value'))).toBe(
    'The rule “Long guns” gives this another value. Keep one of the two.',
  );
  await pick(rule, 'Change a table or profile', 'gunnery');
  await field(rule, '10, B').fill('9');
  await pick(rule, 'Change a table or profile', 'catalogue');
  await pick(rule, 'Change an entry', 'lunar');
  await group(rule, 'Lunar').getByRole('textbox').first().fill('10');
  await screenshot(page, 'club-tables');

  await page.reload();
  await button(page, 'Problems: 1').click();
  expect(await field(rule, 'Value').evaluate((input) => input === input.ownerDocument.activeElement)).toBe(true);
  await rule
    .getByRole('button', { name: /^Remove:/ })
    .first()
    .click();
  await button(rule, 'Done').click();
  await sees(page, 'No problems');
  await screenshot(page, 'club-rules');

  await link(page, 'Preview').click();
  await sees(page.getByRole('region', { name: 'Preview' }), /Examples that go differently: [1-9]/);
  await field(page, 'Note (optional)').fill('Agreed in November');
  await screenshot(page, 'club-preview');
  await button(page, 'Publish version 1').click();
  expect(await field(page, 'Its name, for your players’ apps').inputValue()).toBe('night-watch/winter-league@1');
  const read = async (version) =>
    (await get(`/v1/clubs/night-watch/rulesets/winter-league/versions/${version}`, key)).body;
  expect(await read(1)).toMatchObject({ note: 'Agreed in November' });
  expect((await read(1)).document).toEqual({
    system: 'bfg',
    title: 'Winter league',
    rules: [
      {
        id: 'img-src-x-onerror-alert-1',
        title: MARKUP,
        modify: [{ roll: 'battery-hit', bonus: 1, when: { order: 'LOCK_ON' } }],
      },
      { id: 'long-guns', title: 'Long guns', set: { 'long-range': 45 } },
      {
        id: 'heavy-broadsides',
        title: 'Heavy broadsides',
        tables: { gunnery: { 10: { B: 9 } }, profiles: { lunar: { hits: 10 } } },
      },
    ],
  });

  await link(page, 'Print the sheet').click();
  await page.getByRole('article').getByRole('heading', { name: MARKUP }).waitFor();
  await screenshot(page, 'club-sheet');
  await page.evaluate('addEventListener("beforeprint", () => (window.printed = true))');
  await button(page, 'Print').click();
  await page.waitForFunction('window.printed');
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('body').innerText()).toBe(await page.getByRole('article').innerText());
  await page.emulateMedia({ media: 'screen' });
  expect(await saved(page, button(page, 'Save for a forum (Markdown)'))).toContain('# Winter league');

  await link(page, 'Rules').click();
  await button(page, 'Long guns').click();
  await field(rule, 'Title').fill('Very long guns');
  await field(rule, 'Value').fill('60');
  await publish(page, 2);
  expect((await read(2)).document.rules[1]).toEqual({
    id: 'long-guns',
    title: 'Very long guns',
    set: { 'long-range': 60 },
  });

  await link(page, 'Versions').click();
  const comparison = page.getByRole('region', { name: 'Compare' });
  await sees(comparison, 'Very long guns');
  expect(await comparison.getByRole('cell').allTextContents()).toEqual(['45', '60']);
  const first = page.getByRole('listitem', { name: 'Version 1' });
  await button(first, 'Read').click();
  await sees(first, MARKUP);
  await screenshot(page, 'club-versions');
  await button(first, 'Roll back to this').click();
  await sees(page, 'Version 3 is published. It is a copy of version 1.');
  expect((await read(3)).hash).toBe((await read(1)).hash);
  expect(await page.locator('main img').count()).toBe(0);
});
