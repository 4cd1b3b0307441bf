import type { VNode } from 'preact';
import type { Frame, Perspective, PlayReply } from 'turnseal/workbench';
import { CustomBoard } from '../boards/custom/container.tsx';
import { drawOf } from '../boards/custom/module.ts';
import { Data } from '../boards/generic/data.tsx';
import { MoveForm } from '../boards/generic/move-form.tsx';
import { MoveList } from '../boards/generic/moves.tsx';
import { withNames, withSeatChoices } from '../boards/generic/seats.ts';
import { fillIn, labelsIn, moveText } from '../boards/generic/sentences.ts';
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
  const { viewer, state: view, events, moves, chat, legal, story, prompt, report } = perspective;
  const { rulesVersion, schemas } = game;
  const seat = viewer ?? -1;
  const title = viewer === null ? 'Spectator' : nameOf(viewer);
  const isPlaying = frame.played.playing.includes(seat) && !frame.played.result;
  const players = Array.from({ length: frame.seats }, (_, seat) => ({ seat, name: nameOf(seat), bot: false }));
  const names = players.map(({ name }) => name);
  const draw = drawOf({ game: game.id, rulesVersion }, rulesVersion);
  const labelOf = labelsIn(prompt);
  const move = draft.value.moves[seat] ?? null;
  const resigns = draft.value.resigned.includes(seat);
  const choose = frame.played.toMove.includes(seat) ? chooseMove : undefined;

  const describe = (choice: unknown): string => moveText(choice, labelOf(choice), schemas.move, nameOf);
  function chooseMove(next: unknown): void {
    draft.value = { ...draft.value, moves: { ...draft.value.moves, [seat]: next } };
  }
  function toggleResignation(): void {
    const { moves, resigned } = draft.value;
    draft.value = { moves, resigned: resigns ? resigned.filter((other) => other !== seat) : [...resigned, seat] };
  }

  const genericBoard = (
    <>
      <Data value={withNames(view, schemas.view, nameOf)} names={names} />
      {choose && legal && <MoveList moves={legal} describe={describe} move={move} choose={choose} />}
      {choose && !legal && (
        <MoveForm
          key={frame.turn}
          schema={withSeatChoices(schemas.move, names)}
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
      {story && (
        <ul class="muted" aria-label="What happened">
          {story.map((sentence, index) => (
            <li key={index}>{fillIn(sentence, nameOf)}</li>
          ))}
        </ul>
      )}
      {prompt?.task && <b>{fillIn(prompt.task, nameOf)}</b>}
      <div class="table stack">
        {draw ? (
          <CustomBoard {...{ draw, fallback, rulesVersion, view, events, seat: viewer, players, move, choose }} />
        ) : (
          genericBoard
        )}
      </div>
      {move !== null && <code>{JSON.stringify(move)}</code>}
      {rooms && <small>Chat: {rooms.join(', ') || 'none'}</small>}
      {report && (
        <details>
          <summary>Their report</summary>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: A box that scrolls must be reachable by keyboard. */}
          <pre class="seat-report" tabIndex={0}>
            {report}
          </pre>
        </details>
      )}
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
