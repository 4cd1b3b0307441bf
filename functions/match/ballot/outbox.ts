import { backoff, MINUTE } from '../../platform/clock.ts';
import { idFrom } from '../../platform/ids.ts';
import type { Ballot, NoticeTask, Task } from './ballot.ts';
import { withReminder } from './deadline.ts';

export function enqueue(ballot: Ballot, task: Task, now: number): Ballot {
  const kept = ballot.owed?.filter((other) => topicOf(other) !== topicOf(task)) ?? [];
  // Mail and webhooks carry a hash of the id, so it holds only public facts. `version` would count the secret moves.
  const id = idFrom(JSON.stringify(task), ballot.turn, ballot.deadline, now);
  return { ...ballot, owed: [...kept, { ...task, id, at: now }] };
}

/** Does nothing if nobody is listening to the match. */
export function enqueueNotice(ballot: Ballot, notice: NoticeTask, now: number): Ballot {
  return ballot.notify ? enqueue(ballot, notice, now) : ballot;
}

/** A new task replaces any waiting one with the same topic, which keeps the ballot small. */
function topicOf(task: Task): string {
  if (task.type === 'vote.called') return `${task.type} ${task.vote.kind}`;
  if (outlastsTurn(task)) return JSON.stringify({ ...task, id: undefined, at: undefined, byRuling: undefined });
  return task.type === 'match.resumed' ? 'match.paused' : task.type;
}

/** Whether the task is still news after its turn has resolved. */
export function outlastsTurn({ type }: Task): boolean {
  return type === 'seat.vacant' || type === 'seat.taken' || type === 'ruling.made' || type === 'attendance';
}

/** Turns notices on for a turn that opened while nobody was listening. */
export function startNotifying(ballot: Ballot, now: number): Ballot {
  if (ballot.notify || ballot.phase !== 'open') return ballot;
  return withReminder({ ...ballot, notify: true }, now);
}

/** Removes the tasks that are done. If any task failed, those that remain are retried with backoff. */
export function dequeue(ballot: Ballot, doneIds: readonly string[], failed: boolean, now: number): Ballot {
  const left = ballot.owed?.filter(({ id }) => !doneIds.includes(id)) ?? [];
  if (left.length === 0) return ballot.owed ? { ...ballot, owed: undefined, owedRetry: undefined } : ballot;
  if (!failed && left.length === ballot.owed?.length) return ballot;
  const failures = (ballot.owedRetry?.failures ?? 0) + 1;
  return {
    ...ballot,
    owed: left,
    owedRetry: failed ? { failures, at: now + backoff(failures, 15 * MINUTE) } : undefined,
  };
}
