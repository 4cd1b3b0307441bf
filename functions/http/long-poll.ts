import { SECOND } from '../platform/clock.ts';
import type { Needs } from '../platform/services.ts';

/** Stays below API Gateway's timeout of 30 seconds. */
export const MAX_WAIT_SECONDS = 25;

/** How soon a held request sees a change that another process made. */
const POLL = SECOND;

interface Hold<View> {
  matchId: string;
  seconds: number;
  /** Whether a move by another seat should trigger a new read. Otherwise only changes to the whole match do. */
  onMoves: boolean;
  /** Any of them ends the hold early: the caller has gone, or the server is stopping. */
  signals: (AbortSignal | undefined)[];
  read(): Promise<View>;
  shouldReturn(view: View): boolean;
}

/** Reads until `shouldReturn` accepts the view or the time is up, and returns the last view. */
export async function longPoll<View>({ clock, changes }: Needs<'clock' | 'changes'>, wait: Hold<View>): Promise<View> {
  const until = clock.now() + wait.seconds * SECOND;
  let changed = new AbortController();
  const interrupt = (): void => changed.abort();
  const onChange = (change: 'move' | 'match'): unknown => (change === 'match' || wait.onMoves) && interrupt();
  changes.on(wait.matchId, onChange);
  for (const signal of wait.signals) signal?.addEventListener('abort', interrupt);
  try {
    for (;;) {
      // Replace the controller before the read, so that a change during the read cancels the sleep below.
      changed = new AbortController();
      const view = await wait.read();
      const left = until - clock.now();
      if (wait.shouldReturn(view) || left <= 0 || wait.signals.some((signal) => signal?.aborted)) return view;
      await clock.sleep(Math.min(POLL, left), changed.signal);
    }
  } finally {
    changes.off(wait.matchId, onChange);
    for (const signal of wait.signals) signal?.removeEventListener('abort', interrupt);
  }
}
