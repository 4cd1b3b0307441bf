import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { BoardProps } from 'turnseal/core';
import type { Draw } from './module.ts';

interface Props extends BoardProps {
  draw: Draw;
  /** What to render if the board throws. */
  fallback(error: unknown): VNode;
}

/** Renders an element, and lets a custom board's `draw` function fill it. */
export function CustomBoard({ draw, fallback, choose, ...shown }: Props): VNode {
  const element = useRef<HTMLDivElement>(null);
  const latest = useRef(choose);
  const [failure, setFailure] = useState<{ error: unknown }>();
  latest.current = choose;

  // A board may rebuild its whole DOM on each call, so call it only when its props have really changed.
  const json = JSON.stringify(shown);
  useLayoutEffect(() => {
    const host = element.current;
    if (!host) return;
    const focused = host.contains(document.activeElement) ? document.activeElement?.id : undefined;
    async function paint(host: HTMLElement): Promise<void> {
      await draw(host, { ...JSON.parse(json), choose: choose && ((move) => latest.current?.(move)) });
      if (focused) document.getElementById(focused)?.focus();
    }
    paint(host).catch((error: unknown) => {
      console.error(error);
      setFailure({ error });
    });
  }, [json, choose === undefined]);

  return failure ? fallback(failure.error) : <div ref={element} class="stack" />;
}
