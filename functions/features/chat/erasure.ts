import { type Match, matchKey, matchPartition } from '../../match/record/match.ts';
import { matchNotFound } from '../../match/record/problems.ts';
import { collect } from '../../platform/collect.ts';
import type { Needs } from '../../platform/services.ts';
import { isRecordKept, REPORTED_PREFIX } from '../../players/bans.ts';
import { playerKey, playerPartition } from '../../players/players.ts';
import type { Condition, Item } from '../../store/store.ts';
import { type Message, messagesOf, REPORT_PREFIX, type ReportItem, reportedListOf } from './messages.ts';

/** Points to a match that may hold a player's messages or reports, even after the player has left it. */
interface Authorship extends Item {
  matchId: string;
}

const PREFIX = 'spoke#';

/**
 * Runs `write`, which stores a player's text in a match, and makes sure that the text is erased with the account or the
 * match. Also returns the match as it is stored after the write.
 */
export async function writeErasably<Written>(
  services: Needs<'table'>,
  playerId: string,
  matchId: string,
  write: () => Promise<Written>,
): Promise<{ written: Written; match?: Match }> {
  const authorship: Authorship = { pk: playerPartition(playerId), sk: PREFIX + matchId, matchId };
  const { table } = services;
  // The caller may have found the match in the cache, long after another instance deleted it.
  if (!(await table.get(matchKey(matchId)))) throw matchNotFound();
  await table.create(authorship);
  const written = await write();
  // The account or the match may have been deleted during the write.
  const owners = await Promise.all([table.get(playerKey(playerId)), table.get<Match>(matchKey(matchId))]);
  if (owners.includes(undefined)) await erase(services, playerId, authorship);
  return { written, match: owners[1] };
}

/** The ids of the matches that may hold a player's messages or reports, in order, from `first` on. */
export async function* matchesWrittenInBy(
  { table }: Needs<'table'>,
  playerId: string,
  first?: string,
): AsyncGenerator<string> {
  const pk = playerPartition(playerId);
  if (first && (await table.get({ pk, sk: PREFIX + first }))) yield first;
  for await (const { matchId } of table.items<Authorship>(pk, PREFIX, { after: first && PREFIX + first }))
    yield matchId;
}

/**
 * Erases a player's messages and the reports that they made. The reports about them hold neither their name nor their
 * words, and stay for as long as their record is kept.
 */
export async function eraseChat(services: Needs<'table' | 'ttlCache' | 'clock'>, playerId: string): Promise<void> {
  const { table } = services;
  for await (const authorship of table.items<Authorship>(playerPartition(playerId), PREFIX)) {
    await erase(services, playerId, authorship);
  }
  if (await isRecordKept(services, playerId)) return;
  for await (const { matchId } of table.items<Authorship>(playerPartition(playerId), REPORTED_PREFIX)) {
    for (const report of await reportsOf(services, matchId, ['authorId', '=', playerId])) await table.delete(report);
  }
  for await (const bookmark of table.listed(reportedListOf(playerId))) {
    await table.update<Item>(bookmark, [
      ['remove', 'list'],
      ['remove', 'listKey'],
    ]);
  }
}

async function erase(services: Needs<'table'>, playerId: string, authorship: Authorship): Promise<void> {
  const { table } = services;
  const { pk, matchId } = authorship;
  const byAuthor: Condition<Message>[] = [['speech.from', '=', playerId]];
  for await (const message of messagesOf(services, matchId, { where: byAuthor })) {
    await table.update<Message>(message, [['remove', 'speech']]);
  }
  for (const report of await reportsOf(services, matchId, ['reporterId', '=', playerId])) await table.delete(report);
  if ((await reportsOf(services, matchId, ['authorId', '=', playerId])).length > 0) {
    await table.create<Authorship>({ pk, sk: REPORTED_PREFIX + matchId, matchId });
  }
  await table.delete(authorship);
}

function reportsOf({ table }: Needs<'table'>, matchId: string, which: Condition<ReportItem>): Promise<ReportItem[]> {
  return collect(table.items<ReportItem>(matchPartition(matchId), REPORT_PREFIX, { where: [which] }));
}
