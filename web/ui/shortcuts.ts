import { useLayoutEffect } from 'preact/hooks';

/** An input can unmount while the player is typing. For this long after typing, keys are not treated as shortcuts. */
const AFTER_TYPING_MS = 1500;

let typedAt = -Infinity;
addEventListener('input', ({ timeStamp }) => {
  typedAt = timeStamp;
});

/** Whether a key press is meant for the game, and not for a field, a dialog or the browser. */
function isShortcut({ target, timeStamp, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const isInField = target instanceof Element && target.closest('input, select, textarea, dialog') !== null;
  const isLeftoverTyping = target === document.body && timeStamp - typedAt < AFTER_TYPING_MS;
  return !isInField && !isLeftoverTyping && !altKey && !ctrlKey && !metaKey;
}

/** Calls `onKey` for each key press that is meant for the game. */
export function useShortcuts(onKey: (event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): unknown => isShortcut(event) && onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  });
}
