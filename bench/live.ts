import { basename } from 'node:path/posix';
import pLimit from 'p-limit';
import { systemClock } from '../functions/platform/clock.ts';
import type { Figure } from './figures.ts';
import { percentile, timed } from './figures.ts';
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

type Rush = (send: Send, path: string, token: string) => Promise<unknown>;

const RUSHES: Record<string, Rush> = {
  joining: (send, path, token) => send('POST', `${path}/join`, token),
  chatting: (send, path, token) => send('POST', `${path}/chat`, token, { text: 'Good luck' }),
  voting: (send, path, token) => send('PUT', `${path}/votes/draw`, token),
};

/** The server's time for each rush, in which every seat of a match sends the same request at once. */
async function cpuOfRushes({ url, cpu }: Server, seats: number, isFollowed: boolean): Promise<number[]> {
  const send = overHttp(url);
  const tokens = await Promise.all(range(seats).map(() => signUp(send)));
  const paths = await Promise.all(range(1000 / seats).map(() => createMatch(send, tokens[0], { seats })));
  const wishes = isFollowed ? paths.flatMap((path) => tokens.map((token) => ({ matchId: basename(path), token }))) : [];
  const followers = await pLimit(16).map(wishes, (wish) => subscribe(url, wish));
  const times: number[] = [];
  for (const rush of Object.values(RUSHES)) {
    const before = cpu();
    for (const path of paths) await Promise.all(tokens.map((token) => rush(send, path, token)));
    // Pushes come after the replies.
    await systemClock.sleep(500);
    times.push((cpu() - before) / paths.length);
  }
  for (const { socket } of followers) socket.terminate();
  return times;
}

async function rushes(server: Server, isFollowed: boolean): Promise<Figure[]> {
  const [few, many] = [await cpuOfRushes(server, SEATS, isFollowed), await cpuOfRushes(server, CROWD, isFollowed)];
  return Object.keys(RUSHES).map((name, index) => ({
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
  await cpuOfRushes(server, SEATS, false);
  return [
    { name: 'the last move to ten seats having the turn, p50', value: percentile(times, 50), unit: 'ms' },
    { name: 'the same, p99', value: percentile(times, 99), unit: 'ms', atMost: 50 },
    { name: 'CPU for a turn of 10 seats, all following', value: few, unit: 'ms' },
    { name: 'CPU for a turn of 100 seats, all following', value: many, unit: 'ms' },
    { name: '100 seats, over 10', value: many / few, unit: '×', atMost: 25 },
    ...(await rushes(server, false)),
    ...(await rushes(server, true)),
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
