import { expect } from 'vitest';
import { catalogueOf } from '../../core/engine/catalogue.ts';
import { builtInGames } from '../../core/games/index.ts';
import { createApp } from '../../functions/entry/api/app.ts';
import { sweep } from '../../functions/entry/resolver/sweep.ts';
import { wake } from '../../functions/entry/resolver/wake.ts';
import { configSchema } from '../../functions/platform/config.ts';
import { servicesOf } from '../../functions/platform/services.ts';
import { Table } from '../../functions/platform/table.ts';
import { TestClock } from './clock.ts';
import { expectDocumented } from './openapi.ts';
import { dump, intercepted, newStore } from './store.ts';

/** A deployment for one test: the real app, resolver and store, with a clock and a queue that the test drives. */
export async function createWorld({ start, store, ...settings } = {}) {
  const world = new World(store ?? (await newStore()), new TestClock(start));
  world.restart(settings);
  return world;
}

class World {
  /** Wake-ups that were sent and not yet delivered. */
  queue = [];
  logs = [];
  metrics = [];
  /** What was sent, by any instance. Mail is off unless the config has `mailFrom` and `publicUrl`. */
  mail = [];
  webhooks = [];

  constructor(store, clock) {
    this.store = store;
    this.clock = clock;
  }

  /**
   * Another process on the same table, with a memory of its own. `intercept(call, send)` stands between it and
   * the store, as `intercepted` describes. Other settings replace what the host provides.
   */
  instance({ games = builtInGames, config = {}, intercept, formats, ...host } = this.settings) {
    const record = (level) => (message, fields) => this.logs.push({ level, message, ...fields });
    const services = servicesOf({
      table: new Table(intercept ? intercepted(this.store, intercept) : this.store, 2, formats),
      clock: this.clock,
      wakeUps: { send: async (wakeUps) => void this.queue.push(...wakeUps) },
      log: {
        info: record('info'),
        error: record('error'),
        metric: (name, value) => this.metrics.push({ name, value }),
      },
      games: catalogueOf(games),
      config: configSchema.parse({ longPolling: true, limits: false, ...config }),
      mailer: async (mail) => this.mail.push(mail),
      callWebhook: async ({ url, headers, body }) => {
        this.webhooks.push({ id: headers['webhook-id'], url, ...JSON.parse(body) });
        return 204;
      },
      webhookSecret: async () => btoa('the secret of the deployment'),
      ...host,
    });
    return { services, app: createApp(services) };
  }

  /** Replaces the process that serves requests and wake-ups, as a deploy does. */
  restart(settings = this.settings) {
    this.settings = settings;
    Object.assign(this, this.instance(settings));
  }

  /** Every response is checked against openapi.yaml. A request takes a millisecond. */
  async request(method, path, { token, body, headers, app = this.app, env } = {}) {
    this.clock.jump(1);
    const isRaw = body === undefined || typeof body === 'string' || body instanceof Uint8Array;
    const init = {
      method,
      headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
      body: isRaw ? body : JSON.stringify(body),
    };
    const response = await app.request(path, init, env);
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.includes('json');
    const reply = {
      status: response.status,
      headers: response.headers,
      text,
      body: isJson ? JSON.parse(text) : text || undefined,
    };
    expectDocumented(method, path, reply);
    return reply;
  }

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

  /** Time passes with nobody making requests, and the sweep and wake-ups doing their work on time. */
  async pass(milliseconds = 0) {
    const end = this.clock.now() + milliseconds;
    const attended = new Set();
    for (;;) {
      const due = [];
      for (let shard = 0; shard < this.services.table.dueShards; shard++) {
        for await (const page of this.services.table.due(shard, end)) due.push(...page);
      }
      const [next] = due.filter((row) => !attended.has(JSON.stringify(row))).sort((a, b) => a.dueAt - b.dueAt);
      if (!next) break;
      attended.add(JSON.stringify(next));
      this.clock.jump(Math.max(0, next.dueAt - this.clock.now()));
      await sweep(this.services);
      await this.deliver();
    }
    this.clock.jump(Math.max(0, end - this.clock.now()));
  }

  /** Delivers each wake-up whose time has come, and those that they lead to, with no sweep. */
  async deliver() {
    for (;;) {
      const ripe = this.queue.filter(({ dueAt }) => dueAt <= this.clock.now());
      if (ripe.length === 0) return;
      this.queue = this.queue.filter((wakeUp) => !ripe.includes(wakeUp));
      for (const wakeUp of ripe) await wake(this.services, wakeUp);
    }
  }

  dump() {
    return dump(this.store);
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
