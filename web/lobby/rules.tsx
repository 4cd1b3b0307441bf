import type { VNode } from 'preact';
import { useGameOf } from '../app/deployment.ts';
import { boardOf } from '../boards/index.ts';
import type { GameVersion } from '../boards/kit/board.ts';

export function Rules({ of, open }: { of: GameVersion; open?: boolean }): VNode {
  const { rules } = boardOf(of);
  const description = useGameOf(of)?.description;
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
