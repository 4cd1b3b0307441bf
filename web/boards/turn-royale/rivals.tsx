import type { VNode } from 'preact';
import { displayInitial, displayName } from '../../app/player-names.ts';
import { Icon } from '../../ui/icon.tsx';
import type { TableProps } from '../kit/board.ts';
import { AimButton, ownFirst, PlayerName } from '../kit/parts.tsx';
import type { Player } from './events.ts';
import { BURN, type Color, damage, distance } from './plan.ts';
import { Swatch } from './shapes.tsx';

interface Props extends TableProps<'turn-royale'> {
  myColor: Color | undefined;
  aim: ((seat: number) => unknown) | undefined;
}

const MAX_UNSORTED = 6;

/** The players and pips as text, for screen readers too. In a large match, the nearest players come first. */
export function Rivals(props: Props): VNode {
  const { view, seat } = props;
  const self = view.players[seat ?? -1];
  const distanceTo = (player: Player): number => (player.alive ? distance(self ?? player, player) : Infinity);
  const listed =
    view.players.length > MAX_UNSORTED ? view.players.toSorted((a, b) => distanceTo(a) - distanceTo(b)) : view.players;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling area needs keyboard focus
    <ul class="rivals" aria-label="Players" tabIndex={0}>
      {ownFirst(listed, seat).map((player) => (
        <Rival key={player.seat} {...props} player={player} />
      ))}
      <li class="sr-only">
        Pips: {view.pips.map(({ x, y, color }) => `${color} at column ${x + 1}, row ${y + 1}`).join('; ') || 'none'}.
      </li>
    </ul>
  );
}

function Rival({ player, players, seat, move, myColor, aim }: Props & { player: Player }): VNode {
  const blow = myColor && player.alive && player.seat !== seat && damage(myColor, player.color);
  return (
    <li class="rival" data-out={!player.alive}>
      <p class="nameplate">
        <Swatch color={player.color} />
        <PlayerName of={player.seat} players={players} seat={seat} />
        {blow && (
          <span class="aim-mark" aria-hidden="true">
            <Icon name="target" /> {blow}
          </span>
        )}
      </p>
      <small class="clip">
        <span class="initial">{displayInitial(players, player.seat)}</span>{' '}
        {player.alive ? <b>{player.hp} HP</b> : 'Out'}
        {player.alive && player.rightOfWay && ' · right of way'}
        <span class="sr-only">
          , column {player.x + 1}, row {player.y + 1}
        </span>
      </small>
      {blow && (
        <AimButton
          label={`Aim at ${displayName(players, player.seat)} for ${blow}`}
          pressed={move?.attack === player.seat}
          onPress={aim && (() => aim(player.seat))}
        />
      )}
    </li>
  );
}

export function Legend(): VNode {
  return (
    <>
      <p>
        <Swatch color="magenta" /> beats <Swatch color="yellow" /> beats <Swatch color="cyan" /> beats{' '}
        <Swatch color="magenta" />
      </p>
      <p>
        <span class="key grey" /> <span class="key doomed" /> burn {BURN} HP
      </p>
    </>
  );
}
