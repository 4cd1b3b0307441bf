import type { VNode } from 'preact';
import { displayInitial } from '../../app/player-names.ts';
import type { TableProps } from '../kit/board.ts';
import { sum } from '../kit/numbers.ts';
import type { Field, Player } from './events.ts';
import { type Cell, endOf, FREE_STEPS, type Step, trail, walks } from './plan.ts';
import { Shape } from './shapes.tsx';

interface Props extends TableProps<'turn-royale'> {
  /** The viewer's own player, while they can choose a move. */
  me: Player | undefined;
  steps: Step[];
  isFatal: boolean;
  /** The part of the grid in view. */
  frame: Cell & { size: number };
  onTap(cell: Cell): void;
}

const CELL = 10;
const middle = (index: number): number => CELL * (index + 0.5);
const at = ({ x, y }: Cell): { transform: string } => ({ transform: `translate(${middle(x)}px, ${middle(y)}px)` });

function squareOf({ min, max }: Field['safe']): { x: number; y: number; width: number; height: number } {
  return { x: CELL * min, y: CELL * min, width: CELL * (max - min + 1), height: CELL * (max - min + 1) };
}

export function Grid(props: Props): VNode {
  const { view, events, me, steps, isFatal, frame, onTap } = props;
  const whole = squareOf({ min: 0, max: view.size - 1 });
  const side = view.nextSafe.max - view.nextSafe.min + 1;

  function tap(event: MouseEvent, { left, top, width }: DOMRect): void {
    const index = (offset: number): number => Math.floor((offset / width) * frame.size);
    onTap({ x: frame.x + index(event.clientX - left), y: frame.y + index(event.clientY - top) });
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the arrow keys and the buttons beside it do the same
    <svg
      class="grid"
      viewBox={[frame.x, frame.y, frame.size, frame.size].map((cells) => CELL * cells).join(' ')}
      role="img"
      aria-label={`A grid of ${view.size} by ${view.size}. The middle ${side} by ${side} stays safe.`}
      onClick={(event) => tap(event, event.currentTarget.getBoundingClientRect())}
    >
      <Patterns />
      <rect {...whole} fill="url(#grey)" />
      <rect {...squareOf(view.safe)} class="zone" fill="url(#doomed)" />
      <rect {...squareOf(view.nextSafe)} class="zone safe" />
      <rect {...whole} fill="url(#cells)" />
      {me && <Reach view={view} me={me} />}
      {me && steps.length > 0 && <Path me={me} steps={steps} isFatal={isFatal} />}
      {view.pips.map((pip) => (
        <g key={`${pip.x} ${pip.y}`} class="pip" style={at(pip)}>
          <Shape color={pip.color} scale={0.45} />
        </g>
      ))}
      {view.players.map((player) => (
        <Token key={player.seat} {...props} player={player} />
      ))}
      {events.map((event) => {
        const [from, to] = event.type === 'hit' ? [view.players[event.seat], view.players[event.target]] : [];
        return (
          from &&
          to && (
            <path
              key={from.seat}
              class="blow"
              d="M-2.5-2.5l5 5m0-5l-5 5"
              style={at({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 })}
            />
          )
        );
      })}
    </svg>
  );
}

function Patterns(): VNode {
  return (
    <defs>
      <pattern id="grey" width="2.5" height="2.5" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <path d="M0 0h3v3H0z" fill="#55545e" />
        <path d="M0 0h1v3H0z" fill="#42414b" />
      </pattern>
      <pattern id="doomed" width="2.5" height="2.5" patternUnits="userSpaceOnUse">
        <path d="M0 0h3v3H0z" fill="#312f45" />
        <circle cx="1.25" cy="1.25" r="0.35" fill="#77758a" />
      </pattern>
      <pattern id="cells" width={CELL} height={CELL} patternUnits="userSpaceOnUse">
        <path d="M0 0h10v10H0z" fill="none" stroke="#0d0b16" stroke-width="0.5" />
      </pattern>
    </defs>
  );
}

/** The cells that a tap can reach. Those that need the third step are dashed. */
function Reach({ view, me }: { view: Field; me: Player }): VNode {
  const shortest = new Map<string, Step[]>();
  for (const steps of walks(view, me).reverse()) shortest.set(`${endOf(me, steps).x} ${endOf(me, steps).y}`, steps);
  return (
    <g>
      {[...shortest].map(([key, steps]) => (
        <rect
          key={key}
          class="reach"
          data-sprint={steps.length > FREE_STEPS}
          x="-4.2"
          y="-4.2"
          width="8.4"
          height="8.4"
          rx="1.5"
          style={at(endOf(me, steps))}
        />
      ))}
    </g>
  );
}

function Path({ me, steps, isFatal }: { me: Player; steps: Step[]; isFatal: boolean }): VNode {
  return (
    <g class="path" data-fatal={isFatal}>
      <polyline points={[me, ...trail(me, steps)].map(({ x, y }) => `${middle(x)},${middle(y)}`).join(' ')} />
      <circle r="3.4" style={at(endOf(me, steps))} />
    </g>
  );
}

function Token({ player, players, seat, move, events }: Props & { player: Player }): VNode {
  const lost = sum(
    events.map((event) =>
      (event.type === 'hit' && event.target === player.seat) || (event.type === 'burn' && event.seat === player.seat)
        ? event.damage
        : 0,
    ),
  );
  const mark = displayInitial(players, player.seat);
  const bounce = events.filter((event) => event.type === 'bounce').find((event) => event.seat === player.seat);
  const lunge = bounce && {
    '--dx': `${4 * (bounce.to.x - bounce.from.x)}px`,
    '--dy': `${4 * (bounce.to.y - bounce.from.y)}px`,
  };
  return (
    <g class="token" data-out={!player.alive} style={at(player)}>
      <g class={bounce && 'bouncing'} style={lunge}>
        {player.seat === seat && <rect class="mine" x="-5" y="-5" width="10" height="10" rx="2" />}
        <Shape color={player.color} />
        <text y={player.color === 'magenta' ? 2.9 : 1.6}>{player.hp}</text>
        <circle class="badge" cx="3.1" cy="-3.1" r="2" />
        <text
          class="initial"
          x="3.1"
          y="-2.1"
          textLength={mark.length > 1 ? 3.2 : undefined}
          lengthAdjust="spacingAndGlyphs"
        >
          {mark}
        </text>
        {move?.attack === player.seat && <circle class="aim" r="5.6" />}
      </g>
      {lost > 0 && (
        <text key={player.hp} class="lost" y={player.y === 0 ? 10 : -4}>
          −{lost}
        </text>
      )}
    </g>
  );
}
