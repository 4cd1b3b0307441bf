import type { VNode } from 'preact';
import { generic } from '../generic/index.tsx';
import type { Board } from '../kit/board.ts';
import { OwnBoard } from './canvas.tsx';
import { own } from './module.ts';

/** A deployment's own board for a game, or its own words for that game's events, if it has either. */
export function ownBoardOf(game: string): Board | undefined {
  const draw = own.boards.get(game);
  const rules = own.games.findLast(({ id }) => id === game);
  if (!draw && !rules?.describe) return undefined;
  return {
    ...generic,
    prompt: () => 'Choose your move.',
    tellsMoves: !rules?.describe,
    tellEvent(event, telling) {
      try {
        if (rules?.describe) return rules.describe(event, telling.name);
      } catch {
        // The event may be of another rules version.
      }
      return generic.tellEvent(event, telling);
    },
    Table(props) {
      if (!draw) return <generic.Table {...props} />;
      const { view, past, seat, move, choose } = props;
      const players = props.players.map(({ seat, name, bot }) => ({ seat, name: name ?? 'Former player', bot }));
      const instead = (): VNode => (
        <div class="stack">
          <p class="notice">This game's board failed. You can go on playing here.</p>
          <generic.Table {...props} />
        </div>
      );
      return <OwnBoard {...{ draw, instead, view, events: past, seat, players, move, choose }} />;
    },
  };
}
