import { blockRefusal } from '../../match/lobby/blocks.ts';
import { changeLobby } from '../../match/lobby/lobby-store.ts';
import { snapshotOf } from '../../match/play/settle.ts';
import { findMatch, type Match, matchIdOf } from '../../match/record/match.ts';
import { isSlow } from '../../match/record/pace.ts';
import { bandStepOf, searchesIn, suitsFrom } from '../../match/record/searches.ts';
import { idFrom } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { wakeIfSoon } from '../../platform/wake-ups.ts';
import { readPlayer } from '../../players/players.ts';
import { lanesOf, type Pool, type Regrouping, seatInPool } from './pools.ts';

// Players whose ratings are far apart wait in different lobbies. When the bands have widened enough, the younger lobby
// is dissolved, and each of its players searches again with the time that they have waited.

/** Idempotent. A lobby that has begun to dissolve is finished by the next attempt. */
export async function regroup(services: Services, regrouping: Regrouping): Promise<void> {
  const { table, clock } = services;
  const lobby = await findMatch(services, matchIdOf(regrouping));
  if (lobby?.phase === 'waiting') {
    const mergeAt = regrouping.isDecided ? 0 : await mergeTime(services, regrouping.pool, lobby);
    const now = clock.now();
    if (now < mergeAt) {
      // Players come and go in the other lobbies, so look again anyway, but ever less often.
      const dueAt = Math.min(mergeAt, now + Math.max(bandStepOf(lobby), now - lobby.createdAt));
      const next = { ...regrouping, version: regrouping.version + 1, dueAt };
      if (await table.replace(next)) await wakeIfSoon(services, next, { isUrgent: !isSlow(lobby) });
      return;
    }
    // The decision is stored before the freeze, or another attempt could put off the work on a lobby that is frozen.
    const decided: Regrouping = { ...regrouping, version: regrouping.version + 1, isDecided: true };
    if (!regrouping.isDecided && !(await table.replace(decided))) return;
    await dissolve(services, regrouping.pool, lobby);
  }
  await table.delete(regrouping);
}

/** When some lobby that has waited longer will suit all the players of this one. */
async function mergeTime(services: Services, pool: Pool, lobby: Match): Promise<number> {
  const lobbies = [...(await lanesOf(services, pool)).values()];
  const place = lobbies.findIndex(({ id }) => id === lobby.id);
  // A lobby that has expired is in no lane, and has no elders.
  const elders = lobbies.filter((_, index) => index < place);
  const times = elders.map(async (elder) => {
    for (const playerId of lobby.playerIds) {
      if (elder.playerIds.includes(playerId) || (await blockRefusal(services, elder, playerId))) return Infinity;
    }
    return Math.max(...searchesIn(lobby).map((search) => suitsFrom(elder, search)));
  });
  return Math.min(...(await Promise.all(times)));
}

/** The lobby is frozen first, so that it cannot start with a player who has a seat in another by then. */
async function dissolve(services: Services, pool: Pool, found: Match): Promise<void> {
  const lobby = await changeLobby(services, found, (match) =>
    match.phase === 'waiting' && !match.isDissolving ? { ...match, isDissolving: true } : match,
  );
  if (lobby.phase !== 'waiting') return;
  const movedTo: Record<string, string> = {};
  for (const playerId of lobby.playerIds) {
    const player = await readPlayer(services, playerId);
    if (!player || player.ban) continue;
    const match = await seatInPool(services, pool, {
      id: idFrom('regrouping', lobby.id, playerId),
      playerId,
      entrant: lobby.entrants?.[playerId],
      search: { since: lobby.createdAt, ...lobby.searches?.[playerId], wasMoved: true },
      another: isSlow(lobby),
    });
    // No request is there to open the first turn of a match that this has filled.
    await snapshotOf(services, match);
    movedTo[playerId] = match.id;
  }
  await changeLobby(services, lobby, (match) => (match.movedTo ? match : { ...match, phase: 'cancelled', movedTo }));
}
