import type { VNode } from 'preact';
import type { Frame, Perspective, PlayReply } from 'turnseal/workbench';
import { Data } from '../boards/generic/data.tsx';
import { MoveForm, MoveList } from '../boards/generic/moves.tsx';
import { OwnBoard } from '../boards/own/canvas.tsx';
import { own } from '../boards/own/module.ts';
import { Button } from '../ui/button.tsx';
import { Failure, stackOf } from './parts.tsx';

interface Props {
  frame: Frame;
  sight: Perspective;
  game: NonNullable<PlayReply['game']>;
  move: unknown;
  choose?(move: unknown): void;
  resigns: boolean;
  onResign(): void;
}

/** The match as one seat, or a spectator, has it. */
export function SightPanel({ frame, sight, game, move, choose, resigns, onResign }: Props): VNode {
  const { viewer, state: view, events, moves, chat, legal } = sight;
  const title = viewer === null ? 'Spectator' : nameOf(viewer);
  const isPlaying = viewer !== null && frame.played.playing.includes(viewer) && !frame.played.result;
  const players = Array.from({ length: frame.seats }, (_, seat) => ({ seat, name: nameOf(seat), bot: false }));
  const draw = own.boards.get(game.id);
  const plain = (
    <>
      <Data value={view} />
      {choose && legal && <MoveList moves={legal} name={nameOf} move={move} choose={choose} />}
      {choose && !legal && <MoveForm key={frame.turn} schema={game.moveSchema} move={move} choose={choose} />}
    </>
  );
  const instead = (error: unknown): VNode => (
    <>
      <Failure title="The board threw." stack={stackOf(error)} />
      {plain}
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
          <Button class="small" pressed={resigns} onPress={onResign}>
            Resign
          </Button>
        )}
      </div>
      {draw ? <OwnBoard {...{ draw, instead, view, events, seat: viewer, players, move, choose }} /> : plain}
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
