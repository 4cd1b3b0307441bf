import { startNotifying } from '../../../match/ballot/owed.ts';
import { changeBallot } from '../../../match/play/settle.ts';
import { findMatch, seatOf } from '../../../match/record/match.ts';
import { pointersOf } from '../../../match/record/pointers.ts';
import { errorFields } from '../../../platform/log.ts';
import type { Services } from '../../../platform/services.ts';
import { readPlayer } from '../../../players/players.ts';
import { noteListening } from './channels.ts';

/** The newest, so that the request stays short. The others start to notify with their next turn. */
const MATCHES_CAUGHT_UP = 20;

/** For after a channel becomes active. Turns that opened with nobody listening owe notices from now on. */
export async function startListening(services: Services, playerId: string): Promise<void> {
  const before = await readPlayer(services, playerId);
  await noteListening(services, playerId);
  if (!before?.listening) await notifyOpenTurns(services, playerId);
}

export async function notifyOpenTurns(services: Services, playerId: string): Promise<void> {
  const matchIds: string[] = [];
  for await (const { matchId } of pointersOf(services, playerId, { open: true })) {
    if (matchIds.push(matchId) === MATCHES_CAUGHT_UP) break;
  }
  await Promise.all(matchIds.map((matchId) => notifyFromNow(services, matchId, playerId)));
}

async function notifyFromNow(services: Services, matchId: string, playerId: string): Promise<void> {
  try {
    const match = await findMatch(services, matchId);
    if (match?.phase !== 'started' || seatOf(match, playerId) === null) return;
    await changeBallot(services, match, ({ ballot }, now) => startNotifying(ballot, now));
  } catch (error) {
    services.log.error('A match will notify only from its next turn', { matchId, ...errorFields(error) });
  }
}
