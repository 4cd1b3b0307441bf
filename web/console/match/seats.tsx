import type { VNode } from 'preact';
import type { Schemas } from 'turnseal/client';
import { pluralize } from '../../app/format.ts';
import { Panel } from '../../ui/parts.tsx';
import { ShortRows } from '../common/layout.tsx';
import { traceHref } from '../common/links.ts';
import { PlayerAvatar, PlayerLink } from '../common/text.tsx';

type Match = Schemas['Inspection'];

export function Seats({ match }: { match: Match }): VNode {
  return (
    <Panel title="Players">
      <ShortRows most={12}>
        {match.players.map((player) => (
          <Seat key={player.seat} match={match} player={player} />
        ))}
      </ShortRows>
      {match.bots > 0 && <p class="muted">It also has {pluralize(match.bots, 'bot')}.</p>}
    </Panel>
  );
}

function Seat({ match, player }: { match: Match; player: Match['players'][number] }): VNode {
  const { id, name, seat, ready, vacant, missedTurns } = player;
  return (
    <li>
      {id && <PlayerAvatar of={{ id, name }} />}
      <div class="lines">
        <p class="about">
          {id ? <PlayerLink to={{ id, name }} /> : <i>Nobody</i>}
          {ready && match.deadline && <span class="tag gold">Ready</span>}
          {vacant && <span class="tag">Vacant</span>}
        </p>
        <small>
          Seat {seat}
          {missedTurns > 0 && ` · Missed ${missedTurns === 1 ? 'the last turn' : `the last ${missedTurns} turns`}`}
        </small>
      </div>
      {match.turn > 0 && (
        <a class="button small" href={traceHref(match.id, match.turn, seat)}>
          Trace a move
        </a>
      )}
    </li>
  );
}
