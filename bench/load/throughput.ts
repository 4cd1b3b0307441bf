import { timed } from '../figures.ts';
import type { Server } from '../processes.ts';
import type { Party } from './players.ts';
import { range, SEATS } from './workload.ts';

const MATCHES = 20;
const COLD_TURNS = 20;
const WARM_TURNS = 60;

interface Pace {
  movesPerSecond: number;
  /** The server's CPU time for each move, on all its threads. */
  microseconds: number;
  /** From sending each move to its acknowledgement. */
  waits: number[];
}

export interface Throughput {
  /** In the first turns of a process that has only just started. */
  cold: Pace;
  warm: Pace;
}

/** In each match at its own pace, everyone submits at once, and then everyone waits to see the new turn. */
export async function throughputOf(
  server: Server,
  start: (url: string) => Promise<Party>,
  warmTurns = WARM_TURNS,
): Promise<Throughput> {
  const parties = await Promise.all(range(MATCHES).map(() => start(server.url)));
  async function paceOf(first: number, turns: number): Promise<Pace> {
    const [waits, cpuBefore]: [number[], number] = [[], server.cpu()];
    async function play(party: Party): Promise<void> {
      for (let turn = first; turn < first + turns; turn++) {
        waits.push(...(await Promise.all(range(SEATS).map((seat) => timed(() => party.move(seat, turn))))));
        await Promise.all(range(SEATS).map((seat) => party.see(seat, turn + 1)));
      }
    }
    const milliseconds = await timed(() => Promise.all(parties.map(play)));
    const microseconds = (1000 * (server.cpu() - cpuBefore)) / waits.length;
    return { movesPerSecond: (1000 * waits.length) / milliseconds, microseconds, waits };
  }
  return { cold: await paceOf(1, COLD_TURNS), warm: await paceOf(1 + COLD_TURNS, warmTurns) };
}
