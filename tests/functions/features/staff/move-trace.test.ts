import { describe, expect, test } from 'vitest';
import { DAY, HOUR, iso, MINUTE, SECOND } from '../../../../functions/platform/clock.ts';
import { trace as traceCommand } from '../../../../tools/admin/commands.ts';
import { another, isWrite } from '../../../support/faults.ts';
import { say, withWords, words } from '../../../support/games.ts';
import { hook, notifyingWorld, startMatch, subscribe } from '../../../support/notifications.ts';
import { postalMatch, reply, replyingWorld } from '../../../support/replies.ts';
import { backendOf, staffOf, withBackend } from '../../../support/staff.ts';
import { textOf } from '../../../support/store.ts';
import { createWorld, ok, outcome } from '../../../support/world.ts';

const pathOf = (id, turn, seat) => `/v1/service/matches/${id}/turns/${turn}/seats/${seat}`;

async function trace(world, id, { turn = 1, seat = 0, query = '' } = {}) {
  return ok(await backendOf(world).get(pathOf(id, turn, seat) + query));
}

const stepsOf = ({ edits }) => edits.map(({ type, way }) => `${type} by ${way}`);

async function started(settings = {}, game = words) {
  const world = await createWorld({ ...withWords(game), ...withBackend });
  return { world, ...(await world.match({ game: 'words', turnSeconds: 3600, ...settings })) };
}

test('it shows that another device replaced a move, before and after the turn resolves', async () => {
  const { world, id, path, players } = await started();
  const [ada, bo] = players;
  const { code } = ok(await ada.post('/v1/me/link-codes'));
  const tablet = world.caller(ok(await world.anyone.post('/v1/sessions', { linkCode: code })).token);
  const first = ok(await ada.move(id, 1, say('first'), { ready: false }));
  ok(await ada.delete(`${path}/turns/1/move`));
  const last = ok(await tablet.move(id, 1, say('second')));

  const open = await trace(world, id);
  expect(open).toMatchObject({ outcome: 'sealed', closedAt: null, holders: [{ id: ada.id }], mayLackEdits: false });
  expect(open.edits).toMatchObject([
    { type: 'draft', at: first.acceptedAt, session: { method: 'guest' } },
    { type: 'withdrawal', session: { method: 'guest' } },
    { type: 'move', at: last.acceptedAt, session: { method: 'linkCode' } },
  ]);

  const closing = ok(await bo.move(id, 1, say('other')));
  const resolved = await trace(world, id);
  expect(resolved).toMatchObject({
    outcome: 'played',
    closedBy: 'ready',
    closedAt: closing.acceptedAt,
    edits: open.edits,
  });
  expect(resolved.summary).toBe("The seat's own move was played. It came from an app, and replaced an earlier one.");
  expect((await trace(world, id, { turn: 2 })).edits).toEqual([]);
});

test('it gives the content of a move only once the match has finished', async () => {
  const { world, id, players } = await started({ options: { turns: 2 } });
  const large = 'hidden'.repeat(500);
  const seen = async () =>
    JSON.stringify([await trace(world, id), await traceCommand(staffOf(world), id, { turn: 1, seat: 0 })]);
  for (const word of ['hidden', large]) {
    ok(await players[0].move(id, 1, say(word)));
    expect(await seen()).not.toContain('hidden');
  }
  ok(await players[1].move(id, 1, say('other')));
  expect(await seen()).not.toContain('hidden');
  for (const player of players) ok(await player.move(id, 2, say('last')));
  expect((await trace(world, id)).move).toEqual(say(large));
});

test('it shows a move that came too late, and one that the rules refused', async () => {
  const { world, id, players } = await started();
  const { deadline } = await players[0].view(id);
  expect(outcome(await players[0].move(id, 1, say('taboo')))).toBe('422 illegal-move');
  await world.pass(HOUR + MINUTE);
  expect(outcome(await players[0].move(id, 1, say('late')))).toBe('409 turn-closed');
  const lateAt = iso(world.clock.now());

  const traced = await trace(world, id);
  expect(traced).toMatchObject({ outcome: 'default', closedBy: 'deadline', closedAt: deadline, deadline, edits: [] });
  expect(traced.refusals).toMatchObject([
    { reason: 'illegal-move' },
    { reason: 'turn-closed', way: 'api', at: lateAt },
  ]);
  expect(traced.summary).toContain('A request was refused, because the turn had closed.');
  expect((await trace(world, id, { seat: 1 })).summary).toContain('There is no record that a move arrived.');
});

