import pLimit from 'p-limit';
import type { Services } from '../../platform/services.ts';
import { isFollowed } from '../../platform/sockets.ts';
import { findPlayer } from '../../players/players.ts';
import { isOver } from '../ballot/ballot.ts';
import { startNotifying } from '../ballot/outbox.ts';
import { membersIn, type Snapshot, type StartedSnapshot } from '../ballot/snapshot.ts';
import { masterOf, participantsOf } from '../record/match.ts';

const CONCURRENCY = 16;

/** Whether a turn that opens now should enqueue notifications. A match with no listeners avoids their cost. */
export async function hasListeners(services: Services, snapshot: Snapshot): Promise<boolean> {
  if (services.config.webhookUrl !== undefined) return true;
  if ((await membersIn(services, snapshot)).some((member) => member?.listening)) return true;
  const masterId = masterOf(snapshot.match);
  if (masterId && (await findPlayer(services, masterId))?.listening) return true;
  if (!services.sockets) return false;
  // The roster does not say who has a socket. If it did, opening a tab would have to clear a roster in every match.
  let isFound = false;
  await pLimit(CONCURRENCY).map(participantsOf(snapshot.match), async (playerId) => {
    if (!isFound && isFollowed(services, (await findPlayer(services, playerId)) ?? {})) isFound = true;
  });
  return isFound;
}

/** Turns notices on if someone has begun to listen since the turn opened. Call it before a change that has a notice. */
export async function withNewListeners(services: Services, snapshot: StartedSnapshot): Promise<StartedSnapshot> {
  const { ballot } = snapshot;
  if (ballot.notify || isOver(ballot) || !(await hasListeners(services, snapshot))) return snapshot;
  return { ...snapshot, ballot: startNotifying(ballot, services.clock.now()) };
}
