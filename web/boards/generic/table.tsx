import type { VNode } from 'preact';
import type { Game } from '../../app/deployment.ts';
import { useList } from '../../app/loaders.ts';
import { displayName } from '../../app/player-names.ts';
import { client } from '../../app/session.ts';
import { Pending } from '../../ui/parts.tsx';
import type { TableProps } from '../kit/board.ts';
import { Data } from './data.tsx';
import { MoveForm } from './move-form.tsx';
import { MoveList } from './moves.tsx';
import { promptOfTurn } from './prompt.ts';
import { marksSeats, withNames, withSeatChoices } from './seats.ts';
import { moveText } from './sentences.ts';
import './style.css';

/** `game` is at the match's version. It is undefined while it loads, or if the server lacks it. */
export function GenericTable({ game, ...props }: TableProps & { game: Game | undefined }): VNode {
  const { players, view, seat, openTurn, report } = props;
  const names = players.map(({ seat }) => displayName(players, seat));
  const data = (
    <div class="stack">
      <Data value={withNames(view, game?.schemas.view, (seat) => displayName(players, seat))} names={names} />
      {!(game && marksSeats(game.schemas)) && (
        <small>Seats: {names.map((name, seat) => `${seat} is ${name}`).join(', ')}.</small>
      )}
    </div>
  );
  return (
    <div class="generic">
      {report ? (
        <div>
          {report}
          <details>
            <summary>All details</summary>
            {data}
          </details>
        </div>
      ) : (
        data
      )}
      {game && openTurn && seat !== null && <Moves {...props} {...{ game, names, openTurn }} />}
    </div>
  );
}

type MovesProps = TableProps & Required<Pick<TableProps, 'openTurn'>> & { game: Game; names: string[] };

function Moves(props: MovesProps): VNode | undefined {
  const { game, names, openTurn, choose } = props;
  if (game.listsMoves) return <LegalMoves {...props} />;
  const schema = withSeatChoices(game.schemas.move, names);
  return choose && <MoveForm key={openTurn.turn} {...props} schema={schema} />;
}

function LegalMoves({ game, openTurn: { id, turn }, players, move, choose }: MovesProps): VNode | undefined {
  const legal = useList(`${id} ${turn}`, (cursor) =>
    client.get('/v1/matches/{id}/legal-moves', { params: { path: { id }, query: { cursor } } }),
  );
  const name = (seat: number): string => displayName(players, seat);
  const prompt = promptOfTurn({ id, turn });
  const describe = (choice: unknown): string => moveText(choice, prompt?.labelOf(choice), game.schemas.move, name);
  if (!legal.data) return <Pending {...legal} />;
  if (legal.data.items.length === 0) return undefined;
  return (
    <section class="stack" aria-label="Your moves">
      <MoveList moves={legal.data.items} more={legal.more} {...{ move, choose, describe }} />
    </section>
  );
}
