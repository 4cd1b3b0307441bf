import type { VNode } from 'preact';
import type { Schemas } from 'turnseal/client';
import { pluralize } from '../app/format.ts';
import { Panel } from '../ui/parts.tsx';
import { Figures } from './figures.tsx';

export function Reliability({ percent, matches, turns, missed, abandoned, newcomer }: Schemas['Reliability']): VNode {
  return (
    <Panel title="Reliability">
      <div class="spread">
        <p>
          {percent !== null && <b class="headline">{percent}%</b>}{' '}
          <span class="muted">
            {percent === null ? 'No record yet.' : `over ${pluralize(matches, 'match', 'matches')}`}
          </span>
        </p>
        {newcomer && <span class="tag">Newcomer</span>}
      </div>
      {percent !== null && (
        <>
          <div class="reliability-bar" style={{ '--filled': `${percent}%` }} />
          <Figures figures={{ Turns: turns, 'Turns missed': missed, 'Matches abandoned': abandoned }} />
        </>
      )}
      <small>
        The share of turns played in time, in matches with other people. Recent matches weigh most, and an abandoned one
        counts as all missed. Resigning, vacations and outages count against nobody.
        {newcomer && ' A newcomer has too few matches to judge by.'}
      </small>
    </Panel>
  );
}
