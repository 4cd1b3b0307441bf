import { isDeepStrictEqual } from 'node:util';
import type { Game, Seat } from '../../../core/engine/game.ts';
import { moveBytesFor } from '../../../core/engine/limits.ts';
import { parseStrictly } from '../../../core/engine/parse.ts';
import { invalidField, invalidFields, isProblem, Problem, unavailable } from '../../platform/problem.ts';
import type { Needs, Services } from '../../platform/services.ts';
import { publish } from '../../platform/sockets.ts';
import type { Edit } from '../ballot/ballot.ts';
import { type Ballot, isOver, isReady, receiptsOf, type SealedMove, UNTOUCHED } from '../ballot/ballot.ts';
import { sealOrdinaryMove } from '../ballot/ballot-store.ts';
import { withExcuse } from '../ballot/charges.ts';
import { closeIfComplete } from '../ballot/closure.ts';
import { hasOwnClocks, secondsDrawn, turnDeadline } from '../ballot/deadline.ts';
import { loggedFormOf, withEditLogged } from '../ballot/edit-log.ts';
import { ballotFormOf, storeLargeMove } from '../ballot/large-moves.ts';
import { isAway, isPlaying, type StartedSnapshot } from '../ballot/snapshot.ts';
import { waitsFor, withoutVacancy } from '../ballot/vacancies.ts';
import { currentMatch, holderIn, seatHeldBy } from '../record/current.ts';
import { type Match, requireSeat, seatOf } from '../record/match.ts';
import {
  illegalMove,
  matchOver,
  matchStalled,
  nothingToDecide,
  notPlaying,
  staleRevision,
  turnClosed,
  turnHeld,
  turnNotOpen,
} from '../record/problems.ts';
import { askRules, askRulesInBatch } from '../record/rules.ts';
import { findTurn, type Receipt, type Turn } from '../record/turns.ts';
import { lastEditOf } from './last-edit.ts';
import { recordRefusedMove } from './refused-moves.ts';
import { changeAsSeat, type SeatHolder, startedMatchFor } from './seats.ts';
import { changeBallot, settle } from './settle.ts';

interface Target extends SeatHolder {
  /** The session that sent the edit. The edit is not pushed back to this session. */
  sessionId: string;
  turn: number;
  revision?: number;
}

export interface Acknowledged extends Receipt {
  seat: Seat;
  move: unknown;
  /** Set if the move ended its turn, or is a repeat that came after the end. */
  turnClosed?: true;
}

interface MoveRequest extends Target {
  move: unknown;
  ready: boolean;
}

export async function submitMove(services: Services, request: MoveRequest): Promise<Acknowledged> {
  const at = services.clock.now();
  const standing = await standingOf(services, request);
  return sealMove(services, request, standing, at).catch(async (error: unknown) => {
    if (!(error instanceof Problem)) await excuseSeat(services, request);
    return refuse(services, request, at, error);
  });
}

const RECORDED_REFUSALS = [illegalMove, staleRevision, turnClosed, matchOver, nothingToDecide, notPlaying];

/** Throws the error, and first records a refusal for support if the request's turn has opened. */
async function refuse(services: Services, target: Target, at: number, error: unknown): Promise<never> {
  const { matchId, playerId, turn } = target;
  const kind = RECORDED_REFUSALS.find((refusal) => isProblem(error, refusal));
  if (kind && turn > 0 && (await findTurn(services, matchId, turn - 1)))
    await recordRefusedMove(services, playerId, { matchId, turn, at, way: 'api', reason: kind.code });
  throw error;
}

/** What a request believes of its player's place. The write that stores the edit checks it against the ballot. */
interface Standing {
  /** On the rules of the request's turn. */
  match: Match;
  seat: Seat;
  /** The turn before the request's, if that shows the player in the seat. */
  last?: Turn;
}

/** It takes no read if the turn before is cached, unless the player has only just taken their seat. */
async function standingOf(services: Services, target: Target): Promise<Standing> {
  const { playerId, turn } = target;
  const started = await startedMatchFor(services, target);
  const last = turn > 0 ? await findTurn(services, started.id, turn - 1) : undefined;
  const asOpened = currentMatch(started, last);
  const seat = seatOf(asOpened, playerId);
  if (last && seat !== null) return { match: asOpened, seat, last };
  const { match } = await settle(services, started);
  return { match: last ? asOpened : match, seat: seatHeldBy(match, playerId) ?? requireSeat(match, playerId) };
}

/** The rules failed on the seat's move, so its player is not to blame if the turn ends without one. */
export async function excuseSeat(services: Services, target: SeatHolder & { turn: number }): Promise<void> {
  await changeAsSeat(services, target, ({ ballot }, seat, now) =>
    ballot.phase === 'open' && ballot.turn === target.turn ? withExcuse(ballot, [seat], now) : ballot,
  );
}

