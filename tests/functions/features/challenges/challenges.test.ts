import { beforeEach, describe, expect, test } from 'vitest';
import { banPlayer } from '../../../../functions/features/accounts/sanctions.ts';
import { DAY, HOUR } from '../../../../functions/platform/clock.ts';
import { newId } from '../../../../functions/platform/ids.ts';
import { another, atEachWrite, FAULTS, holdAt, putOf } from '../../../support/faults.ts';
import { say } from '../../../support/games.ts';
import { hook, notifyingWorld } from '../../../support/notifications.ts';
import { following } from '../../../support/sockets.ts';
import { textOf } from '../../../support/store.ts';
import { ok, outcome } from '../../../support/world.ts';
import { DAILY, hosted, inbox, players, told } from './support.ts';

let world;
let ada;
let bo;
let cy;
beforeEach(async () => {
  world = await notifyingWorld({ live: true });
  [ada, bo, cy] = await players(world, 'Ada', 'Bo', 'Cy');
  for (const player of [ada, bo, cy]) await hook(player);
});

describe.each([
  ['a lobby', {}, 'waiting'],
  ['a match that starts now', { startNow: true }, 'vacant'],
])('in %s', (_, settings, list) => {
  const listed = async () => ok(await cy.get(`/v1/matches?status=${list}`)).items.map(({ id }) => id);

  test('the invited player is told, sees a private match, and joins it with no code', async () => {
    const { id, path, invite, sent } = await hosted(ada, { ...settings, visibility: 'private' });
    const invitation = ok(await invite(bo));
    expect(invitation).toMatchObject({ from: { name: 'Ada' }, to: { id: bo.id }, holdsSeat: true, byMail: false });
    expect(await told(world)).toMatchObject([
      {
        type: 'match.invited',
        data: { matchId: id, playerId: bo.id, seat: null, invitation: { id: invitation.id, from: ada.id, to: bo.id } },
      },
    ]);
    expect(await inbox(bo)).toMatchObject([{ ...invitation, match: { id, invited: true, heldSeats: 1, state: null } }]);
    expect((await bo.view(id)).inviteCode).toBeUndefined();
    expect(outcome(await cy.get(path))).toBe('403 invite-required');

    expect(ok(await bo.post(`${path}/join`))).toMatchObject({ status: 'active', heldSeats: 0, expiresAt: null });
    expect([await inbox(bo), await sent()]).toEqual([[], []]);
  });

  test('a held seat is not listed, and nobody else can take it, even with the invite code', async () => {
    const { id, path, inviteCode, invite } = await hosted(ada, { ...settings, seats: 3 });
    ok(await invite(bo));
    expect(await listed()).toEqual([id]);
    ok(await (await world.player()).post(`${path}/join`));
    expect(await listed()).toEqual([]);
    expect((await cy.post(`${path}/join`, { inviteCode })).body).toMatchObject({
      code: 'match-full',
      detail: expect.stringContaining('held'),
    });
    expect(outcome(await invite(cy))).toBe('409 match-full');
    expect(ok(await bo.post(`${path}/join`)).players).toHaveLength(3);
  });

  test('declining frees the seat, and tells the host and the sender once', async () => {
    const { id, path, invite, held } = await hosted(ada, { ...settings, seats: 3 });
    ok(await cy.post(`${path}/join`));
    ok(await invite(bo, cy));
    await told(world);
    for (let count = 0; count < 2; count++) expect(outcome(await bo.post(`${path}/decline`))).toBe('204');
    const notices = (await told(world)).map(({ type, data }) => [type, data.playerId, data.invitation.to]);
    expect(notices.sort()).toEqual([ada, cy].map((player) => ['invitation.declined', player.id, bo.id]).sort());
    expect([await held(), await inbox(bo)]).toEqual([0, []]);
    expect(ok(await bo.get(`/v1/matches?status=${list}`)).items).toMatchObject([{ id }]);
  });

  test('the host or the sender withdraws an invitation, and its player loses their way in', async () => {
    const { path, inviteCode, invite, held } = await hosted(ada, { ...settings, seats: 4, visibility: 'private' });
    ok(await cy.post(`${path}/join`, { inviteCode }));
    const withdraw = (player, { id }) => player.delete(`${path}/invitations/${id}`);
    const hosts = ok(await invite(bo));
    expect([outcome(await withdraw(cy, hosts)), outcome(await withdraw(bo, hosts))]).toEqual([
      '403 not-host',
      '403 not-seated',
    ]);
    ok(await withdraw(ada, hosts));
    for (const player of [ada, cy]) ok(await withdraw(player, ok(await invite(bo, cy))));
    expect([await held(), await inbox(bo), await told(world)]).toEqual([0, [], []]);
    expect(outcome(await bo.post(`${path}/join`))).toBe('403 invite-required');
  });

  test('an invitation ends when the match has waited too long', async () => {
    const { id, invite } = await hosted(ada, settings);
    const { expiresAt } = ok(await invite(bo));
    await world.pass(Date.parse(expiresAt) - world.clock.now() - HOUR);
    expect(await inbox(bo)).toHaveLength(1);
    await world.pass(HOUR);
    expect(await inbox(bo)).toEqual([]);
    expect(await ada.view(id)).toMatchObject({ status: 'cancelled', heldSeats: 0 });
    expect(outcome(await invite(bo))).toBe('409 match-over');
  });

  test('inviting again gives the same invitation, and no second notice', async () => {
    const { invite, held } = await hosted(ada, { ...settings, seats: 3 });
    const [first, second] = await Promise.all([invite(bo), invite(bo, ada, another(world))]);
    await world.pass();
    expect([ok(second), ok(await invite(bo))]).toEqual([ok(first), ok(first)]);
    expect([await held(), (await told(world)).length]).toEqual([1, 1]);
  });

  test("the seats that a player holds for others are freed when they go, and a deleted player's seat is too", async () => {
    const { path, invite, held } = await hosted(ada, { ...settings, seats: 4 });
    const di = await world.player();
    ok(await cy.post(`${path}/join`));
    ok(await invite(di, cy));
    ok(await invite(bo));
    ok(await cy.post(`${path}/${settings.startNow ? 'resign' : 'leave'}`));
    expect([await held(), await inbox(di)]).toEqual([1, []]);
    ok(await bo.delete('/v1/me'));
    await world.pass(2 * DAY);
    expect(await held()).toBe(0);
    expect(textOf(await world.dump())).not.toContain(bo.id);
  });

  test.each([false, true])(
    'each follower is pushed the hold as they may see it, the invited one first: %s',
    async (isFirst) => {
      const { id, invite } = await hosted(ada, settings);
      const viewers = isFirst ? [bo, cy, ada] : [ada, cy, bo];
      const sockets = [];
      for (const viewer of viewers) sockets.push(await following(world, viewer, id));
      ok(await invite(bo));
      const pushed = sockets.map((socket) => socket.take().at(-1).match);
      expect(pushed.map(({ heldSeats, invited }) => [heldSeats, invited])).toEqual(
        viewers.map((viewer) => [1, viewer === bo || undefined]),
      );
    },
  );

  test('a stranger who read the match before the invitation still does not get the seat', async () => {
    const { path, invite } = await hosted(ada, settings);
    const gate = holdAt(putOf(settings.startNow ? 'ballot' : 'match'));
    const joining = cy.post(`${path}/join`, {}, another(world, gate.intercept));
    await gate.reached;
    ok(await invite(bo));
    gate.release();
    expect([outcome(await joining), outcome(await bo.post(`${path}/join`))]).toEqual(['409 match-full', '200']);
  });

  test.each(FAULTS)('after a %s any write, a repeated challenge holds one seat and is told once', async (fault) => {
    const writes = await atEachWrite(fault, async (intercept) => {
      const { invite, held } = await hosted(ada, { ...settings, seats: 3 });
      await invite(bo, ada, another(world, intercept));
      ok(await invite(bo));
      expect([await held(), (await told(world)).length]).toEqual([1, 1]);
    });
    expect(writes).toBe(2);
  });

  test.each(FAULTS)(
    'after a %s any write of a refusal, the host is told exactly if the seat is free',
    async (fault) => {
      await atEachWrite(fault, async (intercept) => {
        const { path, invite, held } = await hosted(ada, settings);
        ok(await invite(bo));
        await told(world);
        await bo.post(`${path}/decline`, {}, another(world, intercept));
        expect((await told(world)).length + (await held())).toBe(1);
      });
    },
  );
});

