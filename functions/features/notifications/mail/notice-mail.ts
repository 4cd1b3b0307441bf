import { MAIN_ROOM } from '../../../../core/engine/secrecy.ts';
import { beforeUpgrade } from '../../../../core/engine/upgrade.ts';
import { isOver } from '../../../match/ballot/ballot.ts';
import type { Snapshot } from '../../../match/ballot/snapshot.ts';
import { DEPARTED_NAME } from '../../../match/record/aliases.ts';
import { hasTakenPart, onRulesOf } from '../../../match/record/current.ts';
import type { Match } from '../../../match/record/match.ts';
import { askRules, gameNameOf } from '../../../match/record/rules.ts';
import { readRuling } from '../../../match/record/rulings.ts';
import { loadTurn, type Turn } from '../../../match/record/turns.ts';
import { reportFor } from '../../../match/views/report.ts';
import { errorFields } from '../../../platform/log.ts';
import type { ResolverServices, Services } from '../../../platform/services.ts';
import { readChat } from '../../chat/chat.ts';
import { presentMessage } from '../../chat/view.ts';
import type { EmailChannel } from '../channels/channels.ts';
import type { Notice, SendOutcome } from '../deliveries/deliveries.ts';
import { standingsOf, wordingOf } from '../wording/notice-words.ts';
import { type Reader, readerOf, titleOf } from '../wording/reader.ts';
import { shownName } from '../wording/stand-in-names.ts';
import type { ReplyOffer, Section } from './content.ts';
import { matchLink } from './match-link.ts';
import { recapOf } from './recap.ts';
import { offerReply, openFormOf } from './reply-offer.ts';
import { sendMail } from './send-mail.ts';
import { turnMailNeed } from './turn-mail.ts';

const CHAT_LINES = 10;

export async function mailNotice(
  services: ResolverServices,
  deliveryId: string,
  channel: EmailChannel,
  notice: Notice,
  snapshot: Snapshot,
): Promise<SendOutcome> {
  const need = notice.type === 'turn.opened' && (await turnMailNeed(services, channel, notice, snapshot));
  if (need === 'skipped' || need === 'seen') return need;

  const reader = await readerOf(services, snapshot, channel.playerId, notice);
  const { title, ...body } = await sectionOf(services, channel, notice, snapshot, reader);
  await sendMail(services, deliveryId, channel.address, {
    ...body,
    translator: reader,
    subject: title,
    thread: snapshot.match.id,
    reply: await replyTo(services, channel, notice, snapshot, reader),
    footnote: reader.say('mail.doNotForward', { name: reader.name }),
  });
  return 'sent';
}

/** All that a mail says of one match. */
export async function sectionOf(
  services: Services,
  channel: EmailChannel,
  notice: Notice,
  snapshot: Snapshot,
  reader: Reader,
): Promise<Section> {
  const { match } = snapshot;
  const { say, alias } = reader;
  const { headline, sentences, action } = wordingOf(notice, snapshot, reader);
  // One who was replaced gets nothing more of the seat's, and no chat. An invitation brings no news of the match.
  const hasNews = reader.formerSeat === null && !notice.invitation;
  const news = hasNews ? await newsOf(services, notice, snapshot, reader, channel.playerId) : {};
  return {
    title: say('mail.subject', { match: titleOf(gameNameOf(services, match), match, reader), headline }),
    paragraphs: [reader.join(sentences), ...(alias ? [say('mail.alias', { name: alias })] : [])],
    links: [{ label: action, url: await matchLink(services, channel, snapshot) }],
    report: news.report,
    lists: news.lists?.filter(({ lines }) => lines.length > 0),
  };
}

async function replyTo(
  services: Services,
  channel: EmailChannel,
  notice: Notice,
  { match, ballot, last }: Snapshot,
  reader: Reader,
): Promise<ReplyOffer | undefined> {
  if (services.config.replyDomain === undefined || !ballot || isOver(ballot) || reader.seat === null) return undefined;
  const snapshot = { match, ballot, last };
  // An answer to a message, a vote or a refusal could pass for a move.
  const form = notice.message || notice.vote || notice.invitation ? undefined : openFormOf(services, snapshot, reader);
  return offerReply(services, channel, snapshot, reader, { form });
}

async function newsOf(
  services: Services,
  notice: Notice,
  snapshot: Snapshot,
  reader: Reader,
  playerId: string,
): Promise<Pick<Section, 'report' | 'lists'>> {
  const { match, last } = snapshot;
  const { say } = reader;
  const chat = { title: say('mail.chat'), lines: await chatOf(services, snapshot, reader, playerId) };
  if (notice.message || notice.rematchId) return { lists: [chat] };
  const turn = notice.type === 'player.out' ? await loadTurn(services, match.id, notice.turn) : last;
  const ruling = notice.ruling && (await readRuling(services, match.id, notice.ruling.id));
  const report = turn && reportFor(services, match, turn, reader);
  const lists = [
    { title: say('mail.masterNote'), lines: ruling?.note?.split('\n').filter((line) => line.trim()) ?? [] },
    { title: say('mail.standings'), lines: last?.result ? standingsOf(last.result, reader) : [] },
    {
      title: turn?.turn ? say('mail.recap', { turn: turn.turn }) : say('mail.recapOfStart'),
      lines: turn && !report ? await safeRecap(services, onRulesOf(match, turn), beforeUpgrade(turn), reader) : [],
    },
    chat,
  ];
  return { report, lists };
}

/** Returns no recap if the game's words throw or its rules are missing, so that the mail is still sent. */
async function safeRecap(services: Services, match: Match, turn: Turn, reader: Reader): Promise<string[]> {
  const needsPrevious = turn.turn > 0 && services.games.find(match.game, match.rulesVersion)?.describeTurn;
  const previous = needsPrevious ? await loadTurn(services, match.id, turn.turn - 1) : undefined;
  try {
    return askRules(services, match, 'recap', (game) => recapOf(game, turn, reader, previous));
  } catch (error) {
    services.log.error('The rules threw, so a mail has no recap', { matchId: match.id, ...errorFields(error) });
    return [];
  }
}

/** The chat that the reader may see, since the last resolved turn opened. */
async function chatOf(services: Services, snapshot: Snapshot, reader: Reader, playerId: string): Promise<string[]> {
  const { match, last } = snapshot;
  const since = last?.turn ? (await loadTurn(services, match.id, last.turn - 1)).resolvedAt : 0;
  const { items } = await readChat(services, match.id, playerId, { order: 'newest', limit: CHAT_LINES });
  const recent = items.filter(({ from, sentAt }) => sentAt >= since && hasTakenPart(match, from)).reverse();
  return Promise.all(
    recent.map(async (sent) => {
      const { playerId: id, name, to, room, text } = await presentMessage(services, snapshot, sent, playerId);
      const line = `mail.chatLine${to === null ? '' : 'Private'}${room === MAIN_ROOM ? '' : 'InRoom'}` as const;
      return reader.say(line, { name: shownName(sent.from, { id, name: name ?? DEPARTED_NAME }, reader), room, text });
    }),
  );
}
