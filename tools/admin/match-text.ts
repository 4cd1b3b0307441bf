import type { Inspection } from '../../functions/features/operations/inspect.ts';
import { faultLines, findingText, type RulesReport } from '../../functions/features/operations/rules-check/findings.ts';
import type { MoveTrace } from '../../functions/features/staff/move-trace-schema.ts';
import { deliveryText, deviceText, lines, personText } from './text.ts';

export function matchText(match: Inspection): string {
  return lines(
    `Match ${match.id}: ${match.game}, rules version ${match.rulesVersion}`,
    `Status: ${match.status}, turn ${match.turn}`,
    match.deadline && `Deadline: ${match.deadline}`,
    match.failures > 0 && `Times in a row that the rules threw: ${match.failures}`,
    match.dueAt && `Next due: ${match.dueAt}`,
    match.owed.length > 0 && `Tasks in its outbox: ${match.owed.join(', ')}`,
    match.gameMaster && `Game master: ${match.gameMaster.id ? personText(match.gameMaster) : 'your backend'}`,
    ...match.players.map(({ seat, ready, vacant, missedTurns, ...player }) => {
      const marks = [vacant && 'vacant', ready && 'ready', missedTurns > 0 && `missed ${missedTurns}`];
      return `Seat ${seat}: ${[player.id ? personText(player) : 'nobody', ...marks].filter(Boolean).join(', ')}`;
    }),
    match.bots > 0 && `Bots: ${match.bots}`,
  );
}

/** `--json` has every note. */
const NOTES_SHOWN = 20;

export function rulesReportText({ matches, turns, isComplete, isScanDenied, faults, notes }: RulesReport): string {
  return lines(
    ...faultLines(faults),
    ...notes.slice(0, NOTES_SHOWN).map((note) => `Note: ${findingText(note)}`),
    notes.length > NOTES_SHOWN && `More notes, which --json lists: ${notes.length - NOTES_SHOWN}`,
    isScanDenied && 'Note: Finished matches were not looked for, since that needs the permission dynamodb:Scan.',
    !isComplete && 'Note: Some matches may have been left out. Raise --matches, or give --all.',
    `${faults.length > 0 ? 'These rules do not fit' : 'These rules fit'}. Matches checked: ${matches}. Turns played again: ${turns}.`,
  );
}

const EDITS: Record<MoveTrace['edits'][number]['type'], string> = {
  move: 'A move arrived',
  draft: 'A draft arrived',
  withdrawal: 'The move was withdrawn',
  resignation: 'The player resigned, which dropped the move',
  handover: 'A substitute took the seat, which dropped the move',
};

const CLOSINGS: Record<NonNullable<MoveTrace['closedBy']>, string> = {
  ready: 'everyone was ready',
  deadline: 'its deadline had passed',
  resignation: 'a resignation ended the match',
  draw: 'the players agreed to a draw',
  cancellation: 'the match was cancelled',
};

export function traceText(trace: MoveTrace): string {
  const { matchId, turn, seat, holders, closedAt, closedBy, resolvedAt, deadline } = trace;
  const edits = trace.edits.map(({ at, type, way, session }) => {
    const from = way === 'mail' ? ' by mail' : session && `, from the session ${deviceText(session)}`;
    return `${at}  ${EDITS[type]}${from ?? ''}`;
  });
  const events = [
    `${trace.openedAt}  The turn opened`,
    ...edits,
    ...trace.refusals.map(
      ({ at, way, explanation }) =>
        `${at}  ${way === 'mail' ? 'A reply by mail' : 'A request'} was refused: ${explanation}`,
    ),
    ...trace.notices.map((notice) => `${notice.at}  Notice ${deliveryText(notice)}`),
    ...(closedAt && closedBy ? [`${closedAt}  The turn closed, because ${CLOSINGS[closedBy]}`] : []),
    ...(resolvedAt ? [`${resolvedAt}  The turn resolved`] : []),
  ];
  const timeOf = (event: string): number => Date.parse(event.slice(0, event.indexOf(' ')));
  return lines(
    `Match ${matchId}, turn ${turn}, seat ${seat}: ${holders.map(personText).join(', then ') || 'no person'}`,
    trace.summary,
    deadline && `Deadline: ${deadline}`,
    trace.move !== null && `Played: ${JSON.stringify(trace.move)}`,
    trace.mayLackEdits && 'There were so many edits that the earliest may not be listed.',
    ...events.sort((one, other) => timeOf(one) - timeOf(other)),
  );
}
