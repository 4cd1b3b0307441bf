import type { VNode } from 'preact';
import type { Board } from '../kit/board.ts';
import { isDecidedByDamage } from '../kit/tiebreak.ts';
import { describeEnding } from './ending.ts';
import { apply, sceneKeyOf } from './events.ts';
import { describePlan } from './forecast.ts';
import { COLORS } from './plan.ts';
import { Swatch } from './shapes.tsx';
import { describeEvent, describeQuietMoves } from './story.ts';
import { Table } from './table.tsx';
import './style.css';

function Cover(): VNode {
  return (
    <div class="cover squares" aria-hidden="true">
      {COLORS.map((color) => (
        <Swatch key={color} color={color} />
      ))}
    </div>
  );
}

export const turnRoyale: Board<'turn-royale'> = {
  Cover,
  Table,
  rules: [
    'Tap a cell, or use the arrows, to plan up to three steps. Two are free. The third is a sprint, and costs 2 HP (health points). At 0 HP you are out.',
    'Everyone steps at the same time. If you step into someone who stays, or two of you try to swap cells, you bounce back and your walk ends.',
    'If several step into one cell, it goes to the one with right of way, or else with the most HP. The others bounce, and on a tie all do. Only a match of four has right of way: the two who start with the weaker colour keep it throughout.',
    'After everyone has walked, you hit one rival beside you, picked at random. Diagonals do not count. Tap a rival to aim at them alone.',
    'Magenta triangles beat yellow circles, which beat cyan squares, which beat triangles. You hit for 6 if you beat them, 4 if you match, and otherwise 2.',
    'The small shapes are pips. Step on one to gain 1 HP and take its colour.',
    'The blue safe square shrinks. Ending a turn outside it, on grey or dotted cells, burns 2 HP. The last one alive wins.',
    'If the last players fall together, they draw. With the tie-break on, the most HP wins, even below 0, and then the most damage dealt in the match.',
    'If you miss the deadline with nothing planned, you stand still and do not attack.',
  ],
  describeEnding,
  endingNeedsHistory: isDecidedByDamage,
  prompt: () => 'Tap a cell to walk, and a rival to aim.',
  defaultMove: { attack: 'any' },
  describeMove: describePlan,
  describeEvent,
  describeQuietMoves,
  sceneKeyOf,
  apply,
};