test('refused moves store one item for each turn and reason, and none for a turn that has not opened', async () => {
  const { world, id, players } = await started();
  const before = (await world.dump()).length;
  for (const turn of [1, 1, 1, 2, 3, 999]) expect((await players[0].move(id, turn, { dance: turn })).status).toBe(422);
  expect(await world.dump()).toHaveLength(before + 1);
});

test('it tells a reply by mail from an app, and shows why a reply was not taken', async () => {
  const world = await replyingWorld(withBackend);
  const { id, players, mails } = await postalMatch(world);
  ok(await players[0].move(id, 1, say('app')));
  world.clock.jump(MINUTE);
  await reply(world, mails[0], { text: '2', from: 'work@example.com' });
  await reply(world, mails[0], 'Hello, all');
  await reply(world, mails[0], '1');
  await reply(world, mails[1], '1');

  const traced = await trace(world, id);
  expect(stepsOf(traced)).toEqual(['move by api', 'move by mail']);
  expect(traced.refusals).toMatchObject([
    { way: 'mail', reason: 'unknown-sender' },
    { way: 'mail', reason: 'unreadable' },
  ]);
  expect(traced.notices).toMatchObject([{ type: 'turn.opened', channel: 'email', status: 'sent' }]);
  expect(stepsOf(await trace(world, id, { seat: 1 }))).toEqual(['move by mail']);
});

describe('a move that is left unplayed says why', () => {
  const ways = {
    resignation: ({ path, players }) => players[0].post(`${path}/resign`),
    cancellation: ({ world, id }) => backendOf(world).post(`/v1/service/matches/${id}/abort`),
    async draw({ path, players }) {
      for (const player of players.slice(1)) ok(await player.put(`${path}/votes/draw`));
      return players[0].put(`${path}/votes/draw`);
    },
  };

  test.each([
    ['resignation', 'Its player resigned, which dropped their move.'],
    ['cancellation', 'The match was cancelled before the turn resolved.'],
    ['draw', 'The players agreed to a draw.'],
  ])('after a %s', async (way, why) => {
    const match = await started({ seats: 3 });
    ok(await match.players[0].move(match.id, 1, say('word')));
    ok(await ways[way](match));
    for (const wait of [0, 2 * HOUR]) {
      await match.world.pass(wait);
      const traced = await trace(match.world, match.id);
      expect(traced.summary).toBe(`No move was played for the seat. ${why}`);
      expect(traced.edits[0].type).toBe('move');
    }
  });

  test('after a handover', async () => {
    const { world, id, path, players, inviteCode } = await started();
    const cy = await world.player('Cy');
    ok(await players[0].move(id, 1, say('word')));
    ok(await players[0].put(`${path}/vacancy`));
    ok(await cy.post(`${path}/join`, { inviteCode }));
    for (const wait of [0, HOUR + MINUTE]) {
      await world.pass(wait);
      const traced = await trace(world, id);
      expect(traced.holders).toMatchObject([{ id: players[0].id }, { id: cy.id }]);
      expect(stepsOf(traced)).toEqual(['move by api', 'handover by api']);
    }
    expect((await trace(world, id, { turn: 2 })).holders).toMatchObject([{ id: cy.id }]);
  });
});

test('a secret turn shows the same for every seat, unless the staff ask to reveal it', async () => {
  const secret = { ...words, secretTurn: () => true, viewEvent: (event) => event };
  const { world, id, players } = await started({ options: { rota: true } }, secret);
  ok(await players[0].move(id, 1, say('word')));
  for (const wait of [0, HOUR]) {
    await world.pass(wait);
    const [mover, other] = [await trace(world, id), await trace(world, id, { seat: 1 })];
    expect(mover).toMatchObject({ outcome: 'secret', edits: [] });
    expect({ ...other, seat: 0, holders: mover.holders }).toEqual(mover);
  }
  expect(await trace(world, id, { query: '?reveal=true' })).toMatchObject({
    outcome: 'played',
    edits: [{ type: 'move' }],
  });
  const [latest] = ok(await backendOf(world).get('/v1/service/audit?lookups=true')).items;
  expect(latest).toMatchObject({ action: 'trace', matchId: id, details: { reveal: true, seat: 0, turn: 1 } });
});

