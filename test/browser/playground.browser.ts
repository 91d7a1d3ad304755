import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { MARKUP, PHONE, screenshot, sidewaysScroll, useBrowser } from '../support/browser.js';
import {
  button,
  centreOf,
  diceIn,
  drag,
  field,
  region,
  screenOf,
  settled,
  stepsIn,
  swipe,
  tabTo,
} from '../support/playground.js';

const { open, url, post, graphql } = useBrowser();

// The page opens on a Murder at (90, 60) that fires firepower 10 at a Lunar at (92, 82), which has 2 shields. Closing,
// the Lunar meets 7 dice with armour 6. Abeam, it meets 4 dice with armour 5.

/** A sampled mean has a margin. An exact one is only rounded. */
async function expectMeans(within, name, expected, rounding = 0.005) {
  const figures = within.getByRole('figure', { name }).locator('.mean > span:nth-child(2)');
  await figures.nth(expected.length - 1).waitFor();
  const means = await figures.allInnerTexts();
  expect(means).toHaveLength(expected.length);
  for (const [index, shown] of means.entries()) {
    const [mean, margin = 0] = shown.split('±').map((figure) => parseFloat(figure.replace(',', '.')));
    expect(Math.abs(mean - expected[index])).toBeLessThanOrEqual(2.5 * margin + rounding);
  }
}

it('arranges a table with a mouse, asks for choices and dice, shares the ruling, and carries on', async () => {
  const name = `${MARKUP}'$(id)`;
  const page = await open();
  const [table, ruling, share] = ['Table', 'Ruling', 'Take it with you'].map((title) => region(page, title));

  const at = await screenOf(page);
  await drag(page, at(92, 82), at(92, 85));
  await drag(page, await centreOf(page.locator('.knob circle')), at(110, 85));
  await table.getByText('x 92 cm · y 85 cm · 90°').waitFor();
  await field(table, 'Name').fill('unclean');
  await table.getByText('Another piece has this name.').waitFor();
  await field(table, 'Name').fill(name);
  expect(await field(page, 'Target').inputValue()).toBe(name);

  await field(page, 'Dice').selectOption('I roll my own');
  await button(page, 'Resolve').click();
  await button(ruling, 'Yes').click();
  await button(ruling, 'Take back the last answer').click();
  await button(ruling, 'No (default)').click();
  await ruling.getByText('Dice: 4, each from 1 to 6.').waitFor();
  await field(ruling, 'What you rolled').fill('6 7');
  await ruling.getByText('Each die shows a whole number from 1 to 6.').waitFor();
  await field(ruling, 'What you rolled').fill('665');
  await button(ruling, 'Enter the dice').click();
  await ruling.getByText('You gave 3, and the roll takes 4.').waitFor();
  await button(ruling, 'Add a 1').click();
  await button(ruling, 'Enter the dice').click();
  await ruling.getByText('Dice: 1, each from 1 to 6.').waitFor();
  await page.keyboard.type('2\n');
  await ruling.getByText('Resolved', { exact: true }).waitFor();
  await settled(page);

  expect(await diceIn(ruling)).toEqual(['Rolled: 6, 6, 5, 1', 'Rolled: 2']);
  expect(await ruling.locator('.die.hit').count()).toBe(3);
  const steps = await stepsIn(ruling);
  expect(steps[0]).toContain(`${name} is 25.08 cm from unclean`);
  const drawn = await ruling.locator('[data-piece]').evaluateAll((all) => all.map((piece) => piece.dataset.piece));
  expect(drawn.sort()).toEqual([name, 'unclean']);
  await expectMeans(page.getByRole('group', { name, exact: true }), /^Hits/, [4 / 3]);
  expect(await page.locator('main img').count()).toBe(0);
  await ruling.locator('.steps > li').first().getByRole('button').click();
  await ruling.locator('.statement').waitFor();
  await screenshot(page, 'playground-desktop');

  const link = await share.locator('pre').innerText();
  await button(share, 'curl').click();
  const { stdout } = await promisify(execFile)('sh', ['-c', await share.locator('pre').innerText()]);
  expect(JSON.parse(stdout).steps.map(({ text }) => text)).toEqual(steps);
  await button(share, 'GraphQL').click();
  const [query, variables] = await share.locator('pre').allInnerTexts();
  const { body } = await graphql(query, JSON.parse(variables));
  expect(body.data.bfgShoot.steps.map(({ text }) => text)).toEqual(steps);
  const friend = await open(new URL(link).hash);
  await friend.getByText('Resolved', { exact: true }).waitFor();
  expect(await stepsIn(friend)).toEqual(steps);

  await button(ruling, 'Carry on from this board').click();
  await button(table, 'blast-2').waitFor();
  expect(await field(table, 'Damage').inputValue()).toBe('1');
  await button(table, 'Undo').click();
  expect(await page.locator('.pieces button').allInnerTexts()).toEqual(['unclean', name]);
  await button(table, 'Redo').click();
  await page.reload();
  await button(table, 'blast-2').waitFor();
});

