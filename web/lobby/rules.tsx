import type { VNode } from 'preact';
import { useGameOf } from '../app/deployment.ts';
import { boardOf } from '../boards/index.ts';
import type { GameVersion } from '../boards/kit/board.ts';
import { Button } from '../ui/button.tsx';
import { openDialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';

export function Rules({ of, open }: { of: GameVersion; open?: boolean }): VNode {
  return (
    <div class="panel rules-panel">
      <details open={open}>
        <summary>How to play</summary>
        <RuleList of={of} />
      </details>
    </div>
  );
}

export function RulesButton({ of }: { of: GameVersion }): VNode {
  return (
    <Button
      class="quiet help"
      label="How to play"
      onPress={() => openDialog('How to play', () => <RuleList of={of} />)}
    >
      <Icon name="help" /> <span>How to play</span>
    </Button>
  );
}

function RuleList({ of }: { of: GameVersion }): VNode {
  const { rules } = boardOf(of);
  const description = useGameOf(of)?.description;
  return (
    <ul class="rules">
      {(rules.length > 0 ? rules : [description]).map((rule) => (
        <li key={rule}>{rule}</li>
      ))}
    </ul>
  );
}
