import type { VNode } from 'preact';
import type { Match } from 'turnseal/client';
import { hasCode } from '../app/errors.ts';
import { navigate } from '../app/router.ts';
import { missingPlayersOf } from '../app/seating.ts';
import { client, myPlayerId } from '../app/session.ts';
import { toast } from '../app/toast.ts';
import { Button } from '../ui/button.tsx';
import { confirm } from '../ui/dialog.tsx';

/** For the host of a match that started with empty seats, until they are taken. */
export function CallOffButton({ match }: { match: Match }): VNode | undefined {
  const params = { path: { id: match.id } };
  async function callOff(): Promise<void> {
    if (!(await confirm('Call off the match?', 'Nobody wins or loses, and its invitations end.', 'Call it off')))
      return;
    await client.post('/v1/matches/{id}/cancel', { params }).catch((error: unknown) => {
      throw hasCode(error, 'match-started') ? new Error('Someone has just joined, so the match is on.') : error;
    });
    toast('The match is called off.');
    navigate('#/');
  }
  const mayCallOff = match.hostId === myPlayerId.value && missingPlayersOf(match) > 0;
  return mayCallOff ? <Button onPress={callOff}>Call off</Button> : undefined;
}