test('with startNow the challenger moves first, and the clock starts when the challenge is accepted', async () => {
  const { id, path, invite } = await hosted(ada, { startNow: true, visibility: 'private', rated: true });
  ok(await invite(bo));
  ok(await ada.move(id, 1, say('first')));
  await world.pass(5 * DAY);
  const joined = ok(await bo.post(`${path}/join`));
  expect(Date.parse(joined.deadline) - world.clock.now()).toBeGreaterThan(DAY - 1000);
  expect(textOf(joined)).not.toContain('first');
  ok(await bo.move(id, 1, say('second')));
  expect((await ada.view(id)).state.said).toEqual([['first', 'second']]);
});

test.each([{}, { anonymous: true }])(
  'a blocked challenger sees what an ignored one sees, with %j',
  async (settings) => {
    ok(await bo.put(`/v1/me/blocks/${ada.id}`));
    async function attempt(invitee) {
      const calls = [];
      const { app } = another(world, (call, send) => calls.push(call.operation) && send());
      const { invite, sent, held } = await hosted(ada, settings);
      const { status, body } = await invite(invitee, ada, { app });
      await world.pass(DAY);
      return [status, Object.keys(body), calls, (await sent()).length, await held()];
    }
    expect(await attempt(bo)).toEqual(await attempt(cy));
    expect((await told(world)).map(({ data }) => data.playerId)).toEqual([cy.id]);
    expect([(await inbox(bo)).length, (await inbox(cy)).length]).toEqual([0, 1]);
  },
);

