import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { BoardProps } from 'turnseal/core';
import type { Draw } from './module.ts';

interface Props extends BoardProps {
  draw: Draw;
  /** What to show once the board has thrown. */
  fallback(error: unknown): VNode;
}

/** Lends an element to a game's own board. */
export function CustomBoard({ draw, fallback, choose, ...shown }: Props): VNode {
  const element = useRef<HTMLDivElement>(null);
  const latest = useRef(choose);
  const [failure, setFailure] = useState<{ error: unknown }>();
  latest.current = choose;

  // A board may rebuild itself whole, so it is not drawn again for news that it does not show.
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
