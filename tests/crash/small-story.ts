import { notifyingWorld } from '../support/notifications.ts';
import { SERVICE_KEY, withBackend } from '../support/staff.ts';
import { fixIds } from './ids.ts';
import { newLedger, Requests } from './requests.ts';
import { Scheduler } from './scheduler.ts';
import { randomFault } from './stories.ts';

/** The processes and faults of the simulation, for a story that plays no turns. */
export async function openStory(seed, { store, games, edit, faultOf = randomFault }) {
  fixIds(seed);
  const world = await notifyingWorld({ store, ...withBackend, ...(games && { games }) });
  const scheduler = new Scheduler(world, { seed, faultOf, edit });
  const ledger = newLedger();
  async function newPlayers(count) {
    const players = [];
    while (players.length < count) players.push(await world.player());
    return players;
  }
  const [requests, backend] = [new Requests(scheduler, ledger), world.caller(SERVICE_KEY)];
  return { world, scheduler, dice: scheduler.dice, ledger, requests, backend, newPlayers };
}
