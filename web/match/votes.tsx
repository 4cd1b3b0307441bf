import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Match } from 'turnseal/client';
import { MatchAlerts } from '../account/push.tsx';
import { useRulesOf } from '../app/deployment.ts';
import { nameIn } from '../app/names.ts';
import { tell } from '../app/notices.ts';
import { client } from '../app/session.ts';
import { count, duration, listOf } from '../app/words.ts';
import { Button } from '../ui/button.tsx';
import { confirm } from '../ui/dialog.tsx';
import { Notice } from '../ui/notice.tsx';
import { Panel } from '../ui/parts.tsx';
import { keepNote, noteOn } from './notes.ts';
import { ShareLink } from './share.tsx';

type Vote = Match['votes'][number];

const DRAW = 'The match ends as soon as every human still playing agrees. The offer lapses when this turn ends.';

/** One more turn's length, but a day at most. */
function extensionOf({ turnSeconds }: Match): number {
  return Math.min(turnSeconds ?? Infinity, 86_400);
}

function cast(match: Match, kind: Vote['kind'], seconds = extensionOf(match)): Promise<unknown> {
  const params = { path: { id: match.id } };
  if (kind !== 'extend') return client.put(`/v1/matches/{id}/votes/${kind}`, { params });
  return client.put('/v1/matches/{id}/votes/extend', { params, body: { seconds, deadline: match.deadline ?? '' } });
}

function mayVote({ players, you }: Match): boolean {
  const playing = players.filter(({ bot, status }) => !bot && status === 'playing');
  return playing.some(({ seat, away }) => seat === you?.seat && (!away || playing.every((other) => other.away)));
}

export function OpenVotes({ match }: { match: Match }): VNode[] {
  useLapsedVotes(match);
  return match.votes.map((vote) => (
    <Notice key={vote.kind} text={wordsOf(match, vote)}>
      <Answer match={match} vote={vote} />
    </Notice>
  ));
}

function wordsOf({ players }: Match, { kind, seats, needed, seconds = 0 }: Vote): string {
  const who = seats.length > 2 ? count(seats.length, 'player') : listOf(seats.map((seat) => nameIn(players, seat)));
  return `${who} voted to ${kind === 'extend' ? `add ${duration(seconds)}` : kind} (${seats.length} of ${needed} needed).`;
}

function Answer({ match, vote: { kind, seats, seconds } }: { match: Match; vote: Vote }): VNode | undefined {
  const retract = (): Promise<unknown> =>
    client.delete(`/v1/matches/{id}/votes/${kind}`, { params: { path: { id: match.id } } });
  async function agree(): Promise<void> {
    if (kind !== 'draw' || (await confirm('Agree to a draw?', DRAW, 'Agree to a draw')))
      await cast(match, kind, seconds);
  }
  if (!mayVote(match)) return undefined;
  const isMine = seats.some((seat) => seat === match.you?.seat);
  return <Button onPress={isMine ? retract : agree}>{isMine ? 'Take back' : 'Agree'}</Button>;
}

/** A vote ends with its turn. Whoever saw it open is told so, even if they come back days later. */
function useLapsedVotes({ id, turn, votes, result, you }: Match): void {
  const kinds = votes.map(({ kind }) => kind);
  useEffect(() => {
    const seen = noteOn(id).votes;
    if (seen && seen.turn < turn && you && !result) {
      tell({ text: `The vote to ${listOf(seen.kinds)} lapsed when turn ${seen.turn} ended.` });
    }
    if (seen || kinds.length > 0) keepNote(id, { votes: kinds.length > 0 ? { turn, kinds } : undefined });
  }, [turn, kinds.join()]);
}

export function MatchActions({ match }: { match: Match }): VNode {
  const { id, status, joinUrl } = match;
  const mayDraw = useRulesOf(match)?.agreedDraw;
  const propose = (kind: Vote['kind']) => async () => {
    // Alone among bots, one vote ends the match.
    if (kind !== 'draw' || (await confirm('Offer a draw?', DRAW, 'Offer a draw'))) await cast(match, kind);
  };
  async function resign(): Promise<void> {
    if (await confirm('Resign?', 'You leave this match for good.', 'Resign'))
      await client.post('/v1/matches/{id}/resign', { params: { path: { id } } });
  }
  const isPlaying = match.players[match.you?.seat ?? -1]?.status === 'playing';
  return (
    <Panel title="This match">
      {isPlaying && (
        <div class="ways">
          <Button onPress={mayVote(match) && propose(status === 'paused' ? 'resume' : 'pause')}>
            {status === 'paused' ? 'Vote to resume' : 'Vote to pause'}
          </Button>
          <Button onPress={mayVote(match) && status === 'active' && propose('extend')}>Ask for time</Button>
          {mayDraw && <Button onPress={mayVote(match) && propose('draw')}>Offer a draw</Button>}
          <Button onPress={resign}>Resign</Button>
        </div>
      )}
      {isPlaying && <MatchAlerts />}
      <ShareLink label="Link for spectators" link={joinUrl ?? location.href} />
    </Panel>
  );
}
