import type { VNode } from 'preact';
import { deployment } from '../app/deployment.ts';
import { useList } from '../app/loaders.ts';
import { client, myPlayerId } from '../app/session.ts';
import { PlayerLink } from '../profile/player-link.tsx';
import { Button } from '../ui/button.tsx';
import { Pending, useTitle } from '../ui/parts.tsx';

/** Ratings are updated shortly after a match ends, so a player who comes straight from one needs a refresh. */
const REFRESH_SECONDS = 10;

export function Leaderboard(props: { id: string | undefined }): VNode {
  const { games } = deployment();
  const id = props.id ?? games[0]?.id ?? '';
  const leaders = useList(
    id,
    (cursor) => client.get('/v1/games/{id}/leaderboard', { params: { path: { id }, query: { cursor } } }),
    REFRESH_SECONDS,
  );
  useTitle('Rankings');
  return (
    <div class="stack narrow">
      <h1>Rankings</h1>
      <nav class="row tabs" aria-label="Games">
        {games.map((game) => (
          <a
            key={game.id}
            class="button"
            href={`#/leaderboards/${game.id}`}
            aria-current={game.id === id ? 'page' : undefined}
          >
            {game.name}
          </a>
        ))}
      </nav>
      <div class="panel">
        {!leaders.data && <Pending {...leaders} />}
        {leaders.data?.items.length === 0 && <p class="muted">Nobody has finished a rated match of this game yet.</p>}
        {leaders.data?.items[0] && (
          <table class="leaders">
            <thead>
              <tr>
                <th>Rank</th>
                <th>Player</th>
                <th>Rating</th>
                <th>Played</th>
              </tr>
            </thead>
            <tbody>
              {leaders.data.items.map(({ rank, playerId, name, rating, matches }) => (
                <tr key={playerId}>
                  <td>{rank}</td>
                  <td>
                    <PlayerLink id={playerId}>
                      <bdi>{name}</bdi>
                    </PlayerLink>{' '}
                    {playerId === myPlayerId.value && <span class="tag gold">You</span>}
                  </td>
                  <td>
                    <b>{rating}</b>
                  </td>
                  <td>{matches}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
        {leaders.more && <Button onPress={leaders.more}>Show more</Button>}
      </div>
    </div>
  );
}
