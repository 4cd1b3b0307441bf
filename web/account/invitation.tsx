import { effect } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Match, Schemas } from 'turnseal/client';
import { deployment } from '../app/deployment.ts';
import { hasCode } from '../app/errors.ts';
import { localLocale, localTimeZone } from '../app/format.ts';
import { linkInviteCode, navigate, redirect, route, signInHref } from '../app/router.ts';
import { isShutOut, vacanciesOf } from '../app/seating.ts';
import { client, myPlayerId } from '../app/session.ts';
import { useWatchedMatch } from '../app/watched-match.ts';
import { DeclineButton } from '../invitations/decline.tsx';
import { matchName } from '../summary/match-status.ts';
import { Button } from '../ui/button.tsx';
import { Form, Input } from '../ui/form.tsx';
import { useTitle } from '../ui/parts.tsx';
import { signIn } from './sign-in.tsx';

function takesPlayers(match: Match): boolean {
  return match.status === 'waiting' || vacanciesOf(match).length > 0;
}

/** Reads the match of the current link from the server. Undefined if it takes no more players, or cannot be read. */
export async function readIfOpen(id: string): Promise<Match | undefined> {
  const params = { path: { id }, query: { inviteCode: linkInviteCode.value } };
  try {
    const match = await client.get('/v1/matches/{id}', { params });
    return takesPlayers(match) ? match : undefined;
  } catch (error) {
    if (hasCode(error, 'invite-required', 'kicked', 'match-not-found', 'invalid-request')) return undefined;
    throw error;
  }
}

/** Call before an account is made for an empty seat. Only a mail's ticket could give a new account a seat that is held. */
export function requireSeatForNewcomer(match: Match): void {
  if (isShutOut(match))
    throw new Error('Each free seat is held for an invited player, so no account was made. If that is you, sign in.');
}

/** A mailed invitation whose holder chose to look at the match first. */
let postponed: Omit<Props, 'target'> | undefined;

// Its code signs in, so it must not wait here for whoever uses this page next.
effect(() => {
  if (myPlayerId.value) postponed = undefined;
});

/** The invitation to the match on screen that a newcomer has yet to accept. Their account must get its address. */
export function postponedInvitation(): Omit<Props, 'target'> | undefined {
  return route.value.path === `/matches/${postponed?.matchId}` ? postponed : undefined;
}

interface Props {
  preview: Schemas['EmailCodePreview'];
  emailCode: string;
  matchId: string;
  /** The match's page, which says why if it takes no more players. */
  target: string;
}

/** Makes the account that a mailed invitation offers, but only while its match takes players. */
export function InvitationSignUp({ target, ...invitation }: Props): VNode {
  const {
    preview: { address, name },
    emailCode,
    matchId,
  } = invitation;
  const allowsGuests = deployment().server.signIn.includes('guest');
  const match = useOpenMatch(matchId, () => redirect(target));
  useTitle('You are invited');
  async function signUp(chosen: string): Promise<void> {
    if (await readIfOpen(matchId))
      await signIn({ emailCode, name: chosen, timeZone: localTimeZone(), locale: localLocale() });
    redirect(target);
  }
  function lookFirst(): void {
    postponed = invitation;
    navigate(target);
  }
  if (!match) return <p class="pending muted">Opening your link…</p>;
  return (
    <div class="panel narrow">
      <h1>You are invited to {matchName(match)}</h1>
      {match.status !== 'waiting' && <p>It has started, and a seat needs a player.</p>}
      {allowsGuests && (
        <>
          <p class="muted">Choose a name, and your turns will be mailed to {address}.</p>
          <Form action="Continue" onSubmit={(field) => signUp(field('name'))}>
            <Input label="Your name" name="name" required autocomplete="nickname" defaultValue={name} />
          </Form>
        </>
      )}
      {match.status !== 'waiting' && <Button onPress={lookFirst}>Look at the match first</Button>}
      {match.invited && <DeclineButton match={match} />}
      <p>
        {allowsGuests ? 'Played before?' : 'You need an account here.'} <a href={signInHref()}>Sign in</a>.
      </p>
    </div>
  );
}

/** Follows a match, and calls `onClosed` once it takes no more players, or can no longer be read. */
function useOpenMatch(id: string, onClosed: () => void): Match | undefined {
  const match = useWatchedMatch(id, onClosed, linkInviteCode.value);
  const isClosed = match !== undefined && !takesPlayers(match);
  useLayoutEffect(() => void (isClosed && onClosed()), [isClosed]);
  return isClosed ? undefined : match;
}
