import type { DescribeContext, GameEvent, View } from '../kit/board.ts';

export type Field = View<'turn-royale'>;
export type Player = Field['players'][number];
type FieldEvent = GameEvent<'turn-royale'>;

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

export function describeEvent(event: FieldEvent, { name }: DescribeContext): string | undefined {
  if (event.type === 'shrink') return 'The grey closes in.';
  if (event.type === 'spawn') return undefined;
  const who = name(event.seat);
  if (event.type === 'hit') return `${who} hits ${name(event.target)} for ${event.damage}.`;
  if (event.type === 'pip') return `${who} takes a ${event.color} pip.`;
  if (event.type === 'bounce') return `${who} bounces back.`;
  if (event.type === 'sprint') return `${who} sprints for ${event.cost} HP.`;
  if (event.type === 'burn') return `${who} burns for ${event.damage}.`;
  if (event.type === 'miss' && event.target !== null) return `${who} misses ${name(event.target)}.`;
  if (event.type === 'death') return `${who} is out.`;
  return event.type === 'removed' ? `${who} leaves.` : undefined;
}
