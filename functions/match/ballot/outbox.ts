import { backoff, MINUTE } from '../../platform/clock.ts';
import type { Ballot, NoticeType, Owed } from './ballot.ts';
import { withReminder } from './deadline.ts';

/** A new notice drops the unsent ones of its own topic, which keeps the ballot small. */
function topicOf({ type, vote }: Pick<Owed, 'type' | 'vote'>): string {
  return type === 'match.resumed' ? 'match.paused' : `${type}${vote?.kind ?? ''}`;
}

/** Owes players a notification, if anyone may be listening. */
export function announce(ballot: Ballot, type: NoticeType, now: number, about?: Pick<Owed, 'vote' | 'once'>): Ballot {
  return ballot.notify ? owe(ballot, { type, at: now, ...about }) : ballot;
}

/** For when someone starts to listen in the middle of a turn. */
export function startNotifying(ballot: Ballot, now: number): Ballot {
  if (ballot.notify || ballot.phase !== 'open') return ballot;
  return withReminder({ ...ballot, notify: true }, now);
}

export function owe(ballot: Ballot, work: Omit<Owed, 'id'>): Ballot {
  const kept = ballot.owed?.filter((other) => topicOf(other) !== topicOf(work)) ?? [];
  // Only one write is ever made from a given version, so this id is never used twice.
  return { ...ballot, owed: [...kept, { ...work, id: `${work.type}.${ballot.version}` }] };
}

/** Strikes off the work that is done, and backs off if some failed. */
export function strikeOff(ballot: Ballot, done: readonly string[], failed: boolean, now: number): Ballot {
  const left = ballot.owed?.filter(({ id }) => !done.includes(id)) ?? [];
  if (left.length === 0) return ballot.owed ? { ...ballot, owed: undefined, owedRetry: undefined } : ballot;
  if (!failed && left.length === ballot.owed?.length) return ballot;
  const failures = (ballot.owedRetry?.failures ?? 0) + 1;
  return {
    ...ballot,
    owed: left,
    owedRetry: failed ? { failures, at: now + backoff(failures, 15 * MINUTE) } : undefined,
  };
}
