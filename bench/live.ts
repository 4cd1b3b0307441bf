import { basename } from 'node:path/posix';
import pLimit from 'p-limit';
import { systemClock } from '../functions/platform/clock.ts';
import { type Figure, percentile, timed } from './figures.ts';
import { createMatch, overHttp, type Send, signUp, startMatch } from './load/players.ts';
import { follow, subscribe } from './load/sockets.ts';
import { range, SEATS } from './load/workload.ts';
import { type Server, withTurnseal } from './processes.ts';

const CROWD = 100;
const IDLE_SOCKETS = 5000;

/** From sending a turn's last move until every seat has the next turn. */
async function delays({ url }: Server, turns: number): Promise<number[]> {
  const party = await follow(url, await startMatch(overHttp(url)), true);
  const times: number[] = [];
  for (let turn = 1; turn <= turns; turn++) {
    for (const seat of range(SEATS - 1)) await party.move(seat, turn);
    const seen = range(SEATS).map((seat) => party.see(seat, turn + 1));
    times.push(await timed(() => Promise.all([party.move(SEATS - 1, turn), ...seen])));
  }
  party.close();
  return times;
}

/** Everyone follows, with `ready`, and moves come one at a time, so that no pushes are merged. */
async function cpuOfATurn({ url, cpu }: Server, seats: number): Promise<number> {
  const party = await follow(url, await startMatch(overHttp(url), seats), true);
  const [turns, before] = [2000 / seats, cpu()];
  for (let turn = 1; turn <= turns; turn++) {
    for (const seat of range(seats)) await party.move(seat, turn);
    await Promise.all(range(seats).map((seat) => party.see(seat, turn + 1)));
  }
  party.close();
  return (cpu() - before) / turns;
}

type Burst = (send: Send, path: string, token: string) => Promise<unknown>;

const BURSTS: Record<string, Burst> = {
  joining: (send, path, token) => send('POST', `${path}/join`, token),
  chatting: (send, path, token) => send('POST', `${path}/chat`, token, { text: 'Good luck' }),
  voting: (send, path, token) => send('PUT', `${path}/votes/draw`, token),
};

/** The server's CPU time for each burst, in which every seat of a match sends the same request at once. */
async function cpuOfBursts({ url, cpu }: Server, seats: number, isFollowed: boolean): Promise<number[]> {
  const send = overHttp(url);
  const tokens = await Promise.all(range(seats).map(() => signUp(send)));
  const paths = await Promise.all(range(1000 / seats).map(() => createMatch(send, tokens[0], { seats })));
  const subscriptions = isFollowed
    ? paths.flatMap((path) => tokens.map((token) => ({ matchId: basename(path), token })))
    : [];
  const followers = await pLimit(16).map(subscriptions, (options) => subscribe(url, options));
  const times: number[] = [];
  for (const burst of Object.values(BURSTS)) {
    const before = cpu();
    for (const path of paths) await Promise.all(tokens.map((token) => burst(send, path, token)));
    // Pushes come after the replies.
    await systemClock.sleep(500);
    times.push((cpu() - before) / paths.length);
  }
  for (const { socket } of followers) socket.terminate();
  return times;
}

async function bursts(server: Server, isFollowed: boolean): Promise<Figure[]> {
  const [few, many] = [await cpuOfBursts(server, SEATS, isFollowed), await cpuOfBursts(server, CROWD, isFollowed)];
  return Object.keys(BURSTS).map((name, index) => ({
    name: `100 seats ${name} at once, over 10${isFollowed ? ', all following' : ''}`,
    value: Number(many[index]) / Number(few[index]),
    unit: '×',
    atMost: isFollowed ? undefined : 15,
  }));
}

async function busy(server: Server): Promise<Figure[]> {
  await delays(server, 100);
  const times = await delays(server, 300);
  const [few, many] = [await cpuOfATurn(server, SEATS), await cpuOfATurn(server, CROWD)];
  await cpuOfBursts(server, SEATS, false);
  return [
    { name: 'the last move to ten seats having the turn, p50', value: percentile(times, 50), unit: 'ms' },
    { name: 'the same, p99', value: percentile(times, 99), unit: 'ms', atMost: 50 },
    { name: 'CPU for a turn of 10 seats, all following', value: few, unit: 'ms' },
    { name: 'CPU for a turn of 100 seats, all following', value: many, unit: 'ms' },
    { name: '100 seats, over 10', value: many / few, unit: '×', atMost: 25 },
    ...(await bursts(server, false)),
    ...(await bursts(server, true)),
  ];
}

async function idle({ url, memory }: Server): Promise<Figure> {
  const send = overHttp(url);
  const parties = await pLimit(4).map(range(IDLE_SOCKETS / SEATS), async () =>
    follow(url, await startMatch(send), true),
  );
  const { resident } = memory();
  for (const party of parties) party.close();
  return { name: 'resident memory, 5,000 idle sockets in 500 matches', value: resident, unit: 'MB', atMost: 400 };
}

export default async function live(): Promise<Figure[]> {
  return [...(await withTurnseal(busy)), await withTurnseal(idle)];
}
