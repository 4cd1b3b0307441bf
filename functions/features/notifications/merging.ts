import { take } from '../../platform/collect.ts';
import { errorFields } from '../../platform/log.ts';
import { retryOnConflict } from '../../platform/retry.ts';
import type { Services } from '../../platform/services.ts';
import {
  type ChannelNotice,
  type Delivery,
  deliveryKey,
  type MergedNotice,
  tombstone,
} from './deliveries/deliveries.ts';
import { reported } from './deliveries/log.ts';
import { turnMailNeed, waitingListOf } from './mail/turn-mail.ts';
import { findWanted } from './send.ts';

// The first of a channel's waiting turn mails to fall due takes the others along. The write that claims it also copies
// their notices, and only then is each of them ended as `merged`. So a crash at any write leaves every notice with
// exactly one delivery that will send it, and a retry is the same mail, under the same Message-ID.

/** Each match brings its report, and mail programs cut a long mail short. */
const MOST_MATCHES = 10;

/** The list also has the turns that their player has seen or moved in. */
const MOST_READ = 5 * MOST_MATCHES;

type Waiting = Delivery & { errand: ChannelNotice };

function isWaiting(delivery: Delivery | undefined): delivery is Waiting {
  const { errand, list } = delivery ?? {};
  return errand?.kind === 'notice' && list === waitingListOf(errand.playerId, errand.channelId);
}

/** Stores a delivery's lease, and merges into it what it can take along. Undefined if another process has the lease. */
export async function claim(services: Services, leased: Delivery): Promise<Delivery | undefined> {
  const store = async (claimed: Delivery): Promise<Delivery | undefined> =>
    (await services.table.replace(claimed)) ? withMergesDone(services, claimed) : undefined;
  if (!isWaiting(leased)) return store(leased);
  const list = waitingListOf(leased.errand.playerId, leased.errand.channelId);
  // After a backlog, a process has several of a player's deliveries at once.
  return services.keyedMutex.run(list, async () => {
    const others = await othersToMerge(services, leased, list);
    const errand = { ...leased.errand, merged: others.length > 0 ? others : undefined };
    return store({ ...leased, errand, list: undefined, listKey: undefined });
  });
}

async function othersToMerge(services: Services, first: Waiting, list: string): Promise<MergedNotice[]> {
  const { table } = services;
  const rows = (await take(table.listed(list, { pageSize: MOST_READ }), MOST_READ)).filter(({ pk }) => pk !== first.pk);
  if (rows.length === 0 || !(await mayBeShared(services, first))) return [];
  const others: MergedNotice[] = [];
  for (const row of rows) {
    const other = await table.get<Delivery>(row);
    if (isWaiting(other) && (await mayBeShared(services, other)))
      others.push({ id: other.id, notice: other.errand.notice });
    if (others.length === MOST_MATCHES - 1) break;
  }
  return others;
}

/** A match that cannot be read is left to its own delivery, so that it holds up no other match's mail. */
async function mayBeShared(services: Services, { id, errand }: Waiting): Promise<boolean> {
  try {
    const wanted = await findWanted(services, errand);
    return !!wanted && (await turnMailNeed(services, wanted.channel, errand.notice, wanted.snapshot)) === 'shared';
  } catch (error) {
    services.log.info('A mail was left out of a merged one', { deliveryId: id, ...errorFields(error) });
    return false;
  }
}

/** Ends the deliveries whose notices `claimed` has copied, and drops the copy of any that went its own way. Idempotent. */
async function withMergesDone(services: Services, claimed: Delivery): Promise<Delivery> {
  const { errand } = claimed;
  if (errand?.kind !== 'notice' || !errand.merged) return claimed;
  const merged: MergedNotice[] = [];
  for (const other of errand.merged) if (await endAsMerged(services, other.id, claimed.id)) merged.push(other);
  return { ...claimed, errand: { ...errand, merged: merged.length > 0 ? merged : undefined } };
}

function endAsMerged({ table, clock }: Services, id: string, mergedInto: string): Promise<boolean> {
  return retryOnConflict(async () => {
    const other = await table.get<Delivery>(deliveryKey(id));
    if (!isWaiting(other)) return other?.report?.mergedInto === mergedInto;
    const ended = { ...other, ...tombstone(clock.now()), version: other.version + 1 };
    const report = reported(ended, other.errand, { status: 'merged', mergedInto, at: clock.now() });
    return (await table.replace<Delivery>({ ...ended, ...report })) || undefined;
  });
}
