import type { ComponentChildren, VNode } from 'preact';
import type { Match } from 'turnseal/client';
import { displayName } from '../app/player-names.ts';
import { navigate, profileHref } from '../app/router.ts';
import { mayMove } from '../summary/match-status.ts';
import { confirm } from '../ui/dialog.tsx';
import './player-link.css';

interface PlayerLinkProps {
  id: string;
  onClick?(event: MouseEvent): void;
  /** The first is the name, which is underlined. */
  children: ComponentChildren;
}

export function PlayerLink({ id, onClick, children }: PlayerLinkProps): VNode {
  return (
    <a class="player-link" href={profileHref(id)} onClick={onClick}>
      {children}
    </a>
  );
}

/** Links to the profile of whoever has a seat. An alias, a bot and a deleted account have none, and stay plain text. */
export function SeatLink({
  match,
  seat,
  children,
}: {
  match: Match;
  seat: number;
  children: ComponentChildren;
}): VNode {
  const usesAliases = match.anonymous && match.status !== 'finished';
  const id = match.players.find((player) => player.seat === seat)?.playerId;
  if (!id || usesAliases) return <>{children}</>;

  const askFirst = async (event: MouseEvent): Promise<void> => {
    // These keys open another tab or window, and the board stays.
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const title = `See the profile of ${displayName(match.players, seat)}?`;
    const consequence = 'The match goes on. A move that you chose is kept, but one that you only typed is lost.';
    if (await confirm(title, consequence, 'Open the profile')) navigate(profileHref(id));
  };
  return (
    <PlayerLink id={id} onClick={mayMove(match) ? askFirst : undefined}>
      {children}
    </PlayerLink>
  );
}