async function sealMove(
  services: Services,
  request: MoveRequest,
  standing: Standing,
  at: number,
): Promise<Acknowledged> {
  const { turn, ready, sessionId } = request;
  const { match, seat, last } = standing;
  // Fast path: most moves are legal in the cached state, and take one write with no read.
  const { json, isLegal } = await askRulesInBatch(services, match, `move ${seat}`, (game) => {
    const json = parseMove(game, match, request.move);
    return {
      json,
      isLegal: last?.toMove.includes(seat) && game.whyIllegal(last.state, seat, JSON.parse(json)) === undefined,
    };
  });
  const move: unknown = JSON.parse(json);
  const sealed = { rev: request.revision ?? at, at, move: ballotFormOf(match, turn, seat, json) };
  const edit = { turn, seat, sealed, json, ready, sessionId };
  const isOrdinary = last && isLegal && !isAway(match, last, seat);
  if (isOrdinary) await storeLargeMove(services, match, edit);
  const before = isOrdinary && (await sealOrdinaryMove(services, match, last, edit));
  if (before) {
    const movesDeadline =
      hasOwnClocks(before) &&
      turnDeadline({ ...before, awaited: awaiting(before, seat, !ready) }) !== turnDeadline(before);
    if (movesDeadline) publish(services, before, { kind: 'match', topic: before.pk });
    publishEdit(services, request, before, edit);
    return { seat, move, ready, revision: edit.sealed.rev, acceptedAt: at, withdrawn: false };
  }
  // Slow path, which reads the ballot: a turn's last move, a repeated request, or a move that will be refused.
  return { seat, move, ...(await applyEdit(services, request, match, edit, isOrdinary)) };
}

/** Leaves a tombstone, so that a delayed copy of the move cannot bring it back. */
export async function withdrawMove(services: Services, request: Target): Promise<void> {
  const at = services.clock.now();
  const { match, seat } = await standingOf(services, request);
  const { turn, revision = at, sessionId } = request;
  const edit = { turn, seat, sealed: { rev: revision, at }, ready: false, sessionId };
  await applyEdit(services, request, match, edit).catch((error: unknown) => refuse(services, request, at, error));
}

export function publishEdit(
  services: Services,
  { playerId, sessionId }: SeatHolder & { sessionId?: string },
  before: Ballot,
  { seat, ready }: Edit,
): void {
  const changesReadiness = !before.secret && isReady(before, seat) !== ready;
  publish(services, before, { kind: 'edit', topic: before.pk, playerId, sessionId, changesReadiness });
}

export function parseMove(game: Game, match: Match, input: unknown): string {
  const { value, errors } = parseStrictly(game.schemas.move, input, ['move']);
  if (errors) throw invalidFields(errors, illegalMove);
  const json = JSON.stringify(value);
  const [bytes, most] = [Buffer.byteLength(json), moveBytesFor(match.seats)];
  if (bytes <= most) return json;
  throw invalidField('move', `Expected at most ${most} bytes of JSON, and this move takes ${bytes}`, illegalMove);
}

/**
 * The outcome always comes from a ballot or turn that was read, never from the clock or a failed condition. An earlier
 * copy of this request may have been stored, and one can still be stored until the ballot closes. An ordinary
 * edit has been found legal in its turn already, and its move has been stored if it is large.
 */
async function applyEdit(
  services: Services,
  target: Target,
  match: Match,
  edit: Edit,
  isOrdinary = false,
): Promise<Receipt & Pick<Acknowledged, 'turnClosed'>> {
  const isOpenForEdit = ({ turn, phase }: Ballot): boolean => turn === edit.turn && phase === 'open';
  const changed = await changeBallot(services, match, async (snapshot, now) => {
    if (!isOpenForEdit(snapshot.ballot)) return snapshot.ballot;
    requireSeat(snapshot.match, target.playerId);
    // The move was parsed before its turn opened, by rules that the match has since left.
    if (snapshot.match.rulesVersion !== match.rulesVersion) throw turnNotOpen();
    const sealed = target.revision === undefined ? afterStored(snapshot.ballot, edit, now) : edit.sealed;
    const edited = enter(services, snapshot, { ...edit, sealed }, now, isOrdinary);
    if (edited === snapshot.ballot) return edited;
    if (!isOrdinary) await storeLargeMove(services, match, edit);
    return closeIfComplete(match, edited, now);
  });
  const { before, after } = changed;
  // A closed turn's receipt belongs to whoever held the seat then, even if the seat has changed hands since.
  if (!isOpenForEdit(before) && holderIn(changed.match, edit.seat, edit.turn) !== target.playerId) {
    requireSeat(changed.match, target.playerId);
    throw turnClosed();
  }
  if (after !== before && after.phase === 'open') {
    // A receipt does not say what the move drew from the bank, so the session that sent it needs a push too.
    const sessionId = after.moves[edit.seat]?.drawn ? undefined : target.sessionId;
    publishEdit(services, { ...target, sessionId }, before, edit);
  }
  const receipt = isOpenForEdit(before) ? receiptsOf(after)[edit.seat] : undefined;
  const accepted = receipt ?? (await receiptAfterClosing(services, match, after, edit));
  return isOpenForEdit(after) ? accepted : { ...accepted, turnClosed: true };
}

