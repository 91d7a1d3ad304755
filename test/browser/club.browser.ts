import { readFileSync } from 'node:fs';
import { MARKUP, PHONE, screenshot, sidewaysScroll, useBrowser } from '../support/browser.js';

// On a busy machine, odds that run out of time would be sampled.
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

it('shows the odds before and after', async () => {
  const { key } = await newClub({ system: 'hail-caesar', title: 'Rules' });
  const page = await signIn(key);
  const rule = await addRule(page, 'Keen officers');
  await pick(rule, 'Change a roll', 'order-test');
  await field(rule, 'Bonus').fill('1');
  await link(page, 'Preview').click();
  const odds = page.getByRole('listitem').filter({ hasText: 'A countercharge' });
  await odds.getByText('The odds, whatever the dice').click();
  await screenshot(page, 'club-odds');
  // Two dice make 8 or less 26 times in 36, and 9 or less 30 times.
  const chart = odds.getByRole('figure').filter({ hasText: 'The order is given' });
  expect(await chart.locator('.mean').allTextContents()).toEqual(['Before: 72.2%', 'With your draft: 83.3%']);
});

/** Every part that a document can have, in each of the ways that it can be written. */
const EVERYTHING = {
  system: 'bfg',
  title: { en: 'Everything', ru: 'Всё сразу' },
  description: 'Two\r\nlines',
  extends: 'familiar-faces/bfg@1',
  repeal: ['orders-first'],
  rules: [
    {
      id: 'mixed',
      title: 'A title\nin two lines',
      description: { en: 'One', ru: 'Один' },
      reference: ' 2.10 ',
      restates: 'contact',
      set: { 'long-range': 1.125, 'order-timing': 'BEFORE_ALL_MOVES', 'saved-torpedoes-are-spent': false },
      tables: {
        criticals: { '6-8': { result: 'FIRE' }, 7: { extraDamage: 0 } },
        profiles: {
          lunar: { specialRules: [] },
          constructor: {
            type: 'ESCORT',
            hits: 1,
            armour: 4,
            weapons: [{ mount: 'PROW', kind: 'BATTERIES', strength: 2, range: 30 }],
          },
        },
      },
      modify: [
        { roll: 'battery-hit', bonus: 0, dice: -1, when: { order: ['LOCK_ON'], tags: { oneOf: ['a', 'b'] } } },
        { roll: 'battery-hit', reroll: 'ONES', when: { range: { oneOf: [10], atMost: 15 }, crippled: [true, false] } },
        { roll: 'lance-hit', bonus: 1, when: { profile: 'constructor', crippled: false } },
        { roll: 'lance-hit', bonus: 1, when: {} },
      ],
    },
    { id: 'note', title: 'Only a note', set: {}, modify: [] },
  ],
};

it('changes only what was edited, and can undo it', async () => {
  const club = await newClub(EVERYTHING);
  const page = await signIn(club.key);
  await button(page, 'Only a note').click();
  await button(page, 'Remove the rule').click();
  await button(page, 'Undo').click();
  await page.getByRole('button', { name: /^A title/ }).click();
  expect(await page.getByText('Unpublished changes').count()).toBe(0);
  await field(page, '6–8, Extra damage').waitFor();
  await screenshot(page, 'club-everything');
  await field(page, 'At most').fill('20');
  await button(page, 'Split: 6–8').click();
  await page.getByText('Inherited rules: 45 of 46 kept').click();
  await page.getByLabel('Measure anything at any time').uncheck();
  await publish(page, 2);

  const expected = JSON.parse(JSON.stringify(EVERYTHING));
  expected.repeal.push('measuring');
  expected.rules[0].modify[1].when.range.atMost = 20;
  expected.rules[0].tables.criticals = {
    6: { result: 'FIRE' },
    7: { result: 'FIRE', extraDamage: 0 },
    8: { result: 'FIRE' },
  };
  expect(await club.read(2)).toEqual(expected);
});

it('brings a colleague’s version into the draft, and does not undo it', async () => {
  const document = { system: 'ninth-age', title: 'Rules', rules: [{ id: 'old', title: 'Old' }] };
  const club = await newClub(document);
  const page = await signIn(club.key);
  await addRule(page, 'Mine');
  await link(page, 'Preview').click();
  await button(page, 'Publish version 2').waitFor();
  await club.publish({ ...document, rules: [{ id: 'theirs', title: 'Theirs' }] });
  await button(page, 'Publish version 2').click();
  await sees(page, 'Version 2 was published while you were editing');
  await page.getByText('What it changed').click();
  await sees(page, 'Theirs');
  await screenshot(page, 'club-stale');
  await button(page, 'Bring them into my draft').click();
  await publish(page, 3);
  expect((await club.read(3)).rules.map(({ id }) => id)).toEqual(['theirs', 'mine']);
});

