import type { VNode } from 'preact';
import type { Match } from 'turnseal/client';
import { isEverySeatHeld } from '../app/seating.ts';
import { isPlayOnly } from '../app/session.ts';
import { ShareLink } from '../ui/share-link.tsx';
import { InviteForm } from './invite-form.tsx';
import { JoinCode } from './join-code.tsx';
import { SentInvitations, useSentInvitations } from './sent.tsx';

/** The ways to invite someone to a lobby, or to a seat on offer. Only players and the master have the link. */
export function Invitations({ match }: { match: Match }): VNode | undefined {
  const { joinUrl, joinCode } = match;
  if (!joinUrl) return undefined;
  return (
    <>
      {!isPlayOnly.value && <PersonalInvitations match={match} />}
      <ShareLink label="Invitation link" link={joinUrl} />
      {joinCode && <JoinCode code={joinCode} link={joinUrl} />}
    </>
  );
}

function PersonalInvitations({ match }: { match: Match }): VNode {
  const sent = useSentInvitations(match);
  return (
    <>
      <SentInvitations match={match} sent={sent} />
      {isEverySeatHeld(match) ? (
        <small>No other seat is free. To invite someone else, an invitation must be withdrawn or declined.</small>
      ) : (
        <InviteForm match={match} invitedIds={sent.data?.items.map(({ to }) => to?.id) ?? []} />
      )}
    </>
  );
}
