import type { VNode } from 'preact';
import type { Match } from 'turnseal/client';
import { navigate } from '../app/router.ts';
import { missingPlayersOf } from '../app/seating.ts';
import { client } from '../app/session.ts';
import { toast } from '../app/toast.ts';
import { Button } from '../ui/button.tsx';
import { confirm } from '../ui/dialog.tsx';

/** For the only person in a match that started with empty seats. The server cancels it if they resign. */
export function CallOffButton({ match }: { match: Match }): VNode | undefined {
  const params = { path: { id: match.id } };
  async function callOff(): Promise<void> {
    if (!(await confirm('Call off the match?', 'Nobody wins or loses, and its invitations end.', 'Call it off')))
      return;
    // If someone has taken a seat meanwhile, the same request would hand them a win.
    if (!isAlone(await client.get('/v1/matches/{id}', { params })))
      throw new Error('Someone has just joined, so the match is on.');
    await client.post('/v1/matches/{id}/resign', { params });
    toast('The match is called off.');
    navigate('#/');
  }
  return isAlone(match) ? <Button onPress={callOff}>Call off</Button> : undefined;
}

function isAlone(match: Match): boolean {
  const { players, you, gameMasterId } = match;
  const hasCompany = gameMasterId !== null || players.some(({ seat, playerId }) => playerId && seat !== you?.seat);
  return you !== null && missingPlayersOf(match) > 0 && !hasCompany;
}