it('shares a draft between tabs, and says when the browser will not store it', async () => {
  const club = await newClub({ system: 'bfg', title: 'Rules' });
  const first = await signIn(club.key);
  await addRule(first, 'From the first tab');
  const second = await first.context().newPage();
  await second.goto(first.url());
  await field(second, 'Club key').fill(club.key);
  await button(second, 'Open').click();
  await addRule(second, 'From the second');
  await button(first, 'From the second').waitFor();

  await first.evaluate('Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") }; 0');
  await addRule(first, 'Unstored');
  await sees(first.getByRole('alert'), 'will not store your draft');
  await publish(first, 2);
  expect((await club.read(2)).rules.map(({ id }) => id)).toEqual(['from-the-first-tab', 'from-the-second', 'unstored']);
  await link(first, 'Try it in the playground').click();
  await first.locator(`select:has(option:checked:text-matches("Rules|${club.slug}"))`).first().waitFor();
});

it('adds a profile of the club’s own, from a copy', async () => {
  const club = await newClub({ system: 'hail-caesar', title: 'Rules' });
  const page = await signIn(club.key);
  const rule = await addRule(page, 'Guards');
  await pick(rule, 'Change a table or profile', 'profiles');
  await button(rule, 'Add your own').click();
  await field(rule, 'Name of the new entry').fill('Heavy infantry');
  await field(rule, 'Start from').selectOption('heavy-infantry');
  await button(rule, 'Add').click();
  expect(await problemOf(field(rule, 'Name of the new entry'))).toBe('There is already an entry with this name.');
  await field(rule, 'Name of the new entry').fill('Old Guard');
  await button(rule, 'Add').click();
  await field(rule, 'Stamina').fill('');
  expect(await problemOf(field(rule, 'Stamina'))).toBe('Fill this in.');
  await field(rule, 'Stamina').fill('9');
  await pick(rule, 'Change a table or profile', 'break-test');
  await screenshot(page, 'club-break-test');
  await button(page, 'Undo').click();
  await publish(page, 2);
  const { stats } = (await get('/v1/hail-caesar/profiles')).body.find(({ id }) => id === 'heavy-infantry');
  expect((await club.read(2)).rules[0].tables).toEqual({ profiles: { 'old-guard': { ...stats, stamina: 9 } } });
});

it('loads a file, and keeps the draft if the file is faulty', async () => {
  const page = await signIn((await newClub({ system: 'bfg', title: 'Rules' })).key);
  const load = (text) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'a.yaml', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await load('system: bfg\ntitle: Зима\nrules:\n  - { id: guns, title: Guns, set: { long-range: 45 } }');
  await button(page, 'Guns').waitFor();
  await load('system: bfg\ntitle: Other\nrulez: []');
  await sees(page.getByRole('alert'), 'Line 3: Unknown field "rulez"');
  expect(JSON.parse(await saved(page, button(page, 'Save as a file')))).toEqual({
    system: 'bfg',
    title: 'Зима',
    rules: [{ id: 'guns', title: 'Guns', set: { 'long-range': 45 } }],
  });
});

it('makes and revokes keys, and lets an app’s key only read', async () => {
  const club = await newClub({ system: 'bfg', title: 'Rules' });
  const owner = await signIn(club.key, '#/club/keys');
  await field(owner, 'Who or what it is for').fill(MARKUP);
  await button(owner, 'Make the key').click();
  const key = await field(owner, 'Key').inputValue();
  await screenshot(owner, 'club-keys');

  const reader = await signIn(key);
  const tabs = reader.getByRole('navigation', { name: 'The ruleset' });
  await sees(reader, 'Version 1');
  expect(await tabs.getByRole('link').allTextContents()).toEqual(['Versions', 'Sheet']);

  await button(owner, `Revoke: ${MARKUP}`).click();
  await sees(owner, 'Revoked');
  await reader.reload();
  await sees(reader.getByRole('alert'), 'has been revoked');
  await owner.getByRole('button', { name: /^Revoke:/ }).click();
  await sees(owner.getByRole('alert'), 'last owner key');

  await link(owner, 'Club').click();
  await owner.getByRole('radio', { name: /^Public/ }).check();
  await button(owner, 'Save').click();
  await sees(owner, 'Public club');
  await get(`/v1/clubs/${club.slug}`).expect(200);
  expect(JSON.parse(await saved(owner, button(owner, 'Save a copy'))).club.slug).toBe(club.slug);
  await button(owner, 'Sign out').click();
  await field(owner, 'Club key').waitFor();
  expect(await owner.evaluate('JSON.stringify([sessionStorage, localStorage])')).not.toContain(club.key);
});

