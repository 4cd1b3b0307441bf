import { type ComponentChildren, createPortal, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isConnectionLost } from '../app/connection.ts';
import { navigate, route, signInHref } from '../app/router.ts';
import { removeNotice, type SavedNotice, savedNotices } from '../app/saved-notices.ts';
import { wasSignedOut } from '../app/session.ts';
import { toastMessage } from '../app/toast.ts';
import { Button } from './button.tsx';
import { Icon } from './icon.tsx';
import { useTapGuard } from './tap-guard.ts';

/** The container of all notices. It floats over the page, so notices are always visible and cause no layout shift. */
const tray = Object.assign(document.createElement('section'), { className: 'tray', ariaLabel: 'Notices' });
document.body.append(tray);

interface Props {
  text: string;
  /** An urgent notice interrupts a screen reader, and cannot be closed. */
  urgent?: boolean;
  onClose?(): void;
  /** Buttons or links to show beside the text. */
  children?: ComponentChildren;
}

/** A floating notice. After it is closed, it shows again if its text changes. */
export function Notice({ text, urgent, onClose, children }: Props): VNode | undefined {
  const [closed, setClosed] = useState<string>();
  const box = useTapGuard<HTMLDivElement>(text);
  if (closed === text) return undefined;
  return createPortal(
    <div ref={box} class="notice spread" role={urgent ? 'alert' : 'status'}>
      <p class="grow">{text}</p>
      {children}
      {!urgent && (
        <Button class="quiet" label="Close this notice" onPress={onClose ?? (() => setClosed(text))}>
          <Icon name="cross" />
        </Button>
      )}
    </div>,
    tray,
  );
}

/** The toast, and the notices that show on every screen. */
export function Notices(): VNode {
  const { path } = route.value;
  const isSignedOut = wasSignedOut.value && path !== '/sign-in';
  return (
    <>
      <div class="toast" role="status">
        {toastMessage.value && <p>{toastMessage.value}</p>}
      </div>
      {isConnectionLost.value && <Notice urgent text="The connection is lost. Trying again…" />}
      {isSignedOut && (
        <Notice
          text="This device has been signed out."
          onClose={() => {
            wasSignedOut.value = false;
          }}
        >
          <a class="button" href={signInHref()}>
            Sign in
          </a>
        </Notice>
      )}
      {savedNotices.value.map((notice) => (
        <Notice key={notice.text} text={notice.text} onClose={() => removeNotice(notice)}>
          {notice.link && notice.link.href !== `#${path}` && (
            <Button onPress={() => openLink(notice)}>{notice.link.label}</Button>
          )}
        </Notice>
      ))}
    </>
  );
}

function openLink(notice: SavedNotice): void {
  removeNotice(notice);
  if (notice.link) navigate(notice.link.href);
}
