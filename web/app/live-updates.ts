import { useEffect, useState } from 'preact/hooks';
import type { Schemas } from 'turnseal/client';
import { client, myPlayerId } from './session.ts';
import { isShortVisit } from './short-visit.ts';

interface SubscribeOptions {
  /** Omit it to subscribe to the player's own notifications. */
  matchId?: string;
  /** Pass false to stay unsubscribed. */
  enabled?: boolean;
  onMessage(message: Schemas['LiveMessage']): void;
}

/** The polling interval while the socket is live. Screens still poll this rarely, in case a message is lost. */
export const SLOW_REFRESH_SECONDS = 300;

/**
 * Subscribes over the WebSocket, and returns whether it is live. While it is not, the caller must poll, unless the
 * visit is short. Changing the polling interval makes `useLoad` reload, which catches up on missed messages. `onMessage` is captured when the
 * subscription starts.
 */
export function useLiveUpdates({ matchId, enabled = true, onMessage }: SubscribeOptions): boolean {
  const shouldListen = myPlayerId.value !== undefined && enabled && !isShortVisit.value;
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
