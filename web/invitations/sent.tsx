import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Match, Schemas } from 'turnseal/client';
import { runAction } from '../app/failures.ts';
import { isolate } from '../app/format.ts';
import { useLiveUpdates } from '../app/live-updates.ts';
import { type Loaded, useLoad } from '../app/loaders.ts';
import { client, myPlayerId } from '../app/session.ts';
import { toast } from '../app/toast.ts';
import { Button } from '../ui/button.tsx';
import { Pending } from '../ui/parts.tsx';
import { useTapGuard } from '../ui/tap-guard.ts';

type Invitation = Schemas['Invitation'];
type Sent = Loaded<{ items: Invitation[] }>;

/** Counts the changes that a match does not show, since an invitation may hold no seat. */
const changes = signal(0);

export function reloadSentInvitations(): void {
  changes.value++;
}

/** Tells the player if this message says that an invitation to their match was declined. */
export function announceDecline(message: Schemas['LiveMessage']): void {
  if (message.type !== 'notice' || message.notice.type !== 'invitation.declined') return;
  reloadSentInvitations();
  const id = message.notice.data.invitation?.to;
  void runAction(async () => {
    const player = id && (await client.get('/v1/players/{id}', { params: { path: { id } } }).catch(() => undefined));
    toast(player ? `${isolate(player.name)} declined the invitation.` : 'An invitation was declined.');
  });
}

/** A match's invitations that wait for an answer. */
export function useSentInvitations({ id, heldSeats, players }: Match): Sent {
  const sent = useLoad(id, () => client.get('/v1/matches/{id}/invitations', { params: { path: { id } } }));
  const version = [heldSeats, changes.value, players.map(({ playerId }) => playerId)].join();
  const loadedVersion = useRef(version);
  // The version is not in the load's key, so that the list stays on screen while it is read again.
  useEffect(() => {
    if (loadedVersion.current !== version) sent.reload();
    loadedVersion.current = version;
  }, [version]);
  useLiveUpdates({ enabled: Boolean(sent.data?.items.length), onMessage: announceDecline });
  return sent;
}

export function SentInvitations({ match, sent }: { match: Match; sent: Sent }): VNode | undefined {
  const items = sent.data?.items ?? [];
  const list = useTapGuard<HTMLUListElement>(items.map(({ id }) => id).join());
  if (sent.error) return <Pending {...sent} />;
  return (
    <ul ref={list} class="rows" aria-label="Invited">
      {items.map((invitation) => (
        <SentInvitation key={invitation.id} invitation={invitation} isHost={match.hostId === myPlayerId.value} />
      ))}
    </ul>
  );
}

function SentInvitation({ invitation, isHost }: { invitation: Invitation; isHost: boolean }): VNode {
  const { id, matchId, from, to, address, byMail, holdsSeat } = invitation;
  const invitee = to?.name ?? address ?? (byMail ? 'Someone, by mail' : 'Someone');
  const isOwn = from?.id === myPlayerId.value;
  async function withdraw(): Promise<void> {
    const path = { id: matchId, invitationId: id };
    await client.delete('/v1/matches/{id}/invitations/{invitationId}', { params: { path } });
    reloadSentInvitations();
  }
  return (
    <li>
      <div class="grow">
        <p class="clip">
          <bdi>{invitee}</bdi>
        </p>
        <small>
          Invited{from && !isOwn && ` by ${isolate(from.name)}`}. {holdsSeat ? 'A seat is held.' : 'No seat is held.'}
        </small>
      </div>
      {(isOwn || isHost) && (
        <Button class="small" label={`Withdraw the invitation to ${invitee}`} onPress={withdraw}>
          Withdraw
        </Button>
      )}
    </li>
  );
}
