import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Human reaction time. A tap this soon after another tap, or after a change, was aimed at what was there before. */
const REACTION_MS = 350;

/** Blocks double taps by briefly covering the spot of each tap. Controls inside `data-repeats` are exempt. */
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

/** Returns a ref. Its element's children ignore taps briefly after they mount, and after each change of `key`. */
export function useTapGuard<Box extends Element>(key?: unknown): RefObject<Box | null> {
  const box = useRef<Box>(null);
  useLayoutEffect(() => {
    for (const child of box.current?.children ?? []) child.animate({ pointerEvents: ['none', 'none'] }, REACTION_MS);
  }, [key]);
  return box;
}
