import pLimit from 'p-limit';
import { z } from 'zod';
import { MAX_SEATS, TURN_SECONDS } from '../../../../core/engine/limits.ts';
import { flag, wholeNumber } from '../../../http/schemas.ts';
import { readBallot } from '../../../match/ballot/ballot-store.ts';
import { peekAt } from '../../../match/ballot/current-match.ts';
import { statusOf } from '../../../match/ballot/snapshot.ts';
import { abortAnyMatch } from '../../../match/lobby/abort.ts';
import { postponeDeadline, retryMatch } from '../../../match/play/interventions.ts';
import { rulesNeededBy } from '../../../match/record/current.ts';
import { loadMatch } from '../../../match/record/match.ts';
import { matchOver } from '../../../match/record/problems.ts';
import { SECOND } from '../../../platform/clock.ts';
import { errorText } from '../../../platform/log.ts';
import { invalidField } from '../../../platform/problem.ts';
import { inspectMatch } from '../../operations/inspect.ts';
import { findStuckWork, matchesWithDeadlines } from '../../operations/stuck-work.ts';
import { idSchema, type Staff, staffAction } from '../action.ts';
import type { AuditSubject } from '../audit.ts';
import { traceMove } from '../move-trace.ts';

const onMatch = z.strictObject({ id: idSchema });

function aboutMatch({ id }: { id: string }): AuditSubject {
  return { matchId: id };
}

export const showMatch = staffAction({ name: 'show', input: onMatch, run: (staff, { id }) => inspectMatch(staff, id) });

export const trace = staffAction({
  name: 'trace',
  input: onMatch.extend({
    turn: wholeNumber(z.int().min(1).max(1_000_000_000)),
    seat: wholeNumber(
      z
        .int()
        .min(0)
        .max(MAX_SEATS - 1),
    ),
    reveal: flag
      .optional()
      .describe('Trace a secret turn of an unfinished match, which shows whether the seat had a move'),
  }),
  audit: 'lookup',
  about: aboutMatch,
  details: ({ id, ...where }) => where,
  run: (staff, { id, ...where }) => traceMove(staff, id, where),
});

export const abort = staffAction({
  name: 'abort',
  input: onMatch,
  audit: 'change',
  about: aboutMatch,
  async run(staff, { id }) {
    const snapshot = await abortAnyMatch(staff, id);
    if (statusOf(snapshot) === 'finished') throw matchOver('The match has finished, and keeps its result.');
    return snapshot;
  },
});

export const failuresSchema = z.array(z.object({ id: z.string(), error: z.string() }));
export type Failure = z.infer<typeof failuresSchema>[number];

/** A request on AWS is cut off after 29 seconds, and would not say which matches it had done. */
const MOST_IN_A_REQUEST = 500;

const onMatches = {
  audit: 'change',
  about: ({ matchIds }: { matchIds?: string[] }): AuditSubject =>
    matchIds?.length === 1 ? { matchId: matchIds[0] } : {},
  details: ({ matchIds, ...others }: { matchIds?: string[] }): object => ({
    ...others,
    matches: matchIds?.length ?? 'all',
    matchIds: matchIds?.length === 1 ? undefined : matchIds?.slice(0, 100),
  }),
  hasFailed: ({ failures }: { failures: Failure[] }): boolean => failures.length > 0,
} as const;

const matchIdsSchema = z.array(idSchema).min(1).optional();

export const retry = staffAction({
  ...onMatches,
  name: 'retry',
  input: z.strictObject({ matchIds: matchIdsSchema.describe('By default, every stalled match') }),
  async run(staff, { matchIds }): Promise<{ resumed: string[]; failures: Failure[] }> {
    const ids = matchIds ?? (await findStuckWork(staff)).stalled.map(({ id }) => id);
    const { done, failures } = await forEachMatch(staff, ids, async (id) => {
      const match = await loadMatch(staff, id);
      if (match.phase !== 'started') throw new Error('It has not started, so it has no turn to try again.');
      const current = await peekAt(staff, match);
      for (const { game, rulesVersion } of rulesNeededBy(current.match, current.last)) {
        if (staff.games.find(game, rulesVersion)) continue;
        const remedy = staff.signature.via === 'service' ? 'Deploy a games file' : 'Give --games FILE';
        throw new Error(`${remedy} with version ${rulesVersion} of ${game}.`);
      }
      const { ballot } = await retryMatch(staff, match);
      if (ballot.stall) throw new Error(`The rules threw again in turn ${ballot.turn}, so it is still stalled.`);
      return true;
    });
    return { resumed: done, failures };
  },
});

export const extend = staffAction({
  ...onMatches,
  name: 'extend',
  input: z.strictObject({
    seconds: z.int().min(1).max(TURN_SECONDS.max),
    matchIds: matchIdsSchema.describe('By default, every match that has an open turn'),
  }),
  async run(staff, { seconds, matchIds }): Promise<{ extended: string[]; failures: Failure[] }> {
    const { done, failures } = await forEachMatch(
      staff,
      matchIds ?? (await matchesWithDeadlines(staff)),
      async (id) => {
        const match = await loadMatch(staff, id);
        return (await readBallot(staff, id))?.phase === 'open' && postponeDeadline(staff, match, seconds * SECOND);
      },
    );
    return { extended: done, failures };
  },
});

/** A failure for one match does not stop the rest. `done` lists the ids for which `work` returned true. */
async function forEachMatch(
  { signature }: Staff,
  ids: string[],
  work: (id: string) => Promise<boolean>,
): Promise<{ done: string[]; failures: Failure[] }> {
  if (signature.via === 'service' && ids.length > MOST_IN_A_REQUEST) {
    const message = `Expected at most ${MOST_IN_A_REQUEST} matches, and there are ${ids.length}. turnseal admin takes any number`;
    throw invalidField('matchIds', message);
  }
  const done: string[] = [];
  const failures: Failure[] = [];
  await pLimit(16).map(new Set(ids), (id) =>
    work(id).then(
      (changed) => changed && done.push(id),
      (error: unknown) => failures.push({ id, error: errorText(error) }),
    ),
  );
  return { done, failures };
}
