import type { Client, Schemas } from 'turnseal/client';

export interface Tournament {
  /** A client whose token is the service key. */
  backend: Client;
  /** Tells this tournament's matches from any others in the feed. */
  id: string;
  /** In order of seeding, as `POST /v1/service/sessions` gave them. */
  playerIds: string[];
  settings: Omit<Schemas['NewServiceMatch'], 'players' | 'metadata'>;
  /** Called while a round is being played. It may sleep, or wait for the deployment's webhook. */
  wait(): Promise<unknown>;
}

/** Runs a knockout tournament, and returns its champion. A second run within a day resumes the same matches. */
export async function knockout({ backend, id, playerIds, settings, wait }: Tournament): Promise<string | undefined> {
  const ended = new Map<string, Schemas['ServiceResult']>();
  let cursor: string | undefined;

  async function resultOf(matchId: string): Promise<Schemas['ServiceResult']> {
    for (let result = ended.get(matchId); ; result = ended.get(matchId)) {
      if (result) return result;
      const { items, nextCursor } = await backend.get('/v1/service/results', { params: { query: { cursor } } });
      for (const item of items) if (item.metadata?.tournament === id) ended.set(item.matchId, item);
      cursor = nextCursor ?? cursor;
      if (items.length === 0) await wait();
    }
  }

  let left = playerIds;
  for (let round = 1; left.length > 1; round++) {
    // With an odd number, the best seed sits the round out. Of the rest, the best meets the worst.
    const [byes, paired] = [left.slice(0, left.length % 2), left.slice(left.length % 2)];
    const pairs = paired.slice(0, paired.length / 2).map((playerId, table) => [playerId, paired.at(-1 - table) ?? '']);
    const matches = await Promise.all(
      pairs.map((pair, table) =>
        backend.post('/v1/service/matches', {
          params: { header: { 'Idempotency-Key': `${id} ${round} ${table}` } },
          body: { ...settings, players: pair.map((playerId) => ({ playerId })), metadata: { tournament: id, round } },
        }),
      ),
    );
    const advancing = new Set<string | null | undefined>(byes);
    for (const match of matches) {
      const { result, players } = await resultOf(match.id);
      // The better seed, in seat 0, advances after a draw or an abort.
      advancing.add(players[result?.winners[0] ?? 0]?.playerId);
    }
    left = left.filter((playerId) => advancing.has(playerId));
  }
  return left[0];
}
