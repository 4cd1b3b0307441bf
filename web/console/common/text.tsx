import type { VNode } from 'preact';
import { initialOf } from '../../app/player-names.ts';
import { hueOf } from '../../ui/hue.ts';
import { playerHref } from './links.ts';

// What players wrote goes through these. Each is a box of its own, which no bidi control or stacked accent can leave.

export interface Person {
  id: string;
  name: string | null;
}

/** Shown in full. */
export function Written({ text }: { text: string }): VNode {
  return <bdi class="written">{text}</bdi>;
}

/** Cut to one line. */
export function Excerpt({ text }: { text: string }): VNode {
  return <bdi class="written excerpt">{text}</bdi>;
}

export function Name({ of: { name } }: { of: Pick<Person, 'name'> }): VNode {
  return name === null ? <i>Deleted account</i> : <bdi class="written excerpt name">{name}</bdi>;
}

export function PlayerLink({ to }: { to: Person }): VNode {
  return (
    <a href={playerHref(to.id)}>
      <Name of={to} />
    </a>
  );
}

/** It has the colour of the player's profile in the web app. */
export function PlayerAvatar({ of: { id, name } }: { of: Person }): VNode {
  return (
    <span class="avatar" style={{ '--hue': String(hueOf(id)) }} aria-hidden="true">
      {initialOf(name)}
    </span>
  );
}

/** One click selects all of it. */
export function Id({ of }: { of: string }): VNode {
  return <code class="id">{of}</code>;
}
