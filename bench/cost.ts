import { DAY, SECOND } from '../functions/platform/clock.ts';
import { sizeOf } from '../functions/store/size.ts';
import { storeInMemory } from '../functions/store/sqlite/in-memory.ts';
import { pagesOf, type Store } from '../functions/store/store.ts';
import { type Billed, billFor, totalOf } from './bill.ts';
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
  mailed?: boolean;
  /** Bills whole matches of this many turns, with lobbies and new sockets. If absent, the middle of a long match. */
  matchTurns?: number;
}

/** Every turn takes nearly all of its time. */
async function usageOfAMatch({ turnSeconds, views = 0, follows, mailed, matchTurns }: PlayPattern): Promise<Billed> {
  const fleet = new Fleet(INSTANCES);
  const { send } = fleet;
  const tokens: string[] = [];
  for (const seat of range(TABLE_SEATS)) {
    tokens.push(await signUp(send));
    if (mailed) await confirmAddress(fleet, tokens[seat], `seat${seat}@example.com`);
  }
  let bytesBefore = 0;
  async function startBilling(): Promise<void> {
    [bytesBefore, fleet.usage] = [await bytesIn(fleet.store), noUsage()];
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
  return { ...fleet.usage, connectedMinutes, bytesStored: (await bytesIn(fleet.store)) - bytesBefore };
}

async function confirmAddress(fleet: Fleet, token: string | undefined, address: string): Promise<void> {
  await fleet.send('POST', '/v1/me/channels', token, { type: 'email', address });
  await fleet.pass(0);
  await fleet.send('POST', '/v1/sessions', undefined, { emailCode: /emailCode=([^&\s]+)/.exec(fleet.mail)?.[1] });
}

/** The size of the items that have no TTL. DynamoDB adds 100 bytes to each item. */
async function bytesIn(store: Store): Promise<number> {
  let bytes = 0;
  for await (const page of pagesOf(store, { from: 'everything' })) {
    for (const item of page) bytes += item.ttl === undefined ? 100 + sizeOf(item) : 0;
  }
  return bytes;
}

/** The monthly cost of keeping `matches` matches in play at all times. */
async function monthOf(name: string, matches: number, pattern: PlayPattern, atMost?: number): Promise<Figure[]> {
  const usage = await usageOfAMatch(pattern);
  const played = (matches * MONTH) / ((pattern.matchTurns ?? TURNS) * pattern.turnSeconds * SECOND);
  const parts = Object.entries(billFor(usage)).filter(([, dollars]) => dollars > 0);
  return [
    { name, value: played * totalOf(usage), unit: '$/month', atMost },
    ...parts.map(([part, dollars]) => ({ name: `  ${name}: ${part}`, value: played * dollars, unit: '$/month' })),
  ];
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
  const daily = { turnSeconds: DAY / SECOND, views: 3, matchTurns: 30 };
  const pushed = { turnSeconds: 10, follows: { ready: false } };
  return [
    ...(await warmWork()),
    ...(await readsAcrossInstances()),
    ...(await monthOf('1,000 live, pushed', 1000, pushed, 7000)),
    ...(await monthOf('1,000 live, 30-turn matches', 1000, { ...pushed, matchTurns: 30 })),
    ...(await monthOf('1,000 live, with ready', 1000, { turnSeconds: 10, follows: { ready: true } }, 10_000)),
    ...(await monthOf('1,000 live, polled', 1000, { turnSeconds: 10, views: 10 })),
    ...(await monthOf('100,000 daily', 100_000, daily)),
    ...(await monthOf('100,000 daily, mailed', 100_000, { ...daily, mailed: true })),
  ];
}
