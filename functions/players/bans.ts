import { DAY, iso, isoOrNull } from '../platform/clock.ts';
import { collect } from '../platform/collect.ts';
import { problemKind, type SanctionTerms } from '../platform/problem.ts';
import { retryOnConflict } from '../platform/retry.ts';
import type { Needs } from '../platform/services.ts';
import type { Change, Item, Key } from '../store/store.ts';
import { DELETION_LIFE, deletionKey, type Member, playerPartition, readPlayer, type Sanction } from './players.ts';

// A ban outlasts its account, and holds against the account's credentials: its identities and its confirmed addresses.
// A credential is named here by the key of its partition, which is a hash.

export const banned = problemKind(403, 'banned', 'This account is banned. Only the operator can lift that.');

/** The items of a player's partition that start with this are kept past a deletion, while `isRecordKept`. */
export const RECORD_PREFIX = 'record#';

/** An item that starts with this names a match in which the deleted player was reported. */
export const REPORTED_PREFIX = `${RECORD_PREFIX}reported#`;

/** How long the operator has to read the reports about a deleted account, and ban it. */
export const REPORT_LIFE = 30 * DAY;

const CREDENTIAL_PREFIX = `${RECORD_PREFIX}credential#`;
const FORMER_PREFIX = 'former#';

/** A ban also holds against a credential that its account gave up this long before. */
const LOOK_BACK = 30 * DAY;

/** It has no reason, since that may name the player. */
type BanRecord = Item & Omit<Sanction, 'reason'>;

/** In a credential's partition: an account that had it. */
interface FormerHolder extends Item {
  playerId: string;
  until: number;
}

export function termsOf({ until, reason }: Sanction): SanctionTerms {
  return { until: isoOrNull(until), reason: reason ?? null };
}

export function refuseIfBanned({ ban }: Pick<Member, 'ban'>): void {
  if (!ban) return;
  const detail = ban.until === undefined ? banned.detail : `This account is banned until ${iso(ban.until)}.`;
  throw banned(ban.reason ? `${detail} The reason given: ${ban.reason}` : detail, { sanction: termsOf(ban) });
}

/** Idempotent. It leaves an earlier record as it is, and then returns false. */
export function recordBan({ table }: Needs<'table'>, playerId: string, { at, until }: Sanction): Promise<boolean> {
  return table.create<BanRecord>({ ...banKey(playerId), at, until });
}

/** Like `recordBan`, but an earlier record takes the new end, and keeps only its time. */
export async function renewBanRecord(services: Needs<'table'>, playerId: string, ban: Sanction): Promise<void> {
  const end: Change<BanRecord> = ban.until === undefined ? ['remove', 'until'] : ['set', 'until', ban.until];
  await retryOnConflict(
    async () => (await recordBan(services, playerId, ban)) || services.table.update(banKey(playerId), [end]),
  );
}

/** With `endedBy`, only if the ban's end has come by then. */
export async function deleteBanRecord({ table }: Needs<'table'>, playerId: string, endedBy?: number): Promise<void> {
  await table.delete<BanRecord>(banKey(playerId), endedBy === undefined ? [] : [['until', '<', endedBy + 1]]);
}

/** The player's ban, even if they have deleted the account since. */
export async function banOf(services: Needs<'table' | 'ttlCache'>, playerId: string): Promise<Sanction | undefined> {
  // The profile is read first, since a deletion copies its ban to the record and then deletes it.
  const player = await readPlayer(services, playerId);
  const record = await services.table.get<BanRecord>(banKey(playerId));
  return record ? { ...(player?.ban ?? { until: record.until }), at: record.at } : player?.ban;
}

/** Call before an account loses a credential, by removal or by deletion. */
export async function recordFormerHolder(
  { table, clock }: Needs<'table' | 'clock'>,
  playerId: string,
  credential: string,
): Promise<void> {
  await table.create({ pk: playerPartition(playerId), sk: CREDENTIAL_PREFIX + credential });
  await table.put<FormerHolder>({ pk: credential, sk: FORMER_PREFIX + playerId, playerId, until: clock.now() }, []);
}

/** Throws if one of the credential's `holders` is banned, or an account that had it lately. Read `holders` first. */
export async function refuseBannedCredential(
  services: Needs<'table' | 'ttlCache'>,
  credential: string,
  holders: string[],
): Promise<void> {
  const former = await collect(services.table.items<FormerHolder>(credential, FORMER_PREFIX));
  for (const { playerId, until } of [...holders.map((playerId) => ({ playerId, until: Infinity })), ...former]) {
    const at = (await banOf(services, playerId))?.at;
    if (at !== undefined && at < until + LOOK_BACK) throw banned();
  }
}

export async function formerCredentialsOf({ table }: Needs<'table'>, playerId: string): Promise<string[]> {
  const pointers = await collect(table.items(playerPartition(playerId), CREDENTIAL_PREFIX));
  return pointers.map(({ sk }) => sk.slice(CREDENTIAL_PREFIX.length));
}

export async function eraseFormerCredentials(services: Needs<'table'>, playerId: string): Promise<void> {
  for (const pk of await formerCredentialsOf(services, playerId)) {
    await services.table.delete({ pk, sk: FORMER_PREFIX + playerId });
  }
}

/** True for a deleted player who is banned, and for a while after any deletion, so that a ban can still follow it. */
export async function isRecordKept(
  services: Needs<'table' | 'ttlCache' | 'clock'>,
  playerId: string,
): Promise<boolean> {
  const deletion = await services.table.get<Item & { askedAt: number }>(deletionKey(playerId));
  const reported = await collect(services.table.items(playerPartition(playerId), REPORTED_PREFIX));
  const life = reported.length > 0 ? REPORT_LIFE : DELETION_LIFE;
  if (deletion && services.clock.now() < deletion.askedAt + life) return true;
  return (await banOf(services, playerId)) !== undefined;
}

function banKey(playerId: string): Key {
  return { pk: playerPartition(playerId), sk: `${RECORD_PREFIX}ban` };
}
