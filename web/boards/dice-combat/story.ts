import { formatList, humanize, pluralize } from '../../app/format.ts';
import type { DescribeContext, TurnContext } from '../kit/board.ts';
import { UNPLAYED } from '../kit/last-standing.ts';
import type { Combat, CombatEvent } from './events.ts';
import { type Blow, describeLosses, describeRoll, explainDamage } from './reckoning.ts';

type Context = TurnContext<'dice-combat'>;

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

/** A played move always leaves an event: its own, its hero's death or the end of the encounter. */
export function describeQuietMoves({ turn }: Context): string[] {
  return turn.moves.length > 0 && turn.events.every(({ type }) => type === 'removed') ? [UNPLAYED] : [];
}

export function describeEvent(event: CombatEvent, context: Context): string {
  const who = (id: string): string => nameOf(id, context);
  switch (event.type) {
    case 'strike':
    case 'cast':
    case 'imbued':
      return describeBlow(event, context);
    case 'armour':
    case 'ward':
    case 'mana':
      return `${who(event.fighter)} rolls ${describeRoll(event.type, event.roll, event.points)} ${event.type}.`;
    case 'equip':
      return `${who(event.fighter)} picks: ${describeGear(event, context.view)}.`;
    case 'encounter':
      return `Encounter ${event.number}: ${formatList(event.monsters.map(({ id }) => who(id)))}.`;
    case 'order':
      return `The order, drawn at random, is ${formatList(event.fighters.map(who))}.`;
    case 'death': {
      const fall = `${who(event.fighter)} falls${hasActed(event.fighter, context) ? '' : ' before acting'}.`;
      const earnsOrbs = event.orbs > 0 && context.view.mode === 'quest';
      return earnsOrbs ? `${fall} ${who(event.killer)} earns ${pluralize(event.orbs, 'orb')}.` : fall;
    }
    case 'cleared':
      return describeVictory(context);
    case 'level':
      return `${who(event.fighter)} spends orbs to reach level ${event.level}.`;
    case 'rest':
      return `${who(event.fighter)} rests, and has ${event.health} health.`;
    case 'removed':
      return `${who(event.fighter)} leaves.`;
  }
}

function describeBlow(blow: Blow, context: Context): string {
  const [attacker, target] = [nameOf(blow.attacker, context), nameOf(blow.target, context)];
  const outcome = `${target}, who loses ${describeLosses(blow)}. ${explainDamage(blow, context.view)}.`;
  if (blow.type === 'imbued') return `The weapon's ${blow.element} bites ${outcome}`;
  const action = blow.type === 'cast' ? `spends ${blow.cost} mana to cast ${blow.spell} at` : 'strikes';
  const aim = aimOf(blow.attacker, context);
  const detour = aim && aim !== blow.target ? `With ${nameOf(aim, context)} gone, ` : '';
  return `${detour}${attacker} ${action} ${outcome}`;
}

function describeVictory(context: Context): string {
  const idle = context.view.fighters.filter(({ id, alive }) => alive && !hasActed(id, context));
  const names = formatList(idle.map(({ id }) => nameOf(id, context)));
  return idle.length > 0 ? `The battle is won before ${names} can act.` : 'The battle is won.';
}

function aimOf(id: string, { view, turn }: Context): string | undefined {
  const fighter = view.fighters.find((other) => other.id === id);
  const move = fighter && 'seat' in fighter ? turn.moves.find(({ seat }) => seat === fighter.seat)?.move : undefined;
  return move?.type === 'equip' ? undefined : move?.target;
}

function hasActed(id: string, { turn }: Context): boolean {
  return turn.events.some((event) => 'attacker' in event && event.attacker === id);
}
