import { DAY, SECOND } from '../../../platform/clock.ts';
import { take } from '../../../platform/collect.ts';
import { sortable } from '../../../platform/ids.ts';
import type { Needs } from '../../../platform/services.ts';
import type { Item, Key } from '../../../store/store.ts';
import type { Delivery, DeliveryReport, OutgoingMessage } from './deliveries.ts';

// For support: what became of each delivery. The write that ends an attempt stores a report in the delivery, and puts
// a notice on its player's list. One that fails for a reason which the operator can mend also gets a pointer.

/** Counted from the turn's deadline, after which a player who missed it will ask why. */
const NOTICE_LOG_LIFE = 30 * DAY;

/** Longer than a delivery is retried. */
const FAILURE_LIFE = 7 * DAY;

/** How long a delivery that was given up still needs attention. */
const GIVEN_UP_SHOWN = DAY;

/** After a long outage the list is long, and most of it may no longer be shown. */
const MOST_READ = 500;

const FAILING = 'failing-deliveries';

export type ReportedDelivery = Delivery & { report: DeliveryReport };

function noticesOf(playerId: string): string {
  return `notices#${playerId}`;
}

/** The fields to store with the outcome of an attempt. */
export function reported(
  { id, dueAt, report: before }: Pick<Delivery, 'id' | 'dueAt' | 'report'>,
  message: OutgoingMessage,
  attempt: Pick<DeliveryReport, 'status' | 'at' | 'reason' | 'mergedInto'>,
): Partial<Delivery> {
  // A message that failed until it was no longer news has failed.
  const reason = attempt.status === 'skipped' ? before?.reason : undefined;
  const outcome = reason === undefined ? attempt : { ...attempt, status: 'failed' as const, reason };
  if (!('notice' in message)) return { report: { ...outcome, type: message.kind, channel: 'email' } };
  const { type, matchId, turn, deadline } = message.notice;
  const channel = message.kind === 'relay' ? 'deployment-webhook' : message.channelType;
  return {
    report: { ...outcome, type, channel, matchId, turn },
    list: noticesOf(message.playerId),
    // A notice of chat is in no turn's trace. It would show who whispers, and who is in a room that the game hides.
    listKey: `${matchId}#${type === 'chat.posted' ? 'chat' : turn}#${id}`,
    ttl: dueAt === undefined ? Math.ceil((Math.max(outcome.at, deadline) + NOTICE_LOG_LIFE) / SECOND) : undefined,
  };
}

/** The notices that have been attempted for a player: all of them, or those of one turn. `after` is a `listKey`. */
export async function* noticesSentTo(
  { table }: Needs<'table'>,
  playerId: string,
  about?: { matchId: string; turn: number },
  after?: string,
): AsyncGenerator<ReportedDelivery> {
  const prefix = about && `${about.matchId}#${about.turn}#`;
  for await (const row of table.listed(noticesOf(playerId), { after: after ?? prefix, pageSize: 100 })) {
    if (prefix && !row.listKey.startsWith(prefix)) return;
    const delivery = await table.get<Delivery>(row);
    if (delivery?.report) yield { ...delivery, report: delivery.report };
  }
}

export async function eraseNoticeLog({ table }: Needs<'table'>, playerId: string): Promise<void> {
  for await (const row of table.listed(noticesOf(playerId))) await table.delete(row);
}

function failureKey({ pk }: Key): Key {
  return { pk, sk: 'failure' };
}

/** Idempotent. */
export async function listAsFailing({ table, clock }: Needs<'table' | 'clock'>, delivery: Delivery): Promise<void> {
  const listing = { list: FAILING, listKey: `${sortable(clock.now())}#${delivery.id}` };
  await table.create<Item>({
    ...failureKey(delivery),
    ...listing,
    ttl: Math.ceil((clock.now() + FAILURE_LIFE) / SECOND),
  });
}

export async function unlistAsFailing({ table }: Needs<'table'>, delivery: Delivery): Promise<void> {
  await table.delete(failureKey(delivery));
}

/** Those that are being retried or were lately given up, by their first failure, newest first. */
export async function* failingDeliveries({ table, clock }: Needs<'table' | 'clock'>): AsyncGenerator<ReportedDelivery> {
  for (const { pk } of await take(table.listed(FAILING, { descending: true, pageSize: MOST_READ }), MOST_READ)) {
    const delivery = await table.get<Delivery>({ pk, sk: 'delivery' });
    const { report } = delivery ?? {};
    const isRecent = report?.status === 'failed' && clock.now() < report.at + GIVEN_UP_SHOWN;
    if (delivery && report && (report.status === 'retrying' || isRecent)) yield { ...delivery, report };
  }
}
