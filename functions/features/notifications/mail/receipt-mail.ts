import { orderFormOf } from '../../../../core/engine/notation.ts';
import { isOver } from '../../../match/ballot/ballot.ts';
import type { StartedSnapshot } from '../../../match/ballot/snapshot.ts';
import { standingMoveOf } from '../../../match/play/mailed-moves.ts';
import { readSnapshot } from '../../../match/play/settle.ts';
import { onRulesAfter } from '../../../match/record/current.ts';
import { findMatch } from '../../../match/record/match.ts';
import { gameNameOf } from '../../../match/record/rules.ts';
import { loadTurn } from '../../../match/record/turns.ts';
import { askForWords } from '../../../match/views/words.ts';
import type { ResolverServices, Services } from '../../../platform/services.ts';
import { findPlayer } from '../../../players/players.ts';
import { findChannel, isConfirmed, recordingFailure } from '../channels/channels.ts';
import type { Delivery } from '../deliveries/deliveries.ts';
import type { RefusalReason, ReplyReceipt } from '../deliveries/receipts.ts';
import { clockOf } from '../wording/clock-words.ts';
import { type Reader, readerOf, titleOf } from '../wording/reader.ts';
import type { Block } from './content.ts';
import { matchLink } from './match-link.ts';
import { offerReply, openFormOf } from './reply-offer.ts';
import { sendMail } from './send-mail.ts';

/** The last receipt of a chain has no key, which ends a loop with a program that does not mark its mail as automatic. */
const LONGEST_CHAIN = 5;

const REASONS: Record<RefusalReason, string> = {
  'no-order': 'It has no move above the quoted mail.',
  unreadable: 'Its first paragraph must be a move and nothing else, and is not.',
  'second-order':
    'A later line looks like an order too. Send only the move that you mean. If it has several parts, or the other text is no order, close it with a line that says "end".',
  'struck-out': 'Some of its text is struck out. Delete what you do not mean.',
  'too-much-text': 'Too much text follows the move. Leave it out.',
  'too-large': 'It is too large. Send it without attachments or the quoted mail.',
  illegal: 'The rules do not allow that move.',
  late: 'It answers a mail for a turn that has closed, and is never taken for another turn.',
  overtaken: "You have made a later move. If that is not so, check your device's clock.",
  'rate-limited': 'You have sent too many replies. Until the next full hour (UTC), no more are read or answered.',
  'wrong-mail': 'It answers a mail that asked for no move.',
  voided: 'It answers a mail that no longer works, since you signed out everywhere or removed its address.',
  changed: 'The way to write a move has changed since the mail that it answers.',
  unverified: 'Your mail provider did not confirm that it came from you. If you did not send it, do nothing.',
  'no-seat': 'A substitute has taken your seat.',
  'no-move': 'You have no move to make in that turn.',
  'no-form': 'This game takes no move by mail in that turn. Open the match to move.',
  failed: 'The game failed while reading it. Try again, or open the match to move.',
};

/** Says how things stand when it is sent, so that receipts which come out of order do not mislead. */
export async function mailReceipt(services: ResolverServices, { id }: Delivery, receipt: ReplyReceipt): Promise<void> {
  const { playerId, channelId, matchId, turn, receipts, outcome } = receipt;
  const [match, player, channel] = await Promise.all([
    findMatch(services, matchId),
    findPlayer(services, playerId),
    findChannel(services, playerId, channelId),
  ]);
  if (!match || !player || player.ban || !channel || !isConfirmed(channel) || channel.status === 'gone') return;
  const snapshot = await readSnapshot(services, match);
  const reader = await readerOf(
    services,
    { type: 'turn.opened', matchId, turn, at: 0, deadline: 0 },
    snapshot,
    playerId,
  );
  const isOpen = snapshot.ballot.turn === turn && snapshot.ballot.phase === 'open';
  const form = isOpen ? openFormOf(services, snapshot, reader) : undefined;
  const isLast = receipts >= LONGEST_CHAIN;
  const reply = isLast ? undefined : await offerReply(services, channel, snapshot, { form, turn, receipts });

  const { refusal } = outcome;
  const headline = refusal ? `your reply for turn ${turn} was refused` : `your move for turn ${turn} was received`;
  const verdict = refusal
    ? [`Your reply was not taken as a move. ${REASONS[refusal.reason]}`, refusal.detail ?? []].flat()
    : ['Your reply was taken as your move. Check that it was understood.'];
  const content = {
    subject: `${titleOf(gameNameOf(services, snapshot.match), snapshot.match, reader)}: ${headline}`,
    thread: matchId,
    paragraphs: [
      ...verdict,
      ...(reader.seat === null ? [] : [timeOf(snapshot, turn, reader).join(' ')]),
      ...(isLast ? ["A reply to this mail is not read. To move again, reply to the turn's own mail."] : []),
    ],
    blocks: await movesOf(services, snapshot, receipt, reader),
    links: [{ label: 'See the match', url: await matchLink(services, channel, snapshot) }],
    reply,
    isAnswer: true,
    footnote: `Whoever has the link can play as ${reader.name}, so do not forward this mail.`,
  };
  await recordingFailure(services, [channel], () => sendMail(services, id, channel.address, content));
}

function timeOf(snapshot: StartedSnapshot, turn: number, reader: Reader): string[] {
  const { ballot } = snapshot;
  if (ballot.turn === turn && ballot.phase === 'open') return clockOf(snapshot, reader);
  const next = ballot.turn === turn || isOver(ballot) ? [] : [`To move in turn ${ballot.turn}, reply to its own mail.`];
  return [`Turn ${turn} has closed.`, ...next, ...clockOf(snapshot, reader)];
}

/** The reply's move or the text at fault, and the seat's move if that is another. */
async function movesOf(
  services: Services,
  snapshot: StartedSnapshot,
  { turn, outcome: { move, refusal } }: ReplyReceipt,
  { seat, nameOf }: Reader,
): Promise<Block[]> {
  const quoted = refusal?.quote ? [{ title: 'You wrote', text: refusal.quote }] : [];
  // One who was replaced learns nothing more of the seat.
  if (seat === null) return quoted;
  const before = await loadTurn(services, snapshot.match.id, turn - 1);
  const print = (shown: unknown): string =>
    askForWords(services, onRulesAfter(snapshot.match, before), `print ${seat}`, (game) =>
      before.toMove.includes(seat) ? orderFormOf(game, before.state, seat, nameOf)?.print(shown) : undefined,
    ) ?? JSON.stringify(shown);

  const standing = await standingMoveOf(services, snapshot, seat, turn);
  const own = move === undefined ? quoted : [{ title: `Your move for turn ${turn}`, text: print(JSON.parse(move)) }];
  if (!standing) return [...own, { title: `You have no move standing for turn ${turn}`, text: '' }];
  if (JSON.stringify(standing.move) === move) return own;
  const title = move === undefined ? `Your move for turn ${turn} still stands` : 'A later move has replaced it';
  return [...own, { title, text: print(standing.move) }];
}
