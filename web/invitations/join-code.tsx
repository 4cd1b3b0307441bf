import type { VNode } from 'preact';
import { QrCode } from '../ui/qr-code.tsx';
import './invitations.css';

/** For a friend in the same room, or on a call. */
export function JoinCode({ code, link }: { code: string; link: string }): VNode {
  return (
    <div class="join-code">
      <QrCode text={link} label="QR code of the link to this match" />
      <div>
        <h3>Join code</h3>
        <p class="code" translate={false}>{`${code.slice(0, 3)} ${code.slice(3)}`}</p>
        <small>Friends type it on the home page, or scan the square.</small>
      </div>
    </div>
  );
}
