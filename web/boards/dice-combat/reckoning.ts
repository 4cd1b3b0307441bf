import { formatList } from '../../app/format.ts';
import type { Combat, CombatEvent } from './events.ts';

export type Blow = Extract<CombatEvent, { power: number }>;

/** What a roll is multiplied by. */
const PER_PIP = { strike: 10, armour: 10, ward: 10, cast: 1, mana: 1 };

/** The sum from a roll to its total: "3 × 10 + 15 = 45", or "7" if the roll is the total. */
export function describeRoll(purpose: keyof typeof PER_PIP, roll: number, total: number): string {
  const perPip = PER_PIP[purpose];
  const bonus = total - perPip * roll;
  if (total === roll) return `${roll}`;
  return `${roll}${perPip > 1 ? ` × ${perPip}` : ''}${bonus > 0 ? ` + ${bonus}` : ''} = ${total}`;
}

export function describeLosses(blow: Blow): string {
  const { bar, soaked } = protectionFrom(blow);
  const losses = [soaked > 0 && `${soaked} ${bar}`, blow.healthLost > 0 && `${blow.healthLost} health`];
  return formatList(losses.filter((loss) => loss !== false));
}

/** The way from the roll to what the target lost. Armour or a ward halved the power exactly if it lost something. */
export function explainDamage(blow: Blow, { fighters }: Combat): string {
  const { bar, soaked } = protectionFrom(blow);
  const damage = soaked > 0 ? Math.ceil(blow.power / 2) : blow.power;
  const passesArmour = soaked === 0 && fighters.some(({ id, armour }) => id === blow.target && armour > 0);
  const source =
    blow.type === 'imbued' ? `It has ${blow.power}` : `Roll ${describeRoll(blow.type, blow.roll, blow.power)}`;
  return [
    `${source} power`,
    soaked > 0 && `halved by ${bar} to ${damage}`,
    passesArmour && `which ${blow.type === 'strike' ? 'pierces' : 'passes through'} armour`,
    damage > soaked + blow.healthLost && `with only ${blow.healthLost} health left to take`,
  ]
    .filter(Boolean)
    .join(', ');
}

function protectionFrom(blow: Blow): { bar: string; soaked: number } {
  return blow.type === 'strike' ? { bar: 'armour', soaked: blow.armourLost } : { bar: 'ward', soaked: blow.wardLost };
}
