import { describe, expect, test } from 'vitest';
import { wake } from '../../../../functions/app/resolver.ts';
import { banPlayer, unbanPlayer } from '../../../../functions/features/accounts/sanctions.ts';
import { DAY, HOUR, MINUTE } from '../../../../functions/platform/clock.ts';
import { everythingStored, linkCodeOf } from '../../../support/accounts.ts';
import { another, atEachWrite, FAULTS, holdAt } from '../../../support/faults.ts';
import { say } from '../../../support/games.ts';
import { byBoth, linkIn, newMail, redeem, signInMail, startMatch, subscribe } from '../../../support/notifications.ts';
import { identitiesOf, providerWorld } from '../../../support/providers.ts';
import { following, kinds } from '../../../support/sockets.ts';
import { openReports } from '../../../support/staff.ts';
import { ok, outcome, playATurn } from '../../../support/world.ts';

const BANNED = '403 banned';
const address = 'pest@example.com';

/** Each gives `{player, comeBack}`: an account, and a way to bring its credential to a new one. */
const CREDENTIALS = {
  "a provider's identity": async ({ as, signIn }) => ({ player: as(await signIn()), comeBack: signIn }),
  'an identity that a new guest adds': async ({ world, as, signIn, attach }) => ({
    player: as(await signIn()),
    comeBack: async () => attach(await world.player()),
  }),
  "the backend's id": async ({ as, signInByBackend }) => ({
    player: as(await signInByBackend()),
    comeBack: signInByBackend,
  }),
  'an address that a new guest confirms': ({ world }) =>
    withAddress(world, (guest) => guest.post('/v1/me/channels', { type: 'email', address })),
  'an address that is invited': ({ world }) =>
    withAddress(world, async (host) => {
      const { id } = ok(await host.post('/v1/matches', { game: 'words', seats: 2 }));
      return host.post(`/v1/matches/${id}/invitations`, { address });
    }),
};

async function withAddress(world, sendLink) {
  const player = await world.player();
  await subscribe(world, player, address);
  async function comeBack() {
    ok(await sendLink(await world.player()));
    return redeem(world, (await newMail(world)).at(-1));
  }
  return { player, comeBack };
}

describe.each(Object.keys(CREDENTIALS))('%s', (credential) => {
  test.each(['before', 'after'])('stays banned if the ban came %s the deletion, until it is lifted', async (when) => {
    const scene = await providerWorld();
    const { world, backend } = scene;
    const { player, comeBack } = await CREDENTIALS[credential](scene);
    const ban = `/v1/service/players/${player.id}/ban`;
    if (when === 'before') ok(await backend.put(ban, {}));
    ok(await player.delete('/v1/me'));
    if (when === 'after') await world.pass(HOUR).then(async () => ok(await backend.put(ban, {})));
    for (const wait of [0, 400 * DAY]) {
      await world.pass(wait);
      expect(outcome(await comeBack())).toBe(BANNED);
    }

    ok(await backend.delete(ban));
    expect(outcome(await comeBack())).toBe('201');
    await world.pass(DAY);
    expect((await world.dump()).filter(({ pk, sk }) => (pk + sk).includes(player.id))).toEqual([]);
  });
});

test('the ban of a deleted account falls on the account that its identity has made since, and is lifted there too', async () => {
  const { world, as, signIn } = await providerWorld();
  const first = as(await signIn());
  ok(await first.delete('/v1/me'));
  const second = as(await signIn());
  await world.pass(HOUR);
  await banPlayer(world.services, first.id);
  expect(outcome(await second.get('/v1/me'))).toBe(BANNED);
  await unbanPlayer(world.services, first.id);
  expect(outcome(await second.get('/v1/me'))).toBe('200');
});

test.each([
  [DAY, BANNED],
  [31 * DAY, '201'],
])('an identity that was removed %d ms before the ban gets %s', async (wait, expected) => {
  const { world, as, signIn } = await providerWorld();
  const pest = as(await signIn());
  ok(await pest.delete(`/v1/me/identities/${(await identitiesOf(pest))[0].id}`));
  await world.pass(wait);
  await banPlayer(world.services, pest.id);
  expect(outcome(await signIn())).toBe(expected);
});

test.each(FAULTS)('a ban outlasts its account despite a %s any write of the deletion', async (fault) => {
  await atEachWrite(fault, async (intercept) => {
    const { world, as, signIn } = await providerWorld();
    const pest = as(await signIn());
    await banPlayer(world.services, pest.id);
    const doomed = another(world, intercept);
    await pest.delete('/v1/me', doomed);
    for (const wakeUp of world.queue.splice(0)) await wake(doomed.services, wakeUp);
    expect(outcome(await signIn())).toBe(BANNED);
    await world.pass(40 * DAY);
    expect(outcome(await signIn())).toBe(BANNED);
  });
});

