import type { VNode } from 'preact';
import type { Schemas } from 'turnseal/client';
import { formatDuration, humanize, pluralize } from '../../app/format.ts';
import { useGrowingList } from '../../profile/growing-list.ts';
import { PagedRows } from '../common/layout.tsx';
import { matchHref, playerHref, reportHref, traceHref } from '../common/links.ts';
import { changeCount } from '../common/records.ts';
import { client } from '../common/session.ts';
import { Name, Written } from '../common/text.tsx';
import { Time } from '../common/time.tsx';

type Entry = Schemas['AuditEntry'];

interface Filter {
  playerId?: string;
  matchId?: string;
  lookups?: boolean;
  /** How many make a page. */
  limit: number;
}

const ACTIONS: Record<string, string> = {
  ban: 'Banned a player',
  unban: 'Lifted a ban',
  mute: 'Muted a player',
  unmute: 'Lifted a mute',
  'reset-name': 'Reset a name',
  'remove-message': 'Removed a message',
  'close-report': 'Closed a report',
  abort: 'Aborted a match',
  retry: 'Retried',
  extend: 'Extended',
  find: 'Searched for a player',
  player: 'Looked at a player',
  report: 'Looked at a report',
  trace: 'Traced a move',
};

const WAYS: Record<Entry['via'], string> = {
  console: 'in the console',
  admin: 'with turnseal admin',
  service: 'through your backend',
};

export function AuditEntries(filter: Filter): VNode {
  return <Pages key={`${changeCount.value} ${filter.lookups}`} {...filter} />;
}

function Pages(filter: Filter): VNode {
  const list = useGrowingList((cursor) =>
    client.get('/v1/service/audit', { params: { query: { ...filter, cursor } } }),
  );
  return (
    <PagedRows list={list} empty="The staff have changed nothing.">
      {list.items.map((entry) => (
        <EntryRow key={entry.id} entry={entry} filter={filter} />
      ))}
    </PagedRows>
  );
}

function EntryRow({ entry, filter }: { entry: Entry; filter: Filter }): VNode {
  const { at, by, via, why, details, outcome, error, isLookup } = entry;
  return (
    <li>
      <div class="lines">
        <p class="about">
          <span class={isLookup ? 'muted' : 'strong'}>{deedOf(entry)}</span>
          {outcome === 'failed' && <span class="tag urgent">Failed{error && `: ${error}`}</span>}
          {outcome === 'unknown' && <span class="tag gold">Outcome unknown</span>}
          {linksOf(entry, filter).map(([label, href]) => (
            <a key={href} class="aside" href={href}>
              {label}
            </a>
          ))}
        </p>
        {why !== null && <Written text={why} />}
        {typeof details.reason === 'string' && details.reason !== why && (
          <small>
            The player is told: <Written text={details.reason} />
          </small>
        )}
        <small>
          <Name of={{ name: by }} />, {WAYS[via]} · <Time at={at} />
        </small>
      </div>
    </li>
  );
}

function deedOf({ action, details: { seconds, matches, handle, turn, seat, reveal } }: Entry): string {
  const isSanction = action === 'ban' || action === 'mute';
  return [
    ACTIONS[action] ?? humanize(action),
    matches === 'all' && (action === 'retry' ? 'every stalled match' : 'all open turns'),
    typeof matches === 'number' && pluralize(matches, 'match', 'matches'),
    typeof seconds === 'number'
      ? `${isSanction ? 'for' : 'by'} ${formatDuration(seconds)}`
      : isSanction && 'until it is lifted',
    handle === true && 'and a handle',
    turn !== undefined && `of seat ${seat} in turn ${turn}`,
    reveal === true && 'and revealed its secret',
  ]
    .filter(Boolean)
    .join(' ');
}

/** Pairs of a label and an address. The player or the match that the whole list is about is left out. */
function linksOf({ action, playerId, matchId, details }: Entry, filter: Filter): [string, string][] {
  const links: [string, string][] = [];
  if (playerId && !filter.playerId) links.push([`Player ${playerId.slice(0, 6)}…`, playerHref(playerId)]);
  if (!matchId) return links;
  if (!filter.matchId) links.push([`Match ${matchId.slice(0, 6)}…`, matchHref(matchId)]);
  if (action.endsWith('report')) links.push(['Report', reportHref(`${matchId}.${details.messageId}`)]);
  if (action === 'trace') links.push(['Move', traceHref(matchId, Number(details.turn), Number(details.seat))]);
  return links;
}
