import type { Trigger } from '../../../core/engine/record.ts';
import { MINUTE } from '../../platform/clock.ts';
import type { Match } from '../record/match.ts';
import type { Ballot } from './ballot.ts';
import {
  awaitsOnlyTimedOutSeats,
  closingDeadline,
  hasRunOut,
  isComplete,
  nextAlarm,
  withClockRunning,
  withReminder,
} from './deadline.ts';
import { enqueueNotice } from './outbox.ts';
import type { StartedSnapshot } from './snapshot.ts';

/** How long a host may take to hand over a mail that has arrived. On AWS it passes through SES, SNS and SQS. */
export const MAIL_HOLD = MINUTE;

/** Makes the moves final, but for mail that has arrived already. The ballot then stays due until its turn is resolved. */
export function close(ballot: Ballot, trigger: Trigger, now: number, deadline = closingDeadline(ballot, now)): Ballot {
  const heldUntil = ballot.takesMail && trigger === 'deadline' ? now + MAIL_HOLD : undefined;
  return { ...ballot, phase: 'closed', closing: { trigger, at: now, deadline, heldUntil } };
}

/** Call this after every change to an open ballot, so that a complete turn does not wait for its deadline. */
export function closeIfComplete(match: Match, ballot: Ballot, now: number): Ballot {
  if (isComplete(match, ballot)) return close(ballot, 'ready', now);
  return awaitsOnlyTimedOutSeats(ballot, now) ? close(ballot, 'deadline', now) : ballot;
}

export function resume(snapshot: StartedSnapshot, now: number): Ballot {
  const { ballot } = snapshot;
  if (!ballot.pause) return ballot;
  const votes = ballot.votes?.filter(({ kind }) => kind !== 'resume');
  return enqueueNotice({ ...withClockRunning(snapshot, now), votes }, { type: 'match.resumed' }, now);
}

/** Applies what time alone causes: the deadline, the end of a hold or a pause, a reminder, or the start of overtime. */
export function tick(snapshot: StartedSnapshot, now: number): Ballot {
  const { match, ballot } = snapshot;
  const { closing } = ballot;
  if (closing?.heldUntil && now >= closing.heldUntil)
    return { ...ballot, closing: { ...closing, heldUntil: undefined } };
  if (ballot.phase !== 'open') return ballot;
  if (!ballot.pause && hasRunOut(ballot, now)) return close(ballot, 'deadline', now, closingDeadline(ballot));
  const alarm = nextAlarm(ballot);
  if (now < alarm.at) return ballot;
  if (alarm.kind === 'resume') return closeIfComplete(match, resume(snapshot, now), now);
  if (alarm.kind === 'remind')
    return enqueueNotice({ ...ballot, remindBefore: undefined }, { type: 'turn.reminder' }, now);
  const overtime: Ballot = { ...ballot, overtime: true };
  return ballot.notify ? withReminder(overtime, now) : overtime;
}
