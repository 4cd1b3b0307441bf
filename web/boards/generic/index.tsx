import type { VNode } from 'preact';
import { useGameOf } from '../../app/deployment.ts';
import { useList } from '../../app/loaders.ts';
import { displayName } from '../../app/player-names.ts';
import { client } from '../../app/session.ts';
import { Die } from '../../art/die.tsx';
import { Pending } from '../../ui/parts.tsx';
import type { Board, TableProps } from '../kit/board.ts';
import { Data, describeValue } from './data.tsx';
import { MoveForm } from './move-form.tsx';
import { MoveList } from './moves.tsx';
import './style.css';

function Table(props: TableProps): VNode {
  const names = props.players.map(({ seat }) => displayName(props.players, seat));
  return (
    <div class="stack">
      <Data value={props.view} names={names} />
      <small>Seats: {names.map((name, seat) => `${seat} is ${name}`).join(', ')}.</small>
      {props.openTurn && props.seat !== null && <Moves {...props} openTurn={props.openTurn} />}
    </div>
  );
}

type OpenTurnProps = TableProps & Required<Pick<TableProps, 'openTurn'>>;

function Moves(props: OpenTurnProps): VNode | undefined {
  const { openTurn, choose } = props;
  const game = useGameOf(openTurn);
  if (game?.listsMoves) return <LegalMoves {...props} />;
  return game && choose && <MoveForm key={openTurn.turn} {...props} schema={game.schemas.move} />;
}

function LegalMoves({ openTurn: { id, turn }, players, move, choose }: OpenTurnProps): VNode {
  const legal = useList(`${id} ${turn}`, (cursor) =>
    client.get('/v1/matches/{id}/legal-moves', { params: { path: { id }, query: { cursor } } }),
  );
  if (!legal.data) return <Pending {...legal} />;
  return (
    <section class="stack" aria-label="Your moves">
      {legal.data.items.length > 0 && <h2>Your moves</h2>}
      <MoveList
        moves={legal.data.items}
        more={legal.more}
        move={move}
        choose={choose}
        name={(seat) => displayName(players, seat)}
      />
    </section>
  );
}

/** The fallback board. It can play any game, by showing its view as data and its legal moves as buttons. */
export const generic: Board = {
  Cover: () => (
    <div class="cover" aria-hidden="true">
      <Die roll={3} />
      <Die roll={12} sides={20} />
      <Die roll={6} />
    </div>
  ),
  Table,
  rules: [],
  prompt: () => 'Choose one of your moves.',
  logsMoves: true,
  describeMove: (move, { name }) => describeValue(move, name),
  describeEvent: (event, { name }) => `${describeValue(event, name)}.`,
  sceneKeyOf: () => 'all',
  apply() {},
};
