import type { VNode } from 'preact';
import type { Schemas } from 'turnseal/client';
import { gameName, listedGame } from '../app/deployment.ts';
import { formatDateTime, pluralize } from '../app/format.ts';
import { useLoad } from '../app/loaders.ts';
import { client } from '../app/session.ts';
import { Button } from '../ui/button.tsx';
import { openDialog } from '../ui/dialog.tsx';
import { Panel, Pending } from '../ui/parts.tsx';
import { RatingPlot } from './rating-plot.tsx';

/** The most played game comes first. */
export function Ratings({ profile: { id, ratings } }: { profile: Schemas['Profile'] }): VNode {
  const games = Object.entries(ratings).sort(([, a], [, b]) => b.matches - a.matches);
  const history = useLoad(id, async () =>
    games.length > 0 ? client.get('/v1/players/{id}/rating-history', { params: { path: { id } } }) : { items: [] },
  );
  return (
    <Panel title="Ratings">
      {games.length === 0 && <p class="muted">None yet. A rating comes with the first rated match of a game.</p>}
      {games.map(([game, { rating, matches }]) => {
        const name = gameName(game);
        const points = history.data?.items.find((item) => item.game === game)?.points ?? [];
        const showTable = (): void => void openDialog(`Ratings in ${name}`, () => <RatingTable points={points} />);
        return (
          <section key={game} class="rating" aria-label={name}>
            <div class="spread">
              <div class="grow">
                <h3>{listedGame(game) ? <a href={`#/leaderboards/${game}`}>{name}</a> : name}</h3>
                <small>{pluralize(matches, 'rated match', 'rated matches')}</small>
              </div>
              <b class="headline">{rating}</b>
              <Button class="small" label={`Table of ratings in ${name}`} onPress={points.length > 0 && showTable}>
                Table
              </Button>
            </div>
            <div class="plot-area">
              {!history.data && <Pending {...history} />}
              {history.data && <RatingPlot points={points} />}
            </div>
          </section>
        );
      })}
    </Panel>
  );
}

function RatingTable({ points }: { points: Schemas['RatingPoint'][] }): VNode {
  return (
    <table class="rating-table">
      <thead>
        <tr>
          <th>After the match of</th>
          <th>Rating</th>
        </tr>
      </thead>
      <tbody>
        {points.toReversed().map(({ at, rating }, index) => (
          <tr key={index}>
            <td>{formatDateTime(at)}</td>
            <td>{rating}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