test('a stalled turn is traced with no rules, and keeps the time at which it closed', async () => {
  const { world, id, players } = await started({}, { ...words, resolve: () => null.bug });
  let closing;
  for (const player of players) closing = ok(await player.move(id, 1, say('word')));
  const expected = { closedAt: closing.acceptedAt, closedBy: 'ready' };
  const { json } = await traceCommand(staffOf(world, {}), id, { turn: 1, seat: 0 });
  expect(json).toMatchObject({ ...expected, outcome: 'sealed', resolvedAt: null });

  world.clock.jump(DAY);
  world.restart({ ...withWords(), ...withBackend });
  await world.pass();
  expect(await trace(world, id)).toMatchObject({ ...expected, outcome: 'played' });
});

test.each([
  ['fast', {}],
  ['slow', { missedTurnLimit: 1, onMissedLimit: 'bot' }],
])('a flood of edits on the %s path keeps the latest, and leaves the ballot small', async (path, settings) => {
  const { world, id, players } = await started(settings);
  if (path === 'slow') await world.pass(HOUR + MINUTE);
  const { turn } = await players[0].view(id);
  const times = [];
  while (times.length < 100) times.push(ok(await players[0].move(id, turn, say('word'), { ready: false })).acceptedAt);

  const { edits, mayLackEdits } = await trace(world, id, { turn });
  expect([mayLackEdits, edits.length >= 10, edits.length <= 20]).toEqual([true, true, true]);
  expect(edits.map(({ at }) => at)).toEqual(times.slice(-edits.length));
});

test('a turn in which nobody changed their move stores nothing more, and still shows when each arrived', async () => {
  const { world, id, players } = await started();
  const written = [];
  const { app } = another(world, (call, send) => {
    if (isWrite(call)) written.push(call.key.sk.split('#')[0]);
    return send();
  });
  const receipts = [];
  for (const player of players) receipts.push(ok(await player.move(id, 1, say('word'), {}, { app })));
  expect(new Set(written)).toEqual(new Set(['ballot', 'turn']));
  expect((await trace(world, id)).edits).toMatchObject([{ type: 'move', at: receipts[0].acceptedAt }]);
});

test("a seat's only edit is still listed if it was a withdrawal, and the seat then resigned", async () => {
  const { world, id, path, players } = await started();
  ok(await players[0].delete(`${path}/turns/1/move`));
  ok(await players[0].post(`${path}/resign`));
  expect(stepsOf(await trace(world, id))).toEqual(['withdrawal by api']);
});

test('a draft that replaces a move in the same millisecond comes last', async () => {
  const { world, id, players } = await started();
  ok(await players[0].move(id, 1, say('first'), { revision: 1 }));
  world.clock.jump(-1);
  ok(await players[0].move(id, 1, say('second'), { revision: 2, ready: false }));
  expect(stepsOf(await trace(world, id))).toEqual(['move by api', 'draft by api']);
});

test('a seat or a turn that the match lacks is refused, with what it has', async () => {
  const { world, id, players } = await started();
  const detailOf = async (path) => (await backendOf(world).get(path)).body.detail;
  expect(await detailOf(pathOf(id, 1, 2))).toContain('Expected 0 to 1');
  expect(await detailOf(pathOf(id, 2, 0))).toContain('Expected at most 1');
  const lobby = ok(await players[0].post('/v1/matches', { game: 'words', seats: 2 }));
  expect(await detailOf(pathOf(lobby.id, 1, 0))).toContain('has not started');
});

