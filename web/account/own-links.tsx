import type { VNode } from 'preact';
import { historyHref, profileHref } from '../app/router.ts';
import { myPlayerId } from '../app/session.ts';

/** The ways from the account page to the player's own profile and history. */
export function OwnLinks(): VNode {
  return (
    <p class="row">
      <a class="button" href={profileHref(myPlayerId.value ?? '')}>
        Your public profile
      </a>
      <a class="button" href={historyHref()}>
        Your matches
      </a>
    </p>
  );
}
