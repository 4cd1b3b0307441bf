import { isDeepStrictEqual } from 'node:util';
import type { Game, Seat } from '../../../core/engine/game.ts';
import { MAX_MOVE_BYTES } from '../../../core/engine/limits.ts';
import { parseStrictly } from '../../../core/engine/parse.ts';
import { type Ballot, type Entry, isOver, isPlaying, isReady, type Situation } from '../ballot/ballot.ts';
import { closeIfComplete } from '../ballot/closing.ts';
import { sealOrdinaryMove } from '../ballot/storing.ts';
import { invalidField, invalidFields } from '../../platform/problem.ts';
import type { Services } from '../../platform/services.ts';
import { receiptsOf, sealedMoves } from './adjudicate.ts';
import { changeBallot } from './settle.ts';
import { loadMatch, type Match, requireSeat, rulesOf } from '../record/match.ts';
import {
  illegalMove,
  matchNotStarted,
  matchOver,
  matchStalled,
  nothingToDecide,
  notPlaying,
  staleRevision,
  turnClosed,
  turnNotOpen,
} from '../record/problems.ts';
import { findTurn, loadTurn, type Receipt } from '../record/turns.ts';

interface Target {
  matchId: string;
  playerId: string;
  turn: number;
  revision?: number;
}

/** A submission, or with no `move` a withdrawal. */
interface Edit {
  turn: number;
  seat: Seat;
  entry: Entry & { at: number };
  ready: boolean;
}

export interface Acknowledged extends Receipt {
  seat: Seat;
  move: unknown;
}

export async function submitMove(
  services: Services,
  request: Target & { move: unknown; ready: boolean },
): Promise<Acknowledged> {
  const { turn, ready } = request;
  const at = services.clock.now();
  const { match, seat } = await seatIn(services, request);
  const game = rulesOf(services, match);
  const json = parseMove(game, request.move);
  const move: unknown = JSON.parse(json);
  const entry = { rev: request.revision ?? at, at, move: json };

  const before = turn > 0 ? await findTurn(services, match.id, turn - 1) : undefined;
  if (before?.toMove.includes(seat) && game.whyIllegal(before.state, seat, move) === undefined) {
    const closesWhenReady = match.resolve === 'when-ready';
    const sealed = await sealOrdinaryMove(services, match.id, { turn, seat, entry, ready, closesWhenReady });
    if (sealed) return { seat, move, ready, revision: entry.rev, acceptedAt: at, withdrawn: false };
  }
  return { seat, move, ...(await applyEdit(services, match, { turn, seat, entry, ready })) };
}

/** Leaves a tombstone, so that a delayed copy of the move cannot bring it back. */
export async function withdrawMove(services: Services, request: Target): Promise<void> {
  const at = services.clock.now();
  const { match, seat } = await seatIn(services, request);
  await applyEdit(services, match, {
    turn: request.turn,
    seat,
    entry: { rev: request.revision ?? at, at },
    ready: false,
  });
}

export async function seatIn(
  services: Services,
  { matchId, playerId }: Pick<Target, 'matchId' | 'playerId'>,
): Promise<{ match: Match; seat: Seat }> {
  const match = await loadMatch(services, matchId);
  const seat = requireSeat(match, playerId);
  if (match.phase !== 'started') throw match.phase === 'waiting' ? matchNotStarted() : matchOver();
  return { match, seat };
}

function parseMove(game: Game, input: unknown): string {
  const { value, errors } = parseStrictly(game.schemas.move, input, ['move']);
  if (errors) throw invalidFields(errors, illegalMove);
  const json = JSON.stringify(value);
  if (Buffer.byteLength(json) <= MAX_MOVE_BYTES) return json;
  throw invalidField('move', `Expected at most ${MAX_MOVE_BYTES} bytes of JSON`, illegalMove);
}

/**
 * Every answer comes from a ballot or turn that was read, never from the clock or a failed condition: an earlier
 * copy of this request may have landed, and until the ballot is closed one still can.
 */
async function applyEdit(services: Services, match: Match, edit: Edit): Promise<Receipt> {
  const game = rulesOf(services, match);
  let receipt: Receipt | undefined;
  const { ballot } = await changeBallot(services, match, (situation, now) => {
    const isOpen = situation.ballot.turn === edit.turn && situation.ballot.phase === 'open';
    const edited = isOpen ? enter(game, situation, edit) : situation.ballot;
    receipt = isOpen ? receiptsOf(edited)[edit.seat] : undefined;
    return edited === situation.ballot ? edited : closeIfComplete(match, edited, now);
  });
  return receipt ?? receiptAfterClosing(services, match, ballot, edit);
}

function enter(game: Game, situation: Situation, { seat, entry, ready }: Edit): Ballot {
  const { ballot, last } = situation;
  const stored = ballot.moves[seat];
  if (!stored) throw isPlaying(situation, seat) ? nothingToDecide() : notPlaying();
  const illegal = entry.move === undefined ? undefined : game.whyIllegal(last?.state, seat, parsed(entry));
  if (illegal !== undefined) throw invalidField('move', illegal, illegalMove);

  if (entry.rev > stored.rev) {
    const others = ballot.awaited.filter((other) => other !== seat);
    return { ...ballot, moves: { ...ballot.moves, [seat]: entry }, awaited: ready ? others : [...others, seat] };
  }
  const isRepeat =
    entry.rev === stored.rev && isDeepStrictEqual(parsed(entry), parsed(stored)) && ready === isReady(ballot, seat);
  if (isRepeat) return ballot;
  throw staleRevision(`Revision ${stored.rev} is stored for this turn. Send a higher one to replace it.`);
}

/** Succeeds only if the turn ended with just what this edit asks for, which makes a retry after a lost reply safe. */
async function receiptAfterClosing(
  services: Services,
  match: Match,
  ballot: Ballot,
  { turn, seat, entry }: Edit,
): Promise<Receipt> {
  if (turn > ballot.turn) {
    if (isOver(ballot)) throw matchOver();
    throw ballot.stall ? matchStalled() : turnNotOpen(`The match is at turn ${ballot.turn}. Move in that one.`);
  }
  if (turn === ballot.turn && ballot.phase === 'aborted') throw matchOver();

  let receipt = receiptsOf(ballot)[seat];
  let counted = ballot.closing?.trigger === 'draw' ? undefined : sealedMoves(ballot).get(seat);
  if (turn < ballot.turn || ballot.phase === 'finished') {
    const resolved = await loadTurn(services, match.id, turn);
    receipt = resolved.receipts[seat];
    counted = resolved.moves.find((played) => played.seat === seat && played.source === 'player')?.move;
  }
  if (receipt && (entry.move === undefined ? receipt.withdrawn : isDeepStrictEqual(parsed(entry), counted)))
    return receipt;
  throw turnClosed(isOver(ballot) ? `Turn ${turn} has closed, and the match is over.` : undefined);
}

function parsed({ move }: Entry): unknown {
  return move === undefined ? undefined : JSON.parse(move);
}