describe('notices', () => {
  const attentionOf = async (world) => ok(await backendOf(world).get('/v1/service/attention')).failingDeliveries;

  test('a mail that fails needs attention until it is sent, and its trace follows it', async () => {
    const world = await replyingWorld(withBackend);
    const { id, players } = await postalMatch(world);
    const working = world.settings;
    world.restart({
      ...working,
      mailer: () => Promise.reject(Object.assign(new Error('seat0@example.com'), { code: 'EAUTH' })),
    });
    for (const player of players) ok(await player.move(id, 1, say('word')));
    while ((await attentionOf(world)).length === 0) await world.pass(10 * SECOND);
    await world.pass(50 * SECOND);

    const failing = {
      type: 'turn.opened',
      channel: 'email',
      status: 'retrying',
      reason: 'EAUTH',
      matchId: id,
      turn: 2,
    };
    expect(await attentionOf(world)).toMatchObject([failing, failing]);
    expect((await trace(world, id, { turn: 2 })).notices).toMatchObject([{ ...failing, attempts: 3 }]);

    world.restart(working);
    await world.pass(HOUR);
    expect(await attentionOf(world)).toEqual([]);
    expect((await world.dump()).filter(({ sk }) => sk === 'failure')).toEqual([]);
    expect((await trace(world, id, { turn: 2 })).notices).toMatchObject([{ status: 'sent', reason: null }]);
  });

  test('one that was no longer news is skipped, unless it had failed until then', async () => {
    const world = await replyingWorld(withBackend);
    const { id, players } = await postalMatch(world);
    world.restart({ ...world.settings, mailer: () => Promise.reject(new Error('Down')) });
    for (const player of players) ok(await player.move(id, 1, say('word')));
    ok(await players[1].move(id, 2, say('word')));
    await world.pass(2 * DAY);
    expect((await trace(world, id, { turn: 2 })).notices[0]).toMatchObject({ status: 'failed', reason: 'Error' });
    expect((await trace(world, id, { turn: 2, seat: 1 })).notices).toMatchObject([{ status: 'skipped', reason: null }]);
  });

  test('a sign-in mail that is given up is listed for a day, with no address', async () => {
    const world = await notifyingWorld(withBackend);
    await subscribe(world, await world.player(), 'ada@example.com');
    world.restart({ ...world.settings, mailer: () => Promise.reject(new Error('Down')) });
    ok(await world.anyone.post('/v1/email-codes', { address: 'ada@example.com' }));
    await world.pass(12 * HOUR);
    const listed = await attentionOf(world);
    expect(listed).toMatchObject([{ type: 'sign-in', status: 'failed', nextAttemptAt: null }]);
    expect(JSON.stringify(listed)).not.toContain('@');
    await world.pass(DAY);
    expect(await attentionOf(world)).toEqual([]);
  });

  test('those of chat are left out, since they would show who is whispered to', async () => {
    const world = await notifyingWorld(withBackend);
    const { id, path, players } = await startMatch(world, (player) => hook(player));
    for (let count = 0; count < 3; count++) {
      ok(await players[1].post(`${path}/chat`, { text: 'Psst', to: 0 }));
      await world.pass(HOUR);
    }
    expect(world.webhooks.map(({ type }) => type)).toContain('chat.posted');
    expect((await trace(world, id)).notices).toMatchObject([{ type: 'turn.opened' }]);
  });

  test("a player's own dead webhook is in their trace, and needs nobody's attention", async () => {
    const world = await notifyingWorld({ ...withBackend, callWebhook: async () => ({ status: 500 }) });
    const { id } = await startMatch(world, (player) => hook(player));
    await world.pass(MINUTE);
    expect((await trace(world, id)).notices).toMatchObject([
      { channel: 'webhook', status: 'retrying', reason: 'HTTP 500' },
    ]);
    expect(await attentionOf(world)).toEqual([]);
  });

  test('they go with the account, as do its refused moves', async () => {
    const world = await replyingWorld(withBackend);
    const { id, players } = await postalMatch(world);
    await players[0].move(id, 1, say('taboo'));
    expect(await trace(world, id)).toMatchObject({ notices: [{}], refusals: [{}] });
    ok(await players[0].delete('/v1/me'));
    await world.pass(2 * MINUTE);
    expect(await trace(world, id)).toMatchObject({ notices: [], refusals: [], holders: [{ name: null }] });
    expect(textOf((await world.dump()).filter(({ sk }) => sk === 'delivery'))).not.toContain(players[0].id);
  });
});
