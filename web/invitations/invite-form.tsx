import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Match, Schemas } from 'turnseal/client';
import { deployment } from '../app/deployment.ts';
import { isolate } from '../app/format.ts';
import { client } from '../app/session.ts';
import { toast } from '../app/toast.ts';
import { Form, Input, VERBATIM } from '../ui/form.tsx';
import { findByHandle, RecentOpponents } from './player-picker.tsx';
import { explainRefusal } from './refusals.ts';
import { reloadSentInvitations } from './sent.tsx';

/** Invites one person: by handle, by mail, or from the recent opponents. */
export function InviteForm({ match, invitedIds }: { match: Match; invitedIds: (string | undefined)[] }): VNode {
  const hasMail = deployment().server.features.mail;
  // The opponents cost the server up to 100 matches, so they are loaded only when asked for.
  const [showsOpponents, setShowsOpponents] = useState(false);
  async function send(body: { address: string } | { playerId: string }, name: string): Promise<void> {
    const params = { path: { id: match.id } };
    await client.post('/v1/matches/{id}/invitations', { params, body }).catch(explainRefusal);
    reloadSentInvitations();
    toast(`An invitation is on its way to ${isolate(name)}.`);
  }
  const invitePlayer = ({ id, name }: Schemas['Player']): Promise<void> => send({ playerId: id }, name);
  async function inviteTyped(typed: string): Promise<void> {
    // A handle has an @ only in front.
    if (hasMail && typed.lastIndexOf('@') > 0) await send({ address: typed }, typed);
    else await invitePlayer(await findByHandle(typed));
  }
  return (
    <>
      <Form action="Invite" clears onSubmit={(field) => inviteTyped(field('invitee'))}>
        <Input
          label={hasMail ? 'By handle or mail' : 'By handle'}
          name="invitee"
          required
          inputMode="email"
          placeholder={hasMail ? '@handle or address' : '@handle'}
          {...VERBATIM}
        />
      </Form>
      <details onToggle={(event) => setShowsOpponents(event.currentTarget.open)}>
        <summary>Recent opponents</summary>
        {showsOpponents && (
          <RecentOpponents
            action="Invite"
            onPick={invitePlayer}
            except={[...invitedIds, ...match.players.map(({ playerId }) => playerId)]}
          />
        )}
      </details>
    </>
  );
}
