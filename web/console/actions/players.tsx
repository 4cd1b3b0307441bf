import type { VNode } from 'preact';
import { formatDuration } from '../../app/format.ts';
import { Checkbox, Input, Select } from '../../ui/form.tsx';
import { withId } from '../common/records.ts';
import { client } from '../common/session.ts';
import { Name, type Person } from '../common/text.tsx';
import { announce, askToChange } from './ask-why.tsx';

const DAY = 86_400;
const TERMS = [3600, DAY, 3 * DAY, 7 * DAY, 30 * DAY, 365 * DAY].map(
  (seconds) => [seconds, formatDuration(seconds)] as const,
);

const SANCTIONS = {
  mute: {
    action: 'Mute',
    effect: 'can still play, but cannot write to other players.',
    done: 'The player is muted. It takes hold within a few seconds.',
    relief: 'can write to other players again.',
  },
  ban: {
    action: 'Ban',
    effect: 'is shut out and leaves their lobbies. Their matches in play go on without waiting for them.',
    done: 'The player is banned. It takes hold within a few seconds.',
    relief: 'can play again.',
  },
};

export type SanctionKind = keyof typeof SANCTIONS;

function sentenceAbout(player: Person, rest: string): VNode {
  return (
    <p>
      <b>
        <Name of={player} />
      </b>{' '}
      {rest}
    </p>
  );
}

export function impose(kind: SanctionKind, player: Person): void {
  const { action, effect, done } = SANCTIONS[kind];
  const forDeleted = 'cannot come back: the ban also falls on any new account that signs in as this one did.';
  askToChange({
    title: `${action} this player?`,
    consequence: sentenceAbout(
      player,
      `${player.name === null ? forDeleted : effect} This replaces any earlier ${kind}.`,
    ),
    fields: (
      <>
        <Select label="For how long" name="seconds" choices={[...TERMS, [0, 'Until it is lifted']]} initial={DAY} />
        <Input label="What the player is told" hint="It may be empty." name="reason" maxLength={500} />
      </>
    ),
    action,
    perform(why, field) {
      const body = { why, reason: field('reason') || undefined, seconds: Number(field('seconds')) || undefined };
      return client.put(`/v1/service/players/{id}/${kind}`, { ...withId(player.id), body });
    },
    onDone: announce(done),
  });
}

export function lift(kind: SanctionKind, player: Person): void {
  askToChange({
    title: `Lift the ${kind}?`,
    consequence: sentenceAbout(player, SANCTIONS[kind].relief),
    action: `Lift the ${kind}`,
    perform: (why) =>
      client.delete(`/v1/service/players/{id}/${kind}`, { params: { path: { id: player.id }, query: { why } } }),
    onDone: announce(`The ${kind} is lifted.`),
  });
}

/** `handle` is undefined if it is not known whether they have one. */
export function resetName(player: Person & { handle?: string | null }): void {
  askToChange({
    title: 'Reset this name?',
    consequence: sentenceAbout(player, 'loses this name, in past matches too, and is asked for another.'),
    isFinal: true,
    fields: player.handle !== null && <Checkbox label="Take their handle away too" name="handle" />,
    action: 'Reset the name',
    perform: (why, field) =>
      client.post('/v1/service/players/{id}/reset-name', {
        ...withId(player.id),
        body: { why, handle: field('handle') !== '' },
      }),
    onDone: announce('The name is reset.'),
  });
}
