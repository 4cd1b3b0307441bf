import { useLayoutEffect } from 'preact/hooks';
import type { Match } from 'turnseal/client';
import { matchHref, redirect, route } from '../app/router.ts';
import { setWaiting, trackLobby } from '../lobby/joined-lobbies.tsx';
import { savedStateOf, saveMatchState } from './saved-state.ts';

/** When quick match moves the player out of the lobby `id`, its updates are of another match. The page goes there. */
export function useFollowMove(id: string, match: Match | undefined): void {
  useLayoutEffect(() => {
    if (!match || match.id === id) return;
    setWaiting(id, false);
    trackLobby(match);
    const { draft, audience } = savedStateOf(id);
    if (draft) saveMatchState(match.id, { draft, audience });
    if (route.peek().path === `/matches/${id}`) redirect(matchHref(match.id));
  }, [match?.id]);
}
