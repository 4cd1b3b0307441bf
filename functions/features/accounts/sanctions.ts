import { publishName } from '../../match/lobby/renaming.ts';
import { updateMember } from '../../match/record/roster.ts';
import { ID_PATTERN } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import type { Due } from '../../platform/table.ts';
import { wakeIfSoon } from '../../platform/wake-ups.ts';
import { banOf, deleteBanRecord, RECORD_PREFIX, renewBanRecord } from '../../players/bans.ts';
import { setHandle } from '../../players/handles.ts';
import { successorsOf } from '../../players/identity-store.ts';
import {
  deletionKey,
  loadPlayer,
  type Player,
  playerIdOf,
  playerNotFound,
  playerPartition,
  readPlayer,
  type Sanction,
  STAND_IN_NAME,
  updatePlayer,
} from '../../players/players.ts';
import { SECOND_PASS_DELAY, setBan } from './banned-seats.ts';
import { resumeErasure } from './tombstone.ts';

// What the staff may do to an account.

const END_PREFIX = `${RECORD_PREFIX}ban-end#`;

/** `name` is null for a deleted account. */
export type Subject = { id: string; name: string | null };

/**
 * A banned player sees the reason, leaves their lobbies, and holds up no match in play. The ban of a deleted account
 * also falls on any account that its identities have made since. A second ban replaces the reason and the end.
 */
export async function banPlayer(
  services: Services,
  playerId: string,
  reason?: string,
  until?: number,
): Promise<Subject> {
  await requireAccount(services, playerId);
  await scheduleEnd(services, playerId, until);
  await renewBanRecord(services, playerId, { at: services.clock.now(), until });
  const ban = { at: (await banOf(services, playerId))?.at ?? services.clock.now(), until, reason };
  const player = await setBan(services, playerId, ban);
  for (const id of player ? [] : await successorsOf(services, playerId)) {
    // A successor's ban has the time of the ban that it came from. Any other stays, unless it would end sooner.
    const other = await banOf(services, id);
    if (other && other.at !== ban.at && (other.until ?? Infinity) >= (until ?? Infinity)) continue;
    await scheduleEnd(services, id, until);
    await setBan(services, id, ban);
  }
  return { id: playerId, name: player?.name ?? null };
}

/** The player's existing tokens work again. What was kept of a deleted account is erased. */
export async function unbanPlayer(services: Services, playerId: string): Promise<Subject> {
  await requireAccount(services, playerId);
  const ban = await banOf(services, playerId);
  const player = await setBan(services, playerId, null);
  for (const id of player || !ban ? [] : await successorsOf(services, playerId)) {
    if ((await banOf(services, id))?.at === ban?.at) await setBan(services, id, null);
  }
  await resumeErasure(services, playerId);
  await deleteBanRecord(services, playerId);
  return { id: playerId, name: player?.name ?? null };
}

/** The job is part of the player's record, so it outlasts a deletion of the account, as the ban does. */
async function scheduleEnd(services: Services, playerId: string, until: number | undefined): Promise<void> {
  if (until === undefined) return;
  const job = { pk: playerPartition(playerId), sk: END_PREFIX + until, dueAt: until };
  await services.table.create(job);
  await wakeIfSoon(services, job);
}

/**
 * The writes are conditional, so that a longer ban which is being given meanwhile stays. It runs twice, since a request
 * in flight may still store the ban: the one that gives it, or a deletion that copies it from the profile.
 */
export async function endTimedBan(services: Services, job: Due): Promise<void> {
  const { table, clock } = services;
  const playerId = playerIdOf(job);
  const until = Number(job.sk.slice(END_PREFIX.length));
  await setBan(services, playerId, null, [['ban.until', '<', until + 1]]);
  await resumeErasure(services, playerId);
  await deleteBanRecord(services, playerId, until);
  if (job.dueAt > until) return void (await table.delete(job));
  const again = { ...job, dueAt: clock.now() + SECOND_PASS_DELAY };
  await table.put(again, []);
  await wakeIfSoon(services, again);
}

/** Mutes a player, or with null lifts their mute. */
export async function setMute(services: Services, playerId: string, mute: Sanction | null): Promise<Player> {
  await loadPlayer(services, playerId);
  return found(await updatePlayer(services, playerId, { mute }));
}

/** The player is asked for a new name. Matches that had fixed the old one stop showing it too. */
export async function resetName(
  services: Services,
  playerId: string,
  { handle }: { handle?: boolean },
): Promise<Player> {
  await loadPlayer(services, playerId);
  if (handle) await setHandle(services, playerId, null);
  const player = await updateMember(services, playerId, { name: STAND_IN_NAME, needsName: true, fixedNames: null });
  await publishName(services, playerId);
  return found(player);
}

function found(player: Player | undefined): Player {
  if (!player) throw playerNotFound();
  return player;
}

/** A deleted account counts for as long as its tombstone is there. */
export async function hasAccount(services: Services, playerId: string): Promise<boolean> {
  if (!ID_PATTERN.test(playerId)) return false;
  return ((await readPlayer(services, playerId)) ?? (await services.table.get(deletionKey(playerId)))) !== undefined;
}

async function requireAccount(services: Services, playerId: string): Promise<void> {
  if (!(await hasAccount(services, playerId))) throw playerNotFound();
}
