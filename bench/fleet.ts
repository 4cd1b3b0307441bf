import { catalogueOf } from '../core/engine/catalogue.ts';
import { seededDice } from '../core/engine/dice.ts';
import { builtInGames } from '../core/games/index.ts';
import { createApp } from '../functions/app/api.ts';
import { openTable } from '../functions/app/features.ts';
import { wake } from '../functions/app/resolver.ts';
import type { LiveServices } from '../functions/features/live/followers.ts';
import type { ClientMessage } from '../functions/features/live/messages.ts';
import { pushAll } from '../functions/features/live/push-budget.ts';
import { createSocketApp, type SocketApp } from '../functions/features/live/socket-app.ts';
import { subscriptionsIn } from '../functions/features/live/table-subscriptions.ts';
import { siteFunction } from '../functions/hosts/lambda/site.ts';
import { SECOND } from '../functions/platform/clock.ts';
import { collect } from '../functions/platform/collect.ts';
import { newId } from '../functions/platform/ids.ts';
import type { Senders } from '../functions/platform/senders.ts';
import { type Host, servicesOf } from '../functions/platform/services.ts';
import { type Config, settingsSchema } from '../functions/platform/settings.ts';
import type { ChangeEvent, Sockets } from '../functions/platform/sockets.ts';
import type { WakeUp } from '../functions/platform/wake-ups.ts';
import { packagedFiles } from '../functions/site/files.ts';
import { createSite } from '../functions/site/site.ts';
import { sizeOf } from '../functions/store/size.ts';
import { storeInMemory } from '../functions/store/sqlite/in-memory.ts';
import { pagesOf } from '../functions/store/store.ts';
import type { Send } from './load/players.ts';
import { range } from './load/workload.ts';
import { metered, noWork, type Work } from './meter.ts';
import { inProcess } from './work.ts';

/** All that AWS would bill for. */
export interface Usage extends Work {
  requests: number;
  /** WebSocket messages in either direction, in units of 32 KB. */
  messages: number;
  invocations: number;
  /** Messages through SQS. */
  wakeUps: number;
  mails: number;
  /** Time that functions spent on rules or waiting for a webhook, beyond what `billFor` assumes. */
  extraSeconds: number;
  bytesOut: number;
  bytesLogged: number;
}

export function noUsage(): Usage {
  return {
    ...noWork(),
    requests: 0,
    messages: 0,
    invocations: 0,
    wakeUps: 0,
    mails: 0,
    extraSeconds: 0,
    bytesOut: 0,
    bytesLogged: 0,
  };
}

/** Assumed: a response's headers, a line of the access log, and a line of metrics, each with what CloudWatch adds. */
const BYTES = { headers: 350, accessLog: 260, metrics: 230 };
const BASE_URL = 'https://a1b2c3d4e5.execute-api.us-east-1.amazonaws.com';

/** A webhook that never answers. */
const WEBHOOK_WAIT = 10 * SECOND;

interface FleetOptions {
  limits?: Config['limits'];
  /** Bills the real time of each invocation too, and lets the app see it on its clock. */
  isTimed?: boolean;
}

interface Instance {
  services: LiveServices & Senders;
  send: Send;
  /** The Api and Site functions. They are made on first use, since most benchmarks have no browser. */
  web?: Record<'api' | 'site', (request: Request, ip: string) => Response | Promise<Response>>;
}

function webFunctionsOf(services: LiveServices): NonNullable<Instance['web']> {
  const app = createApp(services);
  return {
    api: (request, ip) => app.fetch(request, { ip }),
    site: siteFunction(services, createSite(packagedFiles(), BASE_URL.replace('https', 'wss'), undefined, 'bench')),
  };
}

/**
 * Simulates Lambda: each request, socket event and wake-up goes to any one of many instances, which share only the
 * table. The clock is simulated, so the counts are the same on any machine.
 */
export class Fleet {
  usage = noUsage();
  readonly store = storeInMemory();
  /** For setting a scene: its calls are not billed. */
  readonly table = openTable(this.store);
  /** The text of the latest mail. */
  mail = '';
  #time = Date.parse('2027-01-04T12:00:00.001Z');
  #queue: WakeUp[] = [];
  readonly #changeEvents: ChangeEvent[] = [];
  readonly #dice = seededDice('ab'.repeat(32), 0);
  readonly #instances: Instance[];
  readonly #metrics: string[] = [];
  readonly #isTimed: boolean;
  #invokedAt = 0;

