import { sourceOf } from '../../src/platform/input/upload.js';
import { Draft } from '../../src/rulesets/documents/draft.js';
import { combine } from '../../web/src/club/ruleset/combine';
import { explain } from '../../web/src/club/ruleset/explain';
import { freeSlug, isSlug, slugOf } from '../../web/src/club/slug';

describe('a short name', () => {
  it.each([
    ['Winter league', 'winter-league'],
    ['Зимняя лига — 2027', 'zimnyaya-liga-2027'],
    ['Ёж, щит и подъезд', 'ezh-shchit-i-podezd'],
    ['Café d’Artagnan', 'cafe-dartagnan'],
    ['Batteries hit more easily on Lock On when they are veterans', 'batteries-hit-more-easily-on-lock-on'],
    ['x'.repeat(70), 'x'.repeat(40)],
  ])('for %s is %s', (title, slug) => {
    expect([slugOf(title), isSlug(slug)]).toEqual([slug, true]);
  });

  it('is numbered if it is taken', () => {
    expect(freeSlug('rule', ['rule', 'rule-2'])).toBe('rule-3');
  });
});

describe('combining a draft with a newer version', () => {
  /** `a` is the rule as it was, and `a:mine` that rule with another title. */
  const documentOf = (rules, more = {}) => ({
    system: 'bfg',
    title: 'Rules',
    rules: rules.split(' ').map((rule) => ({ id: rule.split(':')[0], title: rule })),
    ...more,
  });

  it.each([
    ['keeps each side’s edits', 'a:mine b c', 'a b:theirs c', 'a:mine b:theirs c', []],
    ['keeps each side’s additions', 'a b c mine', 'theirs a b c', 'theirs a b c mine', []],
    ['keeps each side’s removals', 'b c', 'a b', 'b', []],
    ['keeps the draft’s order', 'c a b', 'a b c d', 'c a b d', []],
    ['keeps their order', 'a b c d', 'c b a', 'c b a d', []],
    ['sees no clash in the same edit', 'a:both b c', 'a:both b c', 'a:both b c', []],
    ['prefers the draft in a clash', 'a:mine b c', 'a:theirs b c', 'a:mine b c', ['a:mine']],
    ['keeps what they edited and the draft removed', 'b c', 'a:theirs b c', 'a:theirs b c', ['a:theirs']],
    ['keeps what the draft edited and they removed', 'a b c:mine', 'a b', 'a b c:mine', ['c:mine']],
    ['keeps two new rules of one name', 'a b c d:mine', 'a b c d:theirs', 'a b c d:theirs d:mine', []],
    ['keeps a draft’s twins', 'a b c d:1 d:2', 'a b', 'a b d:2 d:1', []],
  ])('%s', (_, mine, theirs, expected, clashing) => {
    const { document, clashes } = combine(documentOf('a b c'), documentOf(mine), documentOf(theirs));
    expect(document.rules.map(({ title }) => title).join(' ')).toBe(expected);
    expect(clashes.map(({ title }) => title)).toEqual(clashing);
  });

  it('combines the other fields one by one', () => {
    const base = documentOf('a', { description: 'Old', extends: 'x/y@1', repeal: ['p', 'q'] });
    const mine = { ...base, title: 'Mine', repeal: ['q', 'r'] };
    const theirs = documentOf('a', { title: 'Theirs', extends: 'x/y@2', repeal: ['p', 'q', 's'] });
    expect(combine(base, mine, theirs)).toEqual({
      document: documentOf('a', { title: 'Mine', extends: 'x/y@2', repeal: ['q', 'r', 's'] }),
      clashes: ['title'],
    });
  });
});

describe('a problem that the forms can lead to', () => {
  const names = { rule: (id) => `<${id}>`, term: () => 'слово' };
  const rule = (fields) => ({ id: 'a', title: 'A', ...fields });
  const when = (condition) => ({ modify: [{ roll: 'battery-hit', bonus: 1, when: condition }] });
  const lunar = (cells) => ({ tables: { profiles: { lunar: cells } } });
  const lance = (more) => lunar({ weapons: [{ mount: 'PROW', kind: 'LANCES', strength: 1, range: 30, ...more }] });
  const bow = (cells) => ({ tables: { 'shooting-weapons': { bow: cells } } });
  const parent = { ref: 'x/y@1', document: { system: 'bfg', title: 'Y', rules: [rule({ id: 'old' })] } };

  function explained(document, locale = 'ru') {
    const parents = document.extends ? [parent] : [];
    const { errors, warnings } = new Draft(sourceOf({ system: 'bfg', title: 'T', ...document })).review({ parents });
    return [...errors, ...warnings].map(({ message }) => explain(message, locale, names));
  }

  it('names the other rule of a conflict by its title', () => {
    const rules = [rule({ set: { 'long-range': 40 } }), rule({ id: 'b', set: { 'long-range': 45 } })];
    expect(explained({ rules }, 'en')).toEqual(['The rule “<a>” gives this another value. Keep one of the two.']);
  });

  it.each([
    ...[
      { title: '' },
      { title: { en: 'A', ru: '' } },
      { title: 'x'.repeat(201) },
      { title: '\0' },
      { id: '' },
      { id: 'не годится' },
      { set: { 'long-range': '' } },
      { modify: [{ roll: 'battery-hit' }] },
      { modify: Array(21).fill({ roll: 'battery-hit', bonus: 1 }) },
      when({ range: {} }),
      when({ tags: '' }),
      when({ range: { atLeast: 2, atMost: 1 } }),
      when({ range: { atLeast: 2, oneOf: [1] } }),
      when({ profile: 'gone' }),
      { tables: { gunnery: {} } },
      { tables: { gunnery: { '1-2': { A: 1 }, 2: { A: 2 } } } },
      { tables: { gunnery: { '1-9': { A: 1 }, '11-20': { A: 1 } } } },
      { tables: { profiles: { own: { hits: 1 } } } },
      lunar({}),
      lunar({ shields: 3, baseSize: 32 }),
      lunar({ speed: 10, sailSpeeds: { front: 1, side: 1, rear: 1 } }),
      lance({ speed: 30 }),
      lance({ traits: ['PULSAR', 'PHANTOM'] }),
      lance({ kind: 'BATTERIES', traits: ['PULSAR'] }),
    ].map((fields) => ({ rules: [rule(fields)] })),
    ...[
      bow({ minimumRange: 30 }),
      bow({ shots: 'many' }),
      bow({ artillery: 'CATAPULT' }),
      bow({ heavy: { strength: 5 } }),
      bow({ artillery: 'FLAMETHROWER', area: { hits: 2, rows: 2 } }),
      { tables: { profiles: { infantry: { base: { width: 20 } } } } },
    ].map((fields) => ({ system: 'ninth-age', rules: [rule(fields)] })),
    { rules: [rule(), rule()] },
    { extends: 'x/y@1', rules: [rule({ id: 'old' })] },
    { extends: 'x/y@1', repeal: ['gone'] },
  ])('is said in Russian: %j', (document) => {
    const said = explained(document);
    expect(said).not.toEqual([]);
    expect(said.filter((message) => !/^[«А-Я]/.test(message) || /[${}"]/.test(message))).toEqual([]);
  });
});
