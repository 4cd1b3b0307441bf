import type { OpenTurn, Seat } from '../../engine/game.ts';
import type { Action, ArenaEvent } from './schemas.ts';

/** The sentences suit both themes. */
export function describe(event: ArenaEvent, nameOf: (seat: Seat) => string): string | undefined {
  switch (event.type) {
    case 'attack': {
      const [attacker, target] = [nameOf(event.seat), nameOf(event.target)];
      const tired = `${attacker} gained ${event.cost} fatigue`;
      if (!event.defended) return `${attacker} hit ${target} for ${event.damage}. ${tired}.`;
      const blocked = event.damage > 0 ? `and lost ${event.damage}` : 'it all';
      return `${attacker} attacked ${target}, who blocked ${blocked}. ${tired}, and ${target} ${event.defenseCost}.`;
    }
    case 'miss':
      return `${nameOf(event.seat)} swung at ${nameOf(event.target)}, who had left, and gained ${event.cost} fatigue.`;
    case 'death':
      return `${nameOf(event.seat)} is out: fatigue reached health.`;
    case 'removed':
      return `${nameOf(event.seat)} left the match.`;
    case 'return':
      return event.cause === 'broke' ? `${nameOf(event.seat)}'s ${event.weapon.name} broke.` : undefined;
    case 'contest':
      return `${nameOf(event.winner)} won the roll for the card.`;
    case 'take':
      return `${nameOf(event.seat)} took the ${event.weapon.name}.`;
    case 'untaken':
      return `Nobody took the ${event.weapon.name}.`;
    case 'reveal':
      return `The next card is the ${event.weapon.name}.`;
    case 'recover':
      return `${nameOf(event.seat)} shed ${event.amount} fatigue.`;
  }
}

export function describeMove(move: Action, { nameOf }: OpenTurn): string {
  if (move.type === 'attack') return `Attack ${nameOf(move.target)}`;
  return move.type === 'reach' ? 'Reach for card' : 'Defend';
}
