import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Loaded } from '../../app/loaders.ts';
import type { GrowingList } from '../../profile/growing-list.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Pending } from '../../ui/parts.tsx';

interface HeaderProps {
  title: ComponentChildren;
  picture?: VNode;
  /** The line under the title. */
  about?: ComponentChildren;
  /** The buttons. */
  children?: ComponentChildren;
}

export function PageHeader({ title, picture, about, children }: HeaderProps): VNode {
  return (
    <header class="profile-header">
      <div class="identity">
        {picture}
        <div>
          <h1>{title}</h1>
          {about && <p class="muted about">{about}</p>}
        </div>
      </div>
      {children && <div class="row actions">{children}</div>}
    </header>
  );
}

/** Data that failed to load again stays on the page, under the error. */
export function WhenLoaded<Data>({ from, children }: { from: Loaded<Data>; children(data: Data): VNode }): VNode {
  return (
    <>
      {(from.error || !from.data) && <Pending {...from} />}
      {from.data && children(from.data)}
    </>
  );
}

/** Labelled values. One that is null, undefined or false is left out. */
export function Facts({ facts }: { facts: Record<string, ComponentChildren> }): VNode {
  const shown = Object.entries(facts).filter(([, value]) => value || value === 0);
  return (
    <dl class="facts">
      {shown.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Rows({ empty, children }: { empty: string; children: VNode[] }): VNode {
  return children.length > 0 ? <ul class="rows">{children}</ul> : <p class="muted">{empty}</p>;
}

interface PagedProps {
  list: GrowingList<unknown>;
  empty: string;
  children: VNode[];
}

export function PagedRows({ list, empty, children }: PagedProps): VNode {
  const isWaiting = list.error || (list.isLoading && children.length === 0);
  return (
    <>
      {(children.length > 0 || !isWaiting) && <Rows empty={empty}>{children}</Rows>}
      {isWaiting ? <Pending {...list} /> : list.hasMore && <Button onPress={list.more}>Show more</Button>}
    </>
  );
}

/** Links to the views of one page, as pairs of an address and its label. */
export function Tabs({ label, tabs, current }: { label: string; tabs: [string, string][]; current?: string }): VNode {
  return (
    <nav class="row tabs" aria-label={label}>
      {tabs.map(([href, text]) => (
        <a key={href} class="button" href={href} aria-current={href === current ? 'page' : undefined}>
          {text}
        </a>
      ))}
    </nav>
  );
}

export function Warning({ isGrave, children }: { isGrave?: boolean; children: ComponentChildren }): VNode {
  return (
    <div class={isGrave ? 'notice warning grave' : 'notice warning'}>
      <Icon name="warning" />
      <div class="grow">{children}</div>
    </div>
  );
}

/** Shows the first few rows, and the rest on request. */
export function ShortRows({ most, children }: { most: number; children: VNode[] }): VNode {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? children : children.slice(0, most);
  return (
    <>
      <ul class="rows">{shown}</ul>
      {shown.length < children.length && (
        <Button class="small" onPress={() => setShowsAll(true)}>
          Show {children.length - shown.length} more
        </Button>
      )}
    </>
  );
}
