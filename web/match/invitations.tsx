import type { VNode } from 'preact';
import type { Match } from 'turnseal/client';
import { deployment } from '../app/deployment.ts';
import { client, isPlayOnly } from '../app/session.ts';
import { toast } from '../app/toast.ts';
import { Form, Input } from '../ui/form.tsx';
import { ShareLink } from './share-link.tsx';

/** The ways to invite someone to a lobby, or to a seat on offer. Only players and the master have the link. */
export function Invitations({ match: { id, joinUrl } }: { match: Match }): VNode | undefined {
  const { server } = deployment();
  async function invite(address: string): Promise<void> {
    await client.post('/v1/matches/{id}/invitations', { params: { path: { id } }, body: { address } });
    toast(`An invitation is on its way to ${address}.`);
  }
  if (!joinUrl) return undefined;
  return (
    <>
      <ShareLink label="Invitation link" link={joinUrl} />
      {server.features.mail && !isPlayOnly.value && (
        <Form action="Invite" clears onSubmit={(field) => invite(field('address'))}>
          <Input label="Or by mail" name="address" type="email" required placeholder="friend@example.com" />
        </Form>
      )}
    </>
  );
}
