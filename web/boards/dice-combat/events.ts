import { formatList, humanize } from '../../app/format.ts';
import type { DescribeContext, GameEvent, View } from '../kit/board.ts';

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

/** A hero has their player's name. Monsters of the same kind are numbered. */
export function nameOf(id: string, { view, name }: DescribeContext<'dice-combat'>): string {
  const fighter = view.fighters.find((other) => other.id === id);
  if (!fighter) return 'A monster';
  if ('seat' in fighter) return name(fighter.seat);
  const sameKind = view.fighters.filter((other) => other.name === fighter.name);
  return sameKind.length > 1 ? `${fighter.name} ${sameKind.indexOf(fighter) + 1}` : fighter.name;
}

export function describeGear({ weapon, armour }: { weapon: string; armour: string }, { catalogue }: Combat): string {
  const items = catalogue ? [...catalogue.weapons, ...catalogue.armours] : [];
  return humanize(formatList([weapon, armour].map((id) => items.find((item) => item.id === id)?.name ?? id)));
}

export function describeEvent(event: CombatEvent, context: DescribeContext<'dice-combat'>): string | undefined {
  const who = (id: string): string => nameOf(id, context);
  if ('healthLost' in event) {
    const soaked =
      event.type === 'strike' ? ([event.armourLost, 'armour'] as const) : ([event.wardLost, 'ward'] as const);
    const losses = [soaked, [event.healthLost, 'health']].filter(([lost]) => lost).map((loss) => loss.join(' '));
    const outcome = `${who(event.target)} loses ${formatList(losses) || 'nothing'}`;
    if (event.type === 'imbued') return `The ${event.element} bites: ${outcome}.`;
    return `${who(event.attacker)} ${event.type === 'cast' ? `casts ${event.spell}` : 'strikes'}, rolling ${event.roll}: ${outcome}.`;
  }
  if ('points' in event) return `${who(event.fighter)} rolls ${event.roll}, for ${event.points} ${event.type}.`;
  if (event.type === 'equip') return `${who(event.fighter)} picks: ${describeGear(event, context.view)}.`;
  if (event.type === 'encounter')
    return `Encounter ${event.number}: ${formatList(event.monsters.map(({ id }) => who(id)))}.`;
  if (event.type === 'order') return `The order is ${formatList(event.fighters.map(who))}.`;
  if (event.type === 'death') return `${who(event.fighter)} falls.`;
  if (event.type === 'cleared') return 'The battle is won, and the party rests.';
  if (event.type === 'level') return `${who(event.fighter)} reaches level ${event.level}.`;
  return event.type === 'removed' ? `${who(event.fighter)} leaves.` : undefined;
}