test('a block or a ban after the challenge hides it too', async () => {
  for (const sender of [ada, cy]) ok(await (await hosted(sender, { startNow: true })).invite(bo));
  ok(await bo.put(`/v1/me/blocks/${ada.id}`));
  await banPlayer(world.services, cy.id);
  expect([await inbox(bo), await told(world)]).toEqual([[], []]);
});

test('each way to get a challenge wrong has its own error, and holds no seat', async () => {
  const { path, invite, held } = await hosted(ada, { seats: 4 });
  const [kicked, blocked] = await players(world, 'Di', 'Ed');
  for (const player of [cy, kicked]) ok(await player.post(`${path}/join`));
  ok(await ada.post(`${path}/kick`, { playerId: kicked.id }));
  ok(await ada.put(`/v1/me/blocks/${blocked.id}`));
  const send = (body) => ada.post(`${path}/invitations`, body);
  const replies = [
    await invite({ id: newId() }),
    await invite({ id: 'bo' }),
    await invite(cy),
    await invite(blocked),
    await invite(blocked, bo),
    await cy.post(`${path}/decline`),
    await bo.get(`${path}/invitations`),
  ];
  expect(replies.map(outcome)).toEqual([
    ...['404 player-not-found', '404 player-not-found', '409 already-joined', '409 player-blocked'],
    ...['403 not-seated', '409 already-joined', '403 not-seated'],
  ]);
  const invalid = [await invite(ada), await invite(kicked), await send({}), await send({ playerId: bo.id, name: 'B' })];
  expect(invalid.map(({ body }) => body.errors[0].path)).toEqual(['playerId', 'playerId', 'address', 'name']);
  expect(await held()).toBe(0);
});

test('challenges are limited for each pair and each sender, and their notices for each player', async () => {
  const limits = { challengesPerOpponentPerHour: 2, challengesPerHour: 3, challengeNoticesPerHour: 2 };
  world.restart({ ...world.settings, config: { ...world.settings.config, limits } });
  const challenge = async (from, to) => outcome(await (await hosted(from)).invite(to));
  const outcomes = [];
  for (const to of [bo, bo, bo, cy, cy]) outcomes.push(await challenge(ada, to));
  expect([...outcomes, await challenge(cy, bo)]).toEqual([
    '202',
    '202',
    '429 rate-limited',
    '202',
    '429 rate-limited',
    '202',
  ]);
  expect((await told(world)).filter(({ data }) => data.playerId === bo.id)).toHaveLength(2);
  expect(await inbox(bo)).toHaveLength(3);
});

