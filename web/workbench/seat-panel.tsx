import type { VNode } from 'preact';
import type { Frame, Perspective, PlayReply } from 'turnseal/workbench';
import { CustomBoard } from '../boards/custom/container.tsx';
import { custom } from '../boards/custom/module.ts';
import { Data } from '../boards/generic/data.tsx';
import { MoveForm } from '../boards/generic/move-form.tsx';
import { MoveList } from '../boards/generic/moves.tsx';
import { Button } from '../ui/button.tsx';
import { Failure, stackOf } from './panels.tsx';
import { draft } from './state.ts';

interface Props {
  frame: Frame;
  perspective: Perspective;
  game: NonNullable<PlayReply['game']>;
}

/** The match as one seat, or a spectator, sees it. */
export function SeatPanel({ frame, perspective, game }: Props): VNode {
  const { viewer, state: view, events, moves, chat, legal } = perspective;
  const seat = viewer ?? -1;
  const title = viewer === null ? 'Spectator' : nameOf(viewer);
  const isPlaying = frame.played.playing.includes(seat) && !frame.played.result;
  const players = Array.from({ length: frame.seats }, (_, seat) => ({ seat, name: nameOf(seat), bot: false }));
  const draw = custom.boards.get(game.id);
  const move = draft.value.moves[seat] ?? null;
  const resigns = draft.value.resigned.includes(seat);
  const choose = frame.played.toMove.includes(seat) ? chooseMove : undefined;

  function chooseMove(next: unknown): void {
    draft.value = { ...draft.value, moves: { ...draft.value.moves, [seat]: next } };
  }
  function toggleResignation(): void {
    const { moves, resigned } = draft.value;
    draft.value = { moves, resigned: resigns ? resigned.filter((other) => other !== seat) : [...resigned, seat] };
  }

  const genericBoard = (
    <>
      <Data value={view} />
      {choose && legal && <MoveList moves={legal} name={nameOf} move={move} choose={choose} />}
      {choose && !legal && (
        <MoveForm
          key={frame.turn}
          schema={game.moveSchema}
          move={move}
          choose={choose}
          onType={(typed) => choose(typed.move)}
        />
      )}
    </>
  );
  const fallback = (error: unknown): VNode => (
    <>
      <Failure title="The board threw." stack={stackOf(error)} />
      {genericBoard}
    </>
  );
  const rooms = chat?.rooms
    .map(({ name, write }) => (write ? name : `${name} (reads)`))
    .concat(chat.mayWhisper ? 'whispers' : []);

  return (
    <section class="panel" aria-label={title}>
      <div class="spread">
        <h2 class="grow">{title}</h2>
        {viewer !== null && !frame.played.result && (
          <span class="tag">{choose ? 'to move' : isPlaying ? 'sits out' : 'out'}</span>
        )}
        {isPlaying && (
          <Button class="small" pressed={resigns} onPress={toggleResignation}>
            Resign
          </Button>
        )}
      </div>
      {draw ? <CustomBoard {...{ draw, fallback, view, events, seat: viewer, players, move, choose }} /> : genericBoard}
      {move !== null && <code>{JSON.stringify(move)}</code>}
      {rooms && <small>Chat: {rooms.join(', ') || 'none'}</small>}
      <details>
        <summary>All that is sent to them</summary>
        <pre>{JSON.stringify({ view, events, moves }, null, 1)}</pre>
      </details>
    </section>
  );
}

function nameOf(seat: number): string {
  return `Seat ${seat}`;
}
