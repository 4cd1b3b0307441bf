import { campaignEncounter } from './campaign.ts';
import { party, questLength, type Turn } from './combat.ts';
import { PER_PIP } from './damage.ts';
import { HEALTH_PER_LEVEL, type Hero, monsterFrom } from './fighters.ts';
import { MANA_DIE } from './gear.ts';
import type { Fighter } from './schemas.ts';

const MAXIMUM = { armour: 'maxArmour', ward: 'maxWard', mana: 'maxMana' } as const;

export function beginBattle(turn: Turn): void {
  const { combat } = turn;
  if (combat.mode === 'quest') spawnMonsters(turn);
  const heroes = party(combat);
  const fighters = [...heroes, ...combat.monsters];
  for (const fighter of fighters) rollBar(turn, fighter, 'armour', fighter.gear.armour?.base);
  for (const fighter of fighters) rollBar(turn, fighter, 'ward', fighter.gear.armour?.ward);
  if (!combat.magic) return;
  for (const hero of heroes) rollBar(turn, hero, 'mana', (hero.gear.weapon.mana ?? 0) + (hero.gear.armour?.mana ?? 0));
}

export function clearEncounter(turn: Turn): void {
  const { combat, events } = turn;
  events.push({ type: 'cleared', number: combat.encounter });
  for (const hero of party(combat)) {
    buyLevels(turn, hero);
    hero.alive = true;
    hero.health = hero.maxHealth;
    events.push({ type: 'rest', fighter: hero.id, health: hero.health });
  }
  if (combat.encounter === questLength(combat)) return;
  combat.encounter += 1;
  beginBattle(turn);
}

function spawnMonsters({ combat, events }: Turn): void {
  const number = combat.encounter;
  const sheets = combat.encounters?.[number - 1] ?? campaignEncounter(number, party(combat).length, combat.magic);
  combat.monsters = sheets.map(monsterFrom);
  // Copies, since the rolls that follow change the monsters.
  events.push({ type: 'encounter', number, monsters: combat.monsters.map((monster) => ({ ...monster })) });
}

/** A fighter with no `base` has no such bar, and rolls nothing. */
function rollBar({ dice, events }: Turn, fighter: Fighter, bar: keyof typeof MAXIMUM, base: number | undefined): void {
  if (base === undefined) return;
  const roll = dice.roll(bar === 'mana' ? MANA_DIE : 6);
  const points = base + (bar === 'mana' ? roll : PER_PIP * roll);
  fighter[bar] = points;
  fighter[MAXIMUM[bar]] = points;
  events.push({ type: bar, fighter: fighter.id, roll, points });
}

function buyLevels({ events }: Turn, hero: Hero): void {
  const before = hero.level;
  while (hero.orbs >= hero.level) {
    hero.orbs -= hero.level;
    hero.level += 1;
    hero.maxHealth += HEALTH_PER_LEVEL;
  }
  if (hero.level > before) events.push({ type: 'level', fighter: hero.id, level: hero.level, orbs: hero.orbs });
}
