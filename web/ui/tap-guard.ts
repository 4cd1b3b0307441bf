import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** A tap that comes this soon after another, or after a change, was meant for what was there before. */
const REACTION_MS = 350;

/** Covers the spot of each tap for a moment, unless its control is in an element with `data-repeats`. */
export function guardDoubleTaps(): void {
  addEventListener('click', shieldTapSpot, { capture: true });
}

function shieldTapSpot({ target, detail, clientX, clientY }: MouseEvent): void {
  const isOnControl =
    target instanceof Element &&
    target.closest('a, button, .table') &&
    !target.closest('[data-repeats], input, select');
  if (!isOnControl || detail === 0) return;
  const shield = Object.assign(document.createElement('div'), { className: 'shield' });
  shield.style.translate = `${clientX}px ${clientY}px`;
  document.body.append(shield);
  setTimeout(() => shield.remove(), REACTION_MS);
}

/** The element's contents take no tap for a moment after they appear, and after each change of `key`. */
export function useTapGuard<Box extends Element>(key?: unknown): RefObject<Box | null> {
  const box = useRef<Box>(null);
  useLayoutEffect(() => {
    for (const child of box.current?.children ?? []) child.animate({ pointerEvents: ['none', 'none'] }, REACTION_MS);
  }, [key]);
  return box;
}
