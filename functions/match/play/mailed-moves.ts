import type { Seat } from '../../../core/engine/game.ts';
import { SECOND } from '../../platform/clock.ts';
import { Problem } from '../../platform/problem.ts';
import type { Needs, Services } from '../../platform/services.ts';
import { outagesSince } from '../../platform/uptime.ts';
import { type Ballot, type Edit, type SealedMove, UNTOUCHED } from '../ballot/ballot.ts';
import { closeIfComplete } from '../ballot/closure.ts';
import { recordedDeadline } from '../ballot/deadline.ts';
import { ballotFormOf, storeLargeMove } from '../ballot/large-moves.ts';
import type { StartedSnapshot } from '../ballot/snapshot.ts';
import { type Match, requireSeat } from '../record/match.ts';
import { staleRevision, turnClosed } from '../record/problems.ts';
import { askRules, rulesIdOf } from '../record/rules.ts';
import type { Receipt } from '../record/turns.ts';
import { lastEditOf } from './last-edit.ts';
import { enter, excuseSeat, isSameMove, parseMove, publishEdit } from './moves.ts';
import type { SeatHolder } from './seats.ts';
import { changeBallot } from './settle.ts';

// A mail is handled some time after it arrived, and perhaps after a later one. So it goes by its own times.

export interface MailedMove extends SeatHolder {
  turn: number;
  arrivedAt: number;
  /** By its writer's clock. */
  writtenAt: number;
}

export function isInTime(ballot: Ballot, { turn, arrivedAt }: MailedMove): boolean {
  if (ballot.turn !== turn) return false;
  const isHeld = ballot.closing?.heldUntil !== undefined;
  return ballot.phase === 'open' || (isHeld && arrivedAt < recordedDeadline(ballot));
}

/** Idempotent while the turn takes mail. `match` is on the rules of the mail's turn. Returns the move's JSON. */
export async function sealMailedMove(
  services: Services,
  match: Match,
  mail: MailedMove,
  move: unknown,
): Promise<string> {
  const { playerId, turn, arrivedAt: at, writtenAt } = mail;
  const seat = requireSeat(match, playerId);
  try {
    const json = askRules(services, match, `move ${seat}`, (game) => parseMove(game, match, move));
    const mailed = { rev: at, at, writtenAt, move: ballotFormOf(match, turn, seat, json) };
    const edit: Edit = { turn, seat, sealed: mailed, json, ready: true };
    const { before, after } = await changeBallot(services, match, async (snapshot, now) => {
      const { ballot } = snapshot;
      if (!isInTime(ballot, mail)) throw turnClosed();
      requireSeat(snapshot.match, playerId);
      const stored = ballot.moves[seat] ?? UNTOUCHED;
      if (stored.at === at && stored.writtenAt === writtenAt && isSameMove(stored, mailed)) return ballot;
      if (isLater(stored, mail)) throw staleRevision();
      const sealed = { ...mailed, rev: Math.max(at, stored.rev + 1) };
      const entered = enter(services, snapshot, { ...edit, sealed }, await arrivalOnClock(services, snapshot, at));
      await storeLargeMove(services, match, edit);
      return closeIfComplete(match, entered, now);
    });
    if (after !== before && after.phase === 'open') publishEdit(services, mail, before, edit);
    return json;
  } catch (error) {
    if (!(error instanceof Problem)) await excuseSeat(services, mail);
    throw error;
  }
}

/** An outage since the mail arrived has moved the free time's end, which would otherwise refund the seat's bank. */
async function arrivalOnClock(services: Services, { match, ballot }: StartedSnapshot, at: number): Promise<number> {
  const { countedTo = at } = ballot;
  const outages = await outagesSince(services, at, [rulesIdOf(match.game, match.rulesVersion)]);
  return outages.reduce((moved, { from, to }) => moved + Math.max(0, Math.min(to, countedTo) - Math.max(from, at)), at);
}

/** Mail can overtake mail on its way, so two mails go by their dates, and only then by their arrival. */
function isLater({ at = 0, writtenAt }: SealedMove, mail: MailedMove): boolean {
  if (writtenAt !== undefined) return (writtenAt - mail.writtenAt || at - mail.arrivedAt) > 0;
  // A mail's date is in whole seconds.
  return at > Math.min(mail.arrivedAt, mail.writtenAt + SECOND);
}

export interface StandingMove extends Receipt {
  move: unknown;
}

/** Undefined if the seat has no move of its own in the turn. */
export async function standingMoveOf(
  services: Needs<'table' | 'cache'>,
  snapshot: StartedSnapshot,
  seat: Seat,
  turn: number,
): Promise<StandingMove | undefined> {
  const { receipt, move } = await lastEditOf(services, snapshot, seat, turn);
  return receipt && move !== undefined ? { ...receipt, move } : undefined;
}
