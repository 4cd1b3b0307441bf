import { formatList } from '../../app/format.ts';
import type { TurnContext } from '../kit/board.ts';
import { endsByDepartures, UNPLAYED } from '../kit/last-standing.ts';
import { explainBounce } from './bounces.ts';
import type { FieldEvent } from './events.ts';
import { beats, type Cell, type Step } from './plan.ts';

type Context = TurnContext<'turn-royale'>;
type EventOf<Type> = Extract<FieldEvent, { type: Type }>;

export function describeQuietMoves({ view, turn, name }: Context): string[] {
  if (endsByDepartures(turn, view.players)) return turn.moves.length > 0 ? [UNPLAYED] : [];
  const idle = turn.moves.filter(({ move }) => !move?.steps?.length && move?.attack === undefined);
  if (idle.length === 0) return [];
  const verbs = idle.length === 1 ? 'stands still, and does not attack' : 'stand still, and do not attack';
  return [`${formatList(idle.map(({ seat }) => name(seat)))} ${verbs}.`];
}

export function describeEvent(event: FieldEvent, context: Context): string | undefined {
  if (event.type === 'spawn') return undefined;
  if (event.type === 'shrink') {
    const side = event.safe.max - event.safe.min + 1;
    return side === 1 ? 'The grey closes in: only the centre is safe.' : `The grey closes in to ${side} by ${side}.`;
  }
  const who = context.name(event.seat);
  switch (event.type) {
    case 'step':
      return event.step === 1 ? `${who} walks ${walkOf(event.seat, context).join(', ')}.` : undefined;
    case 'bounce':
      return `${who} steps ${directionOf(event)} and bounces back: ${explainBounce(event, context)}.`;
    case 'sprint':
      return `${who} pays ${event.cost} HP to sprint a third step, and has ${event.hp || 'none'} left.`;
    case 'pip':
      return `${who} takes a ${event.color} pip for 1 HP, and is now ${event.color} with ${event.hp}.`;
    case 'hit':
      return `${who} hits ${context.name(event.target)} for ${event.damage}: ${explainDamage(event, context)}.`;
    case 'miss':
      return describeMiss(event, context);
    case 'burn':
      return `${who} ends in the grey, and burns for ${event.damage}.`;
    case 'death':
      return `${who} is out, with no HP left.`;
    case 'removed':
      return `${who} leaves.`;
  }
}

/** The steps that the player got to take. */
function walkOf(seat: number, { turn }: Context): Step[] {
  return turn.events.flatMap((event) => (event.type === 'step' && event.seat === seat ? directionOf(event) : []));
}

function directionOf({ from, to }: { from: Cell; to: Cell }): Step {
  if (from.x === to.x) return to.y > from.y ? 'down' : 'up';
  return to.x > from.x ? 'right' : 'left';
}

function explainDamage({ seat, target }: EventOf<'hit'>, { view }: Context): string {
  const [own, other] = [view.players[seat]?.color, view.players[target]?.color];
  if (!own || !other || own === other) return `both are ${own}`;
  return `${own} ${beats(own, other) ? 'beats' : 'is weak against'} ${other}`;
}

function describeMiss({ seat, target }: EventOf<'miss'>, { view, name }: Context): string {
  const { x = 0, y = 0 } = view.players[seat] ?? {};
  const wanted = view.players.filter((other) => other.alive && (target === null || other.seat === target));
  const isDiagonal = wanted.some((other) => Math.abs(other.x - x) === 1 && Math.abs(other.y - y) === 1);
  const hint = isDiagonal ? ': diagonals do not count' : '';
  if (target === null) return `${name(seat)} attacks, but nobody is in reach${hint}.`;
  return `${name(seat)} misses ${name(target)}, who ${wanted.length > 0 ? 'is out of reach' : 'has left'}${hint}.`;
}
