import { MOST_WAITING, Painter } from '../../src/pictures/painter.js';
import { ship } from '../support/bfg.js';
import { broadside } from '../support/contract.js';
import { linesIn, valuesOf } from '../support/pictures.js';
import { useServer } from '../support/server.js';
import { over, problem, TRANSPORTS } from '../support/transports.js';

const api = useServer();
const { board } = broadside;
const png = async (path, body) => (await api.post(path, body).expect(200).expect('content-type', 'image/png')).body;
const svgOf = ({ body }) => body.toString();
const sizeOf = (bytes) => ({ width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) });

it('a board comes as SVG that may run nothing', async () => {
  const response = await api.post('/v1/bfg/picture', { board }).expect(200);
  expect(response.headers).toMatchObject({
    'content-type': 'image/svg+xml; charset=utf-8',
    'content-security-policy': expect.stringContaining("default-src 'none'"),
    'x-content-type-options': 'nosniff',
  });
  expect(valuesOf(svgOf(response), 'data-piece')).toEqual(['unclean', 'agrippa']);
});

it('GraphQL gives the same SVG and the same PNG as REST, with their size', async () => {
  const { ok } = over('GraphQL', api);
  const drawn = await ok('bfgShootPicture', { request: broadside, width: 500 });
  expect(drawn).toMatchObject({ mediaType: 'image/svg+xml', status: 'RESOLVED', width: 500 });
  expect(drawn.data).toBe(svgOf(await api.post('/v1/bfg/shoot/picture?width=500', broadside)));

  const painted = await ok('bfgShootPicture', { request: broadside, width: 500, format: 'PNG' });
  const bytes = await png('/v1/bfg/shoot/picture?width=500&format=png', broadside);
  expect(bytes.subarray(1, 4).toString()).toBe('PNG');
  expect(Buffer.from(painted.data, 'base64').equals(bytes)).toBe(true);
  expect(sizeOf(bytes)).toEqual({ width: 500, height: drawn.height });
});

it('a PNG tells Cyrillic letters apart, where a font without them would draw the same box for each', async () => {
  const named = (id) =>
    png('/v1/bfg/picture?format=png&width=320', { board: { ships: [ship('lunar', 90, 60, 0, { id })] } });
  const [one, again, other] = await Promise.all(['ПНП', 'ПНП', 'НПН'].map(named));
  expect([one.equals(again), one.equals(other)]).toEqual([true, false]);
});

it('the language follows Accept-Language', async () => {
  const response = await api.post('/v1/bfg/shoot/picture', broadside).set('accept-language', 'ru');
  expect(linesIn(svgOf(response))).toContain('22,09 см');
});

it('dice that the server rolled can be had again from the headers', async () => {
  const request = { ...broadside, dice: undefined };
  const first = await api.post('/v1/bfg/shoot/picture', request).expect('umpire-status', 'RESOLVED');
  const again = await api.post('/v1/bfg/shoot/picture', { ...request, dice: { seed: first.headers['umpire-seed'] } });
  expect(svgOf(again)).toBe(svgOf(first));
});

it('a ruleset is applied, and named', async () => {
  const response = await api.post('/v1/bfg/shoot/picture', { ...broadside, ruleset: 'familiar-faces/bfg' });
  expect(linesIn(svgOf(response))).toContain('familiar-faces/bfg@1');
});

describe.each(TRANSPORTS)('over %s', (transport) => {
  const { call } = over(transport, api);

  it.each([
    ['a width out of bounds', 'bfgPicture', { request: { board }, width: 5000 }, '/width'],
    [
      'an unknown profile',
      'bfgPicture',
      { request: { board: { ships: [ship('luna', 1, 1)] } } },
      '/board/ships/0/profile',
    ],
    [
      'an unknown piece',
      'bfgMeasurePicture',
      { request: { board, action: { ship: 'x', target: 'agrippa' } } },
      '/action/ship',
    ],
    ['a request to record', 'bfgShootPicture', { request: { ...broadside, record: true } }, '/record'],
  ])('%s is refused by name', async (_, name, args, pointer) => {
    expect(await call(name, args)).toMatchObject(problem(400, 'INVALID_REQUEST', pointer));
  });
});

it.each(['format=gif', 'view=near', 'caption=maybe', 'colour=red'])('?%s is refused by name', async (query) => {
  const { body } = await api.post(`/v1/bfg/picture?${query}`, { board }).expect(400);
  expect(body.errors[0].pointer).toBe(`/${query.split('=')[0]}`);
});

describe('painting', () => {
  const plain = (size) => `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}"/>`;

  it('leaves the main thread free', async () => {
    const order = [];
    const painted = api
      .app()
      .get(Painter)
      .paint(plain(2000))
      .then(() => order.push('painted'));
    setImmediate(() => order.push('free'));
    await painted;
    expect(order).toEqual(['free', 'painted']);
  });

  it('turns away more than may wait, and then recovers', async () => {
    const painter = api.app().get(Painter);
    const waiting = Array.from({ length: MOST_WAITING }, () => painter.paint(plain(8)));
    await expect(painter.paint(plain(8))).rejects.toMatchObject({ code: 'BUSY' });
    await Promise.all(waiting);
    expect(sizeOf(await painter.paint(plain(8)))).toEqual({ width: 8, height: 8 });
  });
});
