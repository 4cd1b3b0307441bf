import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { pluralize } from '../app/format.ts';
import { route } from '../app/router.ts';
import { Button } from './button.tsx';
import { Icon } from './icon.tsx';
import { useTapGuard } from './tap-guard.ts';
import './notice.css';

export interface NoticeProps {
  text: string;
  /** The match that the notice is about. */
  about?: string;
  /** An urgent notice goes before the others, and interrupts a screen reader. */
  urgent?: boolean;
  /** Without it, the notice cannot be closed. */
  onClose?(): void;
  /** Buttons or links to show beside the text. A phone shows only the first until the tray is opened. */
  children?: ComponentChildren;
}

/** By id, oldest first. */
const notices = signal(new Map<string, NoticeProps>());

/** Shows in the tray for as long as it is rendered, so derive it from the state that makes it true. */
export function Notice(props: NoticeProps): undefined {
  const id = useId();
  useLayoutEffect(() => {
    notices.value = new Map(notices.peek()).set(id, props);
  });
  // A notice whose text changes becomes the newest.
  useLayoutEffect(
    () => () => {
      notices.value = new Map([...notices.peek()].filter(([other]) => other !== id));
    },
    [props.text],
  );
  return undefined;
}

/**
 * Has a place of its own in the masthead, so that a notice covers nothing and moves nothing. It shows the most
 * pressing notice, and opens to show them all in full.
 */
export function NoticeTray(): VNode {
  const [openAt, setOpenAt] = useState<string>();
  const shown = [...notices.value].reverse().sort(([, a], [, b]) => rankOf(b) - rankOf(a));
  const { path } = route.value;
  const isOpen = openAt === path && shown.length > 0;
  useLayoutEffect(() => void (isOpen || setOpenAt(undefined)), [isOpen]);
  const list = useTapGuard<HTMLDivElement>(shown.map(([, { text }]) => text).join());
  return (
    <section class="tray" aria-label="Notices" data-count={shown.length} data-open={isOpen}>
      <div ref={list} class="notices">
        {shown.map(([id, notice]) => (
          <NoticeRow key={id} {...notice} />
        ))}
      </div>
      {shown.length > 0 && (
        <button
          type="button"
          class="button quiet toggle"
          aria-label={`${pluralize(shown.length, 'notice')} in full`}
          aria-expanded={isOpen}
          onClick={() => setOpenAt(isOpen ? undefined : path)}
        >
          {shown.length > 1 && <span class="tag gold">{shown.length}</span>}
          <Icon name="chevron" />
        </button>
      )}
    </section>
  );
}

/** A notice that asks for something goes before one that only informs. Among equals, the newest is first. */
function rankOf({ urgent, children }: NoticeProps): number {
  return urgent ? 2 : children ? 1 : 0;
}

function NoticeRow({ text, about, urgent, onClose, children }: NoticeProps): VNode {
  return (
    <div class="spread" role={urgent ? 'alert' : 'status'}>
      <p class="grow">
        {about && <small class="clip">{about}</small>} <span>{text}</span>
      </p>
      {children}
      {onClose && (
        <Button class="quiet close" label="Close this notice" onPress={onClose}>
          <Icon name="cross" />
        </Button>
      )}
    </div>
  );
}
