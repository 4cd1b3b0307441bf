import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Match } from 'turnseal/client';
import { accountRecords } from '../app/account-records.ts';
import { gameName } from '../app/deployment.ts';
import { matchHref, route } from '../app/router.ts';
import { client } from '../app/session.ts';
import { useWatchedMatch } from '../app/watched-match.ts';
import { matchLabel } from '../summary/match-status.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';

/**
 * The fast lobbies that the player has joined, until they have seen how each ended. Every screen watches them, since a
 * player who misses the start soon forfeits.
 */
const joinedLobbies = accountRecords<{ id: string }>('waits');

/** Adds the match to `joinedLobbies`, or removes it. Call this with every update of a match that is on screen. */
export function trackLobby(match: Match): void {
  setWaiting(match.id, match.status === 'waiting' && match.you !== null && !match.slow);
}

export function setWaiting(id: string, isWaiting: boolean): void {
  const others = joinedLobbies.value.filter((lobby) => lobby.id !== id);
  const wasWaiting = others.length < joinedLobbies.value.length;
  if (isWaiting !== wasWaiting) joinedLobbies.value = isWaiting ? [...others, { id }] : others;
}

/** A notice for each joined lobby, except the one that is on screen. */
export function LobbyNotices(): VNode[] {
  const elsewhere = joinedLobbies.value.filter(({ id }) => route.value.path !== `/matches/${id}`);
  return elsewhere.map(({ id }) => <LobbyNotice key={id} id={id} />);
}

function LobbyNotice({ id }: { id: string }): VNode | undefined {
  const forget = (): void => setWaiting(id, false);
  const match = useWatchedMatch(id, forget);
  const hasMoved = match !== undefined && match.id !== id;
  useEffect(() => {
    if (!hasMoved) return;
    // The page of a match keeps its own record.
    if (route.peek().path !== `/matches/${match.id}`) setWaiting(match.id, true);
    forget();
  }, [hasMoved]);
  const stage = match && !hasMoved ? stageOf(match) : undefined;
  useEffect(() => {
    if (stage === 'over') forget();
    if (!match || stage !== 'started') return;
    const [before, title] = [document.title, `Your ${gameName(match.game)} match has started`];
    document.title = title;
    return () => {
      if (document.title === title) document.title = before;
    };
  }, [stage]);
  async function leave(): Promise<void> {
    await client.post('/v1/matches/{id}/leave', { params: { path: { id } } });
    forget();
  }

  if (!match || hasMoved || stage === 'over') return undefined;
  const link = (
    <a class="button" href={matchHref(id)}>
      {stage === 'started' ? 'Play' : 'Open'}
    </a>
  );
  if (stage === 'waiting') {
    return (
      <Notice about={matchLabel(match)} text={`Waiting: ${match.players.length} of ${match.seats} seats taken.`}>
        {link}
        <Button onPress={leave}>Stop</Button>
      </Notice>
    );
  }
  const text = stage === 'started' ? 'Your match has started.' : 'Your match did not start.';
  return (
    <Notice urgent={stage === 'started'} about={matchLabel(match)} text={text} onClose={forget}>
      {link}
    </Notice>
  );
}

/** `over` is a match in which the player has nothing left to do. */
function stageOf({ status, turn, players, you }: Match): 'waiting' | 'started' | 'cancelled' | 'over' {
  if (!you || status === 'finished' || players[you.seat]?.status !== 'playing') return 'over';
  if (status === 'cancelled') return turn === 0 ? status : 'over';
  return status === 'waiting' ? status : 'started';
}
