import type { Sheet } from './schemas.ts';

interface Encounter {
  /** The monsters for a party of one. */
  monsters: Sheet[];
  /** The monsters added for each further hero. */
  reinforcements: Sheet[];
  /** How the first monster's gear differs with magic on. */
  enchanted?: Pick<Sheet, 'weapon' | 'armour'>;
}

const RAT: Sheet = { name: 'Giant rat', level: 1, weapon: { damage: 0, die: 2 } };
const BANDIT: Sheet = { name: 'Bandit', level: 2, health: 35, weapon: { damage: 0, die: 4 }, armour: { base: 10 } };
const WOLF: Sheet = { name: 'Wolf', level: 2, health: 30, weapon: { damage: 10, die: 4 } };
const GOLEM: Sheet = { name: 'Iron golem', level: 3, health: 50, weapon: { damage: 5, die: 4 }, armour: { base: 80 } };
const WRAITH: Sheet = {
  name: 'Wraith',
  level: 5,
  health: 70,
  weapon: { damage: 10, die: 3, piercing: true },
  armour: { base: 0 },
};
const DRAKE: Sheet = { name: 'Drake', level: 5, health: 100, weapon: { damage: 20 }, armour: { base: 50 } };
const DRAGON: Sheet = { name: 'Dragon', level: 8, health: 90, weapon: { damage: 10 }, armour: { base: 50 } };

const CAMPAIGN: Encounter[] = [
  { monsters: [RAT], reinforcements: [RAT] },
  { monsters: [BANDIT], reinforcements: [BANDIT] },
  { monsters: [WOLF, WOLF], reinforcements: [WOLF, WOLF] },
  { monsters: [GOLEM], reinforcements: [GOLEM] },
  {
    monsters: [WRAITH],
    reinforcements: [WRAITH],
    enchanted: { weapon: { damage: 0, die: 3, piercing: true, imbued: { element: 'frost', damage: 10 } } },
  },
  {
    monsters: [DRAGON],
    reinforcements: [DRAKE],
    enchanted: { weapon: { damage: 0, imbued: { element: 'fire', damage: 10 } }, armour: { base: 50, ward: 0 } },
  },
];

export const CAMPAIGN_LENGTH = CAMPAIGN.length;

/** The monsters of the built-in encounter with this number, from 1. */
export function campaignEncounter(number: number, party: number, magic: boolean): Sheet[] {
  const encounter = CAMPAIGN[number - 1];
  if (!encounter) throw new RangeError(`The campaign has no encounter ${number}.`);
  const { monsters, reinforcements, enchanted } = encounter;
  return [
    ...monsters.map((monster, index) => (magic && index === 0 ? { ...monster, ...enchanted } : monster)),
    ...Array.from({ length: party - 1 }, () => reinforcements).flat(),
  ];
}
