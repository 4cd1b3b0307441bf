import type { GameEvent, View } from '../kit/board.ts';

export type Combat = View<'dice-combat'>;
export type Fighter = Combat['fighters'][number];
export type CombatEvent = GameEvent<'dice-combat'>;

export const MAXIMUM = { health: 'maxHealth', armour: 'maxArmour', ward: 'maxWard', mana: 'maxMana' } as const;

export function sceneKeyOf({ type }: CombatEvent): string | undefined {
  if (type === 'cleared' || type === 'level' || type === 'rest') return 'rest';
  return ['equip', 'armour', 'ward', 'mana'].includes(type) ? type : undefined;
}

export function apply(combat: Combat, event: CombatEvent): void {
  const find = (id: string): Fighter | undefined => combat.fighters.find((fighter) => fighter.id === id);
  combat.phase = 'battle';
  if (event.type === 'encounter') {
    combat.fighters = [...combat.fighters.filter((fighter) => 'seat' in fighter), ...structuredClone(event.monsters)];
    if (combat.encounter) combat.encounter.number = event.number;
  }
  const subject = 'fighter' in event ? find(event.fighter) : 'target' in event && find(event.target);
  if (!subject) return;
  if ('healthLost' in event) subject.health -= event.healthLost;
  if ('armourLost' in event) subject.armour -= event.armourLost;
  if ('wardLost' in event) subject.ward -= event.wardLost;
  if ('points' in event) Object.assign(subject, { [event.type]: event.points, [MAXIMUM[event.type]]: event.points });
  if (event.type === 'death' || event.type === 'removed') subject.alive = false;
  if (event.type === 'level') subject.level = event.level;
  if (event.type === 'rest') Object.assign(subject, { alive: true, health: event.health, maxHealth: event.health });
  if (event.type === 'equip') {
    subject.gear.weapon = combat.catalogue?.weapons.find(({ id }) => id === event.weapon) ?? subject.gear.weapon;
    subject.gear.armour = combat.catalogue?.armours.find(({ id }) => id === event.armour) ?? null;
    subject.maxHealth += subject.gear.armour?.health ?? 0;
    subject.health = subject.maxHealth;
  }
  const caster = event.type === 'cast' && find(event.attacker);
  if (caster) caster.mana -= event.cost;
}
