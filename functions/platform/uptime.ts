import type { Item } from '../store/store.ts';
import type { Needs } from './services.ts';

// A record of when the server was down, so that nobody misses a turn that they could not have played.

interface Uptime extends Item {
  version: number;
  seenAt: number;
  /** If no heartbeat arrives by this time, the server counts as down since `seenAt`. */
  expectedBy: number;
  outages: { from: number; to: number }[];
}

const KEY = { pk: 'uptime', sk: 'uptime' };

/** Only the latest outages are kept, so that writing the item costs one write unit. */
const OUTAGES_KEPT = 20;

/** A host calls this at intervals. `within` is the longest time until its next call, or 0 when it shuts down. */
export async function heartbeat({ table, clock }: Needs<'table' | 'clock'>, within: number): Promise<void> {
  const stored = await table.get<Uptime>(KEY);
  const now = clock.now();
  const outages = outagesIn(stored, now).slice(-OUTAGES_KEPT);
  const version = (stored?.version ?? 0) + 1;
  await table.replace<Uptime>({ ...stored, ...KEY, version, seenAt: now, expectedBy: now + within, outages });
}

export async function lastHeartbeat({ table }: Needs<'table'>): Promise<number | undefined> {
  return (await table.get<Uptime>(KEY))?.seenAt;
}

/** How many milliseconds the server was down between `start` and `end`. */
export async function downtimeBetween(services: Needs<'table' | 'clock'>, start: number, end: number): Promise<number> {
  const outages = outagesIn(await services.table.get<Uptime>(KEY), services.clock.now());
  return outages.reduce((sum, { from, to }) => sum + Math.max(0, Math.min(to, end) - Math.max(from, start)), 0);
}

function outagesIn(uptime: Uptime | undefined, now: number): Uptime['outages'] {
  if (!uptime) return [];
  return now > uptime.expectedBy ? [...uptime.outages, { from: uptime.seenAt, to: now }] : uptime.outages;
}
