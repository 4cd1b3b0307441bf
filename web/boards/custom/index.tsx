import type { VNode } from 'preact';
import { listedGame } from '../../app/deployment.ts';
import { plainName } from '../../app/player-names.ts';
import { genericBoardOf } from '../generic/index.tsx';
import type { Board, GameVersion } from '../kit/board.ts';
import { CustomBoard } from './container.tsx';
import { askExportedRules, drawOf } from './module.ts';

/** The board that the deployment supplies for this version of a game, if there is one. */
export function customBoardOf(version: GameVersion): Board | undefined {
  const draw = drawOf(version, listedGame(version.game)?.rulesVersion);
  if (!draw) return undefined;
  const board = genericBoardOf(version);
  const { Table: PlainTable, describeMove } = board;

  // Exported rules can label a move that the server has not seen yet.
  board.describeMove = (move, context) => {
    const { view, seat, name: nameOf } = context;
    const label =
      seat !== undefined && askExportedRules(version, (rules) => rules.describeMove?.(move, { view, seat, nameOf }));
    return label || describeMove(move, context);
  };
  board.Table = (props) => {
    const { view, past, seat, move, choose } = props;
    const { rulesVersion } = version;
    const players = props.players.map((player) => ({ seat: player.seat, name: plainName(player), bot: player.bot }));
    const fallback = (): VNode => (
      <div class="stack">
        <p class="notice">This game's board failed. You can go on playing here.</p>
        <PlainTable {...props} />
      </div>
    );
    return <CustomBoard {...{ draw, fallback, rulesVersion, view, events: past, seat, players, move, choose }} />;
  };
  return board;
}
