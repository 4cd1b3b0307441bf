import type { Needs } from '../../platform/services.ts';
import type { StoredItem } from '../../store/store.ts';
import { unlistedAliasId } from './aliases.ts';
import { LOBBIES, type LobbyAlias, type Match, type MatchJob } from './match.ts';

// Upgrades for match items that earlier releases stored.

/** Format 2 of a match. */
interface MatchFormat2 extends Omit<Match, 'hasRooms' | 'dueFor'> {
  /** The names of the game's optional members that the match used. */
  additions?: string[];
  /** The invite codes from before each kick, which still seated players. */
  formerCodes?: string[];
}

/** Format 3 stores explicitly whether the game has chat rooms, why the match is due, and a lobby's aliases and searches. */
export function toMatchFormat3(item: StoredItem): StoredItem {
  const { additions, formerCodes: _void, ...match }: MatchFormat2 = Object(item);
  const hasRooms = additions?.includes('talk') || undefined;
  return {
    ...match,
    hasRooms,
    dueFor: reasonDue(match),
    lobbyAliases: lobbyAliasesOf(match),
    searches: searchesOf(match),
  };
}

/** Format 2 kept only the earliest wait, and not whose it was. */
function searchesOf({ quick, phase, playerIds, createdAt, botsAt }: MatchFormat2): Match['searches'] {
  if (!quick || phase !== 'waiting') return undefined;
  return Object.fromEntries(playerIds.map((id) => [id, { since: createdAt, botsAt }]));
}

/** A match that has started keeps its seats and its aliases. */
function lobbyAliasesOf(match: MatchFormat2): LobbyAlias[] | undefined {
  if (!match.anonymous || match.phase === 'started') return undefined;
  return [...match.playerIds, ...match.kicked].map((playerId, index) => ({
    playerId,
    id: unlistedAliasId(match, playerId),
    number: index + 1,
  }));
}

function reasonDue({ phase, botsAt, dueAt, cancelledAt }: MatchFormat2): MatchJob {
  if (phase === 'waiting') return botsAt === undefined ? 'expiry' : 'bots';
  if (phase === 'started') return 'start';
  return dueAt === cancelledAt ? 'cancellation' : 'deletion';
}

/** The list that format 2 put public lobbies on. */
const FORMAT_2_LOBBIES = 'lobby-2';

/** Moves format 2 lobbies to `LOBBIES`. An upgrade on read cannot do this, since the index reflects stored items. */
export async function relistFormat2Lobbies({ table }: Needs<'table'>): Promise<void> {
  for await (const row of table.listed(FORMAT_2_LOBBIES)) {
    await table.update<Match>(row, [['set', 'list', LOBBIES]], [['list', '=', FORMAT_2_LOBBIES]]);
  }
}
