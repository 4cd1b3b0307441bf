import type { VNode } from 'preact';
import type { Match } from 'turnseal/client';
import { asPlayer } from '../account/guest.tsx';
import { useDeployment } from '../app/deployment.ts';
import { hasCode } from '../app/failures.ts';
import { signInHref } from '../app/router.ts';
import { session, wasSignedOut } from '../app/session.ts';
import { askForQuickMatch } from '../lobby/starting.tsx';
import { Button } from '../ui/button.tsx';
import { DeadEnd } from '../ui/parts.tsx';

interface Props {
  text: string;
  error: unknown;
  isInvited: boolean;
}

export function Refused({ text, error, isInvited }: Props): VNode {
  const isSignedOut = wasSignedOut.value;
  const isStranger = session.value === undefined && hasCode(error, 'invite-required', 'unauthenticated');
  if (!isStranger)
    return (
      <DeadEnd title={hasCode(error, 'kicked') ? 'You were removed' : 'This match cannot be shown'}>{text}</DeadEnd>
    );
  const way = (
    <>
      {/* After a kick, an earlier link shows the match only to someone with an account. */}
      {isInvited && !isSignedOut && (
        <Button class="primary" onPress={() => asPlayer(async () => {})}>
          Give a name to join
        </Button>
      )}
      <a class="button primary" href={signInHref()}>
        Sign in
      </a>
    </>
  );
  return isSignedOut ? (
    <DeadEnd title="You are signed out" way={way}>
      Sign in again to go on with this match.
    </DeadEnd>
  ) : (
    <DeadEnd title="This match is private" way={way}>
      If you play in it, sign in. If not, ask one of its players for the invitation link.
    </DeadEnd>
  );
}

export function Cancelled({ match }: { match: Match }): VNode {
  const game = useDeployment().games.find(({ id }) => id === match.game);
  const wasSearch = match.hostId === null && match.visibility === 'public' && match.turn === 0 && match.you;
  if (!game || !wasSearch) return <DeadEnd title="This match was cancelled">Nobody won or lost.</DeadEnd>;
  return (
    <DeadEnd
      title="No match was found"
      way={
        <Button class="primary" onPress={() => askForQuickMatch(game)}>
          Search again
        </Button>
      }
    >
      Too few players came in time.
    </DeadEnd>
  );
}