/**
 * An edit with no revision uses its arrival time as one. If the stored edit's time is not in the past, the clock has
 * stepped back, so the new edit is placed just after the stored one.
 */
function afterStored({ moves }: Ballot, { seat, sealed }: Edit, now: number): Edit['sealed'] {
  const { rev, at = 0 } = moves[seat] ?? UNTOUCHED;
  return at >= now && rev >= sealed.rev ? { ...sealed, rev: rev + 1, at: at + 1 } : sealed;
}

export function enter(services: Services, snapshot: StartedSnapshot, edit: Edit, now: number, isLegal = false): Ballot {
  const { seat, sealed, json, ready } = edit;
  const { match, ballot, last } = snapshot;
  const stored = ballot.moves[seat];
  if (!stored) throw isPlaying(snapshot, seat) ? nothingToDecide() : notPlaying();
  const illegal =
    json === undefined || isLegal
      ? undefined
      : askRules(services, match, `move ${seat}`, (game) => game.whyIllegal(last?.state, seat, JSON.parse(json)));
  if (illegal !== undefined) throw invalidField('move', String(illegal), illegalMove);

  if (sealed.rev > stored.rev) {
    // In a secret turn, the end of an offer would show that the seat had a move to make.
    const kept = sealed.move === undefined || ballot.secret ? ballot : withoutVacancy(ballot, seat);
    const isWaitedFor = waitsFor({ ...snapshot, ballot: kept }, seat);
    const entered: SealedMove = { ...sealed };
    if (!ready && !isWaitedFor) entered.draft = true;
    if (ready && ballot.banks) entered.drawn = secondsDrawn(ballot, seat, now);
    const awaited = awaiting(ballot, seat, !ready && isWaitedFor);
    return { ...withEditLogged(kept, seat, loggedFormOf(edit)), moves: { ...ballot.moves, [seat]: entered }, awaited };
  }
  const isRepeat = sealed.rev === stored.rev && isSameMove(sealed, stored) && ready === isReady(ballot, seat);
  if (isRepeat) return ballot;
  throw staleRevision(`Revision ${stored.rev} is stored for this turn. Send a higher one to replace it.`);
}

function awaiting({ awaited }: Ballot, seat: Seat, isAwaited: boolean): Seat[] {
  const others = awaited.filter((other) => other !== seat);
  return isAwaited ? [...others, seat] : others;
}

/** Succeeds only if the turn closed with exactly this edit, which makes a retry after a lost reply safe. */
async function receiptAfterClosing(
  services: Needs<'table' | 'cache'>,
  match: Match,
  ballot: Ballot,
  { turn, seat, sealed, json }: Edit,
): Promise<Receipt> {
  if (turn > ballot.turn) {
    if (isOver(ballot)) throw matchOver();
    throw ballot.stall ? matchStalled() : turnNotOpen(`The match is at turn ${ballot.turn}. Move in that one.`);
  }
  if (turn === ballot.turn && ballot.phase === 'aborted') throw matchOver();

  const { receipt, move } = await lastEditOf(services, { match, ballot }, seat, turn);
  const counted = turn === ballot.turn && ballot.closing?.trigger === 'draw' ? undefined : move;
  if (!receipt || !(json === undefined ? receipt.withdrawn : isDeepStrictEqual(JSON.parse(json), counted)))
    throw turnClosed(isOver(ballot) ? `Turn ${turn} has closed, and the match is over.` : undefined);
  // This may be a new edit, and a reply that arrived before it may yet replace the stored one.
  const isInDoubt = turn === ballot.turn && ballot.closing?.heldUntil && sealed.rev !== receipt.revision;
  if (isInDoubt) throw unavailable(turnHeld.detail);
  return receipt;
}

/** Two large moves are compared by their ids, so that a repeat needs no read. */
export function isSameMove(one: SealedMove, other: SealedMove): boolean {
  const comparable = ({ move }: SealedMove): unknown => (typeof move === 'string' ? [JSON.parse(move)] : move);
  return isDeepStrictEqual(comparable(one), comparable(other));
}
