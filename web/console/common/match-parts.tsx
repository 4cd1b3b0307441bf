import type { VNode } from 'preact';
import type { Schemas } from 'turnseal/client';
import { Warning } from './layout.tsx';
import { matchHref } from './links.ts';
import { gameName } from './session.ts';
import { Excerpt } from './text.tsx';

type Match = Schemas['Inspection'];

const STATUSES: Record<Match['status'], string> = {
  waiting: 'In the lobby',
  starting: 'Starting',
  active: 'In play',
  paused: 'Paused',
  stalled: 'Stalled',
  finished: 'Finished',
  cancelled: 'Cancelled',
};

export function MatchStatus({ status }: Pick<Match, 'status'>): VNode {
  const kind = status === 'stalled' ? 'urgent' : status === 'active' ? 'gold' : '';
  return <span class={`tag ${kind}`}>{STATUSES[status]}</span>;
}

export function MatchLink({ to: { id, game, title } }: { to: Pick<Match, 'id' | 'game' | 'title'> }): VNode {
  return <a href={matchHref(id)}>{title ? <Excerpt text={title} /> : gameName(game)}</a>;
}

export function AnonymityWarning({ match }: { match?: Match }): VNode | undefined {
  if (!match?.anonymous) return undefined;
  return (
    <Warning>
      <b>This match is anonymous.</b> Do not tell its players who has which seat.
    </Warning>
  );
}
