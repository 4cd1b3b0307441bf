import { z } from 'zod';
import { timeSchema } from '../../http/schemas.ts';
import { iso } from '../../platform/clock.ts';
import { exportList, type FeatureExport } from '../../platform/export-parts.ts';
import { auditShownTo, SHOWN_ACTIONS } from './audit.ts';

const detailsSchema = z.object({
  reason: z.string().optional().describe('As you were shown it'),
  seconds: z.int().optional().describe('How long a ban or a mute was to last'),
  messageId: z.string().optional(),
});

const moderation = exportList({
  name: 'moderation',
  kinds: ['audit'],
  schema: z.object({
    action: z.enum(SHOWN_ACTIONS),
    at: timeSchema,
    matchId: z.string().optional(),
    ...detailsSchema.shape,
  }),
  async *steps(services, playerId, after) {
    for await (const entry of auditShownTo(services, playerId, after)) {
      const action = SHOWN_ACTIONS.find((name) => name === entry.action);
      if (!action || entry.outcome !== 'done' || !entry.listKey) continue;
      const { reason, seconds, messageId } = detailsSchema.parse(JSON.parse(entry.details ?? '{}'));
      const shown = { action, at: iso(entry.at), matchId: entry.matchId, reason, seconds, messageId };
      yield { position: entry.listKey, entries: [shown] };
    }
  },
});

export const staffExport: FeatureExport = {
  parts: [moderation],
  leftOut: { figures: 'Daily totals, which name nobody.' },
};
