import { MAIN_ROOM } from '../../../../core/engine/secrecy.ts';
import { beforeUpgrade } from '../../../../core/engine/upgrade.ts';
import { turnDeadline } from '../../../match/ballot/deadline.ts';
import type { Snapshot } from '../../../match/ballot/snapshot.ts';
import { hasTakenPart, onRulesOf } from '../../../match/record/current.ts';
import type { Match } from '../../../match/record/match.ts';
import { askRules, gameNameOf } from '../../../match/record/rules.ts';
import { readRuling } from '../../../match/record/rulings.ts';
import { loadTurn, type Turn } from '../../../match/record/turns.ts';
import { DAY } from '../../../platform/clock.ts';
import { errorFields } from '../../../platform/log.ts';
import type { ResolverServices, Services } from '../../../platform/services.ts';
import { readChat } from '../../chat/chat.ts';
import { presentMessage } from '../../chat/view.ts';
import type { EmailChannel } from '../channels/channels.ts';
import { grantOf, issueEmailCode } from '../channels/email-codes.ts';
import type { Notice } from '../deliveries/deliveries.ts';
import { standingsOf, wordingOf } from '../wording/notice-words.ts';
import { type Reader, readerOf, titleOf } from '../wording/reader.ts';
import type { List } from './content.ts';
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
  const { match, ballot } = snapshot;
  const reader = await readerOf(services, notice, snapshot, channel.playerId);
  // Someone who has moved already, or has nothing to decide, needs no "your move".
  if (notice.type === 'turn.opened' && !reader.hasToMove) return;

  const { headline, sentences, action } = wordingOf(notice, snapshot, reader);
  // One who was replaced gets nothing more of the seat's, and no chat.
  const lists = reader.formerSeat === null ? await listsOf(services, notice, snapshot, reader, channel.playerId) : [];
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
    footnote: `Whoever has the link can play as ${reader.name}, so do not forward this mail.`,
  });
}

async function listsOf(
  services: Services,
  notice: Notice,
  snapshot: Snapshot,
  reader: Reader,
  playerId: string,
): Promise<List[]> {
  const { match, last } = snapshot;
  const chat = { title: 'Latest chat', lines: await chatOf(services, snapshot, playerId) };
  if (notice.message || notice.rematchId) return [chat];
  const turn = notice.type === 'player.out' ? await loadTurn(services, match.id, notice.turn) : last;
  const ruling = notice.ruling && (await readRuling(services, match.id, notice.ruling.id));
  return [
    { title: "The game master's note", lines: ruling?.note?.split('\n').filter((line) => line.trim()) ?? [] },
    { title: 'Final standings', lines: last?.result ? standingsOf(last.result, reader) : [] },
    {
      title: turn?.turn ? `In turn ${turn.turn}` : 'At the start',
      lines: turn ? await safeRecap(services, onRulesOf(match, turn), beforeUpgrade(turn), reader) : [],
    },
    chat,
  ];
}

/** Returns no recap if the game's words throw or its rules are missing, so that the mail is still sent. */
async function safeRecap(services: Services, match: Match, turn: Turn, reader: Reader): Promise<string[]> {
  const needsPrevious = turn.turn > 0 && services.games.find(match.game, match.rulesVersion)?.describeTurn;
  const previous = needsPrevious ? await loadTurn(services, match.id, turn.turn - 1) : undefined;
  try {
    return askRules(services, match, 'recap', (game) => recapOf(game, turn, reader.seat, reader.nameOf, previous));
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
  const recent = items.filter(({ from, sentAt }) => sentAt >= since && hasTakenPart(match, from)).reverse();
  const shown = await Promise.all(recent.map((sent) => presentMessage(services, snapshot, sent, playerId)));
  return shown.map(
    ({ name, to, room, text }) =>
      `${name}${to === null ? '' : ' (privately)'}${room === MAIN_ROOM ? '' : ` (in ${room})`}: ${text}`,
  );
}
