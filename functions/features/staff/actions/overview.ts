import { z } from 'zod';
import { flag, pageQuery, timeSchema, wholeNumber } from '../../../http/schemas.ts';
import { DAY, isoOrNull, SECOND } from '../../../platform/clock.ts';
import { take } from '../../../platform/collect.ts';
import { dayOf, readFigures } from '../../../platform/daily-figures.ts';
import { invalidField } from '../../../platform/problem.ts';
import { lastHeartbeat, runningUntil } from '../../../platform/uptime.ts';
import { reportSchema } from '../../chat/moderation.ts';
import { failingDeliveries } from '../../notifications/deliveries/log.ts';
import { checkRules, RECENTLY, withMissingRules } from '../../operations/rules-check/check.ts';
import { findStuckWork, stuckWorkSchema } from '../../operations/stuck-work.ts';
import { idSchema, staffAction } from '../action.ts';
import { readAudit } from '../audit.ts';
import { deliveryViewSchema, presentDelivery } from '../delivery-view.ts';
import { pageOfReports } from './reports.ts';

/** How many open reports, and how many failing deliveries, the overview lists. */
const SHOWN = 50;

export const attentionSchema = stuckWorkSchema
  .extend({
    reports: z.array(reportSchema).describe(`The newest ${SHOWN} that are open`),
    hasMoreReports: z.boolean(),
    failingDeliveries: z
      .array(deliveryViewSchema)
      .describe(
        `The newest ${SHOWN} that are being retried, or were given up in the last day. None failed at its player's end`,
      ),
    hasMoreFailingDeliveries: z.boolean(),
    serverSeenAt: timeSchema.nullable().describe("The server's last heartbeat"),
    isServerUp: z.boolean().describe('False once it has stopped or missed a heartbeat. Every deadline then waits'),
  })
  .meta({ id: 'Attention' });
export type Attention = z.infer<typeof attentionSchema>;

export const listAttention = staffAction({
  name: 'list',
  input: z.strictObject({
    limit: wholeNumber(z.int().min(1).default(100)).describe('The most stalled matches, and overdue ones, to list'),
  }),
  async run(staff, { limit }): Promise<Attention> {
    const [stuck, reports, failing, seenAt, upUntil] = await Promise.all([
      findStuckWork(staff, limit),
      pageOfReports(staff, { status: 'open', limit: SHOWN }),
      take(failingDeliveries(staff), SHOWN + 1),
      lastHeartbeat(staff),
      runningUntil(staff),
    ]);
    return {
      ...stuck,
      reports: reports.items,
      hasMoreReports: reports.nextCursor !== null,
      failingDeliveries: failing.slice(0, SHOWN).map(presentDelivery),
      hasMoreFailingDeliveries: failing.length > SHOWN,
      serverSeenAt: isoOrNull(seenAt),
      isServerUp: upUntil !== undefined,
    };
  },
});

export const figuresSchema = z
  .object({
    from: z.iso.date(),
    to: z.iso.date().describe('Today. Days are in UTC'),
    items: z
      .array(
        z.object({
          day: z.iso.date(),
          game: z.string(),
          matches: z.int().describe('Those that started'),
          players: z
            .int()
            .describe('The people with a move in a turn that resolved, and was not secret. An estimate from 500 up'),
          turns: z.int().describe('Those that resolved'),
          missedTurns: z.int().describe('One for each person whom a deadline found with no move'),
        }),
      )
      .describe('By day, and then by game. There is none for a day on which a game was not played'),
  })
  .meta({ id: 'DailyFigures' });
export type Figures = z.infer<typeof figuresSchema>;

export const showFigures = staffAction({
  name: 'figures',
  input: z.strictObject({ days: wholeNumber(z.int().min(1).max(366).default(30)) }),
  async run(staff, { days }): Promise<Figures> {
    const now = staff.clock.now();
    const since = now - (days - 1) * DAY;
    return { from: dayOf(since), to: dayOf(now), items: await readFigures(staff, since) };
  },
});

export const listAudit = staffAction({
  name: 'audit',
  input: pageQuery.extend({
    playerId: idSchema.max(100).optional(),
    matchId: idSchema
      .max(100)
      .optional()
      .describe('Without `playerId`, it leaves out what was done to a message or its author'),
    lookups: flag.optional().describe('Also list who looked at a player, a report or a move'),
  }),
  run: readAudit,
});

/** Leaves time to answer within the 29 seconds of a request on AWS. */
const TIME_IN_A_REQUEST = 15 * SECOND;

export const checkStoredTurns = staffAction({
  name: 'check-rules',
  input: z.strictObject({
    turns: wholeNumber(z.int().min(1).default(10)).describe("How many of each match's latest turns to play again"),
    matches: wholeNumber(z.int().min(1).default(500)).describe('The most matches to check'),
    all: flag.optional().describe('Every turn of every match. Only for `turnseal admin`'),
    sinceSeconds: wholeNumber(z.int().min(1)).optional().describe('Only what was played in this time'),
  }),
  async run(staff, { turns, matches, all, sinceSeconds }) {
    const inRequest = staff.signature.via !== 'admin';
    if (all && inRequest)
      throw invalidField('all', 'Expected none, since it reads the whole table. Use turnseal admin');
    const [now, within] = [staff.clock.now(), sinceSeconds && sinceSeconds * SECOND];
    const limits = all
      ? { turns: Infinity, matches: Infinity, finishedWithin: within ?? now }
      : { turns, matches, finishedWithin: within ?? RECENTLY };
    const scope = {
      ...limits,
      since: () => now - (within ?? now),
      timeLimit: inRequest ? TIME_IN_A_REQUEST : undefined,
    };
    return withMissingRules(staff, await checkRules(staff, scope));
  },
});
