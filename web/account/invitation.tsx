import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Match, Schemas } from 'turnseal/client';
import { deployment, gameName } from '../app/deployment.ts';
import { hasCode } from '../app/errors.ts';
import { localTimeZone } from '../app/format.ts';
import { linkInviteCode, redirect, signInHref } from '../app/router.ts';
import { client } from '../app/session.ts';
import { useWatchedMatch } from '../app/watched-match.ts';
import { Form, Input } from '../ui/form.tsx';
import { useTitle } from '../ui/parts.tsx';
import { signIn } from './sign-in.tsx';

/** Asks the server whether the lobby of the current link still takes players. */
export async function isLobbyOpen(id: string): Promise<boolean> {
  const params = { path: { id }, query: { inviteCode: linkInviteCode.value } };
  try {
    return (await client.get('/v1/matches/{id}', { params })).status === 'waiting';
  } catch (error) {
    if (hasCode(error, 'invite-required', 'kicked', 'match-not-found', 'invalid-request')) return false;
    throw error;
  }
}

interface Props {
  preview: Schemas['EmailCodePreview'];
  emailCode: string;
  matchId: string;
  /** The match's page, which says why if the lobby has closed. */
  target: string;
}

/** Makes the account that a mailed invitation offers, but only while its lobby is open. */
export function InvitationSignUp({ preview: { address, name }, emailCode, matchId, target }: Props): VNode {
  const allowsGuests = deployment().server.signIn.includes('guest');
  const lobby = useOpenLobby(matchId, () => redirect(target));
  useTitle('You are invited');
  async function signUp(chosen: string): Promise<void> {
    if (await isLobbyOpen(matchId)) await signIn({ emailCode, name: chosen, timeZone: localTimeZone() });
    redirect(target);
  }
  if (!lobby) return <p class="pending muted">Opening your link…</p>;
  return (
    <div class="panel narrow">
      <h1>You are invited to {gameName(lobby.game)}</h1>
      {allowsGuests && (
        <>
          <p class="muted">Choose a name, and your turns will be mailed to {address}.</p>
          <Form action="Continue" onSubmit={(field) => signUp(field('name'))}>
            <Input label="Your name" name="name" required autocomplete="nickname" defaultValue={name} />
          </Form>
        </>
      )}
      <p>
        {allowsGuests ? 'Played before?' : 'You need an account here.'} <a href={signInHref()}>Sign in</a>.
      </p>
    </div>
  );
}

/** Follows a lobby, and calls `onClosed` once it takes no more players, or can no longer be read. */
function useOpenLobby(id: string, onClosed: () => void): Match | undefined {
  const match = useWatchedMatch(id, onClosed, linkInviteCode.value);
  const isClosed = match !== undefined && match.status !== 'waiting';
  useLayoutEffect(() => void (isClosed && onClosed()), [isClosed]);
  return isClosed ? undefined : match;
}
