import type { VNode } from 'preact';
import type { Schemas } from 'turnseal/client';
import { Panel } from '../../ui/parts.tsx';
import { ShortRows } from '../common/layout.tsx';
import { traceHref } from '../common/links.ts';
import { MatchLink, MatchStatus } from '../common/match-parts.tsx';
import { gameName } from '../common/session.ts';
import { Time } from '../common/time.tsx';

type Match = Schemas['PlayerFile']['matches'][number];

export function Matches({ matches }: { matches: Match[] }): VNode {
  return (
    <Panel title="Matches">
      {matches.length === 0 && <p class="muted">They have no matches.</p>}
      <ShortRows most={8}>
        {matches.map((match) => (
          <MatchRow key={match.id} match={match} />
        ))}
      </ShortRows>
    </Panel>
  );
}

function MatchRow({ match }: { match: Match }): VNode {
  const { id, game, title, status, turn, seat, createdAt } = match;
  const place = [title && gameName(game), seat === null ? 'Game master' : `Seat ${seat}`, turn > 0 && `Turn ${turn}`];
  return (
    <li>
      <div class="lines">
        <p class="about">
          <MatchLink to={match} /> <MatchStatus status={status} />
        </p>
        <small>
          {place.filter(Boolean).join(' · ')} · <Time at={createdAt} />
        </small>
      </div>
      {seat !== null && turn > 0 && (
        <a class="button small" href={traceHref(id, turn, seat)}>
          Trace a move
        </a>
      )}
    </li>
  );
}
