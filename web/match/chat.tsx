import type { RefObject, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Match } from 'turnseal/client';
import { formatDateTime, humanize, pluralize } from '../app/format.ts';
import { displayName, holderName } from '../app/player-names.ts';
import { signInHref } from '../app/router.ts';
import { handoversOf } from '../app/seating.ts';
import { client, isPlayOnly, myPlayerId } from '../app/session.ts';
import { toast } from '../app/toast.ts';
import { matchLabel } from '../summary/match-status.ts';
import { Button } from '../ui/button.tsx';
import { openDialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { Notice } from '../ui/notice.tsx';
import { Panel, Pending, useInView } from '../ui/parts.tsx';
import { Composer } from './composer.tsx';
import { type Message, useMessages } from './messages.ts';
import { savedStateOf, saveMatchState } from './saved-state.ts';

export function Chat({ match }: { match: Match }): VNode {
  const chat = useMessages(match.id);
  const { messages } = chat;
  const { log, isAtEnd, onScroll, scrollToEnd } = useScrollAnchor(messages);
  const isInView = useInView(log);
  const isReading = isInView && isAtEnd;
  const [readUntil, setReadUntil] = useState(savedStateOf(match.id).readUntil ?? '');
  const unread = messages.filter((message) => message.sentAt > readUntil && !isMine(message));

  function markRead(): void {
    const sentAt = unread[0]?.sentAt;
    if (!sentAt) return;
    setReadUntil(sentAt);
    saveMatchState(match.id, { readUntil: sentAt });
  }
  useEffect(() => void (isReading && markRead()), [isReading, unread[0]?.id]);
  // Reload when an anonymous match ends, because the server then gives the authors' real names.
  useEffect(() => void (match.anonymous && match.result && chat.reload()), [match.result === null]);
  // Likewise when a seat changes hands, because it then says who got the earlier whispers to that seat.
  const handovers = handoversOf(match).length;
  useEffect(() => void (messages.some(({ to }) => to !== null) && chat.reload()), [handovers]);

  function read(): void {
    log.current?.scrollIntoView({ block: 'center' });
    scrollToEnd();
  }
  function onSent(message: Message): void {
    scrollToEnd();
    chat.add(message);
  }

  return (
    <Panel title="Chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling area needs keyboard focus */}
      <div ref={log} class="log stack chat" role="log" aria-label="Messages" tabIndex={0} onScroll={onScroll}>
        {!chat.data && <Pending {...chat} />}
        {chat.more && (
          <Button class="small" onPress={chat.more}>
            Earlier messages
          </Button>
        )}
        {chat.data && messages.length === 0 && <p class="muted">Nobody has said anything yet.</p>}
        {messages.toReversed().map((message) => (
          <ChatMessage key={message.id} match={match} message={message} onBlock={chat.reload} />
        ))}
      </div>
      <Composer match={match} onSent={onSent} />
      {isReading === false && unread.length > 0 && (
        <Notice about={matchLabel(match)} text={unreadSummary(match, unread)} onClose={markRead}>
          <Button onPress={read}>Read</Button>
        </Notice>
      )}
    </Panel>
  );
}

interface ScrollAnchor {
  log: RefObject<HTMLDivElement | null>;
  isAtEnd: boolean;
  onScroll(): void;
  scrollToEnd(): void;
}

/** As messages arrive, keeps the log scrolled to its end if it was there, or else keeps the top message in place. */
function useScrollAnchor(messages: Message[]): ScrollAnchor {
  const log = useRef<HTMLDivElement>(null);
  const [isAtEnd, setAtEnd] = useState(true);
  const anchor = useRef<{ message: HTMLElement; offset: number }>(undefined);
  const scrollToEnd = (): void => {
    log.current?.scrollTo(0, log.current.scrollHeight);
    onScroll();
  };

  function onScroll(): void {
    const box = log.current;
    if (!box) return;
    const message = [...box.querySelectorAll<HTMLElement>('.chat-message')].find(
      ({ offsetTop }) => offsetTop >= box.scrollTop,
    );
    const hasMore = box.scrollHeight - box.scrollTop - box.clientHeight > 8;
    anchor.current = message && hasMore ? { message, offset: message.offsetTop - box.scrollTop } : undefined;
    setAtEnd(!hasMore);
  }
  useLayoutEffect(() => {
    const { message, offset = 0 } = anchor.current ?? {};
    if (message?.isConnected) log.current?.scrollTo(0, message.offsetTop - offset);
    else scrollToEnd();
  }, [messages[0]?.id, messages.length]);
  return { log, isAtEnd, onScroll, scrollToEnd };
}

function isMine({ playerId }: Message): boolean {
  return playerId === myPlayerId.value;
}

function authorOf({ players }: Match, { playerId, name }: Message): string {
  const seated = players.find((player) => player.playerId === playerId);
  return seated ? displayName(players, seated.seat) : (name ?? 'Former player');
}

function recipientOf({ players, you }: Match, seat: number, { formerRecipient }: Message): string {
  if (formerRecipient) return holderName(formerRecipient);
  return seat === you?.seat ? 'you' : displayName(players, seat);
}

function unreadSummary(match: Match, unread: Message[]): string {
  const whisper = unread.find(({ to }) => to !== null);
  return `${pluralize(unread.length, 'new message')}.${whisper ? ` ${authorOf(match, whisper)} has whispered to you.` : ''}`;
}

function ChatMessage({ match, message, onBlock }: { match: Match; message: Message; onBlock(): void }): VNode {
  const { id: messageId, playerId, to, room, text, sentAt } = message;
  const author = authorOf(match, message);

  async function block(): Promise<void> {
    await client.put('/v1/me/blocks/{playerId}', { params: { path: { playerId } } });
    onBlock();
    toast('Their messages are hidden. You can undo that in your account.');
  }
  async function report(): Promise<void> {
    await client.post('/v1/matches/{id}/chat/{messageId}/report', {
      params: { path: { id: match.id, messageId } },
      body: {},
    });
    toast('The message has gone to the operator.');
  }
  const openBlockOrReport = (): Promise<boolean> =>
    openDialog(`Block or report ${author}`, (done) => (
      <>
        <p class="chat-message" dir="auto">
          {text}
        </p>
        <p class="muted">They are not told of either.</p>
        {isPlayOnly.value ? (
          <a class="button" href={signInHref()}>
            Sign in to hide their messages
          </a>
        ) : (
          <Button onPress={() => block().then(done)}>Hide all their messages</Button>
        )}
        <Button onPress={() => report().then(done)}>Report this message</Button>
      </>
    ));

  return (
    <div class="chat-message" data-mine={isMine(message)} title={formatDateTime(sentAt)}>
      <div class="grow">
        <small>
          <bdi>{author}</bdi>
          {playerId === match.gameMasterId && <span class="tag gold">Game master</span>}
          {room !== 'all' && `, in ${humanize(room)}`}
          {to !== null && `, only to ${recipientOf(match, to, message)}`}
        </small>
        <p dir="auto">{text}</p>
      </div>
      {!isMine(message) && (
        <Button class="quiet small" label="Block or report" onPress={openBlockOrReport}>
          <Icon name="dots" />
        </Button>
      )}
    </div>
  );
}
