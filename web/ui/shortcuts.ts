/** A field may go in the middle of a sentence, whose last keys are then meant for no game. */
const AFTER_TYPING_MS = 1500;

let typedAt = -Infinity;
addEventListener('input', ({ timeStamp }) => {
  typedAt = timeStamp;
});

/** Whether a key press is meant for the game, and not for a field, a dialog or the browser. */
export function isShortcut({ target, timeStamp, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const isInField = target instanceof Element && target.closest('input, select, textarea, dialog') !== null;
  const isLeftoverTyping = target === document.body && timeStamp - typedAt < AFTER_TYPING_MS;
  return !isInField && !isLeftoverTyping && !altKey && !ctrlKey && !metaKey;
}
