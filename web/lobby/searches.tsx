import type { VNode } from 'preact';
import type { Match } from 'turnseal/client';
import { gameName } from '../app/deployment.ts';
import { collectPages, useLoad } from '../app/loaders.ts';
import { matchHref } from '../app/router.ts';
import { client } from '../app/session.ts';
import { describeClock } from '../summary/match-status.ts';
import { readOwnMatches } from '../summary/own-matches.ts';
import { Button } from '../ui/button.tsx';
import { Panel } from '../ui/parts.tsx';
import { useTapGuard } from '../ui/tap-guard.ts';
import { setWaiting } from './joined-lobbies.tsx';

/** Whether the player has a seat in the lobby of a quick match, or had one when it was cancelled. */
export function isSearch({ hostId, visibility, turn, you }: Match): boolean {
  return hostId === null && visibility === 'public' && turn === 0 && you !== null;
}

/** The searches among the player's `matches`. Renders nothing while there are none. */
export function SearchesPanel({ matches, onStop }: { matches: Match[]; onStop(): void }): VNode | undefined {
  const searches = matches.filter((match) => match.status === 'waiting' && isSearch(match));
  if (searches.length === 0) return undefined;
  return (
    <Panel title="Your searches">
      <SearchList searches={searches} onStop={onStop} />
    </Panel>
  );
}

/** The player's searches in one game, for the form that adds another. */
export function OpenSearches({ game }: { game: string }): VNode | undefined {
  const lobbies = useLoad(game, () => collectPages((cursor) => readOwnMatches({ status: 'waiting', game, cursor })));
  const searches = lobbies.data?.items.filter(isSearch) ?? [];
  if (searches.length === 0) return undefined;
  return (
    <div>
      <h3>You are searching already</h3>
      <SearchList searches={searches} onStop={lobbies.reload} />
    </div>
  );
}

function SearchList({ searches, onStop }: { searches: Match[]; onStop(): void }): VNode {
  async function stop(id: string): Promise<void> {
    await client.post('/v1/matches/{id}/leave', { params: { path: { id } } }).finally(onStop);
    setWaiting(id, false);
  }
  return (
    <ul ref={useTapGuard<HTMLUListElement>(searches.map(({ id }) => id).join())} class="rows">
      {searches.map((match) => (
        <li key={match.id}>
          <a class="match-row grow" href={matchHref(match.id)}>
            <div class="grow">
              <p>
                <b>{gameName(match.game)}</b> {match.rated && <span class="tag">Rated</span>}
              </p>
              <small>
                {match.players.length} of {match.seats} seats taken · {describeClock(match)}
              </small>
            </div>
          </a>
          <Button label={`Stop this search for ${gameName(match.game)}`} onPress={() => stop(match.id)}>
            Stop
          </Button>
        </li>
      ))}
    </ul>
  );
}
