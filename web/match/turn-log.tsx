import type { VNode } from 'preact';
import { gameAt } from '../app/deployment.ts';
import { displayName } from '../app/player-names.ts';
import { describeValue } from '../boards/generic/data.tsx';
import { withNames } from '../boards/generic/seats.ts';
import { boardOf } from '../boards/index.ts';
import type { GameVersion } from '../boards/kit/board.ts';
import type { ToldTurn } from './story.ts';

/** The list of sentences that describes one turn. */
export function TurnLog({ version, players, turn, scenes, isTold }: ToldTurn): VNode {
  const board = boardOf(version);
  const name = (seat: number): string => displayName(players, seat);
  const moves = turn.moves.flatMap(({ seat, move, source }) => {
    const why = turn.vacant?.includes(seat) ? 'did not move: the seat was on offer' : 'ran out of time';
    const missed = source === 'default' ? [`${name(seat)} ${why}.`] : [];
    const isListed = board.logsMoves && !isTold && move !== null;
    return isListed ? [...missed, `${name(seat)}: ${board.describeMove(move, { view: turn.state, name })}.`] : missed;
  });
  const lines = [
    ...moves,
    ...scenes.flatMap((scene) => scene.lines),
    ...(turn.amendments ?? []).map((it) => `The game master's amendment: ${describeAmendment(it, version, name)}.`),
    ...(turn.trigger === 'draw' ? ['The players agree to a draw.'] : []),
  ];
  return (
    <ul class="story">
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
      {lines.length === 0 && <li>{turn.turn === 0 ? 'Everyone takes their place.' : 'A quiet turn.'}</li>}
      {turn.upgradedTo && <li>The match then moved to version {turn.upgradedTo} of the rules.</li>}
    </ul>
  );
}

function describeAmendment(amendment: unknown, version: GameVersion, name: (seat: number) => string): string {
  return describeValue(withNames(amendment, gameAt(version)?.schemas.amendment, name));
}
