import type { VNode } from 'preact';
import { HeroArt, MonsterArt } from '../../art/creatures.tsx';
import { Die } from '../../art/die.tsx';
import type { Board } from '../kit/board.ts';
import { apply, sceneKeyOf } from './events.ts';
import { describeEvent, describeGear, describeQuietMoves, nameOf } from './story.ts';
import { Table } from './table.tsx';
import './style.css';

function Cover(): VNode {
  return (
    <div class="cover clash" aria-hidden="true">
      <span class="portrait">
        <HeroArt seat={1} />
      </span>
      <Die roll={5} />
      <span class="portrait">
        <MonsterArt name="dragon" />
      </span>
    </div>
  );
}

export const diceCombat: Board<'dice-combat'> = {
  Cover,
  Table,
  rules: [
    'First pick a weapon and armour. As each battle begins, dice decide your points of armour, ward and mana.',
    'Each turn, pick a strike or a spell, and tap the enemy to aim at. If that enemy has fallen by then, you attack another at random.',
    'A strike never misses. Its power is 10 times a roll, plus a number for the weapon.',
    'While the target has any armour (the shield), the power is halved, rounding up. Armour takes that damage first, and health (the heart) takes the rest. A weapon that pierces ignores armour.',
    "Spells cost mana (the drop), which does not come back during a battle. Spells, and a weapon's added fire, frost or lightning, pass through armour. A ward (the spark) halves and takes them as armour does a strike.",
    'Heroes act in a random order, and then the monsters. Whoever falls before their go does not act.',
    'In a duel the last hero standing wins. In a quest the party wins or loses together, and after each encounter everyone heals and the fallen get up.',
    "In a quest a kill earns an orb for each of the monster's levels. After the encounter, orbs buy levels: leaving level 2 costs 2 orbs, and so on. Each level adds 25 health.",
    'If you miss the deadline, you take the longsword and leather armour, or strike a random enemy.',
  ],
  prompt: ({ phase }) => (phase === 'equip' ? 'Pick a weapon and armour.' : 'Choose an attack on an enemy.'),
  describeMove(move, context) {
    if (move.type === 'equip') return describeGear(move, context.view);
    const target = move.target ? nameOf(move.target, context) : 'any enemy';
    return move.type === 'cast' ? `Cast ${move.spell} at ${target}` : `Strike ${target}`;
  },
  describeEvent,
  describeQuietMoves,
  sceneKeyOf,
  apply,
};
