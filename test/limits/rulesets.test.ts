import { CEILINGS } from '../../src/archives/ceilings.js';
import { LIMITS } from '../../src/engine/limits.js';
import { digestOf } from '../../src/platform/digest.js';
import { broadside, broadsideUnder, veteranGunners } from '../support/contract.js';
import { useServer } from '../support/server.js';
import { documentOf, over, TRANSPORTS } from '../support/transports.js';
import { expectNamed, expectRefusal, nested, times } from './support.js';

const api = useServer();

const keyed = (count, prefix, make) => Object.fromEntries(times(count, (at) => [`${prefix}${at}`, make(at)]));
const notes = (count) => documentOf(keyed(count, 'note-', () => ({})));
const modifying = (count) => documentOf({ many: { modify: times(count, () => ({ roll: 'lance-hit', bonus: 1 })) } });
const profiles = (count, prefix = 'hull-') => ({
  tables: { profiles: keyed(count, prefix, () => ({ type: 'ESCORT', hits: 1, armour: 5 })) },
});
const rows = (count) =>
  documentOf(keyed(Math.ceil(count / 500), 'fleet-', (at) => profiles(Math.min(500, count - 500 * at), `hull-${at}-`)));

const YAML = 'system: bfg\ntitle: &name A\n';
const aliased = (count) =>
  `${YAML}rules: [${times(Math.ceil(count / 3), (at) => {
    const fields = ['title', 'description', 'reference'].map(
      (name, place) => `${name}: ${3 * at + place < count ? '*name' : 'B'}`,
    );
    return `{ id: r${at}, ${fields.join(', ')} }`;
  })}]`;

describe.each(TRANSPORTS)('over %s', (transport) => {
  const { call, ok, holder, newClub } = over(transport, api);
  let club;
  beforeAll(async () => (club = await newClub()));
  const problemsOf = async (document) =>
    (await club.ok('checkRuleset', { document })).errors.map(({ message }) => message).join(' ');

  it.each([
    ['houseRules', notes, 'INVALID_RULESET'],
    ['modifications', modifying, 'INVALID_RULESET'],
    ['keys', (count) => documentOf({ fleet: profiles(count) }), 'INVALID_RULESET'],
    ['rows', rows, 'INVALID_RULESET'],
    ['yamlAliases', aliased, 'MALFORMED_YAML'],
  ])('a document is published at the limit of %s, and refused past it', async (name, make, code) => {
    await club.publish(make(LIMITS[name].most));
    expectRefusal(await club.call('publishRuleset', { document: make(LIMITS[name].most + 1) }), LIMITS[name], code);
  });

  describe.each([
    ['JSON', (document) => document],
    ['YAML', (document) => `# YAML\n${JSON.stringify(document)}`],
  ])('in %s', (_, written) => {
    // The document, its system, its title and the list are four values, and the document is one level.
    it.each([
      ['values', (count) => times(count - 4, () => 0)],
      ['nesting', (count) => nested(count - 1)],
    ])('a document is read at the limit of %s, and not past it', async (name, make) => {
      const problemsAt = (count) => problemsOf(written({ system: 'bfg', title: 'A', extra: make(count) }));
      expect(await problemsAt(LIMITS[name].most)).toMatch(/^Unknown field "extra"/);
      expectNamed(await problemsAt(LIMITS[name].most + 1), LIMITS[name]);
    });
  });

  it('YAML is read at the limit of its size, and refused past it', async () => {
    const document = 'system: bfg\ntitle: A\n#'.padEnd(LIMITS.yamlKib.most * 1024, '#');
    await club.publish(document);
    const { status, body } = await club.call('publishRuleset', { document: `${document}#` });
    expect([status, body.errors[0].message]).toEqual([413, expect.stringContaining('256 KiB of YAML')]);
  });

  it('a few aliases cannot stand for a billion values', async () => {
    const layers = times(9, (at) => `l${at + 1}: &l${at + 1} [${times(10, () => `*l${at}`)}]`);
    expectNamed(await problemsOf(['l0: &l0 [ha]', ...layers].join('\n')), LIMITS.jsonMib);
  });

  it('a chain is published to the limit of its length, and no farther', async () => {
    let { ref } = await club.publish(veteranGunners);
    for (let length = 2; length <= LIMITS.layers.most; length++)
      ({ ref } = await club.publish(documentOf({}, { extends: ref })));
    expect((await club.shoot(broadsideUnder(ref))).board.ships[1].damage).toBe(3);
    const refused = await club.call('publishRuleset', { document: documentOf({}, { extends: ref }) });
    expectRefusal(refused, LIMITS.layers, 'INVALID_RULESET', '/extends');
  });

  describe('an export from a server with higher limits', () => {
    let archive;
    let copies = 0;
    const holding = (document, edit?) => {
      const copy = JSON.parse(JSON.stringify(archive));
      copy.club.slug += `-copy-${++copies}`;
      Object.assign(copy.versions[0], { document, hash: digestOf(document) });
      edit?.(copy);
      return { export: copy };
    };
    const imported = async (sent) => holder(sent.export.club.slug, (await ok('importClub', sent)).key);

    beforeAll(async () => {
      const source = await newClub();
      await source.publish(veteranGunners);
      await source.shoot({ ...broadside, record: true });
      archive = await source.ok('exportClub');
    });

    it('opens, and its rules can be used, read, rolled back to, extended and exported again', async () => {
      const document = { ...veteranGunners, rules: [...veteranGunners.rules, ...notes(LIMITS.houseRules.most).rules] };
      const moved = await imported(holding(document));
      const ref = `${moved.slug}/winter@1`;
      expect((await moved.shoot(broadsideUnder(ref))).board.ships[1].damage).toBe(3);
      expect(await moved.ok('rulesetSheet', { version: 1 })).toContain('note-199');
      await moved.ok('rollBackRuleset', { version: 1 });
      await moved.publish(documentOf({}, { extends: ref }));
      const again = await moved.ok('exportClub');
      expect(again.versions.map((version) => version.document.rules.length)).toEqual([201, 201, 0]);
      await imported({
        export: {
          ...again,
          club: { ...again.club, slug: `${moved.slug}-again` },
          versions: again.versions.slice(0, 2),
        },
      });
    });

    it.each([
      ['houseRules', notes],
      ['modifications', modifying],
      ['keys', (count) => documentOf({ fleet: profiles(count) })],
      ['rows', rows],
    ])('opens up to the ceiling of %s, and not past it', async (name, make) => {
      await imported(holding(make(CEILINGS[name])));
      const refused = await call('importClub', holding(make(CEILINGS[name] + 1)));
      expectRefusal(refused, { ...LIMITS[name], most: CEILINGS[name] }, 'INVALID_EXPORT');
    });

    it('keeps a ruling that is past a limit, and a replay of it names the limit', async () => {
      const moved = await imported(
        holding(veteranGunners, ({ rulings: [ruling] }) => {
          ruling.request.board.ships[0].tags = times(LIMITS.tags.most + 1, String);
          ruling.hash = digestOf({ request: ruling.request, response: ruling.response });
        }),
      );
      expectNamed((await moved.ok('replayRuling', { id: archive.rulings[0].id })).refusal, LIMITS.tags);
    });
  });
});
