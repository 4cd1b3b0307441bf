import { z } from 'zod';
import { timeSchema } from '../../http/schemas.ts';
import { namedPlayerSchema } from '../../players/named-player.ts';
import { deliveryViewSchema } from './delivery-view.ts';
import { deviceSchema } from './player-file.ts';

const waySchema = z.enum(['api', 'mail']).describe('`api` is any app, and `mail` is a reply to a mail');

const editSchema = z.object({
  at: timeSchema,
  type: z
    .enum(['move', 'draft', 'withdrawal', 'resignation', 'handover'])
    .describe('Each takes the place of the one before it. A resignation or a handover drops the sealed move'),
  way: waySchema,
  session: z
    .union([deviceSchema, z.null()])
    .describe('Null if it has ended. It is also not kept once the turn resolves, if no seat sent more than one edit'),
});

export const moveTraceSchema = z
  .object({
    matchId: z.string(),
    turn: z.int(),
    seat: z.int(),
    holders: z.array(namedPlayerSchema).describe('Who had the seat in this turn, in order'),
    summary: z.string().describe('The answer in a sentence or two, in English'),
    outcome: z
      .enum(['awaited', 'sealed', 'played', 'default', 'bot', 'unplayed', 'none', 'secret'])
      .describe(
        '`default` and `bot` say what was played in place of a move. `none` is for a seat that had nothing to decide. `secret` leaves the lists empty, unless you ask to `reveal`',
      ),
    move: z.unknown().describe('What was played. Null until the match has finished'),
    openedAt: timeSchema,
    deadline: timeSchema.nullable().describe('Null while the match is paused, and once it is cancelled'),
    closedAt: timeSchema.nullable(),
    closedBy: z.enum(['ready', 'deadline', 'resignation', 'draw', 'cancellation']).optional(),
    resolvedAt: timeSchema.nullable(),
    edits: z.array(editSchema).describe('What was accepted, oldest first'),
    mayLackEdits: z.boolean().describe('There were so many that the earliest may have been dropped'),
    refusals: z
      .array(z.object({ at: timeSchema, way: waySchema, reason: z.string(), explanation: z.string() }))
      .describe('The latest for each way and reason. They are kept for 30 days'),
    notices: z
      .array(deliveryViewSchema)
      .describe('Up to 100, oldest first, and none about chat. They are kept for 30 days past the deadline'),
  })
  .meta({ id: 'MoveTrace' });
export type MoveTrace = z.infer<typeof moveTraceSchema>;
