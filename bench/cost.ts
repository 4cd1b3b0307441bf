import { DAY, SECOND } from '../functions/platform/clock.ts';
import { storeInMemory } from '../functions/store/sqlite/in-memory.ts';
import { type Billed, billFor, totalOf } from './bill.ts';
import { type Habits, usageOfDailyMatches } from './daily.ts';
import type { Figure } from './figures.ts';
import { Fleet, noUsage } from './fleet.ts';
import { signUp, startMatch } from './load/players.ts';
import { moveOf, OPTIONS, range, SEATS } from './load/workload.ts';
import { workOfATurn } from './work.ts';

const INSTANCES = 60;
const MONTH = 30 * DAY;
/** Six of the client's ping intervals, at ten seconds a turn. */
const TURNS = 144;
const TURNS_PER_PING = 24;
const TABLE_SEATS = 4;

interface PlayPattern {
  turnSeconds: number;
  /** How often each player reads the match in a turn. */
  views?: number;
  follows?: { ready: boolean };
  /** Bills whole matches of this many turns, with lobbies and new sockets. If absent, the middle of a long match. */
  matchTurns?: number;
}

/** Every turn takes nearly all of its time. */
async function usageOfAMatch({ turnSeconds, views = 0, follows, matchTurns }: PlayPattern): Promise<Billed> {
  const fleet = new Fleet(INSTANCES);
  const { send } = fleet;
  const tokens: string[] = [];
  for (const _ of range(TABLE_SEATS)) tokens.push(await signUp(send));
  let bytesBefore = 0;
  async function startBilling(): Promise<void> {
    [bytesBefore, fleet.usage] = [await fleet.bytesStored(), noUsage()];
  }
  await startBilling();

  const settings = {
    game: 'battle-royale',
    seats: TABLE_SEATS,
    options: { ...OPTIONS, maxRounds: matchTurns ?? OPTIONS.maxRounds },
    turnSeconds,
  };
  const { id: matchId } = await send<{ id: string }>('POST', '/v1/matches', tokens[0], settings);
  const path = `/v1/matches/${matchId}`;
  const sockets = [];
  for (const token of tokens) {
    if (token !== tokens[0]) await send('POST', `${path}/join`, token);
    if (!follows) continue;
    await send('GET', path, token);
    sockets.push(await fleet.connect());
    await sockets.at(-1)?.({ action: 'subscribe', matchId, token, ...follows });
  }
  const share = (0.9 * turnSeconds * SECOND) / TABLE_SEATS;
  for (let turn = 1; turn <= (matchTurns ?? 2 * TURNS); turn++) {
    if (turn === TURNS + 1) await startBilling();
    for (const socket of turn % TURNS_PER_PING === 0 ? sockets : []) await socket({ action: 'ping' });
    for (const [seat, token] of tokens.entries()) {
      await fleet.pass(0);
      for (const view of range(views)) {
        await fleet.pass(share / (views + 1));
        await send('GET', path, tokens[(seat + view) % TABLE_SEATS]);
      }
      await fleet.pass(share / (views + 1));
      await send('PUT', `${path}/turns/${turn}/move`, token, { move: moveOf(seat, turn, TABLE_SEATS) });
    }
  }
  for (const socket of sockets) await socket();
  await fleet.pass(0);
  const connectedMinutes = (sockets.length * (matchTurns ?? TURNS) * turnSeconds) / 60;
  return { ...fleet.usage, connectedMinutes, bytesStored: (await fleet.bytesStored()) - bytesBefore };
}

/** A month's bill, and its parts. `played` is how many times a month has this usage. */
function monthOf(name: string, usage: Billed, played: number, atMost?: number): Figure[] {
  const parts = Object.entries(billFor(usage)).filter(([, dollars]) => dollars > 0);
  return [
    { name, value: played * totalOf(usage), unit: '$/month', atMost },
    ...parts.map(([part, dollars]) => ({ name: `  ${name}: ${part}`, value: played * dollars, unit: '$/month' })),
  ];
}

/** The monthly cost of keeping 1,000 live matches in play at all times. */
async function liveMonth(name: string, pattern: PlayPattern, atMost?: number): Promise<Figure[]> {
  const played = (1000 * MONTH) / ((pattern.matchTurns ?? TURNS) * pattern.turnSeconds * SECOND);
  return monthOf(`1,000 live, ${name}`, await usageOfAMatch(pattern), played, atMost);
}

/** A match of 30 daily turns lasts a month. */
async function dailyMonth(name: string, habits: Habits, atMost?: number): Promise<Figure[]> {
  return monthOf(`100,000 daily${name}`, await usageOfDailyMatches(habits), 100_000 / (habits.matches ?? 1), atMost);
}

/** Each of ten seats polls each second, and moves once in a ten-second turn. */
async function readsAcrossInstances(): Promise<Figure[]> {
  const fleet = new Fleet(INSTANCES);
  const party = await startMatch(fleet.send, SEATS, { turnSeconds: 15 });
  const [moves, views] = [noUsage(), noUsage()];
  for (let turn = 1; turn <= 30; turn++) {
    for (const seat of range(SEATS)) {
      fleet.usage = noUsage();
      await fleet.pass(SECOND);
      fleet.usage = views;
      for (const viewer of range(SEATS)) await party.see(viewer, turn);
      fleet.usage = seat < SEATS - 1 ? moves : noUsage();
      await party.move(seat, turn);
    }
  }
  return [
    {
      name: '60 instances: reads for a ten-seat view',
      value: views.reads / views.requests,
      unit: 'calls',
      atMost: 3.5,
    },
    { name: '60 instances: reads for an ordinary move', value: moves.reads / moves.requests, unit: 'calls' },
  ];
}

async function warmWork(): Promise<Figure[]> {
  const { ordinaryMoves, lastMove, view, resolver } = await workOfATurn(storeInMemory(), 10);
  const writeUnits = (ordinaryMoves.writeUnits + lastMove.writeUnits + resolver.writeUnits) / SEATS;
  return [
    { name: 'warm: an ordinary move, writes', value: ordinaryMoves.writes / (SEATS - 1), unit: 'calls', atMost: 1 },
    { name: 'warm: an ordinary move, reads', value: ordinaryMoves.reads / (SEATS - 1), unit: 'calls', atMost: 0 },
    { name: 'warm: the last move and its turn', value: lastMove.reads + lastMove.writes, unit: 'calls' },
    { name: 'warm: a view', value: view.reads + view.writes, unit: 'calls', atMost: 1 },
    { name: "a move, with the turn's and the index's share", value: writeUnits, unit: 'WU', atMost: 2.5 },
  ];
}

export default async function cost(): Promise<Figure[]> {
  const pushed = { turnSeconds: 10, follows: { ready: false } };
  return [
    ...(await warmWork()),
    ...(await readsAcrossInstances()),
    ...(await liveMonth('pushed', pushed, 7000)),
    ...(await liveMonth('30-turn matches', { ...pushed, matchTurns: 30 })),
    ...(await liveMonth('with ready', { turnSeconds: 10, follows: { ready: true } }, 10_000)),
    ...(await liveMonth('polled', { turnSeconds: 10, views: 10 })),
    ...(await dailyMonth('', {}, 250)),
    ...(await dailyMonth(', three each', { matches: 3 })),
    ...(await dailyMonth(', long visits', { always: 'long' })),
    ...(await dailyMonth(', first visits', { always: 'first' })),
    ...(await dailyMonth(', mailed', { isMailed: true })),
    ...(await dailyMonth(', three each, mailed', { matches: 3, isMailed: true })),
  ];
}
