import { useEffect } from 'preact/hooks';
import type { Match } from 'turnseal/client';
import { myPlayerId, readAccount, session } from '../app/session.ts';

/** Reads the account again when a match shows the player under another name, as it does once the staff reset theirs. */
export function useOwnName(match: Match | undefined): void {
  const name = match?.players.find(({ playerId }) => playerId === myPlayerId.value)?.name;
  useEffect(() => {
    // The app also reads the account every few minutes, which makes up for a failure.
    if (name && name !== session.peek()?.player.name) readAccount().catch(() => undefined);
  }, [name]);
}
