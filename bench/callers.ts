import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import pLimit from 'p-limit';
import { catalogueOf } from '../core/engine/catalogue.ts';
import { builtInGames } from '../core/games/index.ts';
import { openTable } from '../functions/app/features.ts';
import { openDataFolder } from '../functions/hosts/local/data/folder.ts';
import { terminalLog } from '../functions/hosts/local/log.ts';
import { HOUR, MINUTE, systemClock } from '../functions/platform/clock.ts';
import { servicesOf } from '../functions/platform/services.ts';
import { settingsSchema } from '../functions/platform/settings.ts';
import type { Figure } from './figures.ts';
import { createMatch, overHttp, type Send, signUp } from './load/players.ts';
import { range, SCALE, SEATS } from './load/workload.ts';
import { type Server, withFolder, withServer } from './processes.ts';
import { inProcess } from './work.ts';

// What one caller can do to a local server with the default limits.

const HEAP_MB = 300;

const ENDLESS = {
  seats: 100,
  bots: 99,
  botLevel: 'hard',
  options: { endurance: 10_000, recovery: 10_000, maxRounds: 10_000 },
};

interface History {
  items: { trigger: string; deadline: string; resolvedAt: string }[];
}

/** A server that passes its cap on memory dies, and so fails the benchmark. */
function withCappedServer(data: string, work: (server: Server, send: Send) => Promise<Figure[]>): Promise<Figure[]> {
  const program = [`--max-old-space-size=${HEAP_MB}`, 'dist/cli/main.js', 'serve', '--port', '0', '--data', data];
  return withServer(program, (server) => work(server, overHttp(server.url)));
}

/** Runs `work`, while a bystander connects and writes ten times a second. Gives what the server used, and the longest wait. */
async function watching(
  server: Server,
  work: () => Promise<unknown>,
): Promise<{ cpu: number; memory: number; wait: number }> {
  const token = await signUp(overHttp(server.url));
  const [before, seen] = [server.cpu(), { memory: 0, wait: 0, isDone: false }];
  const working = work().finally(() => Object.assign(seen, { isDone: true }));
  while (!seen.isDone) {
    const askedAt = performance.now();
    await overHttp(server.url)('PATCH', '/v1/me', token, { name: 'Bo' });
    seen.wait = Math.max(seen.wait, performance.now() - askedAt);
    seen.memory = Math.max(seen.memory, server.memory().resident);
    await setTimeout(100);
  }
  await working;
  return { ...seen, cpu: (server.cpu() - before) / 1000 };
}

async function untilIdle(server: Server): Promise<void> {
  for (let before = -Infinity; server.cpu() - before > 200; await setTimeout(2000)) before = server.cpu();
}

async function endlessBots(server: Server, send: Send): Promise<Figure[]> {
  const token = await signUp(send);
  const paths = await pLimit(1).map(range(SCALE), () => createMatch(send, token, ENDLESS));
  const { cpu, wait } = await watching(server, async () => {
    for (const path of paths) await send('POST', `${path}/resign`, token);
    await untilIdle(server);
  });
  for (const path of paths) {
    const { cancelReason } = await send<{ cancelReason?: string }>('GET', path);
    if (!cancelReason) throw new Error(`${path} was not cancelled.`);
  }
  return [
    { name: 'endless bots: CPU until a match is cancelled', value: cpu / SCALE, unit: 's', atMost: 15 },
    { name: "endless bots: a bystander's longest wait", value: wait, unit: 'ms' },
  ];
}

/** Each request resolves a turn of 99 hard bots. Each has a token of its own, so that none waits for another. */
async function heavyTurns(server: Server, send: Send): Promise<Figure[]> {
  const matches = await pLimit(4).map(range(100 * SCALE), async () => {
    const token = await signUp(send);
    return { token, path: await createMatch(send, token, { ...ENDLESS, turnSeconds: 3600 }) };
  });
  const { wait } = await watching(server, () =>
    Promise.all(
      matches.map(({ token, path }) => send('PUT', `${path}/turns/1/move`, token, { move: { type: 'defend' } })),
    ),
  );
  return [{ name: "heavy turns at once: a bystander's longest wait", value: wait, unit: 'ms' }];
}

