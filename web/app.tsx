import type { VNode } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { MailLink } from './account/mail-link.tsx';
import { NameNotice } from './account/name.tsx';
import { isOwnMatchLink } from './account/own-match-link.ts';
import { ProviderCallback } from './account/provider-callback.tsx';
import { AccountScreen } from './account/screen.tsx';
import { SignInScreen } from './account/sign-in.tsx';
import { SLOW_REFRESH_SECONDS } from './app/live-updates.ts';
import { useLoad } from './app/loaders.ts';
import { route } from './app/router.ts';
import { departures, myPlayerId, readAccount } from './app/session.ts';
import { isShortVisit } from './app/short-visit.ts';
import { loadGames } from './boards/index.ts';
import { ChallengeScreen } from './lobby/challenge.tsx';
import { LobbyNotices } from './lobby/joined-lobbies.tsx';
import { NewMatchScreen } from './lobby/new-match.tsx';
import { Refusals } from './match/refusals.tsx';
import { MatchScreen } from './match/screen.tsx';
import { HistoryScreen } from './profile/history.tsx';
import { ProfileScreen } from './profile/screen.tsx';
import { Home } from './screens/home.tsx';
import { Leaderboard } from './screens/leaderboard.tsx';
import { Masthead } from './screens/masthead.tsx';
import { Button } from './ui/button.tsx';
import { Dialog, dismissDialog } from './ui/dialog.tsx';
import { ErrorPage, Pending } from './ui/parts.tsx';

export function App(): VNode {
  const { path } = route.value;
  const startup = useLoad('startup', () => loadGames().then(() => true));
  useAccountUpdates();
  const main = useRef<HTMLElement>(null);

  // On navigation, do what a page load would: scroll to the top, close any dialog and reset the focus.
  useLayoutEffect(() => {
    scrollTo(0, 0);
    return () => {
      dismissDialog();
      main.current?.focus({ preventScroll: true });
    };
  }, [path]);

  return (
    <>
      <Masthead />
      <main ref={main} tabIndex={-1}>
        {startup.data ? <Screen key={path} /> : <Pending {...startup} />}
      </main>
      <Dialog />
      <NameNotice />
      {startup.data && <LobbyNotices />}
      {startup.data && <Refusals />}
    </>
  );
}

/** Keeps the account up to date, from the first moment that the page is not on a short visit. */
function useAccountUpdates(): void {
  const isNeeded = useRef(false);
  isNeeded.current ||= !isShortVisit.value;
  const playerId = isNeeded.current ? myPlayerId.value : undefined;
  useLoad(`account ${playerId}`, async () => playerId && readAccount(), SLOW_REFRESH_SECONDS);
}

/** The screen that the route names, or an error page if that screen throws. */
function Screen(): VNode {
  const [error] = useErrorBoundary();
  useEffect(() => error && console.error(error), [error]);
  if (error)
    return (
      <ErrorPage
        title="Something went wrong"
        action={<Button onPress={() => location.reload()}>Reload the page</Button>}
      >
        Your matches are safe on the server.
      </ErrorPage>
    );
  const { path, query } = route.value;
  const [, section = '', id, page] = path.split('/');
  if (query.has('emailCode') && !isOwnMatchLink())
    return <MailLink key={query.get('emailCode')} path={path} query={query} />;
  if (section === '') return <Home />;
  if (section === 'games' && id) return <NewMatchScreen id={id} />;
  if (section === 'challenge') return <ChallengeScreen id={id} />;
  if (section === 'matches' && id && page === 'replay') return <LazyReplay id={id} />;
  if (section === 'matches' && id) return <MatchScreen key={departures.value} id={id} />;
  if (section === 'replay') return <LazyReplay />;
  if (section === 'leaderboards') return <Leaderboard id={id} />;
  if (section === 'players' && id) return <ProfileScreen address={id} />;
  if (section === 'history') return myPlayerId.value ? <HistoryScreen playerId={myPlayerId.value} /> : <SignInScreen />;
  if (section === 'account') return myPlayerId.value ? <AccountScreen key={myPlayerId.value} /> : <SignInScreen />;
  if (section === 'provider') return <ProviderCallback />;
  if (section === 'sign-in') return <SignInScreen />;
  return <ErrorPage title="No such page">Check the link that brought you here.</ErrorPage>;
}

/** Loaded on demand, because the replay viewer bundles the rules of every game and no other screen needs them. */
function LazyReplay({ id }: { id?: string }): VNode {
  const viewer = useLoad('viewer', () => import('./replay/screen.tsx'));
  // Retry by reloading the page: browsers cache a failed import, and a deploy may have replaced the chunk.
  return viewer.data ? <viewer.data.ReplayScreen id={id} /> : <Pending {...viewer} reload={() => location.reload()} />;
}