it("sets a private club's house rule beside the base rules, with the same dice", async () => {
  const { key } = (await post('/v1/clubs', { slug: 'watch', name: MARKUP }).expect(201)).body;
  const rules = [{ id: 'gunners', title: MARKUP, modify: [{ roll: 'battery-hit', bonus: 1 }] }];
  await post('/v1/clubs/watch/rulesets/winter/versions', { system: 'bfg', title: 'Winter', rules }, key).expect(201);
  const page = await open();
  await page.evaluate((held) => sessionStorage.setItem('umpire.key', held), key);
  await page.reload();

  await field(page, 'Ruleset').selectOption('Winter');
  await field(page, 'Compare with').selectOption('Base rules');
  await field(page, 'Dice').selectOption('I roll my own');
  await button(page, 'Resolve').click();
  const [winter, base] = ['Winter', 'Base rules'].map((name) => page.getByRole('article', { name }));
  await button(base, 'No (default)').click();
  await field(winter, 'What you rolled').fill('6 5 1 1 1 1 1');
  await button(winter, 'Enter the dice').click();
  await page.getByText('The rulesets leave different boards.').waitFor();
  await winter.getByText('House rule · watch/winter@1').waitFor();
  await settled(page);

  expect([await winter.locator('.die.hit').count(), await base.locator('.die.hit').count()]).toEqual([2, 1]);
  expect(await base.getByText('House rule').count()).toBe(0);
  expect(await winter.locator('.differs').first().innerText()).toContain(`7 dice needing 5+ (+1 ${MARKUP})`);
  const [left, right] = [await winter.boundingBox(), await base.boundingBox()];
  expect([right.y, right.x > left.x]).toEqual([left.y, true]);
  await expectMeans(page, /^Hits/, [7 / 3, 7 / 6]);
  await screenshot(page, 'playground-compare');

  const share = region(page, 'Take it with you');
  const link = await share.locator('pre').innerText();
  await button(share, 'curl').click();
  const curl = await share.locator('pre').innerText();
  expect(curl).not.toContain(key);
  const { stdout } = await promisify(execFile)('sh', ['-c', curl], { env: { ...process.env, KEY: key } });
  expect(JSON.parse(stdout)).toMatchObject({ status: 'RESOLVED', replay: { ruleset: 'watch/winter@1' } });
  const stranger = await open(new URL(link).hash);
  await stranger.getByText('No ruling').waitFor();
  await stranger.getByRole('article', { name: 'Base rules' }).getByText('Resolved', { exact: true }).waitFor();
});

