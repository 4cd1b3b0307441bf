import type { VNode } from 'preact';
import { displayInitial, displayName } from '../../app/player-names.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import type { TableProps } from '../kit/board.ts';
import { PlayerName } from '../kit/parts.tsx';
import type { Player } from './events.ts';
import { type Color, damage, distance } from './plan.ts';
import { Swatch } from './shapes.tsx';

interface Props extends TableProps<'turn-royale'> {
  myColor: Color | undefined;
  aim: ((seat: number) => unknown) | undefined;
}

const MAX_UNSORTED = 6;

/** The players and pips as text, for screen readers too. In a large match, the nearest players come first. */
export function Rivals({ view, players, seat, move, myColor, aim }: Props): VNode {
  const self = view.players[seat ?? -1];
  const distanceTo = (player: Player): number => (player.alive ? distance(self ?? player, player) : Infinity);
  const listed =
    view.players.length > MAX_UNSORTED ? view.players.toSorted((a, b) => distanceTo(a) - distanceTo(b)) : view.players;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling area needs keyboard focus
    <ul class="rows rivals" aria-label="Players" tabIndex={0}>
      {listed.map((player) => (
        <li key={player.seat} data-out={!player.alive}>
          <Swatch color={player.color} />
          <div class="grow">
            <p class="nameplate">
              <PlayerName of={player.seat} players={players} seat={seat} />
            </p>
            <small>
              {displayInitial(players, player.seat)} · {player.alive ? `${player.hp} HP` : 'Out'}
              {player.alive && player.rightOfWay && ' · right of way'}
              <span class="sr-only">
                , column {player.x + 1}, row {player.y + 1}
              </span>
            </small>
          </div>
          {myColor && player.alive && player !== self && (
            <Button
              label={`Aim at ${displayName(players, player.seat)} for ${damage(myColor, player.color)}`}
              pressed={move?.attack === player.seat}
              onPress={aim && (() => aim(player.seat))}
            >
              <Icon name="target" /> {damage(myColor, player.color)}
            </Button>
          )}
        </li>
      ))}
      <li class="sr-only">
        Pips: {view.pips.map(({ x, y, color }) => `${color} at column ${x + 1}, row ${y + 1}`).join('; ') || 'none'}.
      </li>
    </ul>
  );
}

export function Legend(): VNode {
  return (
    <div class="legend">
      <p>
        <Swatch color="magenta" /> beats <Swatch color="yellow" /> beats <Swatch color="cyan" /> beats{' '}
        <Swatch color="magenta" />
      </p>
      <p>
        <span class="key grey" /> The grey: ending here burns 2
      </p>
      <p>
        <span class="key doomed" /> Grey after this turn: burns too
      </p>
    </div>
  );
}
