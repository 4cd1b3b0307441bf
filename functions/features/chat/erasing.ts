import { matchKey, matchPartition } from '../../match/record/match.ts';
import { matchNotFound } from '../../match/record/problems.ts';
import type { Services } from '../../platform/services.ts';
import type { Item } from '../../platform/table.ts';
import { playerKey, playerPartition } from '../../players/players.ts';
import { messagesOf } from './messages.ts';

/** Marks a match that may hold a player's words, whether or not they still have a seat in it. */
interface Trace extends Item {
  matchId: string;
}

const PREFIX = 'spoke#';

export const REPORT_PREFIX = 'report#';

/** Runs a write of a player's words to a match, so that they outlive neither the account nor the match. */
export async function leavingTrace<Written>(
  services: Services,
  playerId: string,
  matchId: string,
  write: () => Promise<Written>,
): Promise<Written> {
  const trace: Trace = { pk: playerPartition(playerId), sk: PREFIX + matchId, matchId };
  const { table } = services;
  // The caller may have found the match in the cache, long after another instance deleted it.
  if (!(await table.get(matchKey(matchId)))) throw matchNotFound();
  await table.put(trace);
  const written = await write();
  // Either may have been deleted while the write was on its way.
  const owners = await Promise.all([table.get(playerKey(playerId)), table.get(matchKey(matchId))]);
  if (owners.includes(undefined)) await erase(services, playerId, trace);
  return written;
}

/** Erases a player's messages, the reports of those, and the reports that they made. */
export async function eraseChat(services: Services, playerId: string): Promise<void> {
  for await (const trace of services.table.items<Trace>(playerPartition(playerId), PREFIX)) {
    await erase(services, playerId, trace);
  }
}

async function erase(services: Services, playerId: string, trace: Trace): Promise<void> {
  const { table } = services;
  const values = { ':player': playerId };
  for await (const message of messagesOf(services, trace.matchId, { if: '#speech.#from = :player', values })) {
    await table.update(message, 'REMOVE #speech');
  }
  const involved = { if: '#reporterId = :player OR #authorId = :player', values };
  for await (const report of table.items(matchPartition(trace.matchId), REPORT_PREFIX, involved)) {
    await table.delete(report);
  }
  await table.delete(trace);
}
