import { useEffect, useState } from 'preact/hooks';
import type { Match } from 'turnseal/client';
import { client } from './session.ts';

/** Follows a match that is not on screen. `onGone` is called if the player may no longer see it. */
export function useWatchedMatch(id: string, onGone?: () => void, inviteCode?: string): Match | undefined {
  const [match, setMatch] = useState<Match>();
  useEffect(() => {
    const controller = new AbortController();
    async function follow(): Promise<void> {
      for await (const update of client.watch(id, { inviteCode, signal: controller.signal, ready: false }))
        setMatch(update);
    }
    follow().catch(() => {
      setMatch(undefined);
      onGone?.();
    });
    return () => controller.abort();
  }, [id]);
  return match?.id === id ? match : undefined;
}
