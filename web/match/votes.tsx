import type { VNode } from 'preact';
import type { Match } from 'turnseal/client';
import { MatchAlerts } from '../account/device.tsx';
import { useRulesOf } from '../app/deployment.ts';
import { client } from '../app/session.ts';
import { duration, listOf, nameIn } from '../app/words.ts';
import { Button } from '../ui/button.tsx';
import { confirm } from '../ui/dialog.tsx';
import { Panel } from '../ui/parts.tsx';
import { ShareLink } from './share.tsx';

type Vote = Match['votes'][number];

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
  return match.votes.map(({ kind, seats, needed, seconds = 0 }) => {
    const motion = kind === 'extend' ? `add ${duration(seconds)}` : kind;
    const isMine = seats.some((seat) => seat === match.you?.seat);
    const retract = (): Promise<unknown> =>
      client.delete(`/v1/matches/{id}/votes/${kind}`, { params: { path: { id: match.id } } });
    return (
      <div key={kind} class="notice spread" role="status">
        <p>
          {listOf(seats.map((seat) => nameIn(match.players, seat)))} voted to {motion} ({seats.length} of {needed}{' '}
          needed).
        </p>
        {mayVote(match) && (
          <Button onPress={isMine ? retract : () => cast(match, kind, seconds)}>
            {isMine ? 'Take back' : 'Agree'}
          </Button>
        )}
      </div>
    );
  });
}

export function MatchActions({ match }: { match: Match }): VNode {
  const { id, status, joinUrl } = match;
  const mayDraw = useRulesOf(match)?.agreedDraw;
  const propose = (kind: Vote['kind']) => async () => {
    // Alone among bots, one vote ends the match.
    if (
      kind === 'draw' &&
      !(await confirm('Offer a draw?', 'The match ends as soon as every human still playing agrees.', 'Offer a draw'))
    )
      return;
    await cast(match, kind);
    scrollTo(0, 0);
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
