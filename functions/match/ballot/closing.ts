import type { Trigger } from '../../../core/engine/record.ts';
import type { Match } from '../record/match.ts';
import type { Ballot } from './ballot.ts';
import { announce } from './owed.ts';

/** Fixes the moves. The ballot is then due until its turn is resolved. */
export function close(ballot: Ballot, trigger: Trigger, now: number): Ballot {
  return { ...ballot, phase: 'closed', closing: { trigger, at: now } };
}

/** Every change to an open ballot ends here, so that a complete turn never sleeps until its deadline. */
export function closeIfComplete(match: Match, ballot: Ballot, now: number): Ballot {
  if (ballot.phase !== 'open' || ballot.pause) return ballot;
  const noHumanMoves = Object.keys(ballot.moves).length === 0;
  const allReady = match.resolve === 'when-ready' && ballot.awaited.length === 0;
  return noHumanMoves || allReady ? close(ballot, 'ready', now) : ballot;
}

/** Gives the turn back the time that it had left when it was paused. */
export function resume(ballot: Ballot, now: number): Ballot {
  if (!ballot.pause) return ballot;
  const { since, until } = ballot.pause;
  const resumed: Ballot = {
    ...ballot,
    pause: undefined,
    pausedFor: (ballot.pausedFor ?? 0) + Math.min(now, until) - since,
    deadline: now + ballot.deadline - until,
    votes: ballot.votes?.filter(({ kind }) => kind !== 'resume'),
  };
  return announce(resumed, 'match.resumed', now);
}

/** What the passing of time alone does to a ballot. */
export function tick(match: Match, ballot: Ballot, now: number): Ballot {
  if (ballot.phase !== 'open') return ballot;
  if (ballot.pause) return now >= ballot.pause.until ? closeIfComplete(match, resume(ballot, now), now) : ballot;
  if (now >= ballot.deadline) return close(ballot, 'deadline', now);
  if (ballot.remindBefore === undefined || now < ballot.deadline - ballot.remindBefore) return ballot;
  return announce({ ...ballot, remindBefore: undefined }, 'turn.reminder', now);
}
