import { z } from 'zod';
import { isOver } from '../ballot/ballot.ts';
import { findMatch, loadMatch, type Match, matchPartition, requireSeat } from '../record/match.ts';
import { matchNotFinished } from '../record/problems.ts';
import { newMatchSchema, type Settings, settingsOf } from '../record/settings.ts';
import type { Services } from '../../platform/services.ts';
import type { Key } from '../../platform/table.ts';
import { type Standing, standingOf } from '../play/settle.ts';
import { arriveAt, followSignpost, newDestination, type Signpost } from './next-match.ts';

function rematchKey(matchId: string): Key {
  return { pk: matchPartition(matchId), sk: 'rematch' };
}

/** Seats a player in the one rematch of a match that has ended. A rematch that was cancelled makes way for another. */
export async function rematch(services: Services, matchId: string, playerId: string): Promise<Match> {
  const old = await loadMatch(services, matchId);
  requireSeat(old, playerId);
  if (!wasPlayed(await standingOf(services, old)))
    throw matchNotFinished('Ask for a rematch once the match has finished.');
  const settings = sameSettings(services, old);
  const destination = await followSignpost(services, rematchKey(matchId), {
    isGood: ({ phase }) => phase !== 'cancelled',
    next: () => newDestination(services),
  });
  return arriveAt(services, destination, playerId, { settings, gathering: { reservedFor: old.playerIds } });
}

/** Null until someone has asked for a rematch. It costs no read while the match goes on. */
export async function rematchIdOf(services: Services, standing: Standing): Promise<string | null> {
  const signpost = wasPlayed(standing) ? await services.table.get<Signpost>(rematchKey(standing.match.id)) : undefined;
  const match = signpost && (await findMatch(services, signpost.matchId));
  return match && match.phase !== 'cancelled' ? match.id : null;
}

function wasPlayed({ ballot }: Standing): boolean {
  return ballot !== undefined && isOver(ballot);
}

/** On today's rules, and with a seed that nobody knows. */
function sameSettings({ games }: Services, old: Match): Settings {
  const request = z.object(newMatchSchema.shape).parse({
    ...old,
    options: JSON.parse(old.options),
    turnSeconds: old.turnSeconds ?? undefined,
    schedule: old.schedule ?? undefined,
    seed: undefined,
  });
  return settingsOf(games, request);
}
