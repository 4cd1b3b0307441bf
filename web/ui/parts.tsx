import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { appName } from '../app/brand.ts';
import type { Loaded } from '../app/loaders.ts';
import { displayInitial, type SeatedPlayer } from '../app/player-names.ts';
import { Button } from './button.tsx';
import { Icon } from './icon.tsx';

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · ${appName}`;
  }, [title]);
}

export function Panel({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="panel" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** The placeholder for data that is loading, or the error and a retry button if the load failed. */
export function Pending({ error, reload }: Omit<Loaded<unknown>, 'data'>): VNode {
  if (!error) return <p class="pending muted">Loading…</p>;
  return (
    <div class="notice spread" role="alert">
      <p>{error}</p>
      <Button onPress={reload}>Try again</Button>
    </div>
  );
}

interface ErrorPageProps {
  title: string;
  /** A button or link to show above "Back to the games". */
  action?: VNode | false;
  children: ComponentChildren;
}

export function ErrorPage({ title, action, children }: ErrorPageProps): VNode {
  useTitle(title);
  return (
    <div class="panel narrow">
      <h1>{title}</h1>
      <p>{children}</p>
      {action}
      <a class="button" href="#/">
        Back to the games
      </a>
    </div>
  );
}

export function Avatar({ of, players }: { of: number; players: SeatedPlayer[] }): VNode {
  return (
    <span class="avatar" style={{ '--hue': String(35 + of * 137) }} aria-hidden="true">
      {players[of]?.bot ? <Icon name="bot" /> : displayInitial(players, of)}
    </span>
  );
}

/** Whether any of an element is on the screen. Undefined until that is known. */
export function useInView(element: RefObject<Element | null>): boolean | undefined {
  const [isInView, setInView] = useState<boolean>();
  useEffect(() => {
    const observer = new IntersectionObserver((seen) => setInView(seen.at(-1)?.isIntersecting));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return isInView;
}
