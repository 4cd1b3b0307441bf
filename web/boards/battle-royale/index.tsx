import type { VNode } from 'preact';
import { WeaponArt } from '../../art/weapons.tsx';
import type { Board } from '../kit/board.ts';
import { isDecidedByDamage } from '../kit/tiebreak.ts';
import { describeEnding } from './ending.ts';
import { apply, sceneKeyOf, wouldExhaust } from './events.ts';
import { describeEvent, describeQuietMoves } from './story.ts';
import { Table } from './table.tsx';
import './style.css';

function Cover(): VNode {
  return (
    <div class="cover fan">
      {['axe', 'sword', 'shield'].map((id) => (
        <span key={id} class="portrait">
          <WeaponArt id={id} />
        </span>
      ))}
    </div>
  );
}

export const battleRoyale: Board<'battle-royale'> = {
  Cover,
  Table,
  rules: [
    'Each round, everyone secretly attacks a rival, defends, or reaches for the card on show. All attacks land together.',
    'Damage lowers your health (the heart) for good. Attacking and blocking raise your fatigue (the drop), which eases between rounds.',
    'When your fatigue reaches your health, you are out, even by your own attack. The last one in wins.',
    'A weapon shows how much it hits for (the sword) and blocks (the shield), each with the fatigue that it costs. Defending blocks that much of every attack on you, and is free if none comes.',
    'While you attack or reach, you block nothing. Rivals for a card roll two dice, and the highest takes it. A card lasts a few rounds, and then you are back to your first weapon.',
    'If the rounds run out, whoever has the most health less fatigue wins.',
    'If the last players fall together, the tie-break goes to the most health less fatigue, and then to the most damage dealt in the match. With the tie-break off, or level in both, they draw.',
    'If you miss the deadline, you defend.',
  ],
  describeEnding,
  endingNeedsHistory: isDecidedByDamage,
  prompt: ({ revealed }) => (revealed ? 'Attack, defend, or reach for the card.' : 'Attack a rival, or defend.'),
  describeMove(move, { view, name, seat }) {
    if (move.type === 'attack')
      return `${wouldExhaust(view, seat) ? 'Exhaust yourself to attack' : 'Attack'} ${name(move.target)}`;
    return move.type === 'defend' ? 'Defend' : `Reach for the ${view.revealed?.name}`;
  },
  describeEvent,
  describeQuietMoves,
  sceneKeyOf,
  apply,
};
