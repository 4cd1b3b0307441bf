import { useEffect, useRef, useState } from 'preact/hooks';
import type { Schemas } from 'turnseal/client';
import { deployment } from '../app/deployment.ts';
import { SLOW_REFRESH_SECONDS, useLiveUpdates } from '../app/live-updates.ts';
import { type LoadedList, type Page, useList } from '../app/loaders.ts';
import { client, myPlayerId } from '../app/session.ts';
import { endShortVisit, isShortVisit } from '../app/short-visit.ts';

export type Message = Schemas['ChatMessage'];

export interface Messages extends LoadedList<Message> {
  /** Newest first. */
  messages: Message[];
  add(message: Message): void;
}

/** How many messages a page has, and the most that the API gives at once. */
const PAGE = { usual: 30, most: 200 };

/** No push tells of a removed message, so a live chat that shows what others wrote is read again this often. */
const RECHECK_SECONDS = 60;

/** The author of a message this new may still be there, and go on. */
const CONVERSATION_MS = 300_000;

/** Whether a newest page would have the message, and does not. */
function isMissingFrom({ items, nextCursor }: Page<Message>, { id, sentAt }: Message): boolean {
  const oldest = nextCursor ? (items.at(-1)?.sentAt ?? '') : '';
  return sentAt > oldest && !items.some((item) => item.id === id);
}

/** A match's chat: what was loaded, and what has been pushed or sent since. */
export function useMessages(id: string): Messages {
  const [received, setReceived] = useState<Message[]>([]);
  const add = (message: Message): void => setReceived((old) => [message, ...old]);
  const isLive = useLiveUpdates({ matchId: id, onMessage: (push) => push.type === 'chat' && add(push.message) });
  // A server without long polling is usually billed by the request, so poll it less often.
  const pollSeconds = deployment().server.features.longPolling ? 2 : 10;
  const shown = useRef<Message[]>([]);

  /** The newest page reaches back over what is shown, so that it also tells which messages have gone. */
  async function read(cursor: string | undefined): Promise<Page<Message>> {
    const known = cursor ? [] : shown.current;
    const limit = Math.min(Math.max(known.length, PAGE.usual), PAGE.most);
    const query = { order: 'newest', limit, cursor } as const;
    const page = await client.get('/v1/matches/{id}/chat', { params: { path: { id }, query } });
    const gone = new Set(known.filter((message) => isMissingFrom(page, message)).map((message) => message.id));
    if (gone.size > 0) setReceived((old) => old.filter((message) => !gone.has(message.id)));
    return page;
  }
  const refreshSeconds = isLive ? SLOW_REFRESH_SECONDS : pollSeconds;
  const list = useList(id, read, isShortVisit.value ? undefined : refreshSeconds);
  // A reload returns only the newest page. Keep the older messages already loaded, or a reader would lose their place.
  const earlier = useRef<Message[]>([]);
  const { items = [], nextCursor } = list.data ?? {};
  const oldest = nextCursor ? (items.at(-1)?.sentAt ?? '') : '';
  earlier.current = [
    ...items,
    ...earlier.current.filter(({ id, sentAt }) => sentAt <= oldest && !items.some((item) => item.id === id)),
  ];
  const byId = new Map([...received, ...earlier.current].map((message) => [message.id, message]));
  shown.current = [...byId.values()].sort((a, b) => Date.parse(b.sentAt) - Date.parse(a.sentAt));
  const newest = shown.current[0];
  useEffect(() => {
    if (newest && client.now() - Date.parse(newest.sentAt) < CONVERSATION_MS) endShortVisit();
  }, [newest?.id]);
  const needsRecheck = isLive && shown.current.some(({ playerId }) => playerId !== myPlayerId.value);
  useEffect(() => {
    if (!needsRecheck) return;
    const timer = setInterval(() => document.hidden || list.reload(), RECHECK_SECONDS * 1000);
    return () => clearInterval(timer);
  }, [needsRecheck]);
  return {
    ...list,
    messages: shown.current,
    add,
    reload() {
      earlier.current = [];
      setReceived([]);
      list.reload();
    },
  };
}
