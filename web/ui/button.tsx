import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { runAction } from '../app/errors.ts';

interface Props {
  /** Without it the button is off. It keeps the focus even then, so a keyboard keeps its place between turns. */
  onPress: (() => unknown) | undefined | false;
  class?: string;
  label?: string;
  pressed?: boolean;
  children: ComponentChildren;
}

/** It ignores presses while its action runs, and reports a failure. */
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
