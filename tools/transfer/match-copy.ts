import { type Ballot, isOver, lastResolved } from '../../functions/match/ballot/ballot.ts';
import { ballotKey } from '../../functions/match/ballot/ballot-store.ts';
import { largeMoveKey } from '../../functions/match/ballot/large-moves.ts';
import { matchIdOf, matchKey, matchPartition } from '../../functions/match/record/match.ts';
import { kindOf } from '../../functions/platform/formats.ts';
import { retryOnConflict } from '../../functions/platform/retry.ts';
import { pagesOf, type Store, type StoredItem } from '../../functions/store/store.ts';

// A scan may read a ballot, and then the turn that resolves it. That ballot would take moves that never count. But all
// that a ballot names is stored before it, so the ballot and the turns before it are the match at one moment.

type StoredBallot = StoredItem & Ballot;

/** The sort keys of what resolving a turn stores under its number. */
const OF_A_TURN = /^(?:turn|edits)#(\d+)$/;

/** Whether a scan cannot be trusted with the partition that starts with this item. A match's ballot sorts first. */
export function mayBeInPlay(first: StoredItem): boolean {
  return first.pk.startsWith(matchPartition('')) && !(kindOf(first) === 'ballot' && isOver(first as StoredBallot));
}

/** The items of a match as it stands now. Undefined if it is being deleted. */
export async function matchAsItStands(store: Store, pk: string): Promise<AsyncIterable<StoredItem> | undefined> {
  const matchId = matchIdOf({ pk });
  const match = await store.get(matchKey(matchId));
  if (!match) return undefined;
  const { ballot, moves } = match.phase === 'started' ? await ballotWithMoves(store, matchId) : { moves: [] };
  const fixed = [match, ...(ballot ? [ballot] : []), ...moves];
  const taken = new Set([ballotKey(matchId), ...fixed].map(({ sk }) => sk));
  const lastTurn = ballot ? lastResolved(ballot) : -1;
  const isLater = ({ sk }: StoredItem): boolean => Number(OF_A_TURN.exec(sk)?.[1]) > lastTurn;

  async function* items(): AsyncGenerator<StoredItem> {
    yield* fixed;
    for await (const page of pagesOf(store, { from: 'partition', pk, prefix: '' })) {
      yield* page.filter((item) => !taken.has(item.sk) && !isLater(item));
    }
  }
  return items();
}

/** A large move is deleted after its turn. If one has gone, the ballot has moved on, and is read again. */
function ballotWithMoves(store: Store, matchId: string): Promise<{ ballot?: StoredBallot; moves: StoredItem[] }> {
  let earlier: StoredBallot | undefined;
  return retryOnConflict(async () => {
    const ballot = (await store.get(ballotKey(matchId))) as StoredBallot | undefined;
    const ids = Object.values(ballot?.moves ?? {}).flatMap(({ move }) => (typeof move === 'object' ? move.id : []));
    const found = await Promise.all(ids.map((id) => store.get(largeMoveKey(matchId, id))));
    const moves = found.filter((move) => move !== undefined);
    if (moves.length === ids.length || ballot?.version === earlier?.version) return { ballot, moves };
    earlier = ballot;
    return undefined;
  });
}