test.each([
  [true, 1],
  [false, 0],
])('reports outlast a deletion by a month, and for longer if the player is banned (%s)', async (isBanned, left) => {
  const { world } = await providerWorld();
  const { path, players } = await world.match({ game: 'words' });
  const [ada, pest] = players;
  ok(await pest.patch('/v1/me', { name: 'Zelda' }));
  const { id } = ok(await pest.post(`${path}/chat`, { text: 'rude words' }));
  ok(await ada.post(`${path}/chat/${id}/report`, { reason: 'abuse' }));
  ok(await pest.delete('/v1/me'));
  const reports = () => openReports(world);

  await world.pass(29 * DAY);
  expect(await reports()).toMatchObject([{ messageId: id, author: { id: pest.id, name: null }, reason: 'abuse' }]);
  if (isBanned) await banPlayer(world.services, pest.id, 'Zelda was rude');
  await world.pass(2 * DAY);
  expect(await reports()).toHaveLength(left);
  expect(await everythingStored(world)).not.toMatch(/Zelda|rude words/);
});

describe('a ban at once', () => {
  test('stops tokens, link codes and mailed links', async () => {
    const { world } = await providerWorld();
    const pest = await world.player();
    await subscribe(world, pest, address);
    const [mail, linkCode] = [await signInMail(world, address), await linkCodeOf(pest)];
    await banPlayer(world.services, pest.id);
    const replies = [
      await pest.get('/v1/me'),
      await world.anyone.post('/v1/sessions', { linkCode }),
      await world.anyone.post('/v1/email-codes/preview', { emailCode: linkIn(mail).emailCode }),
      await redeem(world, mail),
    ];
    expect(replies.map(outcome)).toEqual(Array(4).fill(BANNED));
  });

  test('ends a subscription and a held request', async () => {
    const { world } = await providerWorld({ live: true });
    const { id, path, players } = await world.match({ game: 'words' });
    const socket = await following(world, players[0], id);
    const gate = holdAt(({ key }) => key?.sk === 'ballot');
    const held = players[0].get(`${path}?wait=25&afterTurn=1`, another(world, gate.intercept));
    await gate.reached;
    await banPlayer(world.services, players[0].id);
    await world.pushed();
    expect(kinds(socket.take())).toEqual(['banned']);
    gate.release();
    expect(outcome(await held)).toBe(BANNED);
  });

  test("drops the player's notices and invitations that wait to be sent", async () => {
    const { world } = await providerWorld();
    const { id, players } = await startMatch(world, byBoth(world));
    const [pest, bo] = players;
    const lobby = ok(await pest.post('/v1/matches', { game: 'words', seats: 3 }));
    ok(await bo.post(`/v1/matches/${lobby.id}/join`));
    ok(await pest.post(`/v1/matches/${lobby.id}/invitations`, { address: 'victim@example.com' }));
    await banPlayer(world.services, pest.id);
    expect((await newMail(world)).map(({ to }) => to)).toEqual(['seat1@example.com']);
    ok(await bo.move(id, 1, say('yes')));
    await world.pass(2 * DAY);
    expect(new Set(world.webhooks.map(({ data }) => data.playerId))).toEqual(new Set([bo.id]));
  });

  test("takes the player out of quick match, the backend's new matches and the leaderboard", async () => {
    const { world, backend } = await providerWorld();
    const { id, players } = await world.match({ game: 'words', rated: true });
    const [pest, bo] = players;
    await playATurn(id, players);
    await world.pass(HOUR);
    const ranked = async () => JSON.stringify(ok(await world.anyone.get('/v1/games/words/leaderboard')));
    expect(await ranked()).toContain(pest.id);
    ok(await pest.post('/v1/quick-match', { game: 'words', seats: 2 }));
    await banPlayer(world.services, pest.id);

    expect(ok(await bo.post('/v1/quick-match', { game: 'words', seats: 2 })).players).toMatchObject([
      { playerId: bo.id },
    ]);
    const seating = { game: 'words', players: players.map(({ id }) => ({ playerId: id })) };
    expect((await backend.post('/v1/service/matches', seating)).body.detail).toMatch('not banned');
    await world.pass(MINUTE);
    expect(await ranked()).not.toContain(pest.id);
  });
});
