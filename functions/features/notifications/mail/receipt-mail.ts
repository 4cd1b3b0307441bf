import { CLOSING_WORD, orderFormOf } from '../../../../core/engine/notation.ts';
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
import type { MessageId } from '../wording/english.ts';
import { type Reader, readerOf, titleOf } from '../wording/reader.ts';
import type { Block } from './content.ts';
import { matchLink } from './match-link.ts';
import { offerReply, openFormOf } from './reply-offer.ts';
import { sendMail } from './send-mail.ts';

/** The last receipt of a chain has no key, which ends a loop with a program that does not mark its mail as automatic. */
const LONGEST_CHAIN = 5;

const REASONS = {
  'no-order': 'refusal.noOrder',
  unreadable: 'refusal.unreadable',
  'second-order': 'refusal.secondOrder',
  'struck-out': 'refusal.struckOut',
  'too-much-text': 'refusal.tooMuchText',
  'too-large': 'refusal.tooLarge',
  illegal: 'refusal.illegal',
  late: 'refusal.late',
  overtaken: 'refusal.overtaken',
  'rate-limited': 'refusal.rateLimited',
  'wrong-mail': 'refusal.wrongMail',
  voided: 'refusal.voided',
  changed: 'refusal.changed',
  unverified: 'refusal.unverified',
  'no-seat': 'refusal.noSeat',
  'no-move': 'refusal.noMove',
  'no-form': 'refusal.noForm',
  failed: 'refusal.failed',
} as const satisfies Record<RefusalReason, MessageId>;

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
  const reader = await readerOf(services, snapshot, playerId);
  const isOpen = snapshot.ballot.turn === turn && snapshot.ballot.phase === 'open';
  const form = isOpen ? openFormOf(services, snapshot, reader) : undefined;
  const isLast = receipts >= LONGEST_CHAIN;
  const reply = isLast ? undefined : await offerReply(services, channel, snapshot, reader, { form, turn, receipts });

  const { say, join } = reader;
  const { refusal } = outcome;
  const headline = say(refusal ? 'headline.replyRefused' : 'headline.replyTaken', { turn });
  const verdict = refusal
    ? [join([say('receipt.refused'), say(REASONS[refusal.reason], { end: CLOSING_WORD })]), refusal.detail ?? []].flat()
    : [say('receipt.taken')];
  const content = {
    translator: reader,
    subject: say('mail.subject', {
      match: titleOf(gameNameOf(services, snapshot.match), snapshot.match, reader),
      headline,
    }),
    thread: matchId,
    paragraphs: [
      ...verdict,
      ...(reader.seat === null ? [] : [join(timeOf(snapshot, turn, reader))]),
      ...(isLast ? [say('receipt.lastOfChain')] : []),
    ],
    blocks: await movesOf(services, snapshot, receipt, reader),
    links: [{ label: say('link.match'), url: await matchLink(services, channel, snapshot) }],
    reply,
    isAnswer: true,
    footnote: say('mail.doNotForward', { name: reader.name }),
  };
  await recordingFailure(services, [channel], () => sendMail(services, id, channel.address, content));
}

function timeOf(snapshot: StartedSnapshot, turn: number, reader: Reader): string[] {
  const { ballot } = snapshot;
  if (ballot.turn === turn && ballot.phase === 'open') return clockOf(snapshot, reader);
  const next = ballot.turn === turn || isOver(ballot) ? [] : [reader.say('receipt.nextTurn', { turn: ballot.turn })];
  return [reader.say('receipt.turnClosed', { turn }), ...next, ...clockOf(snapshot, reader)];
}

/** The reply's move or the text at fault, and the seat's move if that is another. */
async function movesOf(
  services: Services,
  snapshot: StartedSnapshot,
  { turn, outcome: { move, refusal } }: ReplyReceipt,
  { formerSeat, nameOf, say, ...reader }: Reader,
): Promise<Block[]> {
  const quoted = refusal?.quote ? [{ title: say('receipt.youWrote'), text: refusal.quote }] : [];
  const seat = reader.seat ?? formerSeat;
  if (seat === null) return quoted;
  const before = await loadTurn(services, snapshot.match.id, turn - 1);
  const show = (shown: unknown): string =>
    askForWords(services, onRulesAfter(snapshot.match, before), `show ${seat}`, (game) =>
      before.toMove.includes(seat) ? orderFormOf(game, before.state, seat, nameOf)?.show(shown) : undefined,
    ) ?? JSON.stringify(shown);

  const own = move === undefined ? quoted : [{ title: say('receipt.move', { turn }), text: show(JSON.parse(move)) }];
  // One who was replaced learns nothing more of the seat.
  if (formerSeat !== null) return own;
  const standing = await standingMoveOf(services, snapshot, seat, turn);
  if (!standing) return [...own, { title: say('receipt.noMove', { turn }), text: '' }];
  if (JSON.stringify(standing.move) === move) return own;
  const title = move === undefined ? say('receipt.moveStands', { turn }) : say('receipt.moveReplaced');
  return [...own, { title, text: show(standing.move) }];
}
