import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { runAction } from '../app/failures.ts';

interface Props {
  /** Omit it to disable the button. The button stays focusable, so that keyboard focus survives between turns. */
  onPress: (() => unknown) | undefined | false;
  class?: string;
  label?: string;
  pressed?: boolean;
  children: ComponentChildren;
}

/** A button that ignores presses while its action runs, and shows a toast if the action fails. */
export function Button({ onPress, class: kind = '', label, pressed, children }: Props): VNode {
  const [busy, setBusy] = useState(false);
  async function press(): Promise<void> {
    if (!onPress || busy) return;
    setBusy(true);
    await runAction(onPress);
    setBusy(false);
  }
  return (
    <button
      type="button"
      class={`button ${kind}`}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={!onPress || busy}
      onClick={press}
    >
      {children}
    </button>
  );
}
