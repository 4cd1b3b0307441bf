import { isRetryable } from './error.ts';
import type { Feed } from './feed.ts';
import { isOver } from './match-state.ts';
import { backoff, sleep } from './time.ts';
import type { Match, Turn, Update } from './types.ts';

interface WatchContext {
  feed: Feed;
  turn(n: number): Promise<Turn>;
  /** Sends pushes to the feed. Returns a function that stops them. */
  listen(): () => void;
  followAfter?: Promise<unknown>;
  signal?: AbortSignal;
  onConnection?(connected: boolean): void;
}

/** A loop this idle may have been abandoned, so its socket is released to let the process exit. */
const IDLE_TIMEOUT = 10_000;

export async function* updatesOf(context: WatchContext): AsyncGenerator<Update, void> {
  const { feed, signal } = context;
  let seen: Match | undefined;
  let stopListening: (() => void) | undefined;
  let idleTimer: ReturnType<typeof setTimeout> | undefined;

  function listen(): void {
    if (seen && !feed.isDeferred) stopListening ??= context.listen();
  }
  function releaseSocket(): void {
    stopListening?.();
    stopListening = undefined;
    feed.onLive(false);
  }
  function stop(): void {
    clearTimeout(idleTimer);
    releaseSocket();
    feed.stop();
  }

  if (context.followAfter) feed.deferUntil(context.followAfter);
  signal?.addEventListener('abort', stop);
  try {
    for (;;) {
      const update = await nextUpdate(context, seen, listen);
      if (!update) return;
      const { newTurns, ...match } = update;
      seen = match;
      if (isOver(match)) stop();
      if (stopListening) idleTimer = setTimeout(releaseSocket, IDLE_TIMEOUT);
      // A copy, since the caller may change it, and later updates are made from this one.
      yield JSON.parse(JSON.stringify(update));
      clearTimeout(idleTimer);
      if (isOver(match) || signal?.aborted) return;
    }
  } finally {
    signal?.removeEventListener('abort', stop);
    stop();
  }
}

/** Waits for the next change, retrying through any outage. Returns undefined once the signal has aborted. */
async function nextUpdate(
  context: WatchContext,
  seen: Match | undefined,
  listen: () => void,
): Promise<Update | undefined> {
  const { feed, signal } = context;
  let failures = 0;
  while (!signal?.aborted) {
    try {
      listen();
      const match = await feed.next();
      const hasChanged = match && JSON.stringify(match) !== JSON.stringify(seen);
      const newTurns = hasChanged && seen ? await turnsBetween(context, seen, match) : [];
      if (signal?.aborted) break;
      if (failures > 0) context.onConnection?.(true);
      failures = 0;
      if (hasChanged) return { ...match, newTurns };
    } catch (error) {
      if (signal?.aborted) break;
      if (!isRetryable(error)) throw error;
      if (failures === 0) context.onConnection?.(false);
      await sleep(backoff(failures++, error.retryAfterSeconds), signal);
      if (!signal?.aborted) feed.readNow();
    }
  }
  return undefined;
}

async function turnsBetween(context: WatchContext, before: Match, { lastTurn, state }: Match): Promise<Turn[]> {
  const first = (before.lastTurn?.turn ?? -1) + 1;
  if (!lastTurn || state === null || lastTurn.turn < first) return [];
  const skipped: Turn[] = [];
  for (let n = first; n < lastTurn.turn; n++) skipped.push(await context.turn(n));
  return [...skipped, { ...lastTurn, state }];
}
