import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Match } from 'turnseal/client';
import { gameName, listedGame } from '../app/deployment.ts';
import { hasCode } from '../app/errors.ts';
import { choseToWatch, linkInviteCode, signInHref, watchHref } from '../app/router.ts';
import { isOutsider, mayTakeVacancy } from '../app/seating.ts';
import { session, wasSignedOut } from '../app/session.ts';
import { openQuickMatchDialog } from '../lobby/quick-match.tsx';
import { playBots, playBotsLabel } from '../lobby/quick-start.tsx';
import { isSearch } from '../lobby/searches.tsx';
import { Button } from '../ui/button.tsx';
import { dismissDialog } from '../ui/dialog.tsx';
import { ErrorPage } from '../ui/parts.tsx';
import { Rulings } from './rulings.tsx';

/** These pages can replace a lobby while a dialog is asking for a name or an entry, which is then of no use. */
function useNoDialog(): void {
  useLayoutEffect(dismissDialog, []);
}

export function MatchUnavailable({ text, error }: { text: string; error: unknown }): VNode {
  useNoDialog();
  const player = session.value?.player;
  const deadInvitation = linkInviteCode.value && 'This invitation no longer works';
  if (hasCode(error, 'kicked')) return <ErrorPage title="You were removed">{text}</ErrorPage>;
  if (hasCode(error, 'match-not-found')) {
    return (
      <ErrorPage title={deadInvitation || 'No such match'}>
        The match is no longer kept, or part of the link was cut off.
      </ErrorPage>
    );
  }
  if (!hasCode(error, 'invite-required', 'unauthenticated')) {
    return (
      <ErrorPage
        title="This match cannot be shown"
        action={<Button onPress={() => location.reload()}>Try again</Button>}
      >
        {text}
      </ErrorPage>
    );
  }
  const action = (
    <a class={player ? 'button' : 'button primary'} href={signInHref()}>
      {player ? 'Sign in to another account' : 'Sign in'}
    </a>
  );
  if (!player && wasSignedOut.value) {
    return (
      <ErrorPage title="You are signed out" action={action}>
        Sign in again to go on with this match.
      </ErrorPage>
    );
  }
  return (
    <ErrorPage title={deadInvitation || 'This match is private'} action={action}>
      {player ? 'This account has no seat in it. Ask' : 'If you play in this match, sign in. If not, ask'} one of its
      players for the newest invitation link.
    </ErrorPage>
  );
}

const CANCEL_REASONS: Record<NonNullable<Match['cancelReason']>, string> = {
  unattended: 'It ran for too long with no move by a person.',
  unfilled: 'It started with empty seats, and not all of them were taken.',
  ruling: 'The game master ended it.',
};

export function MatchCancelled({ match }: { match: Match }): VNode {
  useNoDialog();
  const game = listedGame(match.game);
  const hasStarted = match.turn > 0;
  if (!game || !isSearch(match)) {
    const cause = match.cancelReason ? `${CANCEL_REASONS[match.cancelReason]} ` : '';
    return (
      <>
        <ErrorPage title="This match was cancelled" action={<OtherMatches match={match} />}>
          {hasStarted ? `${cause}Nobody won or lost.` : 'It was called off before the start, or did not fill in time.'}
        </ErrorPage>
        {match.rulingCount > 0 && (
          <div class="narrow">
            <Rulings match={match} />
          </div>
        )}
      </>
    );
  }
  return (
    <ErrorPage
      title="No match was found"
      action={
        <>
          <Button class="primary" onPress={() => openQuickMatchDialog(game, { isSlow: match.slow })}>
            Search again
          </Button>
          <Button onPress={() => playBots(game)}>{playBotsLabel(game)}</Button>
        </>
      }
    >
      Too few players came in time.
    </ErrorPage>
  );
}

/**
 * Whether the visitor came for a seat, by an invitation or by the lobby, and the match has started with none for them.
 * One who has been shown the match, with a seat on offer, goes on watching when that has gone.
 */
export function useIsTooLate(match: Match | undefined): boolean {
  const sawLobby = useRef(false);
  sawLobby.current ||= match?.status === 'waiting';
  const sawVacancy = useRef(false);
  sawVacancy.current ||= match !== undefined && mayTakeVacancy(match);
  const cameToJoin = sawLobby.current || linkInviteCode.value !== undefined;
  const isWatching = choseToWatch.value || sawVacancy.current;
  return cameToJoin && !isWatching && match !== undefined && match.status !== 'waiting' && isOutsider(match);
}

export function TooLateToJoin({ match }: { match: Match }): VNode {
  useNoDialog();
  const isOver = match.status === 'finished';
  const action = (
    <>
      <OtherMatches match={match} />
      <a class="button" href={watchHref(match.id)}>
        {isOver ? 'See how it ended' : 'Watch this match'}
      </a>
    </>
  );
  return (
    <ErrorPage title={isOver ? 'This match has finished' : 'This match is full'} action={action}>
      This game of {gameName(match.game)} {isOver ? 'is over.' : 'has started, and no seat is on offer.'}
      {!session.value && (
        <>
          {' '}
          If one of its seats is yours, <a href={signInHref()}>sign in</a>.
        </>
      )}
    </ErrorPage>
  );
}

/** The ways to start another match of the same game. */
function OtherMatches({ match }: { match: Match }): VNode | undefined {
  const game = listedGame(match.game);
  if (!game) return undefined;
  const hasRivals = game.seats.max > 1;
  return (
    <div class="button-grid">
      <Button class="primary" onPress={() => (hasRivals ? openQuickMatchDialog(game) : playBots(game))}>
        {hasRivals ? 'Find another match' : playBotsLabel(game)}
      </Button>
      {hasRivals && (
        <>
          <Button onPress={() => playBots(game)}>{playBotsLabel(game)}</Button>
          <a class="button" href={`#/games/${game.id}`}>
            Invite friends
          </a>
        </>
      )}
    </div>
  );
}
