import { Agent, request } from 'node:http';
import { basename } from 'node:path/posix';
import { text } from 'node:stream/consumers';
import { moveOf, OPTIONS, range, SEATS } from './workload.ts';

/** Gives the body of a reply that succeeded, and throws for any other. */
export type Send = <Reply>(method: string, path: string, token?: string, body?: unknown) => Promise<Reply>;

/** The players of one match, on any server. */
export interface Party {
  /** Resolves when the server has acknowledged the move. */
  move(seat: number, turn: number): Promise<unknown>;
  /** Resolves when the seat has seen `turn` open. */
  see(seat: number, turn: number): Promise<unknown>;
}

export interface Started extends Party {
  id: string;
  /** By seat. */
  tokens: string[];
}

/** Uses `node:http`, because `fetch` would use more of the machine than the server does. */
export function overHttp(url: string): Send {
  const { hostname, port } = new URL(url);
  const agent = new Agent({ keepAlive: true });
  return (method, path, token, body) =>
    new Promise((resolve, reject) => {
      const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
      request({ hostname, port, agent, method, path, headers }, async (response) => {
        const reply = await text(response);
        if ((response.statusCode ?? 500) < 300) resolve(reply && JSON.parse(reply));
        else reject(new Error(`${method} ${path}: ${reply}`));
      })
        .on('error', reject)
        .end(JSON.stringify(body));
    });
}

export async function signUp(send: Send): Promise<string> {
  return (await send<{ token: string }>('POST', '/v1/players', undefined, { name: 'Ada' })).token;
}

/** Returns the match's path. */
export async function createMatch(send: Send, token: string | undefined, settings: object): Promise<string> {
  const body = { game: 'battle-royale', seats: SEATS, options: OPTIONS, turnSeconds: 300, ...settings };
  return `/v1/matches/${(await send<{ id: string }>('POST', '/v1/matches', token, body)).id}`;
}

export async function startMatch(send: Send, seats = SEATS, settings: object = {}): Promise<Started> {
  const tokens = await Promise.all(range(seats).map(() => signUp(send)));
  const path = await createMatch(send, tokens[0], { seats, ...settings });
  for (const token of tokens.slice(1)) await send('POST', `${path}/join`, token);
  return {
    id: basename(path),
    tokens,
    move: (seat, turn) => send('PUT', `${path}/turns/${turn}/move`, tokens[seat], { move: moveOf(seat, turn, seats) }),
    async see(seat, turn) {
      const match = await send<{ turn: number }>('GET', path, tokens[seat]);
      if (match.turn !== turn) throw new Error(`Expected turn ${turn}, and saw turn ${match.turn}.`);
    },
  };
}
