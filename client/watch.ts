import { isPassing } from './error.ts';
import type { Feed } from './feed.ts';
import { isOver } from './latest.ts';
import { backoff, sleep } from './time.ts';
import type { Match, Turn, Update } from './types.ts';

interface Watched {
  feed: Feed;
  turn(n: number): Promise<Turn>;
  /** Has pushes go to the feed, until the function that it returns is called. */
  listen(): () => void;
  signal?: AbortSignal;
  onConnection?(connected: boolean): void;
}

/** A loop that takes no update for this long may have been abandoned, and its socket must not keep a process alive. */
const LONGEST_ABSENCE = 10_000;

export async function* updatesOf(watched: Watched): AsyncGenerator<Update, void> {
  const { feed, signal } = watched;
  let seen: Match | undefined;
  let stopListening: (() => void) | undefined;
  let absence: ReturnType<typeof setTimeout> | undefined;

  function letGo(): void {
    stopListening?.();
    stopListening = undefined;
    feed.onLive(false);
  }
  function stop(): void {
    clearTimeout(absence);
    letGo();
    feed.stop();
  }

  signal?.addEventListener('abort', stop);
  try {
    for (;;) {
      const update = await nextUpdate(watched, seen);
      if (!update) return;
      const { newTurns, ...match } = update;
      seen = match;
      if (isOver(match)) stop();
      if (stopListening) absence = setTimeout(letGo, LONGEST_ABSENCE);
      // A copy, since the caller may change it, and later updates are made from this one.
      yield JSON.parse(JSON.stringify(update));
      clearTimeout(absence);
      if (isOver(match) || signal?.aborted) return;
      stopListening ??= watched.listen();
    }
  } finally {
    signal?.removeEventListener('abort', stop);
    stop();
  }
}

/** Outlasts any outage. Undefined once the signal has aborted. */
async function nextUpdate(watched: Watched, seen: Match | undefined): Promise<Update | undefined> {
  const { feed, signal } = watched;
  let failures = 0;
  while (!signal?.aborted) {
    try {
      const match = await feed.next();
      const isNews = match && JSON.stringify(match) !== JSON.stringify(seen);
      const newTurns = isNews && seen ? await turnsBetween(watched, seen, match) : [];
      if (signal?.aborted) break;
      if (failures > 0) watched.onConnection?.(true);
      failures = 0;
      if (isNews) return { ...match, newTurns };
    } catch (error) {
      if (signal?.aborted) break;
      if (!isPassing(error)) throw error;
      if (failures === 0) watched.onConnection?.(false);
      await sleep(backoff(failures++, error.retryAfterSeconds), signal);
      if (!signal?.aborted) feed.readNow();
    }
  }
  return undefined;
}

async function turnsBetween(watched: Watched, before: Match, { lastTurn, state }: Match): Promise<Turn[]> {
  const first = (before.lastTurn?.turn ?? -1) + 1;
  if (!lastTurn || state === null || lastTurn.turn < first) return [];
  const skipped: Turn[] = [];
  for (let n = first; n < lastTurn.turn; n++) skipped.push(await watched.turn(n));
  return [...skipped, { ...lastTurn, state }];
}
