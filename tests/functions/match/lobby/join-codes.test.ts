import { beforeEach, expect, test } from 'vitest';
import { banPlayer } from '../../../../functions/features/accounts/sanctions.ts';
import { DAY, HOUR } from '../../../../functions/platform/clock.ts';
import { another, putOf } from '../../../support/faults.ts';
import { withWords } from '../../../support/games.ts';
import { createWorld, ok, outcome } from '../../../support/world.ts';

let world;
let ada;
let bo;
beforeEach(async () => {
  world = await createWorld(withWords());
  [ada, bo] = [await world.player('Ada'), await world.player('Bo')];
});

const create = async (settings, extra) =>
  ok(await ada.post('/v1/matches', { game: 'words', seats: 3, ...settings }, extra));
const look = (code, extra) => world.anyone.get(`/v1/join-codes/${encodeURIComponent(code)}`, extra);
const GONE = '404 join-code-not-found';

test('a join code leads into a private lobby, and only those in the lobby see it', async () => {
  const { id, joinCode, inviteCode } = await create({ visibility: 'private' });
  expect(joinCode).toMatch(/^[0-9BCDFGHJKMNPQRSTVWXYZ]{7}$/);
  expect(ok(await look(joinCode))).toEqual({ matchId: id, inviteCode });
  expect(ok(await bo.get(`/v1/matches/${id}?inviteCode=${inviteCode}`)).joinCode).toBeUndefined();
  expect(ok(await bo.post(`/v1/matches/${id}/join`, { inviteCode })).joinCode).toBe(joinCode);
});

test('case, spaces, dashes, full-width letters and look-alikes do not count', async () => {
  let lobby = await create();
  while (!/0.*1|1.*0/.test(lobby.joinCode)) lobby = await create();
  const code = lobby.joinCode;
  const forms = [
    code.toLowerCase(),
    ...[' ', '-', ' – ', '\u00a0', '\u2212', '\u200b'].map((gap) => ` ${code.slice(0, 3)}${gap}${code.slice(3)}\n`),
    code.replace(/./g, (letter) => String.fromCodePoint(letter.codePointAt(0) + 0xfee0)),
    code.replaceAll('0', 'o').replaceAll('1', 'l'),
    code.replaceAll('0', 'O').replaceAll('1', 'I'),
  ];
  for (const form of forms) expect(ok(await look(form)).matchId).toBe(lobby.id);
  expect((await look('BCD-FGH')).body.detail).toMatch(/Expected 7 letters and digits/);
  expect((await look('ABC-DFGH')).body.detail).toMatch(/Expected only digits and consonants/);
});

test.each([
  ['starts early', (path) => ada.post(`${path}/start`)],
  ['fills', async (path) => (await world.player()).post(`${path}/join`)],
  ['is cancelled', (path) => ada.post(`${path}/cancel`)],
  ['expires, even before the sweep has come', () => world.clock.jump(DAY)],
])('the code ends when the lobby %s', async (_, end) => {
  const { id, joinCode } = await create();
  ok(await bo.post(`/v1/matches/${id}/join`));
  await end(`/v1/matches/${id}`);
  expect(outcome(await look(joinCode))).toBe(GONE);
  await world.pass();
  expect((await ada.view(id)).joinCode).toBeUndefined();
});

test('a match that starts now has a code until its seats are taken, and not for a later vacancy', async () => {
  const { id, joinCode } = await create({ seats: 2, startNow: true });
  expect(ok(await look(joinCode)).matchId).toBe(id);
  ok(await bo.post(`/v1/matches/${id}/join`));
  expect(ok(await ada.put(`/v1/matches/${id}/vacancy`)).joinCode).toBeUndefined();
  expect(outcome(await look(joinCode))).toBe(GONE);
});

test.each([
  ['a kick', (id) => ada.post(`/v1/matches/${id}/kick`, { playerId: bo.id })],
  ['a ban', () => banPlayer(world.services, bo.id)],
])('the code changes with %s', async (_, remove) => {
  const { id, joinCode } = await create();
  ok(await bo.post(`/v1/matches/${id}/join`));
  await remove(id);
  const after = await ada.view(id);
  expect(outcome(await look(joinCode))).toBe(GONE);
  expect(ok(await look(after.joinCode))).toEqual({ matchId: id, inviteCode: after.inviteCode });
});

test('a lobby never gets the code of another', async () => {
  let taken;
  async function intercept(call, send) {
    if (!taken && putOf('join-code')(call)) {
      taken = call.key.pk;
      await world.store.put({ ...call.item, matchId: 'another' }, []);
    }
    return send();
  }
  const { id, joinCode } = await create({}, another(world, intercept));
  expect(taken).not.toContain(joinCode);
  expect(ok(await look(joinCode)).matchId).toBe(id);
});

test('wrong codes are limited for each address and for the server, however many come at once', async () => {
  const limits = { wrongJoinCodesPerAddressPerHour: 3, wrongJoinCodesPerHour: 5 };
  world.restart({ ...withWords(), config: { limits } });
  const { joinCode } = await create();
  const from = (ip) => ({ env: { ip }, ...another(world) });
  for (let count = 0; count < 10; count++) ok(await look(joinCode, from('192.0.2.1')));

  const burst = async (ip) => {
    const replies = await Promise.all(Array.from({ length: 10 }, (_, digit) => look(`BBBBBB${digit}`, from(ip))));
    return replies.filter((reply) => outcome(reply) === GONE).length;
  };
  expect(await burst('192.0.2.1')).toBe(3);
  expect(outcome(await look(joinCode, from('192.0.2.1')))).toBe('429 rate-limited');
  ok(await look(joinCode, from('192.0.2.2')));
  expect(await burst('192.0.2.2')).toBe(2);
  await world.pass(HOUR);
  ok(await look(joinCode, from('192.0.2.1')));
});
