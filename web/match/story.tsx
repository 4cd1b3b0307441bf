import type { VNode } from 'preact';
import type { Turn } from 'turnseal/client';
import { nameIn } from '../app/names.ts';
import { generic } from '../boards/generic/index.tsx';
import { boardOf } from '../boards/index.ts';
import type { Seated } from '../boards/kit/board.ts';
import type { ToldScene } from '../boards/kit/scenes.ts';

/** One turn in words. */
export function Story({
  game,
  players,
  turn,
  scenes,
}: {
  game: string;
  players: Seated[];
  turn: Turn;
  scenes: ToldScene[];
}): VNode {
  const name = (seat: number): string => nameIn(players, seat);
  const moves = turn.moves.flatMap(({ seat, move, source }) => {
    const missed = source === 'default' ? [`${name(seat)} ran out of time.`] : [];
    const isTold = boardOf(game).tellsMoves && move !== null;
    return isTold ? [...missed, `${name(seat)}: ${generic.tellMove(move, { view: turn.state, name })}.`] : missed;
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
