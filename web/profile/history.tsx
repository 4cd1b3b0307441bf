import type { VNode } from 'preact';
import { deployment } from '../app/deployment.ts';
import { historyHref, redirect, route } from '../app/router.ts';
import { type MatchFilter, readOwnMatches } from '../summary/own-matches.ts';
import { Select } from '../ui/form.tsx';
import { useTitle } from '../ui/parts.tsx';
import { useGrowingList } from './growing-list.ts';
import { MatchList } from './match-list.tsx';
import './profile.css';

const PAGE_SIZE = 20;

const STATUSES = [
  ['open', 'Not ended'],
  ['waiting', 'In the lobby'],
  ['active', 'In play'],
  ['paused', 'Paused'],
  ['finished', 'Finished'],
  ['cancelled', 'Cancelled'],
] as const;

/** The filters are in the address, so that they outlast a reload and the way back from a match. */
export function HistoryScreen({ playerId }: { playerId: string }): VNode {
  const { query } = route.value;
  const games = deployment().games.map(({ id, name }) => [id, name] as const);
  const status = STATUSES.find(([value]) => value === query.get('status'))?.[0];
  const game = games.find(([id]) => id === query.get('game'))?.[0];
  useTitle('Your matches');
  return (
    <div class="stack narrow">
      <h1>Your matches</h1>
      <div class="filters">
        <Select
          label="Status"
          choices={[['', 'Any status'], ...STATUSES]}
          value={status ?? ''}
          onChange={(chosen) => redirect(historyHref({ status: chosen, game }))}
        />
        <Select
          label="Game"
          choices={[['', 'Any game'], ...games]}
          value={game ?? ''}
          onChange={(chosen) => redirect(historyHref({ status, game: chosen }))}
        />
      </div>
      <Matches key={`${playerId} ${status} ${game}`} playerId={playerId} status={status} game={game} />
    </div>
  );
}

function Matches({ playerId, ...filter }: MatchFilter & { playerId: string }): VNode {
  const list = useGrowingList((cursor) => readOwnMatches({ ...filter, cursor, limit: PAGE_SIZE }));
  const empty = filter.status || filter.game ? 'None of your matches fits these filters.' : 'You have no matches yet.';
  return (
    <section class="panel" aria-label="Matches">
      <MatchList list={list} playerId={playerId} empty={empty} />
    </section>
  );
}
