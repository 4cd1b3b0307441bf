import type { Item } from '../store/store.ts';
import { MINUTE } from './clock.ts';
import { retryOnConflict } from './retry.ts';
import type { Needs } from './services.ts';

// A record of when nobody could play, so that open turns can be given that time back.

export interface Outage {
  from: number;
  to: number;
  /** Set if only the matches of this `game@rulesVersion` were stopped, because the server lacked those rules. */
  rules?: string;
}

export interface Uptime extends Item {
  version: number;
  seenAt: number;
  /** If no heartbeat arrives by this time, the server counts as down since `seenAt`. */
  expectedBy: number;
  outages: Outage[];
  /** The rules that running matches need and the server lacks, and since when. */
  missingRules?: Omit<Outage, 'to'>[];
}

type Recorder = Needs<'table' | 'clock' | 'cache' | 'keyedMutex' | 'writeOutage'>;

const UPTIME_KEY = { pk: 'uptime', sk: 'uptime' };

/** Few enough that writing the item costs one write unit. */
const OUTAGES_KEPT = 16;

/**
 * A host calls this at intervals. `within` is the longest time until its next call, or 0 when it shuts down. A host
 * that knows it was not running, however briefly, says since when in `downSince`.
 */
export async function heartbeat(services: Recorder, within: number, downSince?: number): Promise<void> {
  // Dropping the cached copy makes readers wait for this write.
  if (downSince !== undefined) services.cache.delete(UPTIME_KEY.pk);
  await changeUptime(services, (stored, now) => {
    const from = now > stored.expectedBy ? stored.seenAt : Math.max(stored.seenAt, downSince ?? now);
    const outages = from < now ? [...stored.outages, { from, to: now }] : stored.outages;
    return { ...stored, seenAt: now, expectedBy: now + within, outages };
  });
}

/** Starts an outage for each of these `game@rulesVersion`, and ends it for any other. */
export async function recordMissingRules(services: Recorder, missing: string[]): Promise<void> {
  await changeUptime(services, (stored, now) => {
    const known = stored.missingRules ?? [];
    if (known.length + missing.length === 0) return stored;
    const ended = known.filter(({ rules = '' }) => !missing.includes(rules)).map((outage) => ({ ...outage, to: now }));
    const missingRules = missing.map((rules) => known.find((outage) => outage.rules === rules) ?? { from: now, rules });
    return { ...stored, missingRules, outages: [...stored.outages, ...ended] };
  });
}

export async function lastHeartbeat({ table }: Needs<'table'>): Promise<number | undefined> {
  return (await table.get<Uptime>(UPTIME_KEY))?.seenAt;
}

/** Whether a server has written a heartbeat, and the next is not overdue. Returns when it will be. */
export async function runningUntil({ table, clock }: Needs<'table' | 'clock'>): Promise<number | undefined> {
  const expectedBy = (await table.get<Uptime>(UPTIME_KEY))?.expectedBy ?? 0;
  return clock.now() < expectedBy ? expectedBy : undefined;
}

/**
 * For data that comes from elsewhere, and that no server is using yet: starts an outage at `from`, which the next
 * heartbeat ends. It applies to every turn that has opened so far. `source` is the record that came with the data.
 */
export async function beginOutage(services: Recorder, from: number, source?: Uptime): Promise<void> {
  await changeUptime(services, (stored, now) => {
    const { outages, missingRules } = source ?? stored;
    return { ...stored, outages, missingRules, seenAt: Math.min(from, now), expectedBy: now - 1 };
  });
}

/**
 * The outages that stopped a match that needs these rules after `since`, in order. One whose end is not recorded yet counts
 * until now, and only if it was not already known at `since`. So if the heartbeats stop while the rest of the server
 * works, a turn gets more time once, and is not held for ever. While writes fail nobody can move, so all of that time counts.
 */
export async function outagesSince(services: Recorder, since: number, rules: string[]): Promise<Outage[]> {
  const { seenAt, expectedBy, outages, missingRules = [] } = await currentUptime(services);
  const now = services.clock.now();
  const failingSince = services.writeOutage?.since;
  const unended = [
    ...(failingSince === undefined ? [] : [{ from: failingSince }]),
    ...(since <= expectedBy && expectedBy < now ? [{ from: seenAt }] : []),
    ...missingRules.filter(({ from }) => since <= from),
  ];
  return [...outages, ...unended.map((outage): Outage => ({ ...outage, to: now }))]
    .filter((outage) => outage.to > since && (outage.rules === undefined || rules.includes(outage.rules)))
    .sort((one, other) => one.from - other.from);
}

/** A copy is good until its `expectedBy`, since no other process can find an outage before then. */
async function currentUptime(services: Recorder): Promise<Uptime> {
  const { cache, clock, keyedMutex } = services;
  function cached(): Uptime | undefined {
    const copy = cache.get<Uptime>(UPTIME_KEY.pk);
    return copy && clock.now() <= copy.expectedBy ? copy : undefined;
  }
  return (
    cached() ?? keyedMutex.run(UPTIME_KEY.pk, async () => cached() ?? remember(services, await readUptime(services)))
  );
}

function changeUptime(services: Recorder, change: (stored: Uptime, now: number) => Uptime): Promise<Uptime> {
  async function attempt(): Promise<Uptime | undefined> {
    const stored = await readUptime(services);
    const changed = change(stored, services.clock.now());
    if (changed === stored) return stored;
    const next = { ...changed, version: stored.version + 1, outages: trimmed(changed.outages) };
    return (await services.table.replace(next)) ? remember(services, next) : undefined;
  }
  return services.keyedMutex.run(UPTIME_KEY.pk, () => retryOnConflict(attempt));
}

/** Before its first heartbeat, a deployment counts as up. */
async function readUptime({ table, clock }: Recorder): Promise<Uptime> {
  const stored = await table.get<Uptime>(UPTIME_KEY);
  return stored ?? { ...UPTIME_KEY, version: 0, seenAt: clock.now(), expectedBy: clock.now() + MINUTE, outages: [] };
}

function remember({ cache }: Needs<'cache'>, uptime: Uptime): Uptime {
  return cache.set(UPTIME_KEY.pk, uptime, 1000);
}

/** Keeps the latest outages, and the longest of the rest, so that a run of restarts cannot push out a long one. */
function trimmed(outages: Outage[]): Outage[] {
  const longestFirst = outages.slice(0, -OUTAGES_KEPT / 2).sort((a, b) => b.to - b.from - (a.to - a.from));
  return [...longestFirst.slice(0, OUTAGES_KEPT / 2), ...outages.slice(-OUTAGES_KEPT / 2)];
}
