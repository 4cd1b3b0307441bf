import { useEffect, useState } from 'preact/hooks';
import type { Schemas } from 'turnseal/client';
import { client, myId } from './session.ts';

interface Interest {
  /** Without it, the player's own notices. */
  matchId?: string;
  /** False while there is nothing to hear. */
  when?: boolean;
  onMessage(message: Schemas['LiveMessage']): void;
}

/** How often a screen that gets pushes loads again all the same, since one may be lost. */
export const RARELY_SECONDS = 300;

/**
 * Returns whether pushes are arriving. While they are not, a screen must poll. A change of its pace makes `useLoad`
 * load again, which catches up on what was missed. The first `onMessage` is kept.
 */
export function usePushes({ matchId, when = true, onMessage }: Interest): boolean {
  const isWanted = myId.value !== undefined && when;
  const [isLive, setLive] = useState(false);
  useEffect(() => {
    if (!isWanted) return;
    const stop = client.listen({ matchId, onMessage, onLive: setLive });
    return () => {
      stop();
      setLive(false);
    };
  }, [matchId, isWanted]);
  return isLive;
}
