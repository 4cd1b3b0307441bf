import { expect, test } from 'vitest';
import { serve, temporaryFolder } from '../../../support/server.ts';
import { ok } from '../../../support/world.ts';

const MATCHES = 6;
const SEATS = 5;
const KILLS = 3;
const MOVES_BETWEEN_KILLS = 47;

test('kill -9 under load loses no acknowledged move, and every match plays on', async () => {
  const data = await temporaryFolder();
  let server = await serve(data, '--no-rate-limit');
  const seats = (await Promise.all(Array.from({ length: MATCHES }, () => startMatch(server)))).flat();
  const acknowledged = [];

  /** Plays until the match ends or the server dies. It never replaces a move. */
  async function play({ path, token }, onMove) {
    for (;;) {
      const match = ok(await server.request('GET', path, { token }));
      const me = match.players[match.you.seat];
      if (match.status === 'finished') return;
      if (me.ready) {
        await server.request('GET', `${path}?wait=20&afterTurn=${match.turn}`, { token });
        continue;
      }
      const body = { move: { type: 'attack', target: (me.seat + 1 + (match.turn % (SEATS - 1))) % SEATS } };
      const receipt = ok(await server.request('PUT', `${path}/turns/${match.turn}/move`, { token, body }));
      acknowledged.push({ path, ...receipt });
      onMove?.();
    }
  }

  for (let kill = 1; kill <= KILLS; kill++) {
    const killWhenDue = () => acknowledged.length >= kill * MOVES_BETWEEN_KILLS && server.child.kill('SIGKILL');
    const ends = await Promise.allSettled(seats.map((seat) => play(seat, killWhenDue)));
    // A connection that breaks is a TypeError.
    expect(new Set(ends.map(({ reason }) => reason?.name))).toContain('TypeError');
    expect(ends.filter(({ reason }) => reason && reason.name !== 'TypeError')).toEqual([]);
    expect((await server.exited).code).toBeNull();
    server = await serve(data, '--no-rate-limit');
  }
  await Promise.all(seats.map((seat) => play(seat)));

  for (const path of new Set(seats.map((seat) => seat.path))) {
    const { turns } = ok(await server.request('GET', `${path}/replay`));
    for (const { turn, seat, move } of acknowledged.filter((receipt) => receipt.path === path)) {
      expect(turns[turn].moves).toContainEqual({ seat, move, source: 'player' });
    }
  }
});

test('after kill -9 a deadline still resolves, and the lobby still lists its matches', async () => {
  const data = await temporaryFolder();
  const first = await serve(data);
  const [{ path, token }] = await startMatch(first, { turnSeconds: 2 });
  const lobby = ok(await first.request('POST', '/v1/matches', { token, body: { game: 'battle-royale', seats: 2 } }));
  await first.stop('SIGKILL');

  const second = await serve(data);
  expect(ok(await second.request('GET', '/v1/matches')).items).toMatchObject([{ id: lobby.id }]);
  expect(ok(await second.request('GET', `${path}?wait=20&afterTurn=1`)).lastTurn.trigger).toBe('deadline');
});

async function startMatch(server, settings) {
  const signUp = async () => ok(await server.request('POST', '/v1/players', { body: { name: 'Ada' } })).token;
  const tokens = await Promise.all(Array.from({ length: SEATS }, signUp));
  const body = { game: 'battle-royale', seats: SEATS, options: { endurance: 1000, maxRounds: 6 }, ...settings };
  const path = `/v1/matches/${ok(await server.request('POST', '/v1/matches', { token: tokens[0], body })).id}`;
  for (const token of tokens) ok(await server.request('POST', `${path}/join`, { token }));
  return tokens.map((token) => ({ path, token }));
}
