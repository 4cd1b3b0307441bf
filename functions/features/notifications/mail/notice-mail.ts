import { MAIN_ROOM } from '../../../../core/engine/secrecy.ts';
import { turnDeadline } from '../../../match/ballot/deadline.ts';
import type { Snapshot } from '../../../match/ballot/snapshot.ts';
import { seatOf } from '../../../match/record/match.ts';
import { askRules, gameNameOf } from '../../../match/record/rules.ts';
import { loadTurn, type Turn } from '../../../match/record/turns.ts';
import { DAY } from '../../../platform/clock.ts';
import { errorFields } from '../../../platform/log.ts';
import type { ResolverServices, Services } from '../../../platform/services.ts';
import { readChat } from '../../chat/chat.ts';
import { presentMessage } from '../../chat/view.ts';
import type { EmailChannel } from '../channels/channels.ts';
import { grantOf, issueEmailCode } from '../channels/email-codes.ts';
import type { Notice } from '../deliveries/deliveries.ts';
import { type Reader, readerOf, standingsOf, titleOf, wordingOf } from '../wording/notice-words.ts';
import { recapOf } from './recap.ts';
import { appLink, sendMail } from './send-mail.ts';

/** Counted from the deadline, so that a link outlasts its turn however long that is. */
const LINK_LIFE = 7 * DAY;

const CHAT_LINES = 10;

export async function mailNotice(
  services: ResolverServices,
  deliveryId: string,
  channel: EmailChannel,
  notice: Notice,
  snapshot: Snapshot,
): Promise<void> {
  const { match, ballot, last } = snapshot;
  const reader = await readerOf(services, snapshot, channel.playerId);
  // Someone who has moved already, or has nothing to decide, needs no "your move".
  if (notice.type === 'turn.opened' && !reader.hasToMove) return;

  const { headline, sentences, action } = wordingOf(notice, snapshot, reader);
  const isOfPlay = !notice.message && !notice.rematchId;
  const turn = notice.type === 'player.out' ? await loadTurn(services, match.id, notice.turn) : last;
  const needsPrevious = isOfPlay && services.games.find(match.game, match.rulesVersion)?.describeTurn;
  const previous = needsPrevious && turn?.turn ? await loadTurn(services, match.id, turn.turn - 1) : undefined;
  const ofPlay = (): { title: string; lines: string[] }[] => [
    { title: 'Final standings', lines: last?.result ? standingsOf(last.result, reader) : [] },
    {
      title: turn?.turn ? `In turn ${turn.turn}` : 'At the start',
      lines: safeRecap(services, snapshot, { turn, previous }, reader),
    },
  ];
  const lists = [
    ...(isOfPlay ? ofPlay() : []),
    { title: 'Latest chat', lines: await chatOf(services, snapshot, channel.playerId) },
  ];
  const lastsFrom = Math.max(services.clock.now(), ballot?.phase === 'open' ? turnDeadline(ballot) : 0);
  // A cancelled lobby leaves no match to see, so the link leads to the player's other matches.
  const path = match.phase === 'cancelled' ? '/sign-in' : `/matches/${match.id}`;
  const emailCode = await issueEmailCode(services, { ...grantOf(channel), playOnly: true }, lastsFrom + LINK_LIFE);
  await sendMail(services, deliveryId, channel.address, {
    subject: `${titleOf(gameNameOf(services, match), match, reader)}: ${headline}`,
    thread: match.id,
    paragraphs: [sentences.join(' '), ...(reader.alias ? [`The others see you as ${reader.alias}.`] : [])],
    links: [{ label: action, url: appLink(services.config, path, { emailCode }) }],
    lists: lists.filter(({ lines }) => lines.length > 0),
    footnote: `Whoever has the link can play as ${reader.nameOf(reader.seat)}, so do not forward this mail.`,
  });
}

/** Returns no recap if the game's words throw or its rules are missing, so that the mail is still sent. */
function safeRecap(
  services: Services,
  { match }: Snapshot,
  { turn, previous }: { turn?: Turn; previous?: Turn },
  reader: Reader,
): string[] {
  try {
    return turn
      ? askRules(services, match, 'recap', (game) => recapOf(game, turn, reader.seat, reader.nameOf, previous))
      : [];
  } catch (error) {
    services.log.error('The rules threw, so a mail has no recap', { matchId: match.id, ...errorFields(error) });
    return [];
  }
}

/** The chat that the reader may see, since the last resolved turn opened. */
async function chatOf(services: Services, snapshot: Snapshot, playerId: string): Promise<string[]> {
  const { match, last } = snapshot;
  const since = last?.turn ? (await loadTurn(services, match.id, last.turn - 1)).resolvedAt : 0;
  const { items } = await readChat(services, match.id, playerId, { order: 'newest', limit: CHAT_LINES });
  const recent = items.filter(({ from, sentAt }) => sentAt >= since && seatOf(match, from) !== null).reverse();
  const shown = await Promise.all(recent.map((sent) => presentMessage(services, snapshot, sent, playerId)));
  return shown.map(
    ({ name, to, room, text }) =>
      `${name}${to === null ? '' : ' (privately)'}${room === MAIN_ROOM ? '' : ` (in ${room})`}: ${text}`,
  );
}
