import type { GameEvent, View } from '../kit/board.ts';

export type Arena = View<'battle-royale'>;
export type ArenaEvent = GameEvent<'battle-royale'>;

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

/** Whether the fatigue from attacking would by itself knock this seat out. */
export function wouldExhaust({ players }: Arena, seat: number | null | undefined): boolean {
  const me = players[seat ?? -1];
  return me !== undefined && me.fatigue + me.weapon.attackCost >= me.health;
}
