import { useEffect, useState } from 'preact/hooks';
import type { Match } from 'turnseal/client';
import { client } from './session.ts';

/**
 * Follows a match that is not on screen. `onGone` is called if the player may no longer see it. If quick match
 * moves the player, it gives the match that they are in now.
 */
export function useWatchedMatch(id: string, onGone?: () => void, inviteCode?: string): Match | undefined {
  const [watched, setWatched] = useState<{ id: string; match: Match }>();
  useEffect(() => {
    const controller = new AbortController();
    async function follow(): Promise<void> {
      for await (const update of client.watch(id, { inviteCode, signal: controller.signal, ready: false }))
        setWatched({ id, match: update });
    }
    follow().catch(() => {
      setWatched(undefined);
      onGone?.();
    });
    return () => controller.abort();
  }, [id]);
  return watched?.id === id ? watched.match : undefined;
}
