import type { ServerClock } from './time.ts';
import type { Match } from './types.ts';

/** A revision this old is forgotten, since the clock alone then gives a higher one. */
const REMEMBER_FOR = 60_000;

/**
 * Makes the revision for each edit of a move. It is the server's time in milliseconds, which is also the server's
 * default, so edits from several devices are ordered by when they were made. It is raised if needed to exceed the
 * stored revision and this client's last one.
 */
export function revisionCounter(clock: ServerClock): (match: Pick<Match, 'id' | 'turn' | 'you'>) => number {
  const latest = new Map<string, number>();
  return ({ id, turn, you }) => {
    const [key, now] = [`${id}/${turn}`, clock.now()];
    for (const [other, used] of latest) if (used < now - REMEMBER_FOR) latest.delete(other);
    const revision = Math.max(now, (you?.revision ?? 0) + 1, (latest.get(key) ?? 0) + 1);
    latest.set(key, revision);
    return revision;
  };
}
