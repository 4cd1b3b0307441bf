import { randomBytes } from 'node:crypto';
import { commitmentOf } from '../../../core/engine/dice.ts';
import { DAY } from '../../platform/clock.ts';
import { newId } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { withLobbyAliases } from '../record/aliases.ts';
import { withEntrant } from '../record/entrants.ts';
import { loadMatch, type Match, matchKey, NOBODY, participantsOf } from '../record/match.ts';
import { isSlow } from '../record/pace.ts';
import { addPointer } from '../record/pointers.ts';
import type { MatchSettings } from '../record/settings.ts';
import { readyToStore, startIfFull } from './lobby-store.ts';
import { withRoomForMatch } from './open-matches.ts';

/** How long a lobby may wait to fill. */
export const LOBBY_LIFE = { live: DAY, slow: 14 * DAY };

export interface CreateMatchInput {
  id: string;
  /** A game master, or one of the players. */
  hostId: string;
  playerIds: string[];
  /** What the players bring, from `serializeEntrant`, by player id. */
  entrants?: Record<string, string | undefined>;
  settings: MatchSettings;
  seed?: string;
  /** For a match that several players may try to create at once. By default, now. */
  createdAt?: number;
  extra?: Partial<
    Pick<Match, 'quick' | 'service' | 'searches' | 'reservedFor' | 'rematchOf' | 'followedUntil' | 'expiresAt'>
  >;
}

/** Idempotent: a repeat with the same id returns the same match. */
export async function createMatch(services: Services, input: CreateMatchInput): Promise<Match> {
  const { id, hostId, playerIds, entrants, settings, createdAt = services.clock.now(), extra } = input;
  const seed = input.seed?.toLowerCase() ?? randomBytes(32).toString('hex');
  const created: Match = {
    ...settings,
    ...matchKey(id),
    id,
    version: 1,
    phase: 'waiting',
    dueFor: 'expiry',
    hostId,
    playerIds,
    kicked: [],
    seed,
    seedCommitment: commitmentOf(seed),
    inviteCode: newId(),
    createdAt,
    expiresAt: createdAt + LOBBY_LIFE[isSlow(settings) ? 'slow' : 'live'],
    ...extra,
  };
  const entered = playerIds.reduce((match, playerId) => withEntrant(match, playerId, entrants?.[playerId]), created);
  const lobby = withLobbyAliases(entered);
  async function store(): Promise<Match> {
    const match = await readyToStore(services, startIfFull(settings.startNow ? withEmptySeats(lobby) : lobby));
    await Promise.all(participantsOf(match).map((playerId) => addPointer(services, playerId, match)));
    return (await services.table.replace(match)) ? match : loadMatch(services, id);
  }
  // The operator's backend is trusted, and a player whom quick match moves gives up one lobby for the other.
  const isExempt = lobby.service || lobby.searches?.[hostId]?.wasMoved;
  return isExempt ? store() : withRoomForMatch(services, hostId, id, store);
}

function withEmptySeats(match: Match): Match {
  const { seats, bots, playerIds } = match;
  return { ...match, playerIds: Array.from({ length: seats - bots }, (_, seat) => playerIds[seat] ?? NOBODY) };
}
