import type { DescribeContext, GameEvent, View } from '../kit/board.ts';

export type Arena = View<'battle-royale'>;
type ArenaEvent = GameEvent<'battle-royale'>;

export function sceneKeyOf({ type }: ArenaEvent): string | undefined {
  if (type === 'attack' || type === 'miss' || type === 'contest') return undefined;
  if (type === 'recover' || type === 'reveal' || type === 'untaken') return 'next round';
  return type === 'take' ? 'take' : 'losses';
}

export function apply(arena: Arena, event: ArenaEvent): void {
  if (event.type === 'reveal') arena.revealed = event.weapon;
  if (event.type === 'take' || event.type === 'untaken') arena.revealed = null;
  const player = 'seat' in event ? arena.players[event.seat] : undefined;
  if (!player) return;
  if (event.type === 'attack' || event.type === 'miss') player.fatigue += event.cost;
  if (event.type === 'recover') player.fatigue -= event.amount;
  if (event.type === 'death' || event.type === 'removed') player.alive = false;
  if (event.type === 'take') Object.assign(player, { weapon: event.weapon, turnsLeft: null });
  if (event.type !== 'attack') return;
  const target = arena.players[event.target];
  if (!target) return;
  target.health -= event.damage;
  target.fatigue += event.defenseCost;
}

export function describeEvent(event: ArenaEvent, { view, name }: DescribeContext<'battle-royale'>): string | undefined {
  switch (event.type) {
    case 'attack':
      if (!event.defended) return `${name(event.seat)} hits ${name(event.target)} for ${event.damage}.`;
      return `${name(event.target)} blocks ${name(event.seat)} and takes ${event.damage || 'no damage'}.`;
    case 'miss':
      return `${name(event.seat)} swings at thin air.`;
    case 'contest': {
      const throws = event.rolls.map((rolls) =>
        rolls.map(({ seat, dice }) => `${name(seat)} ${dice.join('+')}`).join(', '),
      );
      return `A roll for the card: ${throws.join('; then ')}.`;
    }
    case 'take':
      return `${name(event.seat)} takes the ${event.weapon.name}.`;
    case 'return':
      return event.cause === 'broke' ? `${name(event.seat)} wears out the ${event.weapon.name}.` : undefined;
    case 'reveal':
      return `The ${event.weapon.name} is turned up.`;
    case 'death':
      return describeDeath(name(event.seat), view.players[event.seat]);
    case 'removed':
      return `${name(event.seat)} leaves.`;
    default:
      return undefined;
  }
}

function describeDeath(name: string, { health = 0, fatigue = 0 } = {}): string {
  return health > 0 ? `${name} is out, exhausted: fatigue ${fatigue} has reached health ${health}.` : `${name} is out.`;
}

/** Whether the fatigue from attacking would by itself knock this seat out. */
export function wouldExhaust({ players }: Arena, seat: number | null | undefined): boolean {
  const me = players[seat ?? -1];
  return me !== undefined && me.fatigue + me.weapon.attackCost >= me.health;
}
