import { advance, stall } from '../ballot/advancing.ts';
import type { Ballot, Situation } from '../ballot/ballot.ts';
import { writeBallot } from '../ballot/storing.ts';
import { settingOf } from '../record/match.ts';
import { deletionTime } from '../record/retention.ts';
import { findTurn, packTurn, recordTurn, type Turn, type TurnItem } from '../record/turns.ts';
import { hasAudience } from './audience.ts';
import { errorFields } from '../../platform/log.ts';
import type { Services } from '../../platform/services.ts';
import { adjudicate } from './adjudicate.ts';

/**
 * Takes a closed ballot to the next turn: runs the rules, puts the turn if absent, and advances the ballot.
 * Anyone may do so, at any time, any number of times. Undefined means that someone else changed the ballot first.
 */
export async function resolveTurn(services: Services, situation: Situation): Promise<Ballot | undefined> {
  const { clock, log } = services;
  const { match, ballot } = situation;
  const turn = await playAndRecord(services, situation);
  if (!turn) {
    log.metric('StalledMatches', 1);
    return writeBallot(services, stall(ballot, clock.now()));
  }

  const notify = await hasAudience(services, match);
  const now = clock.now();
  const next = await writeBallot(
    services,
    advance(match, ballot, turn, { now, notify, deleteAt: deletionTime(services, now) }),
  );
  if (next) log.metric('TurnsResolved', 1);
  if (next && turn.trigger === 'deadline' && !ballot.stall) log.metric('DeadlineLag', now - ballot.deadline);
  return next;
}

/** Undefined if the rules throw, and nobody with other code has recorded the turn. */
async function playAndRecord(services: Services, situation: Situation): Promise<Turn | undefined> {
  const { match, ballot } = situation;
  const setting = settingOf(services, match);
  let item: TurnItem;
  try {
    item = packTurn(match.id, adjudicate(setting, situation, services.clock.now()));
  } catch (error) {
    const where = { matchId: match.id, turn: ballot.turn, game: match.game, rulesVersion: match.rulesVersion };
    services.log.error('The rules threw, so the match is stalled', { ...where, ...errorFields(error) });
    return findTurn(services, match.id, ballot.turn);
  }
  return recordTurn(services, match.id, ballot.turn, item);
}
