import type { Seat } from '../../../core/engine/game.ts';
import { type EditLogs, lastResolved, receiptsOf } from '../../match/ballot/ballot.ts';
import { recordedDeadline, runningDeadline } from '../../match/ballot/deadline.ts';
import { EDITS_KEPT, editsIn, type LoggedEdit, readEditArchive } from '../../match/ballot/edit-log.ts';
import type { StartedSnapshot } from '../../match/ballot/snapshot.ts';
import { refusedMovesOf } from '../../match/play/refused-moves.ts';
import { readSnapshot } from '../../match/play/settle.ts';
import { holdersOf } from '../../match/record/current.ts';
import { isBot, loadMatch } from '../../match/record/match.ts';
import { matchNotStarted } from '../../match/record/problems.ts';
import { loadTurn, type Receipt, type Turn } from '../../match/record/turns.ts';
import { iso, isoOrNull } from '../../platform/clock.ts';
import { collect, take } from '../../platform/collect.ts';
import { invalidField } from '../../platform/problem.ts';
import type { Services } from '../../platform/services.ts';
import { namedPlayer } from '../../players/named-player.ts';
import { type Session, storedSessionsOf } from '../../players/sessions.ts';
import { noticesSentTo } from '../notifications/deliveries/log.ts';
import { presentDelivery } from './delivery-view.ts';
import type { MoveTrace } from './move-trace-schema.ts';
import { explanationOf, summaryOf } from './move-trace-words.ts';
import { presentDevice } from './player-file.ts';

const MOST_NOTICES = 100;

/** What the ballot, or the stored turn, says of one seat. */
interface Course extends Pick<MoveTrace, 'outcome' | 'closedBy'> {
  deadline?: number | null;
  closedAt?: number;
  resolvedAt?: number;
  logs: EditLogs;
  receipt?: Receipt;
  move?: unknown;
}

/** What happened to a seat's move in a turn. It needs no rules, and never reads a move that is still sealed. */
export async function traceMove(
  services: Services,
  matchId: string,
  { turn, seat, reveal }: { turn: number; seat: Seat; reveal?: boolean },
): Promise<MoveTrace> {
  const stored = await loadMatch(services, matchId);
  if (stored.phase !== 'started') throw matchNotStarted('The match has not started, so it has no turns.');
  const snapshot = await readSnapshot(services, stored);
  const { match, ballot } = snapshot;
  if (seat >= match.seats) throw invalidField('seat', `Expected 0 to ${match.seats - 1}, the seats of this match`);
  if (turn > ballot.turn)
    throw invalidField('turn', `Expected at most ${ballot.turn}, the turn that the match has reached`);

  const before = await loadTurn(services, matchId, turn - 1);
  const course =
    turn <= lastResolved(ballot) ? await pastCourse(services, matchId, before, seat) : openCourse(snapshot, seat);
  const isFinished = ballot.phase === 'finished';
  const isWithheld = before.secret && !isFinished && !reveal;
  // Only a seat that has a move can run out before its turn does.
  const deadline = isWithheld && course.closedAt === undefined ? runningDeadline(ballot) : course.deadline;
  // One who was replaced while this turn was open has the turn before as their last.
  const holders = holdersOf(match, seat).filter(
    ({ fromTurn, toTurn }) => fromTurn <= turn && turn - 1 <= (toTurn ?? turn),
  );
  const playerIds = holders.map(({ playerId }) => playerId);
  const edits = isWithheld ? [] : editsOf(course, seat);
  const trace = {
    matchId,
    turn,
    seat,
    holders: await Promise.all(playerIds.map((id) => namedPlayer(services, id))),
    outcome: isWithheld ? 'secret' : course.outcome,
    // A game may hide a move that has been played until the end.
    move: (isFinished ? course.move : undefined) ?? null,
    openedAt: iso(before.resolvedAt),
    deadline: isoOrNull(deadline),
    closedAt: isoOrNull(course.closedAt),
    closedBy: course.closedBy,
    resolvedAt: isoOrNull(course.resolvedAt),
    edits: await presentEdits(services, playerIds, edits),
    mayLackEdits: edits.length >= EDITS_KEPT,
    ...(await recordsOf(services, isWithheld ? [] : playerIds, matchId, turn)),
  } satisfies Omit<MoveTrace, 'summary'>;
  return { ...trace, summary: summaryOf(trace) };
}

