import type { VNode } from 'preact';
import { historyHref } from '../app/router.ts';
import { client, myPlayerId } from '../app/session.ts';
import { readOwnMatches } from '../summary/own-matches.ts';
import { useGrowingList } from './growing-list.ts';
import { MatchList } from './match-list.tsx';

export function RecentMatches({ playerId: id }: { playerId: string }): VNode {
  const isOwn = id === myPlayerId.value;
  const list = useGrowingList(async () => ({
    ...(await (isOwn
      ? readOwnMatches({ limit: 10 })
      : client.get('/v1/players/{id}/matches', { params: { path: { id } } }))),
    nextCursor: null,
  }));
  return (
    <section class="panel" aria-label="Recent matches">
      <div class="spread">
        <div>
          <h2>Recent matches</h2>
          <small>{isOwn ? 'Others see only your public results.' : 'Their results in public matches.'}</small>
        </div>
        {isOwn && (
          <a class="button small" href={historyHref()}>
            See all
          </a>
        )}
      </div>
      <MatchList list={list} playerId={id} empty="None yet." />
    </section>
  );
}
