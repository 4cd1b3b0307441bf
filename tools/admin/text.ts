import type { Report } from '../../functions/features/chat/reports.ts';
import type { Inspection, Person } from '../../functions/features/operations/inspect.ts';
import { faultLines, findingText, type RulesReport } from '../../functions/features/operations/rules-check/findings.ts';
import type { StuckWork } from '../../functions/features/operations/stuck-work.ts';
import { messageOf } from '../../functions/platform/log.ts';
import { isProblem, unavailable } from '../../functions/platform/problem.ts';

/** Quotes a name or a chat message, so that a player cannot forge a line of output. */
export function quoted(text: string | null): string {
  return text === null ? '(deleted)' : JSON.stringify(text);
}

function personText({ id, name }: Person): string | undefined {
  return id === null ? undefined : `${id} ${quoted(name)}`;
}

export function stuckWorkText({ stalled, overdue, unreadable, otherOverdue }: StuckWork): string {
  const line = (match: Inspection, trouble: string): string =>
    `${match.id}  ${match.game} v${match.rulesVersion}, turn ${match.turn}: ${trouble}`;
  const lines = [
    ...stalled.map((match) => line(match, `stalled, failures: ${match.failures}`)),
    ...overdue.map((match) => line(match, `${match.status}, overdue since ${match.dueAt}`)),
    ...unreadable.map((id) => `${id}  stored in a format of a later release`),
    ...Object.entries(otherOverdue).map(([kind, count]) => `Other overdue work, of the kind ${kind}: ${count}`),
  ];
  return lines.join('\n') || 'No match is stalled or overdue.';
}

export function matchText(match: Inspection): string {
  const lines = [
    `Match ${match.id}: ${match.game}, rules version ${match.rulesVersion}`,
    `Status: ${match.status}, turn ${match.turn}`,
    match.deadline && `Deadline: ${match.deadline}`,
    match.failures > 0 && `Times in a row that the rules threw: ${match.failures}`,
    match.dueAt && `Next due: ${match.dueAt}`,
    match.owed.length > 0 && `Tasks in its outbox: ${match.owed.join(', ')}`,
    match.gameMaster && `Game master: ${personText(match.gameMaster) ?? 'your backend'}`,
    ...match.players.map(({ seat, ready, vacant, missedTurns, ...player }) => {
      const marks = [vacant && 'vacant', ready && 'ready', missedTurns > 0 && `missed ${missedTurns}`];
      return `Seat ${seat}: ${[personText(player) ?? 'nobody', ...marks].filter(Boolean).join(', ')}`;
    }),
    match.bots > 0 && `Bots: ${match.bots}`,
  ];
  return lines.filter(Boolean).join('\n');
}

/** `--json` has every note. */
const NOTES_SHOWN = 20;

export function rulesReportText({ matches, turns, isComplete, isScanDenied, faults, notes }: RulesReport): string {
  const lines = [
    ...faultLines(faults),
    ...notes.slice(0, NOTES_SHOWN).map((note) => `Note: ${findingText(note)}`),
    notes.length > NOTES_SHOWN && `More notes, which --json lists: ${notes.length - NOTES_SHOWN}`,
    isScanDenied && 'Note: Finished matches were not looked for, since that needs the permission dynamodb:Scan.',
    !isComplete && 'Note: Some matches may have been left out. Raise --matches, or give --all.',
    `${faults.length > 0 ? 'These rules do not fit' : 'These rules fit'}. Matches checked: ${matches}. Turns played again: ${turns}.`,
  ];
  return lines.filter(Boolean).join('\n');
}

export function reportsText(reports: Report[]): string {
  const entry = ({ reportedAt, matchId, author, reporter, whisper, text, reason }: Report): string =>
    [
      `${reportedAt}, in match ${matchId}`,
      `  ${author.id} ${quoted(author.name)} ${whisper ? 'whispered' : 'said'} ${quoted(text)}`,
      `  ${reporter.id} ${quoted(reporter.name)} reported it${reason === null ? '' : `: ${quoted(reason)}`}`,
    ].join('\n');
  return reports.map(entry).join('\n') || 'No message has been reported.';
}

/** Includes the store's own error, which the API hides but an operator needs. */
export function errorText(error: unknown): string {
  if (isProblem(error, unavailable) && error.cause instanceof Error) {
    return `Cannot use the table. ${error.cause.name}: ${error.cause.message}`;
  }
  return messageOf(error);
}
