import type { TurnContext } from '../kit/board.ts';
import type { FieldEvent } from './events.ts';
import { distance } from './plan.ts';

type Context = TurnContext<'turn-royale'>;
type Bounce = Extract<FieldEvent, { type: 'bounce' }>;

/** A player's claim to a cell that several step into. */
interface Claim {
  seat: number;
  rightOfWay: boolean;
  hp: number;
}

/** Who was in the way, and why they prevailed. The event has only the kind of collision. */
export function explainBounce(bounce: Bounce, context: Context): string {
  if (bounce.cause === 'contested') return explainContest(bounce, context);
  // In a swap both bounce, so either way the other player is still on the cell.
  const other = context.view.players.find((player) => player.alive && distance(player, bounce.to) === 0);
  const who = other ? context.name(other.seat) : 'someone';
  return bounce.cause === 'swap' ? `${who} is coming the other way` : `${who} is standing there`;
}

function explainContest(bounce: Bounce, context: Context): string {
  const own = claimOf(bounce.seat, bounce, context);
  const [rival] = context.turn.events
    .filter((event) => 'to' in event)
    .filter(({ seat, step, to }) => seat !== bounce.seat && step === bounce.step && distance(to, bounce.to) === 0)
    .map(({ seat }) => claimOf(seat, bounce, context))
    .toSorted((a, b) => Number(b.rightOfWay) - Number(a.rightOfWay) || b.hp - a.hp);
  if (!rival) return 'someone steps for the same cell';
  const contest = `${context.name(rival.seat)} steps for the same cell`;
  if (rival.rightOfWay !== own.rightOfWay) return `${contest}, and has right of way`;
  if (rival.hp > own.hp) return `${contest}, and has more HP (${rival.hp} to ${own.hp})`;
  return `${contest} with the same HP (${own.hp}), so neither gets it`;
}

/** Claims are compared before anyone takes this step's pips, but the view already has those of earlier events. */
function claimOf(seat: number, bounce: Bounce, { view, turn }: Context): Claim {
  const { hp = 0, rightOfWay = false } = view.players[seat] ?? {};
  const hasPip = turn.events
    .slice(0, turn.events.indexOf(bounce))
    .some((event) => event.type === 'pip' && event.seat === seat && event.step === bounce.step);
  return { seat, rightOfWay, hp: hasPip ? hp - 1 : hp };
}
