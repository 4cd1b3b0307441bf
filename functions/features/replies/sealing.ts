import { orderFormOf } from '../../../core/engine/notation.ts';
import { isInTime, type MailedMove, sealMailedMove, standingMoveOf } from '../../match/play/mailed-moves.ts';
import { settle } from '../../match/play/settle.ts';
import { holderIn, seatHeldBy } from '../../match/record/current.ts';
import type { Match } from '../../match/record/match.ts';
import * as problems from '../../match/record/problems.ts';
import { askRules } from '../../match/record/rules.ts';
import { errorFields } from '../../platform/log.ts';
import { isProblem, Problem, type ProblemKind } from '../../platform/problem.ts';
import type { Services } from '../../platform/services.ts';
import { formIdOf, type ReplyKey } from '../notifications/channels/reply-keys.ts';
import type { Refusal, RefusalReason, ReplyOutcome } from '../notifications/deliveries/receipts.ts';
import { bodyOf } from './body.ts';
import type { Message } from './message.ts';
import { ownTextOf } from './own-text.ts';
import { readOrder } from './reading.ts';

const REASONS = new Map<ProblemKind, RefusalReason>([
  [problems.illegalMove, 'illegal'],
  [problems.staleRevision, 'overtaken'],
  [problems.notSeated, 'no-seat'],
  [problems.notPlaying, 'no-move'],
  [problems.nothingToDecide, 'no-move'],
]);

/** A receipt quotes no more than this, of the reply and of the game's explanation. */
const MAX_QUOTE_LENGTH = 500;

export interface Reply {
  key: ReplyKey;
  message: Message;
  arrivedAt: number;
}

/** Throws only if the reply should be tried again. */
export async function sealReply(services: Services, match: Match, reply: Reply): Promise<ReplyOutcome> {
  const { key, message, arrivedAt } = reply;
  const { matchId, playerId, turn } = key;
  const mail: MailedMove = { matchId, playerId, turn, arrivedAt, writtenAt: message.writtenAt };
  const snapshot = await settle(services, match);
  const { ballot, last } = snapshot;
  const seat = seatHeldBy(snapshot.match, playerId);
  if (seat === null || holderIn(snapshot.match, seat, turn) !== playerId) return refused({ reason: 'no-seat' });
  // Another attempt with this very mail may have sealed its move before the turn closed.
  const late = async (): Promise<ReplyOutcome> => {
    const standing = await standingMoveOf(services, await settle(services, match), seat, turn);
    return standing?.acceptedAt === arrivedAt ? { move: JSON.stringify(standing.move) } : refused({ reason: 'late' });
  };
  if (!isInTime(ballot, mail)) return late();
  if (!(seat in ballot.moves)) return refused({ reason: 'no-move' });
  const body = bodyOf(message);
  if (typeof body !== 'string') return refused(body);

  const text = ownTextOf(body);
  try {
    const reading = askRules(services, snapshot.match, `reply ${seat}`, (game) => {
      const form = orderFormOf(game, last?.state, seat, String);
      if (!form) return refused({ reason: 'no-form' });
      if (key.form !== formIdOf(form)) return refused({ reason: key.form ? 'changed' : 'wrong-mail' });
      const read = readOrder(text, form.parse);
      const detail = read.refusal ? undefined : form.whyIllegal?.(read.move);
      return detail === undefined ? read : refused({ reason: 'illegal', detail });
    });
    if (reading.refusal) return refused(reading.refusal);
    return { move: await sealMailedMove(services, snapshot.match, mail, reading.move) };
  } catch (error) {
    return isProblem(error, problems.turnClosed) ? late() : refused(refusalFor(services, mail, error));
  }
}

function refusalFor({ log }: Services, { matchId }: MailedMove, error: unknown): Refusal {
  if (!(error instanceof Problem)) {
    log.error('The rules threw, so a reply is refused', { matchId, ...errorFields(error) });
    return { reason: 'failed' };
  }
  const reason = REASONS.get(error.kind);
  if (!reason) throw error;
  return { reason, detail: error.errors?.[0]?.message };
}

export function refused({ reason, quote, detail }: Refusal): { refusal: Refusal } {
  return { refusal: { reason, quote: quote && clipped(quote), detail: detail && clipped(detail) } };
}

function clipped(text: string): string {
  const characters = [...text.slice(0, 2 * MAX_QUOTE_LENGTH + 1)];
  return characters.length > MAX_QUOTE_LENGTH ? `${characters.slice(0, MAX_QUOTE_LENGTH).join('')}…` : text;
}
