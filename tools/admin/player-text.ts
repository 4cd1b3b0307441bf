import type { Report, ReportCase } from '../../functions/features/chat/moderation.ts';
import type { PlayerFile } from '../../functions/features/staff/player-file.ts';
import type { FoundPlayer } from '../../functions/features/staff/player-search.ts';
import { deviceText, lines, personText, quoted } from './text.ts';

export function foundText(found: FoundPlayer[]): string {
  const line = (player: FoundPlayer): string =>
    `${personText(player)}${player.handle ? ` @${player.handle}` : ''}, found by ${player.foundBy.replace('-', ' ')}`;
  return found.map(line).join('\n') || 'No player has this id, handle or address. A name cannot be searched for.';
}

export function playerFileText(file: PlayerFile): string {
  const { handle, createdAt, ban, mute, vacationUntil, reliability, providers } = file;
  const sanction = (name: string, { since, until, reason }: NonNullable<PlayerFile['ban']>): string =>
    `${name} since ${since}${until ? `, until ${until}` : ''}${reason ? `: ${quoted(reason)}` : ''}`;
  return lines(
    `Player ${personText(file)}${handle ? ` @${handle}` : ''}`,
    createdAt && `Created: ${createdAt}`,
    ban && sanction('Banned', ban),
    mute && sanction('Muted', mute),
    vacationUntil && `On vacation until ${vacationUntil}`,
    reliability.percent !== null &&
      `Reliability: ${reliability.percent}%, with ${reliability.missed} of ${reliability.turns} turns missed`,
    providers.length > 0 && `Signs in with: ${providers.join(', ')}`,
    ...file.sessions.map((session) => `Session ${deviceText(session)}`),
    ...file.channels.map(({ type, destination, status, lastFailure }) => {
      const failure = lastFailure ? `, failed at ${lastFailure.at}: ${quoted(lastFailure.reason)}` : '';
      return `Channel ${type}${destination ? ` ${quoted(destination)}` : ''}: ${status}${failure}`;
    }),
    ...file.matches.map(
      ({ id, game, status, turn, seat }) =>
        `Match ${id}  ${game}, ${status}, turn ${turn}, ${seat === null ? 'game master' : `seat ${seat}`}`,
    ),
    reportsText(file.reports),
  );
}

export function reportsText(reports: Report[]): string {
  const entry = (report: Report): string =>
    lines(
      `Report ${report.id}, ${report.reportedAt}${report.closedAt ? `, closed ${report.closedAt}` : ''}`,
      `  ${personText(report.author)} ${report.whisper ? 'whispered' : 'said'} ${report.removedAt ? '(removed)' : quoted(report.text)}`,
      `  ${reporterText(report)}`,
    );
  return reports.map(entry).join('\n');
}

function reporterText({ reporter, reason }: Report): string {
  return `${personText(reporter)} reported it${reason === null ? '' : `: ${quoted(reason)}`}`;
}

export function reportCaseText({ matchId, author, reports, conversation }: ReportCase): string {
  const line = ({
    id,
    isReported,
    author: from,
    to,
    room,
    text,
    sentAt,
  }: ReportCase['conversation'][number]): string => {
    const mark = isReported ? '>' : ' ';
    if (!from) return `${mark} (erased)`;
    const audience = to ? `to ${quoted(to.name)}` : `in ${quoted(room)}`;
    return `${mark} ${sentAt}  ${quoted(from.name)} ${audience}: ${quoted(text)}\n    by ${from.id}, message ${id}`;
  };
  return lines(
    `A message of ${personText(author)}, in match ${matchId}`,
    ...reports.map((report) => `${reporterText(report)} (${report.closedAt ? 'closed' : 'open'})`),
    ...conversation.map(line),
  );
}
