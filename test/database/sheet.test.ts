import MarkdownIt from 'markdown-it';
import { SYSTEMS } from '../../src/systems/index.js';
import { useServer } from '../support/server.js';
import { documentOf, over, TRANSPORTS } from '../support/transports.js';

const api = useServer();
const markdown = new MarkdownIt({ html: true, linkify: true });

const ENTITIES = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&#39;': "'", '&amp;': '&' };
const wordsOf = (html) => html.replace(/<[^>]*>/g, '').replace(/&[#\w]+;/g, (entity) => ENTITIES[entity]);
const tagsOf = (html) => new Set([...html.matchAll(/<(\w+)/g)].map(([, tag]) => tag));

describe.each(TRANSPORTS)('over %s', (transport) => {
  const { newClub } = over(transport, api);
  async function htmlOf(club, format, more) {
    const text = await club.ok('rulesetSheet', { format, ...more });
    return format === 'HTML' ? text : markdown.render(text);
  }

  describe.each(['HTML', 'MARKDOWN'])('a sheet in %s', (format) => {
    let club;
    beforeAll(async () => {
      club = await newClub();
      await club.publish(
        documentOf({ range: { set: { 'long-range': 45 } }, dropped: { modify: [{ roll: 'lance-hit', dice: -1 }] } }),
      );
      await club.publish(
        documentOf({
          range: { set: { 'long-range': 40 } },
          guns: { tables: { gunnery: { 10: { B: 8 } } } },
          aim: {
            title: { en: 'Veterans', ru: 'Ветераны' },
            modify: [{ roll: 'battery-hit', bonus: 1, when: { range: { atMost: 15 } } }],
          },
          manners: { title: 'Cocked dice' },
        }),
      );
    });

    it.each([
      [
        'en',
        /differs from the base[^]*40 instead of 30[^]*Row 10 — B: 8 instead of 7[^]*Veterans[^]*\+1.*at most 15[^]*not enforced[^]*Cocked dice/,
      ],
      [
        'ru',
        /Отличия от базовых[^]*40 вместо 30[^]*Строка 10 — B: 8 вместо 7[^]*Ветераны[^]*\+1.*не больше 15[^]*не проверяются[^]*Cocked dice/,
      ],
    ])('says in %s what differs from the base', async (locale, words) => {
      const text = wordsOf(await htmlOf(club, format, { version: 2, locale }));
      expect(text).toMatch(words);
      expect(text).not.toContain('dropped');
    });

    it.each([
      [
        'en',
        /changed since \S+winter@1[^]*New rule: Veterans[^]*Rule dropped: dropped[^]*40 instead of 45[^]*No longer.*1 die fewer/,
      ],
      [
        'ru',
        /изменилось после \S+winter@1[^]*Новое правило: Ветераны[^]*отменено: dropped[^]*40 вместо 45[^]*не действует.*на 1 кубик меньше/,
      ],
    ])('says in %s what changed since an earlier version', async (locale, words) => {
      expect(wordsOf(await htmlOf(club, format, { version: 2, since: '1', locale }))).toMatch(words);
    });

    it.each(['en', 'ru'])("keeps users' text as text, in %s", async (locale) => {
      const markup = '</title><script>x</script> [Ссылка](http://a.invalid) ![i](x) **b** _i_ `c` ~~s~~ &amp; \\ | #';
      const lines = ['# heading', '- item', '1. item', '> quote', '---', '===', '    code', '```', '<!-- c -->'];
      const marked = await newClub({ name: markup });
      const modify = [{ roll: 'battery-hit', bonus: 1, when: { tags: markup } }];
      const rule = { title: markup, reference: markup, description: lines.join('\n\n'), modify };
      await marked.publish(documentOf({ rule }, { title: markup, description: lines.join('\n') }));
      const html = await htmlOf(marked, format, { version: 1, since: 'base', locale });
      const own = ['html', 'meta', 'title', 'style', 'h1', 'h2', 'h3', 'p', 'ul', 'li'];
      expect([...tagsOf(html)].filter((tag) => !own.includes(tag))).toEqual([]);
      // The title, the club, the new rule, its tag twice, and its heading with the reference; in HTML, <title> too.
      expect(wordsOf(html).split(markup).length - 1).toBe(format === 'HTML' ? 8 : 7);
      expect(wordsOf(html).split('\n')).toEqual(expect.arrayContaining(lines.map((line) => line.trim())));
    });
  });
});

it('leaves out an overridden rule, and lists a base value as a reminder', async () => {
  const club = await over('REST', api).newClub();
  const { ref } = await club.publish(documentOf({ overridden: { set: { 'long-range': 45 } } }));
  await club.publish(documentOf({ restored: { set: { 'long-range': 30 } } }, { extends: ref }));
  const text = await club.ok('rulesetSheet', { version: 2, format: 'MARKDOWN' });
  expect(text).toMatch(/differs from the base rules\s+Nothing\.\s+## Reminders of the base rules\s+### restored\n$/);
});

it('names a table once, with the rows that change alike, and keeps the items of a list apart', async () => {
  const club = await over('REST', api).newClub();
  const description = 'Agreed by\nall:\n- one\n2. two';
  await club.publish(documentOf({ guns: { description, tables: { gunnery: { '1-8': { E: 1 } } } } }));
  const html = await club.ok('rulesetSheet', { version: 1 });
  expect(html).toContain('<p>Agreed by all:</p>\n<p>- one</p>\n<p>2. two</p>');
  expect(html).toMatch(/<ul><li>[^<]*column\. Rows 1, 2 — E: 1 instead of 0\. Row 8 — E: 1 instead of 2\.<\/li><\/ul>/);
});

it.each([
  ['en', ['Lunar — Hits: 10 instead of 8', 'Profiles. ', ' my-ship — ', 'special order — Lock On', 'tags — LOCK_ON']],
  ['ru', ['«Пожар» вместо «', 'Прочность: 10 вместо 8', 'Профили. ', ' my-ship — ', '— LOCK_ON']],
])("puts declared names into %s words, and leaves a club's own as they are", async (locale, parts) => {
  const club = await over('REST', api).newClub();
  const profiles = { lunar: { hits: 10 }, 'my-ship': { type: 'ESCORT', hits: 1, armour: 4 } };
  const modify = [{ roll: 'battery-hit', bonus: 1, when: { order: 'LOCK_ON', tags: 'LOCK_ON' } }];
  const set = { 'squadron-targeting': 'NEAREST_SHIP' };
  await club.publish(documentOf({ all: { set, modify, tables: { profiles, criticals: { 6: { result: 'FIRE' } } } } }));
  const text = wordsOf(await club.ok('rulesetSheet', { version: 1, locale }));
  expect(parts.filter((part) => !text.includes(part))).toEqual([]);
  expect(text.match(/[A-Z]{4,}(_[A-Z]+)*/g)).toEqual(['LOCK_ON']);
});

it.each([
  ['en', /30\.125 instead of 30\.[^]*at most 7\.875/],
  ['ru', /30,125 вместо 30\.[^]*не больше 7,875/],
])("does not round a club's figures, in %s", async (locale, words) => {
  const club = await over('REST', api).newClub();
  const modify = [{ roll: 'battery-hit', bonus: 1, when: { range: { atMost: 7.875 } } }];
  await club.publish(documentOf({ eighths: { set: { 'long-range': 30.125 }, modify } }));
  expect(await club.ok('rulesetSheet', { version: 1, locale })).toMatch(words);
});

it('is served as a page that can run no script', async () => {
  const sheet = '/v1/clubs/familiar-faces/rulesets/bfg/versions/1/sheet';
  const { headers, text } = await api.get(sheet).set('accept-language', 'ru').expect(200);
  expect(headers).toMatchObject({
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': expect.stringContaining("default-src 'none'"),
  });
  expect(text).toContain('<h1>Знакомые лица</h1>');
  await api.get(`${sheet}?format=markdown`).expect('content-type', 'text/markdown; charset=utf-8');
});

it.each([...SYSTEMS.values()])('words a change to every roll of $id', async ({ id, book }) => {
  const club = await over('REST', api).newClub();
  const rules = [...book.rolls.keys()].map((roll) => [roll, { modify: [{ roll, bonus: 1 }] }]);
  await club.publish(documentOf(Object.fromEntries(rules), { system: id }));
  const text = wordsOf(await club.ok('rulesetSheet', { version: 1, locale: 'ru' }));
  expect([...book.rolls.values()].filter(({ description }) => !text.includes(description.in('ru')))).toEqual([]);
});
