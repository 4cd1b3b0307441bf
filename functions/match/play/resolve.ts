import { errorFields } from '../../platform/log.ts';
import type { Services } from '../../platform/services.ts';
import { advance, stall } from '../ballot/advancing.ts';
import type { Ballot } from '../ballot/ballot.ts';
import type { StartedSnapshot } from '../ballot/snapshot.ts';
import { writeBallot } from '../ballot/storing.ts';
import { scenarioOf } from '../record/match.ts';
import { deletionTime } from '../record/retention.ts';
import { findTurn, packTurn, recordTurn, type Turn, type TurnItem } from '../record/turns.ts';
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

/** Undefined if the rules throw, and nobody with other code has recorded the turn. */
async function playAndRecord(services: Services, snapshot: StartedSnapshot): Promise<Turn | undefined> {
  const { match, ballot } = snapshot;
  const scenario = scenarioOf(services, match);
  let item: TurnItem;
  try {
    item = packTurn(match.id, adjudicate(scenario, snapshot, services.clock.now()));
  } catch (error) {
    const where = { matchId: match.id, turn: ballot.turn, game: match.game, rulesVersion: match.rulesVersion };
    services.log.error('The rules threw, so the match is stalled', { ...where, ...errorFields(error) });
    return findTurn(services, match.id, ballot.turn);
  }
  return recordTurn(services, match.id, ballot.turn, item);
}
