import type { Needs } from '../../platform/services.ts';
import type { StoredItem } from '../../store/store.ts';
import { LOBBIES, type Match, type MatchJob } from './match.ts';

// Upgrades for match items that earlier releases stored.

/** Format 2 of a match. */
interface MatchFormat2 extends Omit<Match, 'hasRooms' | 'dueFor'> {
  /** The names of the game's optional members that the match used. */
  additions?: string[];
}

/** Format 3 stores explicitly whether the game has chat rooms, and why the match is due. */
export function toMatchFormat3(item: StoredItem): StoredItem {
  const { additions, ...match }: MatchFormat2 = Object(item);
  return { ...match, hasRooms: additions?.includes('talk') || undefined, dueFor: reasonDue(match) };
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
