import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Match, Schemas } from 'turnseal/client';
import { listedGame } from '../app/deployment.ts';
import { useLiveUpdates } from '../app/live-updates.ts';
import { type Loaded, useLoad } from '../app/loaders.ts';
import { linkInviteCode, matchHref, navigate } from '../app/router.ts';
import { client } from '../app/session.ts';
import { PlayerName } from '../boards/kit/parts.tsx';
import { settleEntry, withEntry } from '../lobby/entry.tsx';
import { SeatLink } from '../profile/player-link.tsx';
import { describeOffer, describeResult } from '../summary/match-status.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { useTapGuard } from '../ui/tap-guard.ts';
import { MatchEnding } from './ending.tsx';

/** `client.watch` stops when the match ends. With no socket, ratings and rematch offers are polled at this interval. */
const POLL_SECONDS = 10;

export function Outcome({ match, result }: { match: Match; result: Schemas['Result'] }): VNode {
  const inviteCode = linkInviteCode.value;
  const { id } = match;
  const seat = match.you?.seat ?? null;
  const params = { path: { id } };
  const mayChange = match.rated || (seat !== null && match.seats - match.bots > 1);
  const endedRecently = client.now() - Date.parse(match.lastTurn?.resolvedAt ?? '') < 10 * 60_000;
  const isLive = useLiveUpdates({
    matchId: id,
    enabled: mayChange,
    onMessage: ({ type }) => (type === 'match' || type === 'changed') && latest.reload(),
  });
  const latest: Loaded<Match> = useLoad(
    id,
    async () => (mayChange ? client.get('/v1/matches/{id}', { params: { ...params, query: { inviteCode } } }) : match),
    endedRecently && !isLive ? POLL_SECONDS : undefined,
  );
  const { players, rematchId } = latest.data ?? match;
  useEffect(() => void scrollTo(0, 0), []);
  const isRanked = result.draw || result.winners.length > 0;
  const rankOf = (player: { seat: number }): number => result.ranks[player.seat] ?? 0;
  return (
    <section ref={useTapGuard()} class="panel outcome" aria-label="Result">
      <div role="status">
        <h2>
          {result.winners.length > 0 && <Icon name="crown" />} {describeResult(result, players, seat)}
        </h2>
        <p class="muted">
          <MatchEnding match={match} result={result} />
        </p>
        {match.unratedReason && <p class="muted">Nobody is rated, since fewer than two players made a move.</p>}
      </div>
      <ol class="row">
        {players
          .toSorted((a, b) => rankOf(a) - rankOf(b))
          .map((player) => (
            <li key={player.seat} class="nameplate">
              {isRanked && <span class="tag">#{rankOf(player)}</span>}
              <SeatLink match={latest.data ?? match} seat={player.seat}>
                <PlayerName of={player.seat} players={players} seat={seat} />
              </SeatLink>
              {player.ratingChange !== null && (
                <small title="Change of rating">
                  {player.ratingChange.toLocaleString('en', { signDisplay: 'always' })}
                </small>
              )}
            </li>
          ))}
      </ol>
      <div class="row">
        {seat !== null && <Rematch match={match} rematchId={rematchId} />}
        {match.lastTurn && (
          <a class="button" href={matchHref(id, inviteCode, '/replay')}>
            Watch the replay
          </a>
        )}
      </div>
    </section>
  );
}

function Rematch({ match, rematchId }: { match: Match; rematchId: string | null }): VNode | undefined {
  const game = listedGame(match.game);
  const [hasStarted, setStarted] = useState(false);
  const read = async (): Promise<Match | undefined> =>
    rematchId ? client.get('/v1/matches/{id}', { params: { path: { id: rematchId } } }) : undefined;
  const next = useLoad(`${rematchId}`, read, rematchId && !hasStarted ? POLL_SECONDS : undefined).data;
  const isOpen = !next || next.status === 'waiting' || next.status === 'cancelled';
  useEffect(() => setStarted(!isOpen), [isOpen]);
  async function join(entry: unknown): Promise<void> {
    const params = { path: { id: match.id } };
    const seated = await client.post('/v1/matches/{id}/rematch', { params, body: { entry } });
    await settleEntry(seated, entry);
    navigate(matchHref(seated.id));
  }

  if (next && (!isOpen || (next.you && next.status === 'waiting')))
    return (
      <a class="button primary" href={matchHref(next.id)}>
        {next.you ? 'Go to the rematch' : 'Watch the rematch'}
      </a>
    );
  if (!game) return undefined;
  const isOffered = next?.status === 'waiting';
  return (
    <>
      {isOffered && <p class="offer-line">{describeOffer(next)}.</p>}
      <Button class="primary" onPress={() => withEntry(game, 'Play', join, match.you)}>
        {rematchId && next?.status !== 'cancelled' ? 'Join the rematch' : 'Play again'}
      </Button>
    </>
  );
}
