import { storeInMemory } from '../cli/sqlite/in-memory.ts';
import { DEFAULT_DUE_SHARDS } from '../functions/platform/table.ts';
import type { Figure } from './figures.ts';
import { SEATS } from './load/workload.ts';
import type { Work } from './meter.ts';
import { type TurnWork, workOfATurn } from './work.ts';

/** Dollars for a million, in us-east-1, with no free tier. */
const PRICE = { gateway: 1, invocation: 0.2, gbSecond: 13.3334, writeUnit: 0.625, readUnit: 0.125, queueCall: 0.4 };

/** Assumed, since it can only be measured on AWS: a function of 1 GB runs 3 ms, and 6 ms more for each call. */
const SECONDS = { own: 0.003, call: 0.006 };

const MONTH_SECONDS = 30 * 86_400;

/** Dollars for a million times this work, spread over so many invocations. */
function priceOf({ reads, writes, readUnits, writeUnits }: Work, invocations: number): number {
  const seconds = invocations * SECONDS.own + (reads + writes) * SECONDS.call;
  const lambda = invocations * PRICE.invocation + seconds * PRICE.gbSecond;
  return lambda + readUnits * PRICE.readUnit + writeUnits * PRICE.writeUnit;
}

/** Dollars for a million turns, in which each player also reads the match `views` times. */
function priceOfTurns({ ordinaryMoves, lastMove, view, resolver, wakeUps }: TurnWork, views: number): number {
  const moves = SEATS * PRICE.gateway + priceOf(ordinaryMoves, SEATS - 1) + priceOf(lastMove, 1);
  // A message is sent, received and deleted.
  const wakes = wakeUps * (3 * PRICE.queueCall + SECONDS.call * PRICE.gbSecond) + priceOf(resolver, wakeUps);
  return moves + wakes + SEATS * views * (PRICE.gateway + priceOf(view, 1));
}

function writeUnitsOf({ ordinaryMoves, lastMove, resolver }: TurnWork): number {
  return (ordinaryMoves.writeUnits + lastMove.writeUnits + resolver.writeUnits) / SEATS;
}

function figuresOf(daily: TurnWork, live: TurnWork): Figure[] {
  const { ordinaryMoves, lastMove, view } = live;
  const sweep = { reads: DEFAULT_DUE_SHARDS, readUnits: DEFAULT_DUE_SHARDS / 2, writes: 0, writeUnits: 0 };
  const month = (work: TurnWork, matches: number, turnSeconds: number, views: number): number =>
    (priceOfTurns(work, views) * matches * (MONTH_SECONDS / turnSeconds)) / 1e6;
  return [
    { name: 'an ordinary move, writes', value: ordinaryMoves.writes / (SEATS - 1), unit: 'calls', atMost: 1 },
    { name: 'an ordinary move, reads', value: ordinaryMoves.reads / (SEATS - 1), unit: 'calls', atMost: 0 },
    { name: 'the last move and its turn', value: lastMove.reads + lastMove.writes, unit: 'calls' },
    { name: 'a view', value: view.reads + view.writes, unit: 'calls', atMost: 1 },
    { name: "a move, with the turn's and the index's share", value: writeUnitsOf(live), unit: 'WU', atMost: 2.5 },
    { name: 'a million moves, daily turns', value: priceOfTurns(daily, 0) / SEATS, unit: '$', atMost: 3 },
    { name: 'a million moves, ten-second turns', value: priceOfTurns(live, 0) / SEATS, unit: '$', atMost: 3 },
    { name: 'a million views', value: PRICE.gateway + priceOf(view, 1), unit: '$' },
    { name: 'the sweep, idle', value: (priceOf(sweep, 1) * MONTH_SECONDS) / 60 / 1e6, unit: '$/month' },
    { name: '100,000 daily-turn matches, 3 views a move', value: month(daily, 100_000, 86_400, 3), unit: '$/month' },
    { name: '1,000 ten-second matches, 5 views a move', value: month(live, 1000, 10, 5), unit: '$/month' },
  ];
}

export default async function cost(): Promise<Figure[]> {
  return figuresOf(await workOfATurn(storeInMemory(), 86_400), await workOfATurn(storeInMemory(), 10));
}
