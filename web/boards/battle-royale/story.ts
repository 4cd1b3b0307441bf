import { formatList, pluralize } from '../../app/format.ts';
import type { TurnContext } from '../kit/board.ts';
import { endsByDepartures, UNPLAYED } from '../kit/last-standing.ts';
import { sum } from '../kit/numbers.ts';
import type { ArenaEvent } from './events.ts';

type Context = TurnContext<'battle-royale'>;
type EventOf<Type> = Extract<ArenaEvent, { type: Type }>;

export function describeQuietMoves({ view, turn, name }: Context): string[] {
  if (endsByDepartures(turn, view.players)) return turn.moves.length > 0 ? [UNPLAYED] : [];
  const isAttacked = (seat: number): boolean =>
    turn.events.some((event) => event.type === 'attack' && event.target === seat);
  const tell = (seats: number[], one: string, many: string): string[] =>
    seats.length === 0 ? [] : [`${formatList(seats.map(name))} ${seats.length === 1 ? one : many}.`];
  const idle = seatsThat('defend', turn).filter((seat) => !isAttacked(seat));
  const card = `for the ${view.revealed?.name}, unguarded`;
  return [
    ...tell(idle, 'defends, but no attack comes', 'defend, but no attack comes'),
    ...tell(seatsThat('reach', turn), `reaches ${card}`, `reach ${card}`),
  ];
}

export function describeEvent(event: ArenaEvent, context: Context): string | undefined {
  const { turn, name } = context;
  switch (event.type) {
    case 'attack':
      return describeAttack(event, context);
    case 'miss':
      return `${name(event.seat)} swings at ${name(event.target)}, who has left, and gains ${event.cost} fatigue.`;
    case 'contest':
      return describeContest(event, context);
    case 'take': {
      const rounds = pluralize(turn.state.players[event.seat]?.turnsLeft ?? 0, 'round');
      return `${name(event.seat)} takes the ${event.weapon.name}, for ${rounds}.`;
    }
    case 'return':
      if (event.cause === 'out') return undefined;
      return `${name(event.seat)} ${event.cause === 'broke' ? 'wears out' : 'gives up'} the ${event.weapon.name}.`;
    case 'untaken':
      return `Nobody takes the ${event.weapon.name}, so it goes under the deck.`;
    case 'recover':
      return describeRecovery(event, context);
    case 'reveal':
      return `The ${event.weapon.name} is turned up.`;
    case 'death':
      return describeDeath(event, context);
    case 'removed':
      return `${name(event.seat)} leaves.`;
  }
}

function seatsThat(type: 'defend' | 'reach', { moves }: Context['turn']): number[] {
  return moves.flatMap(({ seat, move }) => (move?.type === type ? seat : []));
}

function describeAttack(event: EventOf<'attack'>, { view, name }: Context): string {
  const [attacker, target] = [name(event.seat), name(event.target)];
  if (!event.defended) return `${attacker} hits ${target} for ${event.damage}, and gains ${event.cost} fatigue.`;
  const power = view.players[event.seat]?.weapon.attack ?? 0;
  const block = `${target} blocks ${power - event.damage} of the ${power} from ${attacker}`;
  const fatigue = `${attacker} gains ${event.cost} fatigue, and ${target} gains ${event.defenseCost}`;
  return `${block}, and takes ${event.damage || 'no damage'}. ${fatigue}.`;
}

function describeContest({ rolls }: EventOf<'contest'>, { name }: Context): string {
  const throws = rolls.map((thrown) =>
    formatList(thrown.map(({ seat, dice }) => `${name(seat)} rolls ${dice.join('+')} = ${sum(dice)}`)),
  );
  return `For the card, ${throws.join('. The best tie, so ')}.`;
}

/** Everyone who recovers by the same amount shares one sentence, which the first of them gets. */
function describeRecovery(event: EventOf<'recover'>, { turn, name }: Context): string | undefined {
  const seats = turn.events.flatMap((other) =>
    other.type === 'recover' && other.amount === event.amount ? other.seat : [],
  );
  return seats[0] === event.seat ? `Fatigue eases by ${event.amount} for ${formatList(seats.map(name))}.` : undefined;
}

function describeDeath({ seat }: EventOf<'death'>, { view, turn, name }: Context): string {
  const { health = 0, fatigue = 0 } = view.players[seat] ?? {};
  const when = seatsThat('reach', turn).includes(seat) ? ' before getting to the card' : '';
  const why = health > 0 ? `exhausted: fatigue ${fatigue} has reached health ${health}` : 'with no health left';
  return `${name(seat)} is out${when}, ${why}.`;
}
