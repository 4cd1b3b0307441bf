import type { GameEvent, View } from '../kit/board.ts';

export type Field = View<'turn-royale'>;
export type Player = Field['players'][number];
export type FieldEvent = GameEvent<'turn-royale'>;

export function sceneKeyOf(event: FieldEvent): string {
  if ('step' in event) return `step ${event.step}`;
  if (event.type === 'sprint') return 'step 3';
  if (event.type === 'hit' || event.type === 'miss') return 'attacks';
  return 'aftermath';
}

export function apply(field: Field, event: FieldEvent): void {
  if (event.type === 'shrink') field.safe = event.safe;
  if (event.type === 'spawn') field.pips.push(event);
  const player = 'seat' in event ? field.players[event.type === 'hit' ? event.target : event.seat] : undefined;
  if (!player) return;
  if ('hp' in event) player.hp = event.hp;
  if (event.type === 'hit') player.hp -= event.damage;
  if (event.type === 'step') Object.assign(player, event.to);
  if (event.type === 'death' || event.type === 'removed') player.alive = false;
  if (event.type !== 'pip') return;
  player.color = event.color;
  field.pips = field.pips.filter(({ x, y }) => x !== event.x || y !== event.y);
}
