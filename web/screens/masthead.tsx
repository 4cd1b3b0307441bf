import type { VNode } from 'preact';
import { appName, brand } from '../app/brand.ts';
import { isConnectionLost } from '../app/connection.ts';
import { cacheableUrl } from '../app/deployment-id.ts';
import { initialOf } from '../app/player-names.ts';
import { route, signInHref } from '../app/router.ts';
import { session, wasSignedOut } from '../app/session.ts';
import { toastMessage } from '../app/toast.ts';
import { Icon } from '../ui/icon.tsx';
import { Notice, NoticeTray } from '../ui/notice.tsx';
import './masthead.css';

/** The bar at the top of every screen. It stays in view, because it holds the notices. */
export function Masthead(): VNode {
  const player = session.value?.player;
  return (
    <header class="masthead">
      <a class="brand" href="#/" aria-label={appName}>
        <Logo /> <span class="clip">{appName}</span>
      </a>
      <NoticeTray />
      <a class="rankings" href="#/leaderboards">
        Rankings
      </a>
      <a
        class="account"
        href={player ? '#/account' : signInHref()}
        aria-label={player ? `${player.name}: your account` : 'Sign in'}
      >
        <Icon name="person" /> <span class="clip">{player?.name ?? 'Sign in'}</span>
      </a>
      <DeviceNotices />
    </header>
  );
}

/** A brand with no logo gets its initial, since on a phone a notice takes the place of the name. */
function Logo(): VNode {
  if (brand && !brand.logo) return <b class="logo monogram" data-initial={initialOf(brand.name)} />;
  return <img class="logo" src={brand?.logo ?? cacheableUrl('/icon.svg')} alt="" />;
}

/** The notices that are about no match. */
function DeviceNotices(): VNode {
  function acceptSignOut(): void {
    wasSignedOut.value = false;
  }
  return (
    <>
      {toastMessage.value && <Notice urgent text={toastMessage.value} />}
      {isConnectionLost.value && <Notice urgent text="The connection is lost. Trying again…" />}
      {wasSignedOut.value && route.value.path !== '/sign-in' && (
        <Notice text="This device has been signed out." onClose={acceptSignOut}>
          <a class="button" href={signInHref()}>
            Sign in
          </a>
        </Notice>
      )}
    </>
  );
}
