import type { VNode } from 'preact';
import type { Schemas } from 'turnseal/client';
import { initialOf } from '../app/player-names.ts';
import { isPlayOnly, myPlayerId } from '../app/session.ts';
import { openChallenge } from '../lobby/challenge.tsx';
import { Button } from '../ui/button.tsx';
import { hueOf } from '../ui/hue.ts';
import { Icon } from '../ui/icon.tsx';
import { useTapGuard } from '../ui/tap-guard.ts';
import { useBlock } from './block.ts';

export function ProfileHeader({ profile }: { profile: Schemas['Profile'] }): VNode {
  const { id, name, handle } = profile;
  const isOwn = id === myPlayerId.value;
  return (
    <header ref={useTapGuard()} class="profile-header">
      <div class="identity">
        <span class="avatar" style={{ '--hue': String(hueOf(id)) }} aria-hidden="true">
          {initialOf(name)}
        </span>
        <div>
          <h1>
            <bdi>{name}</bdi>
          </h1>
          <p class="muted">
            {handle && `@${handle}`} {isOwn && <span class="tag gold">You</span>}
          </p>
        </div>
      </div>
      {isOwn && (
        <a class="button" href="#/account">
          Your account
        </a>
      )}
      {!isOwn && !isPlayOnly.value && <Actions id={id} name={name} />}
    </header>
  );
}

function Actions(player: { id: string; name: string }): VNode {
  const { isBlocked, toggle } = useBlock(player);
  return (
    <div class="row">
      <Button class="primary grow" onPress={!isBlocked && (() => openChallenge(player))}>
        <Icon name="sword" /> Challenge
      </Button>
      {myPlayerId.value && (
        <Button class="block" onPress={toggle}>
          {isBlocked ? 'Unblock' : 'Block'}
        </Button>
      )}
    </div>
  );
}
