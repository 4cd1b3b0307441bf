import type { VNode } from 'preact';
import { listedGame } from '../app/deployment.ts';
import { boardOf } from '../boards/index.ts';

export function Rules({ game, open }: { game: string; open?: boolean }): VNode {
  const { rules } = boardOf(game);
  const description = listedGame(game)?.description;
  return (
    <div class="panel">
      <details open={open}>
        <summary>How to play</summary>
        <ul class="rules">
          {(rules.length > 0 ? rules : [description]).map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
      </details>
    </div>
  );
}
