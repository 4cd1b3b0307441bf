import type { VNode } from 'preact';
import { gameAt, useGameOf } from '../../app/deployment.ts';
import { Die } from '../../art/die.tsx';
import type { Board, GameVersion } from '../kit/board.ts';
import { describeValue } from './data.tsx';
import { promptOfView } from './prompt.ts';
import { withNames } from './seats.ts';
import { fillIn, moveText } from './sentences.ts';
import { GenericTable } from './table.tsx';

function Cover(): VNode {
  return (
    <div class="cover" aria-hidden="true">
      <Die roll={3} />
      <Die roll={12} sides={20} />
      <Die roll={6} />
    </div>
  );
}

/**
 * The fallback board. It can play any game, by showing its view as data and its legal moves as buttons. Its words come
 * from the server, or else from the JSON itself.
 */
export function genericBoardOf(version: GameVersion): Board {
  return {
    Cover,
    Table: function Table(props) {
      return <GenericTable {...props} game={useGameOf(version)} />;
    },
    rules: [],
    describeEnding: ({ reason }) => gameAt(version)?.endings?.[reason],
    prompt(view, { name, seat }) {
      const task = promptOfView(version, view, seat)?.task;
      return task ? fillIn(task, name) : 'Choose your move.';
    },
    logsMoves: true,
    describeMove(move, { view, name, seat }) {
      const label = promptOfView(version, view, seat)?.labelOf(move);
      return moveText(move, label, gameAt(version)?.schemas.move, name);
    },
    describeEvent: (event, { name }) => `${describeValue(withNames(event, gameAt(version)?.schemas.events, name))}.`,
    sceneKeyOf: () => 'all',
    apply() {},
  };
}
