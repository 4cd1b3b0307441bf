import type { VNode } from 'preact';
import type { Match, Schemas } from 'turnseal/client';
import { withAccount } from '../account/guest.tsx';
import { loadGameAt } from '../app/deployment.ts';
import { hasCode } from '../app/errors.ts';
import { isolate } from '../app/format.ts';
import { type LoadedList, useList } from '../app/loaders.ts';
import { matchHref, navigate } from '../app/router.ts';
import { client, myPlayerId } from '../app/session.ts';
import { decline } from '../invitations/decline.tsx';
import { settleEntry, withEntry } from '../lobby/entry.tsx';
import { trackLobby } from '../lobby/joined-lobbies.tsx';
import { takeVacancy } from '../match/take-seat.tsx';
import { describeClock, matchName } from '../summary/match-status.ts';
import { Button } from '../ui/button.tsx';
import '../invitations/invitations.css';

export type Inbox = LoadedList<Schemas['ReceivedInvitation']>;

/** The invitations that wait for the player's answer. */
export function useInbox(refreshSeconds: number): Inbox {
  const playerId = myPlayerId.value;
  const read = async (cursor?: string): Promise<NonNullable<Inbox['data']>> =>
    playerId ? client.get('/v1/me/invitations', { params: { query: { cursor } } }) : { items: [], nextCursor: null };
  return useList(`invitations ${playerId}`, read, refreshSeconds);
}

interface Props {
  invitation: Schemas['ReceivedInvitation'];
  /** Called after an answer, and after a failed one too, since the invitation may have been withdrawn. */
  onAnswer(): void;
}

export function ReceivedInvitation({ invitation, onAnswer }: Props): VNode {
  const { from, expiresAt } = invitation;
  const match = invitation.match as Match;
  const isSubstitution = expiresAt === null;
  const sender = from ? `${isolate(from.name)} invites you` : 'You are invited';
  const label = `${matchName(match)}${from ? ` from ${isolate(from.name)}` : ''}`;
  const terms = [isSubstitution && 'As a substitute', describeClock(match), match.rated && 'Rated'];
  return (
    <li class="received">
      <a class="match-row" href={matchHref(match.id)}>
        <div class="grow">
          <p>
            {sender} to <b>{matchName(match)}</b>
          </p>
          <small>{terms.filter(Boolean).join(' · ')}</small>
        </div>
      </a>
      <div class="row">
        <Button
          class="primary"
          label={`Accept ${label}`}
          onPress={() => accept(match, isSubstitution).finally(onAnswer)}
        >
          Accept
        </Button>
        <Button label={`Decline ${label}`} onPress={() => decline(match.id).finally(onAnswer)}>
          Decline
        </Button>
      </div>
    </li>
  );
}

async function accept(match: Match, isSubstitution: boolean): Promise<void> {
  const { id } = match;
  const open = (): void => navigate(matchHref(id));
  // A substitute is first told whose seat it is, and on what terms.
  if (isSubstitution) return takeVacancy(match, open);
  async function join(entry: unknown): Promise<void> {
    const seated = await client
      .post('/v1/matches/{id}/join', { params: { path: { id } }, body: { entry } })
      .catch(explainLapse);
    trackLobby(seated);
    await settleEntry(seated, entry);
    open();
  }
  // A seat of a match that has started takes no entry.
  const game = match.status === 'waiting' ? await loadGameAt(match) : undefined;
  await withAccount(() => withEntry(game, 'Join', join));
}

function explainLapse(error: unknown): never {
  throw hasCode(error, 'invite-required', 'match-over', 'match-full')
    ? new Error('That invitation no longer stands.')
    : error;
}
