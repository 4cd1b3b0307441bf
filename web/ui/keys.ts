/** A field may go in the middle of a sentence, whose last keys are then meant for no game. */
const AFTER_TYPING = 1500;

let typedAt = -Infinity;
addEventListener('input', ({ timeStamp }) => {
  typedAt = timeStamp;
});

/** Whether a key press is meant for the game, and not for a field, a dialog or the browser. */
export function isShortcut({ target, timeStamp, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const isTaken = target instanceof Element && target.closest('input, select, textarea, dialog') !== null;
  const isStray = target === document.body && timeStamp - typedAt < AFTER_TYPING;
  return !isTaken && !isStray && !altKey && !ctrlKey && !metaKey;
}
