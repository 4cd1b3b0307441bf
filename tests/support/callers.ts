import { expect } from 'vitest';

/** The users of whatever answers `request(method, path, {token, body})`. */
export class Callers {
  /** Someone who sends this token, or none. */
  caller(token) {
    const send = (method) => (path, body, extra) => this.request(method, path, { token, body, ...extra });
    const caller = {
      token,
      get: (path, extra) => send('GET')(path, undefined, extra),
      delete: (path, extra) => send('DELETE')(path, undefined, extra),
      post: send('POST'),
      put: send('PUT'),
      patch: send('PATCH'),
      view: async (id) => ok(await caller.get(`/v1/matches/${id}`)),
      move: (id, turn, move, fields, extra) =>
        caller.put(`/v1/matches/${id}/turns/${turn}/move`, { move, ...fields }, extra),
    };
    return caller;
  }

  get anyone() {
    return this.caller(undefined);
  }

  async player(name = 'Ada') {
    const { player, token } = ok(await this.anyone.post('/v1/players', { name }));
    return { ...player, ...this.caller(token) };
  }

  /** A started match of new players, who are in seat order. */
  async match({ game = 'battle-royale', seats = 2, ...settings } = {}) {
    const players = [];
    while (players.length < seats - (settings.bots ?? 0)) players.push(await this.player(`Player ${players.length}`));
    const { id, inviteCode } = ok(await players[0].post('/v1/matches', { game, seats, ...settings }));
    for (const player of players.slice(1)) ok(await player.post(`/v1/matches/${id}/join`, { inviteCode }));
    return { id, path: `/v1/matches/${id}`, players, inviteCode };
  }
}

/** The body of a response that must have succeeded. */
export function ok(response) {
  expect(response.status, response.text).toBeLessThan(300);
  return response.body;
}

/** `'409 turn-closed'`, or `'200'`. */
export function outcome({ status, body }) {
  return status >= 400 ? `${status} ${body.code}` : `${status}`;
}

/** Each player makes their first legal move in the open turn, which is enough for a rated match to count. */
export async function playATurn(id, players) {
  const { turn } = await players[0].view(id);
  for (const player of players) {
    const [move] = ok(await player.get(`/v1/matches/${id}/legal-moves`)).items;
    ok(await player.move(id, turn, move));
  }
}
