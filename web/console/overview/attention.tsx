import type { ComponentChildren, VNode } from 'preact';
import type { Schemas } from 'turnseal/client';
import { pluralize } from '../../app/format.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { retry } from '../actions/matches.tsx';
import { ShortRows, Warning } from '../common/layout.tsx';
import { matchHref } from '../common/links.ts';
import { MatchLink } from '../common/match-parts.tsx';
import { gameName } from '../common/session.ts';
import { Id, Written } from '../common/text.tsx';
import { ageOf, Time } from '../common/time.tsx';
import { deliveryFailureText, deliveryText } from '../common/words.ts';
import { reportRows } from '../reports/rows.tsx';

type Props = { attention: Schemas['Attention'] };

export function Attention({ attention }: Props): VNode {
  const { serverSeenAt, isServerUp, unlisted } = attention;
  const isUp = isServerUp && serverSeenAt !== null;
  const concerns = concernsOf(attention).filter(({ rows }) => rows.length > 0);
  return (
    <>
      {!isUp && <ServerDown seenAt={serverSeenAt} />}
      {concerns.length === 0 && (
        <div class="panel all-well" data-up={isUp}>
          <Icon name="check" />
          <div class="lines">
            <h2>{isUp ? 'All is well' : 'Nothing else needs attention'}</h2>
            <p class="muted">
              No match is stalled or overdue, no report is open, and no delivery is failing.{' '}
              {isUp && `The server was last seen ${ageOf(serverSeenAt)} ago.`}
            </p>
          </div>
        </div>
      )}
      {unlisted > 0 && <Warning>Stalled or overdue matches that are not listed here: {unlisted}.</Warning>}
      <div class="concerns">
        {concerns.map((concern) => (
          <ConcernPanel key={concern.title} {...concern} />
        ))}
      </div>
    </>
  );
}

function ServerDown({ seenAt }: { seenAt: string | null }): VNode {
  if (seenAt === null)
    return (
      <Warning>
        <b>No server has been seen on this data.</b> Check that the console was given the right folder or table.
      </Warning>
    );
  return (
    <Warning isGrave>
      <b>The server is down.</b> It was last seen {ageOf(seenAt)} ago, on <Time at={seenAt} />. Deadlines wait until it
      is back.
    </Warning>
  );
}

interface Concern {
  title: string;
  rows: VNode[];
  /** The server has more than it listed. */
  hasMore?: boolean;
  action?: ComponentChildren;
}

function concernsOf(attention: Props['attention']): Concern[] {
  const { stalled, overdue, unreadable, otherOverdue, reports, failingDeliveries } = attention;
  return [
    {
      title: 'Stalled matches',
      rows: stalled.map((match) => stuckRow(match, `The rules have thrown ${pluralize(match.failures, 'time')}`)),
      action: stalled.length > 1 && (
        <Button class="small" onPress={() => retry()}>
          Retry all
        </Button>
      ),
    },
    {
      title: 'Overdue matches',
      rows: overdue.map((match) => stuckRow(match, match.dueAt ? `Overdue by ${ageOf(match.dueAt)}` : 'Overdue')),
    },
    {
      title: 'Open reports',
      rows: reportRows(reports),
      hasMore: attention.hasMoreReports,
      action: <a href="#/reports">All reports</a>,
    },
    {
      title: 'Failing deliveries',
      rows: failingDeliveries.map(deliveryRow),
      hasMore: attention.hasMoreFailingDeliveries,
    },
    {
      title: 'Other overdue work',
      rows: Object.entries(otherOverdue).map(([kind, count]) => (
        <li key={kind}>
          {pluralize(count, 'task')} of the kind “{kind}”
        </li>
      )),
    },
    {
      title: 'Matches that need a later release',
      rows: unreadable.map((id) => (
        <li key={id}>
          <Id of={id} />
        </li>
      )),
    },
  ];
}

function ConcernPanel({ title, rows, hasMore, action }: Concern): VNode {
  return (
    <section class="panel" aria-label={title}>
      <header class="spread">
        <h2 class="about">
          {title} <span class="tag urgent">{`${rows.length}${hasMore ? '+' : ''}`}</span>
        </h2>
        {action}
      </header>
      <ShortRows most={3}>{rows}</ShortRows>
    </section>
  );
}

function stuckRow(match: Schemas['Inspection'], trouble: string): VNode {
  const { id, game, turn, rulesVersion } = match;
  return (
    <li key={id}>
      <div class="lines">
        <p class="about">
          <MatchLink to={match} />
          <small>
            <Id of={id} />
          </small>
        </p>
        <small>
          {trouble} · {turn > 0 ? `Turn ${turn}` : 'Not started'} · {gameName(game)}, version {rulesVersion}
        </small>
      </div>
      {turn > 0 && (
        <Button class="small" onPress={() => retry(id)}>
          Retry
        </Button>
      )}
    </li>
  );
}

function deliveryRow(delivery: Schemas['Delivery']): VNode {
  const { id, at, matchId } = delivery;
  const failure = deliveryFailureText(delivery);
  return (
    <li key={id}>
      <div class="lines">
        <span>{deliveryText(delivery)}</span>
        <small class="about">
          {failure && <Written text={failure} />} <Time at={at} /> <Id of={id} />
          {matchId && <a href={matchHref(matchId)}>Match</a>}
        </small>
      </div>
    </li>
  );
}