it.each(['bfg', 'hail-caesar', 'ninth-age'])(
  'has a form that fits a phone for every setting and table of %s',
  async (system) => {
    const list = async (name) => (await get(`/v1/${system}/${name}`).expect(200)).body;
    const [settings, tables] = [await list('settings'), await list('tables')];
    const rule = {
      id: 'all',
      title: 'Всё',
      set: Object.fromEntries(settings.map(({ id, default: value }) => [id, value])),
      tables: Object.fromEntries(
        tables.map(({ id, rows }) => [id, Object.fromEntries(Object.entries(rows).slice(-1))]),
      ),
    };
    const { key } = await newClub({ system, title: 'Правила', rules: [rule] });
    const page = await signIn(key, undefined, { ...PHONE, locale: 'ru-RU' });
    await button(page, 'Всё').click();
    await group(page, 'Профили').waitFor();
    await sees(page, 'Ошибок нет');
    await screenshot(page, `club-phone-${system}`);
    expect(await page.locator('.club-setting :is(input, select)').count()).toBe(settings.length);
    expect(
      await page
        .locator('.club-part:has(> .stack > :is(.club-grid, .stack) input, > .stack > .club-grid select)')
        .count(),
    ).toBe(tables.length);
    expect(await page.locator('[aria-invalid], .form-json').count()).toBe(0);
    const labels = await openRule(page).locator('label, legend, h4, th').allTextContents();
    expect(labels.filter((label) => /[a-z]{3}/i.test(label))).toEqual([]);
    expect(await sidewaysScroll(page)).toBe(0);
  },
);

it('works in Russian on a phone, by keyboard alone', async () => {
  const club = await newClub();
  const page = await signIn(club.key, '#/club', { ...PHONE, locale: 'ru-RU' });
  const { keyboard } = page;
  const fits = async (name) => {
    await screenshot(page, `club-phone-${name}`);
    expect([name, await sidewaysScroll(page)]).toEqual([name, 0]);
  };
  async function tabTo(control) {
    await control.waitFor();
    for (let presses = 0; presses < 30; presses++) {
      if (await control.evaluate((element) => element === element.ownerDocument.activeElement)) return;
      await keyboard.press('Tab');
    }
    throw new Error(`The Tab key does not reach ${control}.`);
  }
  const press = (control) => tabTo(control).then(() => keyboard.press('Enter'));
  const enter = (text) => keyboard.insertText(text).then(() => keyboard.press('Enter'));

  await press(link(page, 'Новый свод'));
  await tabTo(field(page, 'Название'));
  await keyboard.insertText('Зимняя лига');
  await tabTo(field(page, 'Игра'));
  await keyboard.press('ArrowDown');
  await fits('new');
  await press(button(page, 'Начать'));
  await press(button(page, 'Добавить правило'));
  await keyboard.insertText(`Стойкие ${MARKUP}`);
  const rule = openRule(page);
  await press(button(rule, 'Изменить бросок'));
  await fits('picker');
  await enter('morale-save');
  await sees(rule, 'Укажите бонус, кубики или переброс.');
  await keyboard.insertText('21');
  expect(await problemOf(field(rule, 'Бонус'))).toBe('Должно быть не больше 20.');
  await keyboard.press('Backspace');
  await press(button(rule, 'Изменить таблицу или профиль'));
  await enter('order-moves');
  await keyboard.insertText('2');
  await sees(page, 'Ошибок нет');
  await fits('rule');
  await press(link(page, 'Просмотр'));
  await sees(page, 'Примеров с отличиями');
  await fits('preview');
  await press(button(page, 'Опубликовать версию 1'));
  await press(link(page, 'Распечатать памятку'));
  await sees(page.getByRole('article'), 'Отличия от базовых правил');
  await fits('sheet');
  await link(page, 'Версии').press('Enter');
  await page.getByRole('table').waitFor();
  await fits('versions');

  const { body } = await get(`/v1/clubs/${club.slug}/rulesets/zimnyaya-liga/versions/1`, club.key).expect(200);
  expect(body.document).toMatchObject({
    system: 'hail-caesar',
    rules: [{ modify: [{ roll: 'morale-save', bonus: 2 }], tables: { 'order-moves': { 0: { moves: 2 } } } }],
  });
});

describe('on a server with an operator', () => {
  const guarded = useBrowser({ OPERATOR_TOKEN: 'the-operators-own-long-token' });

  it('asks for the token, and for another short name if one is taken', async () => {
    const page = await guarded.open('#/club');
    await field(page, 'Club’s name').fill('Starter');
    await button(page, 'Create the club').click();
    const token = field(page, 'Operator’s token');
    await token.fill('mistyped');
    await token.press('Enter');
    expect(await problemOf(token)).toBe('This is not the operator’s token.');
    await token.fill('the-operators-own-long-token');
    await token.press('Enter');
    expect(await problemOf(field(page, 'Short name'))).toBe('This short name is taken. Choose another.');
    await field(page, 'Short name').fill('starters');
    await button(page, 'Create the club').click();
    expect(await field(page, 'Key').inputValue()).toMatch(/^umpire_/);
  });
});
