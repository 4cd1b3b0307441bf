import type { OpenTurn, Seat } from '../../engine/game.ts';
import { PER_PIP } from './damage.ts';
import { ARMOURS, WEAPONS } from './gear.ts';
import type { Action, CombatEvent } from './schemas.ts';

/** An event knows a monster only by its id, so the encounter's sentence says which is which. */
export function fighterName(id: string, nameOf: (seat: Seat) => string): string {
  const index = Number(id.slice(1));
  return id.startsWith('h') ? nameOf(index) : `Monster ${index + 1}`;
}

export function describe(event: CombatEvent, nameOf: (seat: Seat) => string): string | undefined {
  const who = (id: string): string => fighterName(id, nameOf);

  switch (event.type) {
    case 'removed':
      return `${who(event.fighter)} left the match.`;
    case 'equip': {
      const gear = `${WEAPONS[event.weapon].name} and the ${ARMOURS[event.armour].name}`;
      return `${who(event.fighter)} took the ${gear.toLowerCase()}.`;
    }
    case 'encounter':
      return `Encounter ${event.number} began: ${event.monsters.map(({ id, name }) => `${name} (${who(id)})`).join(', ')}.`;
    case 'strike':
      return `${who(event.attacker)} struck ${who(event.target)}, who lost ${losses(event)}. ${reckoning(event)}.`;
    case 'imbued':
      return `The weapon's ${event.element} cost ${who(event.target)} another ${losses(event)}. ${reckoning(event)}.`;
    case 'cast':
      return `${who(event.attacker)} cast ${event.spell} at ${who(event.target)}, who lost ${losses(event)}. ${reckoning(event)}.`;
    case 'death':
      return `${who(event.killer)} killed ${who(event.fighter)}.`;
    case 'cleared':
      return `Encounter ${event.number} was cleared.`;
    case 'level':
      return `${who(event.fighter)} reached level ${event.level}.`;
    default:
      return undefined;
  }
}

function losses(blow: { armourLost?: number; wardLost?: number; healthLost: number }): string {
  return Object.entries({ armour: blow.armourLost, ward: blow.wardLost, health: blow.healthLost })
    .filter(([, lost]) => lost)
    .map(([bar, lost]) => `${lost} ${bar}`)
    .join(' and ');
}

/** The way from the roll to the damage. Armour or a ward halved the power exactly if it lost something. */
function reckoning(blow: Extract<CombatEvent, { power: number }>): string {
  const [soaked, protection] = blow.type === 'strike' ? [blow.armourLost, 'armour'] : [blow.wardLost, 'the ward'];
  const damage = soaked > 0 ? Math.ceil(blow.power / 2) : blow.power;
  const halving = soaked > 0 ? `, halved by ${protection} to ${damage}` : '';
  const excess = damage > soaked + blow.healthLost ? ', which was more than enough' : '';
  return `${sourceOf(blow)} ${blow.power} power${halving}${excess}`;
}

function sourceOf(blow: Extract<CombatEvent, { power: number }>): string {
  if (blow.type === 'imbued') return 'It had';
  if (blow.type === 'cast') return `Roll ${blow.roll} + ${blow.power - blow.roll} =`;
  const bonus = blow.power - PER_PIP * blow.roll;
  return `Roll ${blow.roll} × ${PER_PIP}${bonus > 0 ? ` + ${bonus}` : ''} =`;
}

export function describeMove(move: Action, { nameOf }: OpenTurn): string {
  if (move.type === 'equip') return `${WEAPONS[move.weapon].name} and ${ARMOURS[move.armour].name}`;
  const target = move.target ? fighterName(move.target, nameOf) : 'a random enemy';
  return move.type === 'cast' ? `Cast ${move.spell} at ${target}` : `Strike ${target}`;
}
