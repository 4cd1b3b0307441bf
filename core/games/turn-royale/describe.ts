import type { OpenTurn, Seat } from '../../engine/game.ts';
import { EVEN_BLOW } from './colors.ts';
import type { BoardEvent, Bounce, Plan } from './schemas.ts';

/** An event does not say who the other player was. */
const BOUNCES: Record<Bounce, string> = {
  contested: 'a rival stepped for the same cell',
  swap: 'a rival was coming the other way',
  occupied: 'a rival was standing there',
};

export function describe(event: BoardEvent, nameOf: (seat: Seat) => string): string | undefined {
  switch (event.type) {
    case 'removed':
      return `${nameOf(event.seat)} left the match.`;
    case 'sprint':
      return `${nameOf(event.seat)} paid ${event.cost} HP for a third step and has ${event.hp} HP.`;
    case 'bounce':
      return `${nameOf(event.seat)} bounced back on step ${event.step}: ${BOUNCES[event.cause]}.`;
    case 'miss':
      return event.target === null
        ? `${nameOf(event.seat)} attacked, but nobody was in reach.`
        : `${nameOf(event.seat)} attacked ${nameOf(event.target)}, who was out of reach.`;
    case 'pip':
      return `${nameOf(event.seat)} took a ${event.color} pip and has ${event.hp} HP.`;
    case 'hit':
      return `${nameOf(event.seat)} hit ${nameOf(event.target)} for ${event.damage}, with ${colorBehind(event.damage)} colour.`;
    case 'burn':
      return `${nameOf(event.seat)} lost ${event.damage} HP in the grey.`;
    case 'death':
      return `${nameOf(event.seat)} died${event.cause === 'burn' ? ' in the grey' : ''}.`;
    case 'shrink': {
      const side = event.safe.max - event.safe.min + 1;
      return side === 1 ? 'Only the centre is safe now.' : `The safe square shrank to ${side}×${side}.`;
    }
    default:
      return undefined;
  }
}

function colorBehind(damage: number): string {
  if (damage === EVEN_BLOW) return 'the same';
  return damage > EVEN_BLOW ? 'the stronger' : 'the weaker';
}

export function describeMove({ steps = [], attack }: Plan, { nameOf }: OpenTurn): string {
  const blow = attack === undefined ? undefined : attack === 'any' ? 'anyone in reach' : nameOf(attack);
  if (steps.length === 0) return blow ? `Attack ${blow}` : 'Stand still';
  return `Move ${steps.join(' ')}${blow ? `, and attack ${blow}` : ''}`;
}
