import type { VNode } from 'preact';
import { HeroArt, MonsterArt } from '../../art/creatures.tsx';
import { Die } from '../../art/die.tsx';
import type { Board } from '../kit/board.ts';
import { apply, describeEvent, describeGear, nameOf, sceneKeyOf } from './events.ts';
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
    'First pick a weapon and armour. Then, each turn, strike an enemy or cast a spell at one.',
    'A strike never misses. While its target has any armour, its power is halved and the armour soaks it first.',
    'Spells cost mana and pass through armour. Only a ward stands in their way.',
    'Heroes act in a random order, and then the monsters. Whoever falls first does not act.',
    'In a quest the party heals and gains levels between battles. In a duel the last hero standing wins.',
  ],
  prompt: ({ phase }) => (phase === 'equip' ? 'Pick a weapon and armour.' : 'Choose an attack on an enemy.'),
  describeMove(move, context) {
    if (move.type === 'equip') return describeGear(move, context.view);
    const target = move.target ? nameOf(move.target, context) : 'any enemy';
    return move.type === 'cast' ? `Cast ${move.spell} at ${target}` : `Strike ${target}`;
  },
  describeEvent,
  sceneKeyOf,
  apply,
};
