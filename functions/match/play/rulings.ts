import { jsonBytes, MAX_AMENDMENT_BYTES } from '../../../core/engine/limits.ts';
import { parseStrictly } from '../../../core/engine/parse.ts';
import { invalidField, invalidFields, problemKind } from '../../platform/problem.ts';
import type { Services } from '../../platform/services.ts';
import { type Ballot, isOver } from '../ballot/ballot.ts';
import { closeIfComplete, resume } from '../ballot/closure.ts';
import { nothingToRule, rulingLimit, withRuling } from '../ballot/rulings.ts';
import { rulingsIn, type StartedSnapshot } from '../ballot/snapshot.ts';
import type { Match } from '../record/match.ts';
import { matchNotFound, matchNotStarted, matchOver, matchStalled, notMaster, turnHeld } from '../record/problems.ts';
import { deletionTime } from '../record/retention.ts';
import { askRules } from '../record/rules.ts';
import { type NewRuling, type Ruling, rulingKey } from '../record/rulings.ts';
import { requireOpen } from './seats.ts';
import { changeBallot, readSnapshot, settle } from './settle.ts';

const noAmendments = problemKind(
  409,
  'no-amendments',
  'The rules of this match take no amendments. Make another ruling.',
);

export const RULING_ERRORS = [
  matchNotFound,
  notMaster,
  matchNotStarted,
  matchOver,
  matchStalled,
  turnHeld,
  noAmendments,
  nothingToRule,
  rulingLimit,
];

/** Idempotent: a repeat with the same `id` changes nothing. The caller has checked that the ruling is the master's. */
export async function makeRuling(
  services: Services,
  match: Match,
  id: string,
  request: NewRuling,
): Promise<StartedSnapshot> {
  if (match.phase === 'cancelled') throw matchOver();
  if (match.phase === 'waiting') throw matchNotStarted('Rulings are for a match in play. A lobby can be cancelled.');
  const ruling: Ruling = {
    ...request,
    ...rulingKey(match.id, id),
    id,
    at: services.clock.now(),
    note: request.note ?? undefined,
    amendment: request.type === 'amend' ? JSON.stringify(request.amendment) : undefined,
  };

  function rule(snapshot: StartedSnapshot, now: number): Ballot {
    const { ballot } = snapshot;
    if (rulingsIn(snapshot).some((entry) => entry.id === id)) return ballot;
    if (request.type !== 'abort' || isOver(ballot)) requireOpen(ballot);
    const amendment =
      request.type === 'amend' ? parseAmendment(services, snapshot.match, request.amendment) : undefined;
    return withRuling(snapshot, { ...ruling, amendment }, { now, deleteAt: deletionTime(services, now) });
  }

  // An abort needs no rules, so it also ends a match whose rules are missing.
  const read = request.type === 'abort' ? readSnapshot : settle;
  // A trial comes first, so that a ruling which is refused stores nothing.
  rule(await read(services, match), ruling.at);
  await services.table.create(ruling);
  return changeBallot(services, match, rule, read);
}

/** Returns it as JSON. It is not tried on the state, since a refusal would tell the master what is hidden. */
function parseAmendment(services: Services, match: Match, given: unknown): string {
  if (match.rated) throw noAmendments('A rated match takes no amendments.');
  return askRules(services, match, 'amendment', ({ schemas }) => {
    if (!schemas.amendment) throw noAmendments();
    const { value, errors } = parseStrictly(schemas.amendment, given, ['amendment']);
    if (errors) throw invalidFields(errors);
    if (jsonBytes(value) <= MAX_AMENDMENT_BYTES) return JSON.stringify(value);
    throw invalidField('amendment', `Expected at most ${MAX_AMENDMENT_BYTES} bytes of JSON`);
  });
}

/** For a master who is deleted or banned, since the players cannot end the master's pause. */
export async function endMasterPause(services: Services, match: Match): Promise<void> {
  await changeBallot(services, match, (snapshot, now) =>
    snapshot.ballot.phase === 'open' && snapshot.ballot.pause?.by === 'master'
      ? closeIfComplete(snapshot.match, resume(snapshot, now), now)
      : snapshot.ballot,
  );
}