async function unreadLists(server: Server, send: Send): Promise<Figure[]> {
  const token = await signUp(send);
  for (const _ of range(20)) {
    const path = await createMatch(send, token, { ...ENDLESS, turnSeconds: 3600 });
    await send('PUT', `${path}/turns/1/move`, token, { move: { type: 'defend' } });
  }
  async function flood(name: string, connections: number, each: number, targets: Partial<Figure>[]): Promise<Figure[]> {
    const sockets: Socket[] = [];
    const { cpu, memory, wait } = await watching(server, async () => {
      for (const _ of range(connections)) {
        const socket = connect(Number(new URL(server.url).port), '127.0.0.1').pause();
        sockets.push(socket.on('error', () => {}));
        await once(socket, 'connect');
        socket.write('GET /v1/matches?status=active&limit=100 HTTP/1.1\r\nHost: localhost\r\n\r\n'.repeat(each));
      }
      await untilIdle(server);
    });
    for (const socket of sockets) socket.destroy();
    return [
      { name: `${name}: CPU`, value: cpu, unit: 's', ...targets[0] },
      { name: `${name}: resident memory`, value: memory, unit: 'MB', ...targets[1] },
      { name: `${name}: a bystander's longest wait`, value: wait, unit: 'ms', atMost: 1000 },
    ];
  }
  return [
    ...(await flood('unread lists, pipelined', 1, 400 * SCALE, [{ atMost: 2 }, { atMost: 400 }])),
    ...(await flood('unread lists, a connection each', 400 * SCALE, 1, [{}, { atMost: 400 }])),
  ];
}

interface DailyMatch {
  path: string;
  token: string;
}

/** Matches of an absent player and nine bots. Their turns opened 20 hours before `dueAt`, by a clock set back. */
async function storeDailyMatches(data: string, count: number, dueAt: number): Promise<DailyMatch[]> {
  const { store, close } = await openDataFolder(data, console.error);
  const send = inProcess(
    servicesOf({
      table: openTable(store),
      clock: { ...systemClock, now: () => dueAt - 20 * HOUR },
      wakeUps: { send: async () => {} },
      log: terminalLog,
      games: catalogueOf(builtInGames),
      config: settingsSchema.parse({ limits: false }),
    }),
  );
  const schedule = { timeZone: 'UTC', times: [new Date(dueAt).toISOString().slice(11, 16)] };
  return pLimit(64)
    .map(range(count), async () => {
      const token = await signUp(send);
      return { token, path: await createMatch(send, token, { bots: SEATS - 1, turnSeconds: undefined, schedule }) };
    })
    .finally(close);
}

/** Daily matches share a deadline, beside a match of ten-second turns. */
async function sharedDeadline(server: Server, send: Send, daily: DailyMatch[], dueAt: number): Promise<Figure[]> {
  if (Date.now() > dueAt - 10_000) throw new Error('Storing the daily matches took too long.');
  await setTimeout(dueAt - 9500 - Date.now());
  const short = await createMatch(send, await signUp(send), {
    bots: 1,
    seats: 2,
    turnSeconds: 10,
    missedTurnLimit: null,
  });
  await setTimeout(dueAt - Date.now());
  const { memory } = await watching(server, () => untilIdle(server));

  // Reading an overdue match resolves it, which must not be counted as the resolver's work.
  const readFrom = Date.now();
  async function lagsOf(path: string, token?: string): Promise<number[]> {
    const { items } = await send<History>('GET', `${path}/turns?limit=100`, token);
    const due = items.slice(1).filter((turn) => Date.parse(turn.deadline) < readFrom - 2000);
    if (due.length === 0 || due.some(({ resolvedAt }) => Date.parse(resolvedAt) >= readFrom))
      throw new Error(`${path} did not resolve unattended.`);
    return due.map((turn) => Date.parse(turn.resolvedAt) - Date.parse(turn.deadline));
  }
  const shortLags = await lagsOf(short);
  const bulkLags = await pLimit(8).map(daily, ({ path, token }) => lagsOf(path, token));
  return [
    { name: 'a shared deadline: worst lag of a short turn', value: Math.max(...shortLags), unit: 'ms', atMost: 2000 },
    { name: 'a shared deadline: the last daily match', value: Math.max(...bulkLags.flat()) / 1000, unit: 's' },
    { name: 'a shared deadline: resident memory', value: memory, unit: 'MB' },
  ];
}

async function besideDailyMatches(data: string): Promise<Figure[]> {
  const count = 5000 * SCALE;
  const dueAt = Math.ceil((Date.now() + 20_000 + 8 * count) / MINUTE) * MINUTE;
  const daily = await storeDailyMatches(data, count, dueAt);
  return withCappedServer(data, (server, send) => sharedDeadline(server, send, daily, dueAt));
}

export default async function callers(): Promise<Figure[]> {
  return [
    ...(await withFolder((data) => withCappedServer(data, endlessBots))),
    ...(await withFolder((data) => withCappedServer(data, heavyTurns))),
    ...(await withFolder((data) => withCappedServer(data, unreadLists))),
    ...(await withFolder(besideDailyMatches)),
  ];
}
