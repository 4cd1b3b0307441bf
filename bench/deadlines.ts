import { setTimeout } from 'node:timers/promises';
import pLimit from 'p-limit';
import { type Figure, percentile } from './figures.ts';
import { createMatch, overHttp, type Send, signUp } from './load/players.ts';
import { range, SEATS } from './load/workload.ts';
import { withTurnseal } from './processes.ts';

const MATCHES = 1000;
const WINDOW_SECONDS = 10;

/** Time allowed for creating the matches. It also makes turns so long that no second deadline precedes the reads. */
const LEAD_SECONDS = 35;

interface History {
  items: { trigger: string; deadline: string; resolvedAt: string }[];
}

/** Matches of one absent player and nine bots, which fall due within the window while no request is in flight. */
async function lags(send: Send, matches: number, leadSeconds: number): Promise<number[]> {
  const token = await signUp(send);
  const opensAt = Date.now() + leadSeconds * 1000;
  const limit = pLimit(8);
  const paths = await limit.map(range(matches), (index) => {
    const turnSeconds = Math.ceil((opensAt - Date.now()) / 1000) + (index % (WINDOW_SECONDS - 1));
    return createMatch(send, token, { bots: SEATS - 1, turnSeconds });
  });
  await setTimeout(opensAt + (WINDOW_SECONDS + 5) * 1000 - Date.now());

  const readFrom = Date.now();
  return limit.map(paths, async (path) => {
    const { items } = await send<History>('GET', `${path}/turns`);
    const [turn, ...more] = items.slice(1).filter(({ deadline }) => Date.parse(deadline) < readFrom);
    // Reading an overdue match resolves it, which must not be counted as the resolver's work.
    const resolvedByTimer = turn?.trigger === 'deadline' && Date.parse(turn.resolvedAt) < readFrom;
    if (!resolvedByTimer || more.length > 0) throw new Error(`${path} did not resolve once, unattended.`);
    return Date.parse(turn.resolvedAt) - Date.parse(turn.deadline);
  });
}

export default async function deadlines(): Promise<Figure[]> {
  const all = await withTurnseal(({ url }) => lags(overHttp(url), MATCHES, LEAD_SECONDS));
  return [
    { name: 'resolved once, unattended', value: all.length, unit: 'matches', atLeast: MATCHES },
    { name: 'lag, p50', value: percentile(all, 50), unit: 'ms' },
    { name: 'lag, p99', value: percentile(all, 99), unit: 'ms' },
    { name: 'lag, worst', value: Math.max(...all), unit: 'ms' },
  ];
}
