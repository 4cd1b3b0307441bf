import { useEffect, useState } from 'preact/hooks';
import type { Schemas } from 'turnseal/client';
import { client, myPlayerId } from './session.ts';

interface SubscribeOptions {
  /** Without it, the player's own notices. */
  matchId?: string;
  /** False while there is nothing to hear. */
  enabled?: boolean;
  onMessage(message: Schemas['LiveMessage']): void;
}

/** How often a screen that gets pushes loads again all the same, since one may be lost. */
export const SLOW_REFRESH_SECONDS = 300;

/**
 * Returns whether pushes are arriving. While they are not, a screen must poll. A change of its pace makes `useLoad`
 * load again, which catches up on what was missed. The first `onMessage` is kept.
 */
export function useLiveUpdates({ matchId, enabled = true, onMessage }: SubscribeOptions): boolean {
  const shouldListen = myPlayerId.value !== undefined && enabled;
  const [isLive, setLive] = useState(false);
  useEffect(() => {
    if (!shouldListen) return;
    const stop = client.listen({ matchId, onMessage, onLive: setLive });
    return () => {
      stop();
      setLive(false);
    };
  }, [matchId, shouldListen]);
  return isLive;
}
