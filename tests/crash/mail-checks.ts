import { expect } from 'vitest';
import { MINUTE, SECOND } from '../../functions/platform/clock.ts';
import { isReceipt } from '../support/replies.ts';
import { addressOf } from './correspondents.ts';
import { holderIn, holdersOf } from './holders.ts';
import { judged, receiptsFor, VERDICTS, verdictIn } from './receipts.ts';
import { isVoid } from './requests.ts';

// As in promises.ts, for moves by mail.

const isMail = (edit) => 'arrivals' in edit;
const isAcknowledged = ({ status, verdict }) => status < 300 || verdict === 'received';
const isRefused = ({ status, verdict = 'received' }) => status >= 400 || verdict !== 'received';
const dateOf = ({ sentAt }) => sentAt - (sentAt % SECOND);

const lineOf = ({ move, body, receiptIds, ...edit }) => JSON.stringify(edit);

/** Whether one edit may replace another. A revision is the time of writing, and a mail's date has only whole seconds. */
function mayFollow(one, other) {
  if (!isMail(one)) return one.revision >= (isMail(other) ? other.sentAt : other.revision);
  if (!isMail(other)) return dateOf(one) + SECOND >= other.revision;
  return (dateOf(one) - dateOf(other) || Math.max(...one.arrivals) - Math.min(...other.arrivals)) >= 0;
}

export function checkReceipts({ mailed }, { mail }) {
  for (const reply of mailed) {
    const receipts = receiptsFor(reply, mail);
    const outcomes = [...new Set(receipts.map((receipt) => `${receipt.messageId} ${verdictIn(receipt)}`))];
    expect(outcomes, `a reply gets a receipt, and never two that differ: ${reply.word}`).toHaveLength(1);
    for (const receipt of receipts) {
      expect(receipt.to, 'a receipt goes to the sender').toBe(addressOf({ id: reply.playerId }));
      expect(Object.keys(VERDICTS), 'a reply is refused only for a cause').toContain(verdictIn(receipt));
    }
  }
  const answers = new Set(mailed.flatMap((reply) => receiptsFor(reply, mail)));
  expect(mail.filter(isReceipt), 'each receipt answers a reply').toHaveLength(answers.size);
}

/** Promise 1, for a seat's replies and requests together. */
export function checkMoves(ledger, end) {
  const edits = [...ledger.edits, ...judged(ledger, end)];
  for (const { turn, trigger, moves, removed, deadline } of end.replay.turns) {
    for (const [seat, player] of end.replay.players.entries()) {
      const own = edits.filter((edit) => edit.playerId === holderIn(player, turn) && edit.turn === turn);
      const standing = (edit) =>
        !isRefused(edit) && own.filter(isAcknowledged).every((other) => mayFollow(edit, other));
      const { parsedBy, ...move } = moves.find((move) => move.seat === seat && move.source === 'player')?.move ?? {};
      const counted = own.filter(standing).find(({ word }) => word === move.say);
      const where = `seat ${seat} in turn ${turn}, which closed at ${Date.parse(deadline)}, after\n${own.map(lineOf).join('\n')}\n`;

      if (move.say !== undefined) {
        expect(counted, `no refused, replaced or stray move is counted: ${move.say} for ${where}`).toBeDefined();
        expect(move, 'a move is counted whole').toEqual(counted.move);
        const cameAt = Math.min(...(counted.arrivals ?? [counted.sentAt]));
        expect(cameAt, `no late move is counted: ${move.say}`).toBeLessThan(Date.parse(deadline));
      } else if (own.some(isAcknowledged) && trigger !== 'draw' && !removed.some((gone) => gone.seat === seat)) {
        expect(counted, `an acknowledged move is counted unless it was withdrawn: ${where}`).toBeDefined();
      }
    }
  }
}

/** A refusal must be true. With `checkMoves`, a reply that came in time therefore counts. */
export function checkRefusals(ledger, end) {
  const replies = judged(ledger, end);
  for (const reply of replies) {
    const { verdict, word, playerId, seat, turn, arrivals, handledAt } = reply;
    const { trigger, deadline } = end.replay.turns[turn];
    const isTrue = {
      received: () => word !== 'taboo' && Math.min(...arrivals) < Date.parse(deadline),
      illegal: () => word === 'taboo',
      late: () =>
        trigger !== 'deadline' ||
        Math.max(...arrivals) >= Date.parse(deadline) ||
        handledAt >= Date.parse(deadline) + MINUTE,
      // A request goes by the time at which it reaches the server, and a copy of it may do so at any time.
      overtaken: () =>
        [...ledger.edits, ...replies]
          .filter((other) => other !== reply && other.playerId === playerId && other.turn === turn && !isVoid(other))
          .some((other) =>
            isMail(other) ? mayFollow(other, reply) : !(other.copies === 1 && other.answeredAt < dateOf(reply)),
          ),
      replaced: () => holdersOf(end.replay.players[seat]).at(-1).playerId !== playerId,
      out: () => end.replay.turns.slice(0, turn + 1).some(({ removed }) => removed.some((gone) => gone.seat === seat)),
    };
    expect(isTrue[verdict](), `a receipt is true, with a deadline of ${Date.parse(deadline)}: ${lineOf(reply)}`).toBe(
      true,
    );
  }
}

/** Promise 3. */
export function checkMailedSecrets({ edits, mailed }, { mail, replay }) {
  const played = JSON.stringify(replay.turns);
  for (const { to, date, subject, text, html } of mail) {
    const whole = subject + text + html;
    const own = [...edits, ...mailed].filter(({ playerId }) => addressOf({ id: playerId }) === to);
    for (const [word, turn] of whole.matchAll(/word-\d+-(\d+)-[\d-]+\./g)) {
      const isPublic = played.includes(word) && new Date(replay.turns[turn].resolvedAt) <= date;
      expect(isPublic || own.some((edit) => edit.word === word), `no mail holds another's sealed move: ${word}`).toBe(
        true,
      );
    }
    expect(whole, 'no mail holds the seed').not.toContain(replay.seed);
  }
}
