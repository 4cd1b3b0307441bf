import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Match } from 'turnseal/client';
import { client, session } from '../app/session.ts';
import { toast } from '../app/toast.ts';
import { humanize, moment, nameIn } from '../app/words.ts';
import { Button } from '../ui/button.tsx';
import { ask } from '../ui/dialog.tsx';
import { Field, Form } from '../ui/form.tsx';
import { Icon } from '../ui/icon.tsx';
import { Panel, Pending } from '../ui/parts.tsx';
import type { Message } from './messages.ts';
import { useMessages } from './messages.ts';

/** Where a message may go, as pairs of a key and its words. */
function audiencesOf({ players, you, status }: Match): [string, string][] {
  const { rooms = [{ name: 'all', write: true }], mayWhisper = true } = you ?? {};
  const open = rooms.filter(({ write }) => write);
  const listeners = players.filter(({ seat, playerId }) => playerId && seat !== you?.seat);
  // With one listener, who reads the main room anyway, a whisper adds nothing.
  const isWorthWhispering = status !== 'waiting' && mayWhisper && (listeners.length > 1 || open[0]?.name !== 'all');
  return [
    ...open.map(({ name }): [string, string] => [`room ${name}`, name === 'all' ? 'Everyone' : humanize(name)]),
    ...(isWorthWhispering ? listeners : []).map(({ seat }): [string, string] => [
      `seat ${seat}`,
      `Only ${nameIn(players, seat)}`,
    ]),
  ];
}

export function Chat({ match }: { match: Match }): VNode {
  const { id } = match;
  const chat = useMessages(id);
  const log = useRef<HTMLDivElement>(null);
  const { messages } = chat;
  const audiences = audiencesOf(match);
  // Typing fixes the audience, so that a change of phase cannot turn a private message into a public one.
  const [fixed, setFixed] = useState<{ audience: [string, string]; byTyping?: boolean }>();
  const audience = fixed?.audience ?? audiences[0];
  const isClosed = !audiences.some(([key]) => key === audience?.[0]);

  useLayoutEffect(() => void log.current?.scrollTo(0, log.current.scrollHeight), [messages[0]?.id]);
  // The end of an anonymous match gives the messages their real names.
  useEffect(() => void (match.anonymous && match.result && chat.reload()), [match.result === null]);

  async function say(text: string): Promise<void> {
    const [, kind, which] = /^(\w+) (.*)$/s.exec(audience?.[0] ?? '') ?? [];
    const body = kind === 'seat' ? { text, to: Number(which) } : { text, room: which };
    if (isClosed) throw new Error('You cannot write there now. Choose whom to send it to.');
    chat.add(await client.post('/v1/matches/{id}/chat', { params: { path: { id } }, body }));
    if (fixed?.byTyping) setFixed(undefined);
  }
  function onTyping(text: string): void {
    if (audience && (!fixed || fixed.byTyping)) setFixed(text === '' ? undefined : { audience, byTyping: true });
  }

  return (
    <Panel title="Chat">
      {!chat.data && <Pending {...chat} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <div ref={log} class="log chat" role="log" aria-label="Messages" tabIndex={0}>
        {chat.more && (
          <Button class="small" onPress={chat.more}>
            Earlier messages
          </Button>
        )}
        {chat.data && messages.length === 0 && <p class="muted">Nobody has said anything yet.</p>}
        {messages.toReversed().map((message) => (
          <Said key={message.id} match={match} message={message} onBlock={chat.reload} />
        ))}
      </div>
      {audience ? (
        <Form action="Send" clears onSubmit={(field) => say(field('text'))}>
          <Field label="Message">
            <input name="text" required autocomplete="off" onInput={(event) => onTyping(event.currentTarget.value)} />
          </Field>
        </Form>
      ) : (
        <p class="muted">The rules do not let you speak now.</p>
      )}
      {audience && (audiences.length > 1 || isClosed || audience[0] !== 'room all') && (
        <Field label="Send to">
          <select
            value={audience[0]}
            onChange={({ currentTarget }) =>
              setFixed({ audience: audiences.find(([key]) => key === currentTarget.value) ?? audience })
            }
          >
            {isClosed && <option value={audience[0]}>{audience[1]} (closed)</option>}
            {audiences.map(([key, words]) => (
              <option key={key} value={key}>
                {words}
              </option>
            ))}
          </select>
        </Field>
      )}
    </Panel>
  );
}

function Said({ match, message, onBlock }: { match: Match; message: Message; onBlock(): void }): VNode {
  const { id: messageId, playerId, name, to, room, text, sentAt } = message;
  const isMine = playerId === session.value?.player.id;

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
  const object = (): Promise<boolean> =>
    ask('Block or report', (done) => (
      <>
        <p class="muted">They are not told of either.</p>
        <Button onPress={() => block().then(done)}>Hide all their messages</Button>
        <Button onPress={() => report().then(done)}>Report this message</Button>
      </>
    ));

  return (
    <div class="said" data-mine={isMine} title={moment(sentAt)}>
      <div class="grow">
        <small>
          <bdi>{name ?? 'Former player'}</bdi>
          {room !== 'all' && `, in ${humanize(room)}`}
          {to !== null && `, only to ${to === match.you?.seat ? 'you' : nameIn(match.players, to)}`}
        </small>
        <p dir="auto">{text}</p>
      </div>
      {!isMine && (
        <Button class="quiet small" label="Block or report" onPress={object}>
          <Icon name="dots" />
        </Button>
      )}
    </div>
  );
}
