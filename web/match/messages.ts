import { useRef, useState } from 'preact/hooks';
import type { Schemas } from 'turnseal/client';
import { deployment } from '../app/deployment.ts';
import { SLOW_REFRESH_SECONDS, useLiveUpdates } from '../app/live-updates.ts';
import { type LoadedList, useList } from '../app/loaders.ts';
import { client } from '../app/session.ts';

export type Message = Schemas['ChatMessage'];

export interface Messages extends LoadedList<Message> {
  /** Newest first. */
  messages: Message[];
  add(message: Message): void;
}

/** A match's chat: what was loaded, and what has been pushed or sent since. */
export function useMessages(id: string): Messages {
  const [received, setReceived] = useState<Message[]>([]);
  const add = (message: Message): void => setReceived((old) => [message, ...old]);
  const isLive = useLiveUpdates({ matchId: id, onMessage: (push) => push.type === 'chat' && add(push.message) });
  // A server without long polling is usually billed by the request, so poll it less often.
  const pollSeconds = deployment().server.features.longPolling ? 2 : 10;
  const list = useList(
    id,
    (cursor) =>
      client.get('/v1/matches/{id}/chat', {
        params: { path: { id }, query: { order: 'newest', limit: 30, cursor } },
      }),
    isLive ? SLOW_REFRESH_SECONDS : pollSeconds,
  );
  // A reload returns only the newest page. Keep the older messages already loaded, or a reader would lose their place.
  const earlier = useRef<Message[]>([]);
  const { items = [], nextCursor } = list.data ?? {};
  const oldest = nextCursor ? (items.at(-1)?.sentAt ?? '') : '';
  earlier.current = [
    ...items,
    ...earlier.current.filter(({ id, sentAt }) => sentAt <= oldest && !items.some((item) => item.id === id)),
  ];
  const byId = new Map([...received, ...earlier.current].map((message) => [message.id, message]));
  return {
    ...list,
    messages: [...byId.values()].sort((a, b) => Date.parse(b.sentAt) - Date.parse(a.sentAt)),
    add,
    reload() {
      earlier.current = [];
      setReceived([]);
      list.reload();
    },
  };
}
