import type { VNode } from 'preact';
import type { Match } from 'turnseal/client';
import { PushPrompt } from '../account/push.tsx';
import { isInvited, vacanciesOf } from '../app/seating.ts';
import { client } from '../app/session.ts';
import { Button } from '../ui/button.tsx';
import { confirm } from '../ui/dialog.tsx';
import { Panel } from '../ui/parts.tsx';
import { ShareLink } from '../ui/share-link.tsx';
import { handOverSeat } from './vacancies.tsx';
import { VoteButtons } from './votes.tsx';

interface Props {
  match: Match;
  /** Given for a substitute. */
  onCatchUp?(): void;
}

export function MatchActions({ match, onCatchUp }: Props): VNode | undefined {
  const { id, joinUrl, players, you } = match;
  async function resign(): Promise<void> {
    if (await confirm('Resign?', 'You leave this match for good.', 'Resign'))
      await client.post('/v1/matches/{id}/resign', { params: { path: { id } } });
  }
  const me = players[you?.seat ?? -1];
  const isPlaying = me?.status === 'playing';
  // While a seat is on offer the same link is shown as an invitation, since whoever has it can take that seat.
  const isInviting = joinUrl !== undefined && vacanciesOf(match).length > 0;
  if (isInviting && !isPlaying && !onCatchUp) return undefined;
  // The address of someone who is invited either claims their seat, or lets nobody else in.
  if (isInvited(match)) return undefined;
  return (
    <Panel title="This match">
      {(isPlaying || onCatchUp) && (
        <div class="button-grid">
          {onCatchUp && <Button onPress={onCatchUp}>Catch up</Button>}
          {isPlaying && (
            <>
              <VoteButtons match={match} />
              <Button onPress={!me.vacant && (() => handOverSeat(match))}>Hand over seat</Button>
              <Button onPress={resign}>Resign</Button>
            </>
          )}
        </div>
      )}
      {isPlaying && <PushPrompt />}
      {!isInviting && <ShareLink label="Link for spectators" link={joinUrl ?? location.href} />}
    </Panel>
  );
}
