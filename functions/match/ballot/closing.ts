import type { Trigger } from '../../../core/engine/record.ts';
import type { Match } from '../record/match.ts';
import type { Ballot } from './ballot.ts';
import { hasRunOut, isComplete, nextAlarm, withClockRunning } from './deadline.ts';
import { announce } from './owed.ts';

/** Fixes the moves. The ballot is then due until its turn is resolved. */
export function close(ballot: Ballot, trigger: Trigger, now: number): Ballot {
  return { ...ballot, phase: 'closed', closing: { trigger, at: now } };
}

/** Every change to an open ballot ends here, so that a complete turn never sleeps until its deadline. */
export function closeIfComplete(match: Match, ballot: Ballot, now: number): Ballot {
  return isComplete(match, ballot) ? close(ballot, 'ready', now) : ballot;
}

export function resume(ballot: Ballot, now: number): Ballot {
  if (!ballot.pause) return ballot;
  const votes = ballot.votes?.filter(({ kind }) => kind !== 'resume');
  return announce({ ...withClockRunning(ballot, now), votes }, 'match.resumed', now);
}

/** What the passing of time alone does to a ballot. */
export function tick(match: Match, ballot: Ballot, now: number): Ballot {
  if (ballot.phase !== 'open') return ballot;
  if (!ballot.pause && hasRunOut(ballot, now)) return close(ballot, 'deadline', now);
  const alarm = nextAlarm(ballot);
  if (now < alarm.at) return ballot;
  if (alarm.kind === 'resume') return closeIfComplete(match, resume(ballot, now), now);
  return announce({ ...ballot, remindBefore: undefined }, 'turn.reminder', now);
}
