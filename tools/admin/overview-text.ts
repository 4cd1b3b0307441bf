import type { Inspection } from '../../functions/features/operations/inspect.ts';
import type { Attention, Figures } from '../../functions/features/staff/actions/overview.ts';
import type { AuditEntry } from '../../functions/features/staff/audit.ts';
import { deliveryText, lines, quoted } from './text.ts';

export function attentionText(attention: Attention): string {
  const { stalled, overdue, unreadable, otherOverdue, reports, failingDeliveries } = attention;
  const line = (match: Inspection, trouble: string): string =>
    `${match.id}  ${match.game} v${match.rulesVersion}, turn ${match.turn}: ${trouble}`;
  const stuck = [
    ...stalled.map((match) => line(match, `stalled, failures: ${match.failures}`)),
    ...overdue.map((match) => line(match, `${match.status}, overdue since ${match.dueAt}`)),
    ...unreadable.map((id) => `${id}  stored in a format of a later release`),
    ...Object.entries(otherOverdue).map(([kind, count]) => `Other overdue work, of the kind ${kind}: ${count}`),
  ];
  return lines(
    !attention.isServerUp &&
      attention.serverSeenAt &&
      `The server is down. It was last seen at ${attention.serverSeenAt}.`,
    stuck.join('\n') || 'No match is stalled or overdue.',
    reports.length > 0 && `Open reports: ${attention.hasMoreReports ? 'over ' : ''}${reports.length}`,
    ...failingDeliveries.map((delivery) => `${delivery.at}  Delivery ${delivery.id}, ${deliveryText(delivery)}`),
    attention.hasMoreFailingDeliveries && 'More deliveries have failed than are listed.',
  );
}

export function figuresText({ from, items }: Figures): string {
  if (items.length === 0) return `Nothing has been played since ${from}.`;
  const width = Math.max(4, ...items.map(({ game }) => game.length));
  const row = (day: string, game: string, ...counts: (string | number)[]): string =>
    [day.padEnd(10), game.padEnd(width), ...counts.map((count) => String(count).padStart(8))].join('  ');
  return lines(
    row('day (UTC)', 'game', 'matches', 'players', 'turns', 'missed'),
    ...items.map(({ day, game, matches, players, turns, missedTurns }) =>
      row(day, game, matches, players, turns, missedTurns),
    ),
  );
}

export function auditText(entries: AuditEntry[]): string {
  const entry = ({ at, by, via, why, action, playerId, matchId, details, outcome, error }: AuditEntry): string => {
    const what = [
      action,
      playerId && `player ${playerId}`,
      matchId && `match ${matchId}`,
      Object.keys(details).length > 0 && JSON.stringify(details),
      outcome !== 'done' && `(outcome: ${error ?? outcome})`,
    ];
    return `${at}  ${quoted(by)}, by ${via}: ${what.filter(Boolean).join(' ')}${why === null ? '' : `\n  Why: ${quoted(why)}`}`;
  };
  return entries.map(entry).join('\n') || 'The audit log has no such entry.';
}