it('works by touch on a phone, in Russian, and changes language without losing the ruling', async () => {
  const page = await open('', { ...PHONE, locale: 'ru-RU' });
  await field(page, 'Игра').selectOption('ninth-age');
  await field(page, 'Пример').selectOption('pursue');
  await button(page, 'raiders').waitFor();
  await button(page, 'Рассудить').tap();
  await region(page, 'Шансы').waitFor();
  await settled(page);
  // One 2D6 matches or beats another 721 times in 1,296.
  await expectMeans(page, /настиг/i, [72_100 / 1296], 0.05);
  expect(await diceIn(page)).toEqual(['Выпало: 4, 2', 'Выпало: 1, 2']);
  expect(await sidewaysScroll(page)).toBe(0);
  expect(await region(page, 'Решение').locator('[data-piece]').count()).toBe(2);
  await button(page, 'Продолжить с этой позиции').tap();

  // The spears have followed 3 inches, from y = 20.
  const at = await screenOf(page);
  const scrolled = await page.evaluate('scrollY');
  await swipe(page, [at(20, 23), at(20, 19)]);
  await swipe(page, [await centreOf(page.locator('.knob circle')), at(13, 19)]);
  await page.getByText('x 20″ · y 19″ · 270°').waitFor();
  expect(await page.evaluate('scrollY')).toBe(scrolled);
  await swipe(page, [at(15, 22), at(15, 21)], [at(15, 26), at(15, 27)]);
  const closer = await screenOf(page);
  expect((closer(1, 0).x - closer(0, 0).x) / (at(1, 0).x - at(0, 0).x)).toBeCloseTo(1.5, 1);

  await field(page, 'Действие').selectOption('measure');
  await button(page, 'Рассудить').tap();
  await page.getByText('Решено', { exact: true }).waitFor();
  await button(page, 'English').tap();
  // Turned side on, the front of 5 inches reaches y = 21.5. The raiders' rear is at y = 27.
  await region(page, 'Ruling').getByText(/5\.5"/).first().waitFor();
  await settled(page);
  expect(await sidewaysScroll(page)).toBe(0);
  await screenshot(page, 'playground-phone');
  await page.reload();
  await page.getByRole('link', { name: 'Playground' }).waitFor();
  expect(await page.locator('html').getAttribute('lang')).toBe('en');
});

it('builds a table and resolves it with the keyboard alone', async () => {
  const page = await open();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await tabTo(page, field(page, 'Game'));
  await press('ArrowDown');
  await button(page, 'Add: Unit').waitFor();
  await press('Tab', 'End');
  await page.getByText('The table is empty.').waitFor();
  for (const name of ['unit-1', 'unit-2', 'unit-3']) {
    await tabTo(page, button(page, 'Add: Unit'), name === 'unit-1' ? 'Tab' : 'Shift+Tab');
    await press('Enter');
    await button(page, name).and(page.locator(':focus')).waitFor();
  }
  await press('Delete');
  await tabTo(page, button(page, 'unit-2'));
  await press('ArrowUp', 'ArrowRight', 'Shift+ArrowLeft', 'KeyE', 'Shift+KeyQ');
  await page.getByText('x 36.9″ · y 37″ · 194°').waitFor();
  expect(await page.locator('.pieces button').allInnerTexts()).toEqual(['unit-1', 'unit-2']);

  await tabTo(page, field(page, 'Action'));
  await page.keyboard.type('Fi');
  await tabTo(page, button(page, 'Resolve'));
  await press('Enter');
  await page.getByText('Not allowed', { exact: true }).waitFor();
  expect(await page.getByRole('list', { name: 'Why not' }).innerText()).toContain('unit-2');
  expect(await region(page, 'Ruling').and(page.locator(':focus')).count()).toBe(1);
  expect(await region(page, 'Odds').count()).toBe(0);
});

it('shows what is wrong beside its field, and loses nothing', async () => {
  const page = await open('#/?scene=cut-short');
  await page.getByText('This link is damaged').waitFor();
  await field(page, 'Example').selectOption('ram');
  await page.getByRole('alert').waitFor({ state: 'detached' });
  await page.goto(`${url()}/#/?game=bfg&example=lost`);
  await page.getByText('names a game or an example').waitFor();
  await button(page, 'Resolve').click();
  await page.getByText('Resolved', { exact: true }).waitFor();

  await button(page, 'agrippa').click();
  await field(page, 'X').fill('500');
  await page.getByText('Resolve again to see the new one.').waitFor();
  expect(await button(page, 'Carry on from this board').count()).toBe(0);
  await region(page, 'Table').getByRole('alert').getByText('agrippa').first().waitFor();
  expect(await field(page, 'X').getAttribute('aria-invalid')).toBe('true');
  expect(await page.locator('.board [data-piece]').count()).toBe(2);
  await button(page, 'Undo').click();
  await region(page, 'Table').getByRole('alert').waitFor({ state: 'detached' });

  await field(page, 'Compare with').selectOption('Another, by name…');
  await field(page, 'Compare with: name').fill('nobody/nothing');
  await button(page, 'Resolve').click();
  await page.getByRole('article', { name: 'nobody/nothing' }).getByText('No ruling').waitFor();
  await page.getByRole('article', { name: 'Base rules' }).getByText('Resolved', { exact: true }).waitFor();
});

it('keeps an example that is chosen in the instant that its game appears', async () => {
  const page = await open();
  await settled(page);
  await field(page, 'Example').evaluate((select) => {
    const { MutationObserver, Event } = select.ownerDocument.defaultView;
    new MutationObserver((_, observer) => {
      if (!select.querySelector('[value=pursue]')) return;
      observer.disconnect();
      select.value = 'pursue';
      select.dispatchEvent(new Event('change', { bubbles: true }));
    }).observe(select, { childList: true });
  });
  // React leaves a gap between showing a change and running its effects only when the processor is slow.
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 10 });
  await field(page, 'Game').selectOption('ninth-age');
  await button(page, 'raiders').waitFor();
  await settled(page);
  expect(await field(page, 'Example').inputValue()).toBe('pursue');
});
