import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Match } from 'turnseal/client';
import { useGameOf } from '../app/deployment.ts';
import { formatDuration } from '../app/format.ts';
import { listPlayers } from '../app/player-names.ts';
import { client } from '../app/session.ts';
import { Button } from '../ui/button.tsx';
import { confirm } from '../ui/dialog.tsx';
import { MatchNotice } from './match-notice.tsx';
import { savedStateOf, saveMatchState } from './saved-state.ts';

type Vote = Match['votes'][number];

/** The seconds to ask for in a vote to extend: one turn's length, up to a day. */
function extensionOf({ turnSeconds }: Match): number {
  return Math.min(turnSeconds ?? Infinity, 86_400);
}

function castVote(match: Match, kind: Vote['kind'], seconds = extensionOf(match)): Promise<unknown> {
  const params = { path: { id: match.id } };
  if (kind !== 'extend') return client.put(`/v1/matches/{id}/votes/${kind}`, { params });
  return client.put('/v1/matches/{id}/votes/extend', { params, body: { seconds, deadline: match.deadline ?? '' } });
}

/** Asks first, because this one vote may end the match. */
async function voteToDraw(match: Match, action: string): Promise<void> {
  const warning = 'The match ends as soon as every human still playing agrees. The offer lapses when this turn ends.';
  if (await confirm(`${action}?`, warning, action)) await castVote(match, 'draw');
}

/** The humans who are still playing. A seat that is away or vacant has no vote, unless nobody else is left. */
function votersOf({ players }: Match): Match['players'] {
  const playing = players.filter(({ bot, status }) => !bot && status === 'playing');
  const present = playing.filter(({ away, vacant }) => !away && !vacant);
  return present.length > 0 ? present : playing;
}

function mayVote(match: Match): boolean {
  return votersOf(match).some(({ seat }) => seat === match.you?.seat);
}

export function VoteNotices({ match }: { match: Match }): VNode {
  return (
    <>
      <LapsedDraw match={match} />
      {match.votes.map((vote) => (
        <MatchNotice
          key={vote.kind}
          match={match}
          fact={`vote ${vote.kind} ${match.turn} ${vote.seats} ${match.deadline ?? match.pausedUntil}`}
          text={describeVote(match, vote)}
        >
          <VoteButton match={match} vote={vote} />
        </MatchNotice>
      ))}
    </>
  );
}

function describeVote({ players }: Match, { kind, seats, needed, seconds = 0 }: Vote): string {
  const who = listPlayers(players, seats);
  return `${who} voted to ${kind === 'extend' ? `add ${formatDuration(seconds)}` : kind} (${seats.length} of ${needed} needed).`;
}

function VoteButton({ match, vote: { kind, seats, seconds } }: { match: Match; vote: Vote }): VNode | undefined {
  const retract = (): Promise<unknown> =>
    client.delete(`/v1/matches/{id}/votes/${kind}`, { params: { path: { id: match.id } } });
  const agree = (): Promise<unknown> =>
    kind === 'draw' ? voteToDraw(match, 'Agree to a draw') : castVote(match, kind, seconds);
  if (!mayVote(match)) return undefined;
  const isMine = seats.some((seat) => seat === match.you?.seat);
  return <Button onPress={isMine ? retract : agree}>{isMine ? 'Take back' : 'Agree'}</Button>;
}

/**
 * Tells a player who saw an offer of a draw that it is gone. A match that goes on proves that the draw did not pass.
 * Other votes get no such notice, since the match does not show whether they passed while the player was away.
 */
function LapsedDraw({ match }: { match: Match }): VNode | undefined {
  const { id, turn, votes, you } = match;
  const isOffered = votes.some(({ kind }) => kind === 'draw');
  const { drawOfferedIn = turn } = savedStateOf(id);
  useEffect(() => {
    const wasOffered = savedStateOf(id).drawOfferedIn === turn;
    if (isOffered !== wasOffered) saveMatchState(id, { drawOfferedIn: isOffered ? turn : undefined });
  }, [turn, isOffered]);
  if (!you || isOffered || drawOfferedIn >= turn) return undefined;
  const text = `The draw that was offered in turn ${drawOfferedIn} was not agreed.`;
  return <MatchNotice match={match} fact={`no draw ${drawOfferedIn}`} text={text} />;
}

/** A button for each vote that the match allows. There is none until its clock has started. */
export function VoteButtons({ match }: { match: Match }): VNode | undefined {
  const { status, allowedVotes, pausedByMaster, expiresAt } = match;
  const mayDraw = useGameOf(match)?.agreedDraw && votersOf(match).length >= 2 && allowedVotes.includes('draw');
  const mayPause = allowedVotes.includes('pause');
  const mayResume = (mayPause || allowedVotes.includes('resume')) && !pausedByMaster;
  const propose = (kind: Vote['kind']) => () =>
    kind === 'draw' ? voteToDraw(match, 'Offer a draw') : castVote(match, kind);
  if (expiresAt !== null) return undefined;
  return (
    <>
      {(status === 'paused' ? mayResume : mayPause) && (
        <Button onPress={mayVote(match) && propose(status === 'paused' ? 'resume' : 'pause')}>
          {status === 'paused' ? 'Vote to resume' : 'Vote to pause'}
        </Button>
      )}
      {allowedVotes.includes('extend') && (
        <Button onPress={mayVote(match) && status === 'active' && propose('extend')}>Ask for time</Button>
      )}
      {mayDraw && <Button onPress={mayVote(match) && propose('draw')}>Offer a draw</Button>}
    </>
  );
}
