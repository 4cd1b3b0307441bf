import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Match, Schemas } from 'turnseal/client';
import { useDeployment } from '../app/deployment.ts';
import type { Loaded } from '../app/loading.ts';
import { useLoad } from '../app/loading.ts';
import { usePushes } from '../app/pushes.ts';
import { go, matchHref } from '../app/router.ts';
import { client } from '../app/session.ts';
import { humanize } from '../app/words.ts';
import { PlayerName } from '../boards/kit/parts.tsx';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { withEntry } from './entry.tsx';
import { verdictOf } from './words.ts';

/** A watch ends with its match, so with no socket an offer of a rematch has to be asked for. */
const REMATCH_POLL_SECONDS = 10;

export function Outcome({
  match,
  result,
  inviteCode,
}: {
  match: Match;
  result: Schemas['Result'];
  inviteCode: string | undefined;
}): VNode {
  const { id, players } = match;
  const seat = match.you?.seat ?? null;
  const params = { path: { id } };
  const mayBeOffered = seat !== null && match.seats - match.bots > 1;
  const isFresh = client.now() - Date.parse(match.lastTurn?.resolvedAt ?? '') < 10 * 60_000;
  const isLive = usePushes({
    matchId: id,
    when: mayBeOffered,
    onMessage: ({ type }) => (type === 'match' || type === 'changed') && offer.reload(),
  });
  const offer: Loaded<string | null | false> = useLoad(
    id,
    async () => mayBeOffered && (await client.get('/v1/matches/{id}', { params })).rematchId,
    isFresh && !isLive ? REMATCH_POLL_SECONDS : undefined,
  );
  useEffect(() => void scrollTo(0, 0), []);
  const game = useDeployment().games.find((offered) => offered.id === match.game);
  const rematch = async (entry: unknown): Promise<void> =>
    go(matchHref((await client.post('/v1/matches/{id}/rematch', { params, body: { entry } })).id));
  const rankOf = (player: { seat: number }): number => result.ranks[player.seat] ?? 0;
  return (
    <section class="panel outcome" aria-label="Result">
      <div role="status">
        <h2>
          {result.winners.length > 0 && <Icon name="crown" />} {verdictOf(result, players, seat)}
        </h2>
        <p class="muted">{humanize(result.reason)}</p>
      </div>
      <ol class="row">
        {players
          .toSorted((a, b) => rankOf(a) - rankOf(b))
          .map((player) => (
            <li key={player.seat} class="nameplate">
              <span class="tag">#{rankOf(player)}</span>
              <PlayerName of={player.seat} players={players} seat={seat} />
            </li>
          ))}
      </ol>
      <div class="row">
        {seat !== null && game && (
          <Button class="primary" onPress={() => withEntry(game, 'Play', rematch, match.you?.entry)}>
            {offer.data ? 'Join the rematch' : 'Play again'}
          </Button>
        )}
        <a class="button" href={matchHref(id, inviteCode, '/replay')}>
          Watch the replay
        </a>
      </div>
    </section>
  );
}
