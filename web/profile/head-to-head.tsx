import type { VNode } from 'preact';
import { useLoad } from '../app/loaders.ts';
import { client } from '../app/session.ts';
import { readOwnMatches } from '../summary/own-matches.ts';
import { Panel, Pending } from '../ui/parts.tsx';
import { Figures } from './figures.tsx';
import { useGrowingList } from './growing-list.ts';
import { MatchList } from './match-list.tsx';

/** The score and the matches between the viewer and another player, from the viewer's side. */
export function HeadToHead({ viewerId, opponentId: id }: { viewerId: string; opponentId: string }): VNode {
  const score = useLoad(id, () => client.get('/v1/me/opponents/{id}', { params: { path: { id } } }));
  const list = useGrowingList((cursor) => readOwnMatches({ opponent: id, cursor, limit: 10 }));
  const { wins, draws, losses } = score.data ?? {};
  return (
    <Panel title="You against them">
      <Figures figures={{ 'You won': wins, Drawn: draws, 'They won': losses }} />
      <small>In a larger match the higher rank wins, unless you were teammates.</small>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling area needs keyboard focus */}
      <div class="log head-to-head" tabIndex={0}>
        {score.error && <Pending {...score} />}
        <MatchList list={list} playerId={viewerId} empty="You have not played each other yet." />
      </div>
    </Panel>
  );
}
