import { z } from 'zod';
import { timeSchema } from '../../http/schemas.ts';
import { iso, isoOrNull } from '../../platform/clock.ts';
import { CHANNEL_TYPES, DELIVERY_STATUSES } from '../notifications/deliveries/deliveries.ts';
import type { ReportedDelivery } from '../notifications/deliveries/log.ts';

export const deliveryViewSchema = z
  .object({
    id: z.string().describe("The logs' `deliveryId`. It is also in a mail's Message-ID and a webhook's `webhook-id`"),
    type: z.string().describe('The type of a notice, or the kind of another mail, such as `sign-in`'),
    channel: z.enum([...CHANNEL_TYPES, 'deployment-webhook']).optional(),
    matchId: z.string().nullable(),
    turn: z.int().nullable(),
    status: z
      .enum(DELIVERY_STATUSES)
      .describe(
        '`sent` means that the next server took it. It is `skipped` if it was no longer news or no longer wanted, and `gone` if its receiver no longer exists. ' +
          "A turn's mail is `seen` if its player had seen the turn, and `merged` if it went in another match's mail",
      ),
    at: timeSchema.describe('When it was last attempted'),
    attempts: z.int(),
    reason: z.string().nullable().describe('Why it failed'),
    mergedInto: z.string().optional().describe('With `merged`: the id of the delivery that took it along'),
    nextAttemptAt: timeSchema.nullable(),
  })
  .meta({ id: 'Delivery' });
export type DeliveryView = z.infer<typeof deliveryViewSchema>;

export function presentDelivery({ id, attempts, throttles = 0, dueAt, report }: ReportedDelivery): DeliveryView {
  const { type, channel, matchId = null, turn = null, status, at, reason = null, mergedInto } = report;
  const tried = { at: iso(at), attempts: attempts + throttles, reason, nextAttemptAt: isoOrNull(dueAt) };
  return { id, type, channel, matchId, turn, status, mergedInto, ...tried };
}
