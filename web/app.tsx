import type { VNode } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { AccountScreen } from './account/screen.tsx';
import { MailLink, ProviderReturn, SignInScreen } from './account/sign-in.tsx';
import { DeploymentContext, loadDeployment } from './app/deployment.ts';
import { useLoad } from './app/loading.ts';
import { type Route, route } from './app/router.ts';
import { session } from './app/session.ts';
import { useStore } from './app/store.ts';
import { loadOwnBoards } from './boards/own/module.ts';
import { NewMatchScreen } from './lobby/new-match.tsx';
import { MatchScreen } from './match/screen.tsx';
import { Home } from './screens/home.tsx';
import { Leaderboard } from './screens/leaderboard.tsx';
import { Dialog, dismiss } from './ui/dialog.tsx';
import { DeadEnd, Pending } from './ui/parts.tsx';
import { Toast } from './ui/toast.tsx';

export function App(): VNode {
  const here = useStore(route);
  const player = useStore(session)?.player;
  const deployment = useLoad('deployment', async () => (await Promise.all([loadDeployment(), loadOwnBoards()]))[0]);
  const main = useRef<HTMLElement>(null);

  // What a browser does by itself when it loads a page.
  useLayoutEffect(() => {
    scrollTo(0, 0);
    return () => {
      dismiss();
      main.current?.focus({ preventScroll: true });
    };
  }, [here.path]);

  return (
    <DeploymentContext value={deployment.data}>
      <header class="masthead">
        <a class="brand" href="#/">
          <img src="/icon.svg" alt="" width="30" height="30" /> Turnseal
        </a>
        <a href="#/leaderboards">Rankings</a>
        {player ? (
          <a href="#/account" aria-label={`${player.name}: your account`}>
            {player.name}
          </a>
        ) : (
          <a href="#/sign-in">Sign in</a>
        )}
      </header>
      <main ref={main} tabIndex={-1}>
        {deployment.data ? <Guarded key={here.path} {...here} /> : <Pending {...deployment} />}
      </main>
      <Dialog />
      <Toast />
    </DeploymentContext>
  );
}

function Guarded(here: Route): VNode {
  const [error] = useErrorBoundary();
  useEffect(() => error && console.error(error), [error]);
  if (error)
    return <DeadEnd title="Something went wrong">Your matches are safe on the server. Reload the page.</DeadEnd>;
  return <Screen {...here} />;
}

function Screen({ path, query }: Route): VNode {
  const [, section = '', id, page] = path.split('/');
  const inviteCode = query.get('inviteCode') ?? undefined;
  if (query.has('emailCode')) return <MailLink key={query.get('emailCode')} path={path} query={query} />;
  if (section === '') return <Home />;
  if (section === 'games' && id) return <NewMatchScreen id={id} />;
  if (section === 'matches' && id && page === 'replay') return <LazyReplay id={id} inviteCode={inviteCode} />;
  if (section === 'matches' && id) return <MatchScreen id={id} inviteCode={inviteCode} />;
  if (section === 'replay') return <LazyReplay />;
  if (section === 'leaderboards') return <Leaderboard id={id} />;
  if (section === 'account') return <AccountScreen />;
  if (section === 'provider') return <ProviderReturn />;
  if (section === 'sign-in') return <SignInScreen />;
  return <DeadEnd title="No such page">Check the link that brought you here.</DeadEnd>;
}

/** The viewer brings the rules of every game with it, which no other screen needs. */
function LazyReplay(source: { id?: string; inviteCode?: string }): VNode {
  const viewer = useLoad('viewer', () => import('./replay/screen.tsx'));
  // A browser remembers a failed import, and a deploy may have replaced the file.
  return viewer.data ? (
    <viewer.data.ReplayScreen {...source} />
  ) : (
    <Pending {...viewer} reload={() => location.reload()} />
  );
}
