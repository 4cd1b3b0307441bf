import type { VNode } from 'preact';
import type { Match } from 'turnseal/client';
import { linkInviteCode, navigate } from '../app/router.ts';
import { client } from '../app/session.ts';
import { toast } from '../app/toast.ts';
import { Button } from '../ui/button.tsx';
import { confirm } from '../ui/dialog.tsx';

/** Asks first, and returns whether it was declined. A mailed invitation's `inviteCode` needs no account. */
export async function decline(id: string, inviteCode?: string): Promise<boolean> {
  if (!(await confirm('Decline the invitation?', 'Whoever invited you is told.', 'Decline it'))) return false;
  await client.post('/v1/matches/{id}/decline', { params: { path: { id } }, body: { inviteCode } });
  toast('You have declined the invitation.');
  return true;
}

/** For the page of the match. It then leaves the page, which may be closed to them from now on. */
export function DeclineButton({ match: { id } }: { match: Match }): VNode {
  return <Button onPress={async () => (await decline(id, linkInviteCode.value)) && navigate('#/')}>Decline</Button>;
}
