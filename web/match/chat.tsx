import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Match } from 'turnseal/client';
import { client, session } from '../app/session.ts';
import { toast } from '../app/toast.ts';
import { moment, nameIn } from '../app/words.ts';
import { Button } from '../ui/button.tsx';
import { ask } from '../ui/dialog.tsx';
import { Field, Form, Select } from '../ui/form.tsx';
import { Icon } from '../ui/icon.tsx';
import { Panel, Pending } from '../ui/parts.tsx';
import type { Message } from './messages.ts';
import { useMessages } from './messages.ts';

export function Chat({ match }: { match: Match }): VNode {
  const { id, players, you } = match;
  const chat = useMessages(id);
  const [to, setTo] = useState('');
  const log = useRef<HTMLDivElement>(null);
  const { messages } = chat;
  const listeners = players.filter(({ seat, playerId }) => playerId && seat !== you?.seat);

  useLayoutEffect(() => void log.current?.scrollTo(0, log.current.scrollHeight), [messages[0]?.id]);

  async function say(text: string): Promise<void> {
    const body = { text, to: to === '' ? null : Number(to) };
    chat.add(await client.post('/v1/matches/{id}/chat', { params: { path: { id } }, body }));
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
      <Form action="Send" clears onSubmit={(field) => say(field('text'))}>
        <Field label="Message">
          <input name="text" required autocomplete="off" />
        </Field>
      </Form>
      {match.status !== 'waiting' && listeners.length > 1 && (
        <Select
          label="Send to"
          name="to"
          choices={[['', 'Everyone'], ...listeners.map(({ seat }) => [seat, `Only ${nameIn(players, seat)}`] as const)]}
          onChange={setTo}
        />
      )}
    </Panel>
  );
}

function Said({ match, message, onBlock }: { match: Match; message: Message; onBlock(): void }): VNode {
  const { id: messageId, playerId, name, to, text, sentAt } = message;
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