function openCourse({ match, ballot, last }: StartedSnapshot, seat: Seat): Course {
  const hadMove = last?.toMove.includes(seat);
  if (ballot.phase === 'aborted') {
    const outcome = hadMove ? 'unplayed' : 'none';
    return { outcome, closedBy: 'cancellation', closedAt: ballot.endedAt, logs: ballot };
  }
  const { trigger, at } = ballot.closing ?? {};
  const deadline = trigger ? recordedDeadline(ballot) : runningDeadline(ballot, seat);
  function outcome(): Course['outcome'] {
    if (!hadMove) return 'none';
    if (ballot.resigned?.includes(seat) || trigger === 'draw' || trigger === 'resignation') return 'unplayed';
    if (isBot(match, seat)) return 'bot';
    return ballot.moves[seat]?.move === undefined ? 'awaited' : 'sealed';
  }
  const closedBy = trigger === 'start' ? undefined : trigger;
  return { outcome: outcome(), deadline, closedAt: at, closedBy, logs: ballot, receipt: receiptsOf(ballot)[seat] };
}

async function pastCourse(services: Services, matchId: string, before: Turn, seat: Seat): Promise<Course> {
  const { turn, trigger, deadline, resolvedAt, moves, receipts } = await loadTurn(services, matchId, before.turn + 1);
  const archive = await readEditArchive(services, matchId, turn);
  const played = moves.find((move) => move.seat === seat);
  const source = played?.source === 'player' ? 'played' : played?.source;
  return {
    outcome: source ?? (before.toMove.includes(seat) ? 'unplayed' : 'none'),
    move: played?.move,
    deadline,
    // No move is taken after a deadline, however much later the ballot is closed.
    closedAt: Math.min(archive?.closedAt ?? resolvedAt, (trigger === 'deadline' && deadline) || Infinity),
    closedBy: trigger === 'start' ? undefined : trigger,
    resolvedAt,
    logs: archive ?? {},
    receipt: receipts[seat],
  };
}

/** The edit that stands comes last, even if it is a mail that arrived before one which it replaced. */
function editsOf({ logs, receipt }: Course, seat: Seat): LoggedEdit[] {
  const logged = editsIn(logs, seat);
  if (!receipt) return logged;
  const { acceptedAt: at, ready, withdrawn } = receipt;
  const moveType = ready ? 'move' : 'draft';
  const type = withdrawn ? 'withdrawal' : moveType;
  const standing = logged.findLast((edit) => edit.at === at && (edit.type === 'mail' ? 'move' : edit.type) === type);
  return [...logged.filter((edit) => edit !== standing), standing ?? { at, type }];
}

async function presentEdits(services: Services, playerIds: string[], edits: LoggedEdit[]): Promise<MoveTrace['edits']> {
  const sessions: Session[] = [];
  if (edits.some(({ session }) => session))
    for (const playerId of playerIds) sessions.push(...(await collect(storedSessionsOf(services, playerId))));
  return edits.map(({ at, type, session: start }) => {
    const session = start && sessions.find(({ id }) => id.startsWith(start));
    const how = type === 'mail' ? ({ type: 'move', way: 'mail' } as const) : ({ type, way: 'api' } as const);
    return { at: iso(at), ...how, session: session ? presentDevice(session) : null };
  });
}

async function recordsOf(
  services: Services,
  playerIds: string[],
  matchId: string,
  turn: number,
): Promise<Pick<MoveTrace, 'refusals' | 'notices'>> {
  const refused = await Promise.all(playerIds.map((id) => refusedMovesOf(services, id, matchId, turn)));
  const sent = await Promise.all(
    playerIds.map((id) => take(noticesSentTo(services, id, { matchId, turn }), MOST_NOTICES)),
  );
  return {
    refusals: refused
      .flat()
      .sort((one, other) => one.at - other.at)
      .map(({ at, way, reason }) => ({ at: iso(at), way, reason, explanation: explanationOf(reason) })),
    notices: sent
      .flat()
      .sort((one, other) => one.createdAt - other.createdAt)
      .slice(0, MOST_NOTICES)
      .map(presentDelivery),
  };
}
