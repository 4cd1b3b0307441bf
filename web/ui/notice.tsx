import { type ComponentChildren, createPortal, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isCutOff } from '../app/connection.ts';
import type { Told } from '../app/notices.ts';
import { forget, lasting } from '../app/notices.ts';
import { go, route, signInHref } from '../app/router.ts';
import { wasSignedOut } from '../app/session.ts';
import { message } from '../app/toast.ts';
import { Button } from './button.tsx';
import { Icon } from './icon.tsx';
import { useSettling } from './taps.ts';

/** Notices float over the page, so they are always in sight and move nothing. */
const tray = Object.assign(document.createElement('section'), { className: 'tray', ariaLabel: 'Notices' });
document.body.append(tray);

interface Props {
  text: string;
  /** It interrupts a screen reader, and cannot be closed. */
  urgent?: boolean;
  onClose?(): void;
  /** The controls that lead on. */
  children?: ComponentChildren;
}

/** One that was closed comes back when its text changes. */
export function Notice(props: Props): VNode | undefined {
  const [closed, setClosed] = useState<string>();
  const { text, onClose = () => setClosed(text) } = props;
  return closed === text ? undefined : createPortal(<Slip {...props} onClose={onClose} />, tray);
}

function Slip({ text, urgent, onClose, children }: Props): VNode {
  return (
    <div ref={useSettling<HTMLDivElement>(text)} class="notice spread" role={urgent ? 'alert' : 'status'}>
      <p class="grow">{text}</p>
      {children}
      {!urgent && (
        <Button class="quiet" label="Close this notice" onPress={onClose}>
          <Icon name="cross" />
        </Button>
      )}
    </div>
  );
}

/** Those that belong to no one screen. */
export function Notices(): VNode {
  const { path } = route.value;
  const isSignedOut = wasSignedOut.value && path !== '/sign-in';
  return (
    <>
      <div class="toast" role="status">
        {message.value && <p>{message.value}</p>}
      </div>
      {isCutOff.value && <Notice urgent text="The connection is lost. Trying again…" />}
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
      {lasting.value.map((told) => (
        <Notice key={told.text} text={told.text} onClose={() => forget(told)}>
          {told.link && told.link.href !== `#${path}` && (
            <Button onPress={() => follow(told)}>{told.link.label}</Button>
          )}
        </Notice>
      ))}
    </>
  );
}

function follow(told: Told): void {
  forget(told);
  if (told.link) go(told.link.href);
}
