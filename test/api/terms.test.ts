import { SHARED_GLOSSARY } from '../../src/discovery/shared-glossary.js';
import { termsOf } from '../../src/discovery/terms.js';
import { SYSTEMS } from '../../src/systems/index.js';

const titleOf = (system, locale, name, within?) =>
  termsOf(SYSTEMS.get(system)!, locale).find((term) => term.name === name && term.within === within)?.title;

it.each([
  ['bfg', 'frontArmour', undefined, 'Front armour', 'Носовая броня'],
  ['bfg', 'side', undefined, 'Side', 'Сторона'],
  ['bfg', 'side', 'BfgSailSpeeds', 'Side', 'Борт'],
  ['hail-caesar', 'short', undefined, 'Short range', 'Ближняя стрельба'],
  ['hail-caesar', 'PILUM', undefined, 'Pilum', 'Пилум'],
])('words %s %s within %s', (system, name, within, en, ru) => {
  expect([titleOf(system, 'en', name, within), titleOf(system, 'ru', name, within)]).toEqual([en, ru]);
});

describe.each([...SYSTEMS.values()])('$id', (system) => {
  const terms = termsOf(system, 'ru');

  it('has Russian for every name', () => {
    expect(terms.filter(({ title }) => !/[а-я]|^[XY]$/i.test(title)).map(({ name }) => name)).toEqual([]);
  });

  it('has no word for a name that it does not declare', () => {
    const declared = new Set(terms.filter(({ within }) => !within).map(({ name }) => name));
    const keys = Object.keys(system.glossary ?? {});
    expect(keys.filter((key) => !declared.has(key.split('.').at(-1)!))).toEqual([]);
  });
});

it('shares no word that no game declares', () => {
  const declared = new Set([...SYSTEMS.values()].flatMap((system) => termsOf(system, 'en').map(({ name }) => name)));
  expect(Object.keys(SHARED_GLOSSARY).filter((name) => !declared.has(name))).toEqual([]);
});
