import { whyUnsound } from '../../../core/engine/soundness.ts';
import { errorFields } from '../../platform/log.ts';
import type { Services } from '../../platform/services.ts';
import { advance, stall } from '../ballot/advancing.ts';
import type { Ballot } from '../ballot/ballot.ts';
import type { StartedSnapshot } from '../ballot/snapshot.ts';
import { writeBallot } from '../ballot/storing.ts';
import { deletionTime } from '../record/retention.ts';
import { rulesOf } from '../record/rules.ts';
import type { PackedTurn } from '../record/turns.ts';
import { findTurn, recordTurn, type Turn } from '../record/turns.ts';
import { adjudicate } from './adjudicate.ts';
import { hasAudience } from './audience.ts';

/**
 * Takes a closed ballot to the next turn: runs the rules, puts the turn if absent, and advances the ballot.
 * Anyone may do so, at any time, any number of times. Undefined means that someone else changed the ballot first.
 */
export async function resolveTurn(services: Services, snapshot: StartedSnapshot): Promise<Ballot | undefined> {
  const { clock, log } = services;
  const { match, ballot } = snapshot;
  const turn = await playAndRecord(services, snapshot);
  if (!turn) {
    log.metric('StalledMatches', 1);
    return writeBallot(services, ballot, stall(ballot, clock.now()));
  }

  const notify = await hasAudience(services, snapshot);
  const now = clock.now();
  const next = await writeBallot(
    services,
    ballot,
    advance(match, ballot, turn, { now, notify, deleteAt: deletionTime(services, now) }),
  );
  if (next) log.metric('TurnsResolved', 1);
  if (next && turn.trigger === 'deadline' && !ballot.stall) log.metric('DeadlineLag', now - ballot.deadline);
  return next;
}

/** Undefined if the rules fail, and nobody with other code has recorded a sound turn. */
async function playAndRecord(services: Services, snapshot: StartedSnapshot): Promise<Turn | undefined> {
  const { match, ballot } = snapshot;
  const game = rulesOf(services, match);
  let packed: PackedTurn | undefined;
  try {
    packed = adjudicate(game, snapshot, services.clock.now());
  } catch (error) {
    const where = { matchId: match.id, turn: ballot.turn, game: match.game, rulesVersion: match.rulesVersion };
    services.log.error('The rules threw, so the match is stalled', { ...where, ...errorFields(error) });
  }
  const turn = await (packed ? recordTurn(services, match.id, packed) : findTurn(services, match.id, ballot.turn));
  // Version 0.1 stored whatever the rules returned.
  return turn && (turn === packed?.turn || !whyUnsound(game, match.seats, turn)) ? turn : undefined;
}
