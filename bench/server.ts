import { type Figure, percentile } from './figures.ts';
import { overHttp, type Party, startMatch } from './load/players.ts';
import { follow } from './load/sockets.ts';
import { type Throughput, throughputOf } from './load/throughput.ts';
import { startBoardgameMatch } from './peer/boardgame-players.ts';
import { startColyseusMatch } from './peer/colyseus-players.ts';
import { serveArguments, withFolder, withServer } from './processes.ts';

/** FlatFile's log grows with each move, so a full run would take it minutes, and would flatter Turnseal. */
const FLAT_FILE_TURNS = 20;

const polling = (url: string): Promise<Party> => startMatch(overHttp(url));
const following = (ready: boolean) => async (url: string) => follow(url, await startMatch(overHttp(url)), ready);
const peer = (name: string): string => `dist/bench/peer/${name}-server.js`;

function measure(
  argumentsFor: (folder: string) => string[],
  start: (url: string) => Promise<Party>,
  warmTurns?: number,
): Promise<Throughput> {
  return withFolder((folder) => withServer(argumentsFor(folder), (server) => throughputOf(server, start, warmTurns)));
}

function figuresOf(name: string, { cold, warm }: Throughput): Figure[] {
  return [
    { name: `${name}, CPU a move`, value: warm.microseconds, unit: 'µs' },
    { name, value: warm.movesPerSecond, unit: 'moves/s' },
    { name: `${name}, cold`, value: cold.movesPerSecond, unit: 'moves/s' },
    { name: `${name}, p50`, value: percentile(warm.waits, 50), unit: 'ms' },
    { name: `${name}, p99`, value: percentile(warm.waits, 99), unit: 'ms' },
  ];
}

function cpuRatio(name: string, ours: Throughput, other: Throughput, atMost?: number): Figure {
  return { name, value: ours.warm.microseconds / other.warm.microseconds, unit: '×', atMost };
}

function leads(name: string, ours: Throughput, other: Throughput, targets: { warm?: number; cold?: number }): Figure[] {
  return (['warm', 'cold'] as const).map((phase) => ({
    name: `${name}, ${phase}`,
    value: ours[phase].movesPerSecond / other[phase].movesPerSecond,
    unit: '×',
    atLeast: targets[phase],
  }));
}

export default async function server(): Promise<Figure[]> {
  const floor = await measure((folder) => ['dist/bench/floor-server.js', folder], following(false));
  const pushed = await measure(serveArguments, following(false));
  const limited = await measure((folder) => serveArguments(folder, []), following(false));
  const withReady = await measure(serveArguments, following(true));
  const read = await measure(serveArguments, polling);
  const inMemory = await measure(() => [peer('boardgame')], startBoardgameMatch);
  const onDisk = await measure((folder) => [peer('boardgame'), folder], startBoardgameMatch, FLAT_FILE_TURNS);
  const colyseus = await measure(() => [peer('colyseus')], startColyseusMatch);
  return [
    ...figuresOf('the floor', floor),
    ...figuresOf('Colyseus in memory', colyseus),
    ...figuresOf('Turnseal, pushed', pushed),
    ...figuresOf('Turnseal, pushed with the limits on', limited),
    ...figuresOf('Turnseal, pushed with ready', withReady),
    ...figuresOf('Turnseal, read', read),
    ...figuresOf('boardgame.io in memory', inMemory),
    ...figuresOf('boardgame.io on FlatFile', onDisk),
    cpuRatio('CPU a move, pushed, over the floor', pushed, floor, 4),
    cpuRatio('CPU a move, with the limits on, over the floor', limited, floor),
    cpuRatio('CPU a move, pushed, over Colyseus', pushed, colyseus),
    ...leads('pushed, over Colyseus', pushed, colyseus, {}),
    ...leads('pushed, over boardgame.io on FlatFile', pushed, onDisk, { warm: 1 }),
    ...leads('pushed, over boardgame.io in memory', pushed, inMemory, { warm: 1.3 }),
    ...leads('with ready, over boardgame.io in memory', withReady, inMemory, {}),
    ...leads('read, over boardgame.io in memory', read, inMemory, { warm: 1, cold: 1 }),
  ];
}
