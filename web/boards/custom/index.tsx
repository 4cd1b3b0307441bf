import type { VNode } from 'preact';
import { generic } from '../generic/index.tsx';
import type { Board } from '../kit/board.ts';
import { CustomBoard } from './container.tsx';
import { custom } from './module.ts';

/** The board for a game that the deployment supplies a `draw` or `describe` function for. Otherwise undefined. */
export function customBoardOf(game: string): Board | undefined {
  const draw = custom.boards.get(game);
  const rules = custom.games.findLast(({ id }) => id === game);
  if (!draw && !rules?.describe) return undefined;
  return {
    ...generic,
    prompt: () => 'Choose your move.',
    logsMoves: !rules?.describe,
    describeEvent(event, context) {
      try {
        if (rules?.describe) return rules.describe(event, context.name);
      } catch {
        // The event may come from another rules version, so fall back to the generic text.
      }
      return generic.describeEvent(event, context);
    },
    Table(props) {
      if (!draw) return <generic.Table {...props} />;
      const { view, past, seat, move, choose } = props;
      const players = props.players.map(({ seat, name, bot }) => ({ seat, name: name ?? 'Former player', bot }));
      const fallback = (): VNode => (
        <div class="stack">
          <p class="notice">This game's board failed. You can go on playing here.</p>
          <generic.Table {...props} />
        </div>
      );
      return <CustomBoard {...{ draw, fallback, view, events: past, seat, players, move, choose }} />;
    },
  };
}