test('starting early ends the invitations, and a game master may invite to every seat', async () => {
  const { path, invite } = await hosted(ada, { seats: 3, gameMaster: true, visibility: 'private' });
  const di = await world.player();
  for (const player of [bo, cy, di]) ok(await invite(player));
  for (const player of [bo, cy]) ok(await player.post(`${path}/join`));
  expect(ok(await ada.post(`${path}/start`))).toMatchObject({ seats: 2, heldSeats: 0 });
  expect([await inbox(di), outcome(await di.post(`${path}/join`))]).toEqual([[], '403 invite-required']);
});

test('an invitation to substitute lets its player into a private match, but holds no seat', async () => {
  const { id, path, inviteCode, invite } = await hosted(ada, { visibility: 'private' });
  ok(await bo.post(`${path}/join`, { inviteCode }));
  expect(outcome(await invite(cy))).toBe('409 match-started');
  ok(await bo.put(`${path}/vacancy`));
  const di = await world.player();
  for (const player of [cy, di]) expect(ok(await invite(player))).toMatchObject({ holdsSeat: false, expiresAt: null });
  await world.pass(DAY + HOUR);
  expect(await inbox(cy)).toMatchObject([{ match: { id, turn: 2, heldSeats: 0 } }]);
  expect(ok(await di.post(`${path}/join`)).you.seat).toBe(1);
  expect([await inbox(cy), outcome(await cy.get(path))]).toEqual([[], '403 invite-required']);
  expect((await world.dump()).find(({ sk }) => sk === 'ballot').invitations).toBeUndefined();
});

test('in a quick match an invitation holds no seat, and only the last ten are kept', async () => {
  const { id } = ok(await ada.post('/v1/quick-match', DAILY));
  const path = `/v1/matches/${id}/invitations`;
  for (let count = 0; count < 12; count++) ok(await ada.post(path, { playerId: (await world.player()).id }));
  expect(ok(await ada.get(path)).items).toMatchObject(Array(10).fill({ holdsSeat: false }));
  expect(ok(await bo.post('/v1/quick-match', DAILY))).toMatchObject({ id, status: 'active' });
});

describe('in an anonymous match', () => {
  test('only its sender knows whom an invitation is for, and nobody else knows who sent it', async () => {
    const { path, invite, sent } = await hosted(ada, { seats: 3, anonymous: true });
    ok(await cy.post(`${path}/join`));
    ok(await invite(bo, cy));
    expect(await sent(cy)).toMatchObject([{ from: { id: cy.id }, to: { id: bo.id } }]);
    expect(await sent(ada)).toMatchObject([{ from: null, to: null }]);
    expect(textOf([await inbox(bo), await told(world)])).not.toMatch(new RegExp(`${cy.id}|Cy`));
    ok(await bo.post(`${path}/decline`));
    const toHost = (await told(world)).find(({ data }) => data.playerId === ada.id);
    expect(toHost.data.invitation).toMatchObject({ from: null, to: null });
  });

  test('inviting someone who is in it, or whom another has invited, looks like any invitation', async () => {
    const { path, invite, held } = await hosted(ada, { seats: 5, anonymous: true });
    ok(await cy.post(`${path}/join`));
    const first = ok(await invite(bo, cy));
    expect(ok(await invite(bo)).id).not.toBe(first.id);
    ok(await invite(cy));
    expect([await held(), await inbox(cy)]).toEqual([3, []]);
    ok(await bo.post(`${path}/join`));
    expect(await held()).toBe(1);
  });

  test('after the start, its sender cannot tell that an invitation was accepted', async () => {
    const { path, invite, sent } = await hosted(ada, { seats: 3, anonymous: true, gameMaster: true, startNow: true });
    ok(await invite(bo));
    const before = await sent();
    ok(await bo.post(`${path}/join`));
    expect([await sent(), await inbox(bo)]).toEqual([before, []]);
  });
});
