import { type Figure, percentile, timed } from './figures.ts';
import { overHttp, type Party, startMatch } from './load/players.ts';
import { follow } from './load/sockets.ts';
import { range, SEATS } from './load/workload.ts';
import { startPeerMatch } from './peer/players.ts';
import { withFolder, withServer, withTurnseal } from './processes.ts';

const MATCHES = 20;
const WARM_UP_TURNS = 15;
const TURNS = 30;

interface Throughput {
  movesPerSecond: number;
  /** In the turns that warm up a process which has only just started. */
  coldMovesPerSecond: number;
  /** From sending each move to its acknowledgement. */
  waits: number[];
}

/** In each match at its own pace, everyone submits at once, and then everyone reads the new turn. */
async function load(start: () => Promise<Party>): Promise<Throughput> {
  const parties = await Promise.all(range(MATCHES).map(start));
  let waits: number[] = [];
  async function play(party: Party, first: number, turns: number): Promise<void> {
    for (let turn = first; turn < first + turns; turn++) {
      waits.push(...(await Promise.all(range(SEATS).map((seat) => timed(() => party.move(seat, turn))))));
      await Promise.all(range(SEATS).map((seat) => party.see(seat, turn + 1)));
    }
  }
  async function rateOf(first: number, turns: number): Promise<number> {
    waits = [];
    const milliseconds = await timed(() => Promise.all(parties.map((party) => play(party, first, turns))));
    return (1000 * waits.length) / milliseconds;
  }
  const coldMovesPerSecond = await rateOf(1, WARM_UP_TURNS);
  const movesPerSecond = await rateOf(WARM_UP_TURNS + 1, TURNS);
  return { movesPerSecond, coldMovesPerSecond, waits };
}

function loadPeer(...folder: string[]): Promise<Throughput> {
  return withServer(['dist/bench/peer/server.js', ...folder], ({ url }) => load(() => startPeerMatch(url)));
}

function figuresOf(name: string, { movesPerSecond, coldMovesPerSecond, waits }: Throughput): Figure[] {
  return [
    { name, value: movesPerSecond, unit: 'moves/s' },
    { name: `${name}, cold`, value: coldMovesPerSecond, unit: 'moves/s' },
    { name: `${name}, p50`, value: percentile(waits, 50), unit: 'ms' },
    { name: `${name}, p99`, value: percentile(waits, 99), unit: 'ms' },
  ];
}

/** Without `ready`, the players have no sockets, and read each new turn. */
function loadOurs(ready?: boolean): Promise<Throughput> {
  return withTurnseal(({ url }) => {
    const send = overHttp(url);
    return load(async () => (ready === undefined ? startMatch(send) : follow(url, await startMatch(send), ready)));
  });
}

export default async function server(): Promise<Figure[]> {
  const [pushed, withReady, read] = [await loadOurs(false), await loadOurs(true), await loadOurs()];
  const [onDisk, inMemory] = [await withFolder(loadPeer), await loadPeer()];
  const ratios = (name: string, ours: Throughput, peer: Throughput, atLeast?: number): Figure[] => [
    { name, value: ours.movesPerSecond / peer.movesPerSecond, unit: '×', atLeast },
    { name: `${name}, cold`, value: ours.coldMovesPerSecond / peer.coldMovesPerSecond, unit: '×' },
  ];
  return [
    ...figuresOf('Turnseal, pushed', pushed),
    ...figuresOf('Turnseal, pushed with ready', withReady),
    ...figuresOf('Turnseal, read', read),
    ...figuresOf('the peer on FlatFile', onDisk),
    ...figuresOf('the peer in memory', inMemory),
    ...ratios('pushed, over FlatFile', pushed, onDisk, 1),
    ...ratios('pushed, over memory', pushed, inMemory, 1.3),
    ...ratios('pushed with ready, over memory', withReady, inMemory),
    ...ratios('read, over memory', read, inMemory, 1),
  ];
}
