import type { Match } from 'turnseal/client';
import { collectPages, type Page } from '../app/loaders.ts';
import { client } from '../app/session.ts';

export interface MatchFilter {
  status?: Match['status'] | 'open';
  game?: string;
  opponent?: string;
}

interface Query extends MatchFilter {
  awaiting?: true;
  order?: 'deadline';
  cursor?: string;
  limit?: number;
}

/** A page of the player's own matches. They are summaries, so `state` and `lastTurn` are null. */
export function readOwnMatches(query: Query): Promise<Page<Match>> {
  return client.get('/v1/me/matches', { params: { query: { ...query, summary: true } } });
}

const LATEST_SHOWN = 8;

/** Every match that is still open, however old, and then those of the latest few that have ended. */
export async function readOpenThenEnded(): Promise<Page<Match>> {
  const hasEnded = ({ status }: Match): boolean => status === 'finished' || status === 'cancelled';
  const latest = await readOwnMatches({ limit: LATEST_SHOWN });
  // If that page is the whole history, it has the open matches too.
  const open = latest.nextCursor ? await collectPages((cursor) => readOwnMatches({ status: 'open', cursor })) : latest;
  return {
    items: [...open.items.filter((match) => !hasEnded(match)), ...latest.items.filter(hasEnded)],
    nextCursor: null,
    unreadable: open.unreadable ?? latest.unreadable,
  };
}