  constructor(size: number, { limits = true, isTimed = false }: FleetOptions = {}) {
    this.#isTimed = isTimed;
    const table = openTable(metered(this.store, () => this.usage));
    const sockets: Sockets = {
      subscriptions: subscriptionsIn(table),
      publish: (event) => this.#changeEvents.push(event),
      send: async (_socketId, text) => {
        this.usage.messages += Math.ceil(Buffer.byteLength(text) / 32_768);
        this.usage.bytesOut += Buffer.byteLength(text);
        return true;
      },
    };
    const report = (message: string, fields?: object): unknown =>
      !/delivery/.test(message) && console.error(message, fields);
    const host: Host = {
      table,
      clock: { now: () => this.#time++ + this.#runningFor(), sleep: async () => undefined },
      wakeUps: { send: async (wakeUps) => void this.#queue.push(...wakeUps) },
      log: { info() {}, warn: report, error: report, metric: (name) => this.#metrics.push(name) },
      games: catalogueOf(builtInGames),
      config: settingsSchema.parse({ publicUrl: BASE_URL, mailFrom: 'play@example.com', limits }),
    };
    const senders: Senders = {
      mailer: async ({ text }) => {
        this.usage.mails++;
        this.mail = text;
      },
      callWebhook: async () => {
        this.#invokedAt -= WEBHOOK_WAIT;
        throw new Error('Timed out');
      },
      webhookSecret: () => Promise.reject(),
    };
    this.#instances = range(size).map(() => {
      const services = { ...servicesOf(host), ...senders, sockets };
      return { services, send: inProcess(services) };
    });
  }

  readonly send: Send = (method, path, token, body) =>
    this.#invoke(async ({ send }) => {
      this.usage.requests++;
      this.usage.bytesLogged += BYTES.accessLog;
      const reply = await send<never>(method, path, token, body);
      this.usage.bytesOut += BYTES.headers + JSON.stringify(reply).length;
      return reply;
    });

  /** Answers a browser as the HTTP API does: with the Api function or, for any other path, with the Site function. */
  fetch(path: string, init: RequestInit, ip: string): Promise<Response> {
    return this.#invoke(async (instance) => {
      instance.web ??= webFunctionsOf(instance.services);
      const answer = instance.web[/^\/(v1\/|health)/.test(path) ? 'api' : 'site'];
      const response = await answer(new Request(BASE_URL + path, init), ip);
      const { byteLength } = await response.clone().arrayBuffer();
      const policy = response.headers.get('content-security-policy') ?? '';
      this.usage.requests++;
      this.usage.bytesLogged += BYTES.accessLog;
      this.usage.bytesOut += BYTES.headers + policy.length + byteLength;
      return response;
    });
  }

  /** Opens a socket, and returns a function that sends a message on it. A call with no message closes the socket. */
  async connect(): Promise<(message?: ClientMessage) => Promise<void>> {
    const socket = { id: newId(), connectedAt: this.#time, baseUrl: BASE_URL, ip: '192.0.2.1' };
    const event = (work: (app: SocketApp) => Promise<void>): Promise<void> =>
      this.#invoke(({ services }) => {
        this.usage.messages++;
        return work(createSocketApp(services));
      });
    await event((app) => app.connect(socket));
    return (message) =>
      event((app) => (message ? app.receive(socket, JSON.stringify(message)) : app.disconnect(socket)));
  }

  /** Advances the clock, and delivers each wake-up that is then due in an invocation of its own. */
  async pass(milliseconds: number): Promise<void> {
    this.#time += milliseconds;
    for (let next = this.#takeDue(); next; next = this.#takeDue()) {
      const wakeUp = next;
      this.usage.wakeUps++;
      await this.#invoke(({ services }) => wake(services, wakeUp));
    }
  }

  /** As `pass`, but also wakes what only a sweep would find. The sweeps themselves are part of the idle bill. */
  async passWithSweeps(milliseconds: number): Promise<void> {
    const end = this.#time + milliseconds;
    for (;;) {
      await this.pass(0);
      const shards = await Promise.all(range(this.table.dueShards).map((shard) => collect(this.table.due(shard, end))));
      const [next] = shards.flat(2).sort((a, b) => a.dueAt - b.dueAt);
      if (!next) return this.pass(Math.max(0, end - this.#time));
      this.#queue.push({ pk: next.pk, sk: next.sk, dueAt: next.dueAt });
      await this.pass(Math.max(0, next.dueAt - this.#time));
    }
  }

  /** The size of the items that have no TTL. DynamoDB adds 100 bytes to each item. */
  async bytesStored(): Promise<number> {
    let bytes = 0;
    for await (const page of pagesOf(this.store, { from: 'everything' })) {
      for (const item of page) bytes += item.ttl === undefined ? 100 + sizeOf(item) : 0;
    }
    return bytes;
  }

  get now(): number {
    return this.#time;
  }

  #runningFor(): number {
    return this.#isTimed ? Math.round(performance.now() - this.#invokedAt) : 0;
  }

  #takeDue(): WakeUp | undefined {
    const due = this.#queue.find(({ dueAt }) => dueAt <= this.#time);
    this.#queue = this.#queue.filter((wakeUp) => wakeUp !== due);
    return due;
  }

  async #invoke<Outcome>(work: (instance: Instance) => Promise<Outcome>): Promise<Outcome> {
    const instance = this.#dice.pick(this.#instances);
    this.#invokedAt = performance.now();
    try {
      return await work(instance);
    } finally {
      await pushAll(instance.services, this.#changeEvents.splice(0));
      await instance.services.figures.save();
      this.usage.invocations++;
      this.usage.extraSeconds += this.#runningFor() / SECOND;
      if (this.#metrics.splice(0).length > 0) this.usage.bytesLogged += BYTES.metrics;
    }
  }
}
