import type { VNode } from 'preact';
import type { Turn } from 'turnseal/client';
import { displayName, type SeatedPlayer } from '../app/player-names.ts';
import type { Board } from '../boards/kit/board.ts';
import type { CaptionedScene } from '../boards/kit/scenes.ts';

interface Props {
  board: Board;
  players: SeatedPlayer[];
  turn: Turn;
  scenes: CaptionedScene[];
  /** The scenes tell the turn in the game's own words, so its moves need no lines. */
  isTold: boolean;
}

/** The list of sentences that describes one turn. */
export function TurnLog({ board, players, turn, scenes, isTold }: Props): VNode {
  const name = (seat: number): string => displayName(players, seat);
  const moves = turn.moves.flatMap(({ seat, move, source }) => {
    const missed = source === 'default' ? [`${name(seat)} ran out of time.`] : [];
    const isListed = board.logsMoves && !isTold && move !== null;
    return isListed ? [...missed, `${name(seat)}: ${board.describeMove(move, { view: turn.state, name })}.`] : missed;
  });
  const lines = [
    ...moves,
    ...scenes.flatMap((scene) => scene.lines),
    ...(turn.trigger === 'draw' ? ['The players agree to a draw.'] : []),
  ];
  return (
    <ul class="story">
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
      {lines.length === 0 && <li>{turn.turn === 0 ? 'Everyone takes their place.' : 'A quiet turn.'}</li>}
    </ul>
  );
}
