import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Match } from 'turnseal/client';
import { handleError, hasCode } from '../app/errors.ts';
import { humanize } from '../app/format.ts';
import { mute } from '../app/mute.ts';
import { displayName } from '../app/player-names.ts';
import { describeSanction } from '../app/sanctions.ts';
import { client } from '../app/session.ts';
import { endShortVisit } from '../app/short-visit.ts';
import { Form, Input, Select } from '../ui/form.tsx';
import type { Message } from './messages.ts';
import { savedStateOf, saveMatchState } from './saved-state.ts';

type Audience = [key: string, label: string];

/** The rooms and players that the player may send a message to. */
function audiencesOf({ players, you, status, gameMasterId }: Match): Audience[] {
  const { rooms = [{ name: 'all', write: true }], mayWhisper = true } = you ?? {};
  const open = rooms.filter(({ write }) => write);
  const listeners = players.filter(({ seat, playerId }) => playerId && seat !== you?.seat);
  // Whispering is pointless if the only other player reads the main room anyway.
  const hasBystander = listeners.length > 1 || (you !== null && gameMasterId !== null);
  const isWorthWhispering = status !== 'waiting' && mayWhisper && (hasBystander || open[0]?.name !== 'all');
  return [
    ...open.map(({ name }): Audience => [`room ${name}`, name === 'all' ? 'Everyone' : humanize(name)]),
    // The key changes with the seat's holder, so that a whisper which was typed for one cannot go to the next.
    ...(isWorthWhispering ? listeners : []).map(
      ({ seat, holders }): Audience => [
        `seat ${seat}${holders ? ` ${holders.length}` : ''}`,
        `Only ${displayName(players, seat)}`,
      ],
    ),
  ];
}

/** The composer shows a mute above its form, so the form's error need not repeat it. */
function noteMute(error: unknown): never {
  if (!hasCode(error, 'muted')) throw error;
  handleError(error);
  throw new Error('Your message was not sent.');
}

/** The composer remounts when a lobby starts. If its input had the focus, this holds the match's id to restore it. */
let refocusMatchId: string | undefined;

export function Composer({ match, onSent }: { match: Match; onSent(message: Message): void }): VNode {
  const { id } = match;
  const input = useRef<HTMLInputElement>(null);
  const audiences = audiencesOf(match);
  const [saved] = useState(savedStateOf(id));
  // The audience is locked once typing starts, so that a change of phase cannot make a private message public.
  const [typedFor, setTypedFor] = useState(saved.draft ? saved.audience : undefined);
  const [chosen, setChosen] = useState<Audience>();
  const audience = chosen ?? typedFor ?? audiences[0];
  const isClosed = !audiences.some(([key]) => key === audience?.[0]);

  useLayoutEffect(() => {
    const box = input.current;
    if (refocusMatchId === id && box) {
      box.focus({ preventScroll: true });
      box.setSelectionRange(box.value.length, box.value.length);
    }
    refocusMatchId = undefined;
    return () => {
      if (match.status === 'waiting' && document.activeElement === box) refocusMatchId = id;
    };
  }, []);

  async function send(text: string): Promise<void> {
    const [, kind, which] = /^(\w+) (.*)$/s.exec(audience?.[0] ?? '') ?? [];
    const body = kind === 'seat' ? { text, to: Number.parseInt(which ?? '', 10) } : { text, room: which };
    if (isClosed) throw new Error('You cannot write there now. Choose whom to send it to.');
    // It is sent during a mute too, since that may have been lifted.
    onSent(await client.post('/v1/matches/{id}/chat', { params: { path: { id } }, body }).catch(noteMute));
    mute.value = undefined;
  }
  function onTyping(draft: string): void {
    setTypedFor(draft === '' ? undefined : audience);
    saveMatchState(id, { draft, audience });
  }
  function choose(key: string): void {
    const next = audiences.find(([other]) => other === key) ?? audience;
    setChosen(next);
    saveMatchState(id, { audience: next });
  }

  if (!audience) return <p class="muted">The rules do not let you speak now.</p>;
  const choices: Audience[] = isClosed ? [[audience[0], `${audience[1]} (closed)`], ...audiences] : audiences;
  return (
    <>
      {mute.value && (
        <p class="notice" role="status">
          {describeSanction('muted', mute.value)}
        </p>
      )}
      <Form action="Send" clears onSubmit={(field) => send(field('text'))}>
        <Input
          label="Message"
          ref={input}
          name="text"
          required
          autocomplete="off"
          defaultValue={saved.draft}
          onFocus={endShortVisit}
          onInput={(event) => onTyping(event.currentTarget.value)}
        />
      </Form>
      {(audiences.length > 1 || isClosed || audience[0] !== 'room all') && (
        <Select label="Send to" choices={choices} value={audience[0]} onChange={choose} />
      )}
    </>
  );
}
