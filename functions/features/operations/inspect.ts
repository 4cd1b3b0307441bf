import { z } from 'zod';
import { timeSchema } from '../../http/schemas.ts';
import { isReady, isVacant } from '../../match/ballot/ballot.ts';
import { peekAt } from '../../match/ballot/current-match.ts';
import { runningDeadline } from '../../match/ballot/deadline.ts';
import { STATUSES, statusOf } from '../../match/ballot/snapshot.ts';
import { snapshotFrom } from '../../match/play/settle.ts';
import { missesOf } from '../../match/record/current.ts';
import { loadMatch, masterOf, NOBODY } from '../../match/record/match.ts';
import { isoOrNull } from '../../platform/clock.ts';
import type { Services } from '../../platform/services.ts';
import { namedPlayer } from '../../players/named-player.ts';

const personSchema = z.object({ id: z.string().nullable(), name: z.string().nullable() });
export type Person = z.infer<typeof personSchema>;

/** A match as its operator sees it. It has no seed, state or move, so it is safe to paste into a ticket. */
export const inspectionSchema = z
  .object({
    id: z.string(),
    game: z.string(),
    title: z.string().nullable(),
    rulesVersion: z.int(),
    status: z.enum([...STATUSES, 'starting']),
    turn: z.int(),
    deadline: timeSchema.nullable(),
    dueAt: timeSchema.nullable().describe('When the resolver must next look at it'),
    failures: z.int().describe('How often in a row the rules have thrown'),
    owed: z.array(z.string()).describe('The types of the tasks that are still in its outbox'),
    anonymous: z.boolean().describe('Its players do not know who has which seat'),
    bots: z.int(),
    gameMaster: personSchema.nullable().describe('Its `id` is null if the master is your backend'),
    players: z
      .array(personSchema.extend({ seat: z.int(), ready: z.boolean(), vacant: z.boolean(), missedTurns: z.int() }))
      .describe('A seat that nobody has held yet has no `id`. In a secret turn, none is `ready`'),
  })
  .meta({ id: 'Inspection' });
export type Inspection = z.infer<typeof inspectionSchema>;

/** Unlike a request, it writes nothing and needs none of the match's rules. */
export async function inspectMatch(services: Services, matchId: string): Promise<Inspection> {
  const stored = await peekAt(services, await loadMatch(services, matchId));
  // Players' deadlines allow for outages that the stored ballot does not count yet.
  const { match, ballot, last } = stored.ballot ? await snapshotFrom(services, stored.match, stored.ballot) : stored;
  async function personOf(id = NOBODY): Promise<Person> {
    return id === NOBODY ? { id: null, name: null } : namedPlayer(services, id);
  }
  const dueAt = (ballot ?? match).dueAt;
  const players = match.playerIds.map(async (id, seat) => ({
    seat,
    ...(await personOf(id)),
    ready: ballot !== undefined && !ballot.secret && isReady(ballot, seat),
    vacant: isVacant(ballot, seat),
    missedTurns: missesOf(match, last, seat),
  }));
  return {
    id: match.id,
    game: match.game,
    title: match.title ?? null,
    rulesVersion: match.rulesVersion,
    status: match.phase === 'started' && !ballot ? 'starting' : statusOf({ match, ballot }),
    turn: ballot?.turn ?? 0,
    deadline: isoOrNull(runningDeadline(ballot)),
    dueAt: isoOrNull(dueAt),
    failures: ballot?.stall?.failures ?? 0,
    owed: ballot?.owed?.map(({ type }) => type) ?? [],
    anonymous: match.anonymous ?? false,
    bots: match.bots,
    gameMaster: match.gameMaster ? await personOf(masterOf(match)) : null,
    players: await Promise.all(players),
  };
}
