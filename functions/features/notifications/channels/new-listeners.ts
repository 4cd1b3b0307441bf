import pLimit from 'p-limit';
import { enqueueNotice, startNotifying } from '../../../match/ballot/outbox.ts';
import { changeBallot } from '../../../match/play/settle.ts';
import { findMatch, isParticipant } from '../../../match/record/match.ts';
import { matchIdsOf, newestMatchIdsOf } from '../../../match/record/pointers.ts';
import { errorFields } from '../../../platform/log.ts';
import type { Services } from '../../../platform/services.ts';
import { CACHE_TTL } from '../../../platform/ttl-cache.ts';
import { wakeIfSoon } from '../../../platform/wake-ups.ts';
import { playerIdOf, playerPartition, readPlayer } from '../../../players/players.ts';
import type { Item } from '../../../store/store.ts';
import { syncListeningFlag } from './channels.ts';

/** A request updates only this many of the newest matches, so that it stays short. */
const MATCHES_CAUGHT_UP = 20;

/** Falls due when every instance's cached copy of the profile, with `listening` still false, has expired. */
interface NewListener extends Item {
  since: number;
}

/** Call after a channel becomes active. Turns that opened with nobody listening enqueue notices from now on. */
export async function startListening(services: Services, playerId: string): Promise<void> {
  const since = services.clock.now();
  const isNew = !(await readPlayer(services, playerId))?.listening;
  const listener: NewListener = {
    pk: playerPartition(playerId),
    sk: `listener#${since}`,
    since,
    dueAt: since + 2 * CACHE_TTL,
  };
  if (isNew) await services.table.create(listener);
  await syncListeningFlag(services, playerId);
  if (!isNew) return;
  await notifyOpenTurns(services, playerId, await newestMatchIdsOf(services, playerId, MATCHES_CAUGHT_UP), since);
  await wakeIfSoon(services, listener);
}

/** Catches the turns that opened while some instance's cache still said that the player was not listening. */
export async function catchUpListener(services: Services, listener: NewListener): Promise<void> {
  const playerId = playerIdOf(listener);
  if ((await readPlayer(services, playerId))?.listening)
    await notifyOpenTurns(services, playerId, await matchIdsOf(services, playerId, { open: true }), listener.since);
  await services.table.delete(listener);
}

/**
 * Turns on notices in these matches of the player's. If a turn opened or a match finished after `since` without a notice,
 * the missed notice is enqueued now.
 */
export async function notifyOpenTurns(
  services: Services,
  playerId: string,
  matchIds: string[],
  since = Infinity,
): Promise<void> {
  async function notify(matchId: string): Promise<void> {
    const match = await findMatch(services, matchId);
    if (match?.phase !== 'started') return;
    await changeBallot(services, match, ({ match: current, ballot, last }, now) => {
      if (!isParticipant(current, playerId)) return ballot;
      const isMissed = !ballot.notify && (last?.resolvedAt ?? 0) > since;
      if (isMissed && ballot.phase === 'finished')
        return enqueueNotice({ ...ballot, notify: true }, { type: 'match.finished' }, now);
      const notifying = startNotifying(ballot, now);
      return isMissed ? enqueueNotice(notifying, { type: 'turn.opened' }, now) : notifying;
    });
  }

  await pLimit(16).map(matchIds, (matchId) =>
    notify(matchId).catch((error: unknown) =>
      services.log.error('A match will notify only from its next turn', { matchId, ...errorFields(error) }),
    ),
  );
}
