import type { VNode } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { MailLink } from './account/mail-link.tsx';
import { AccountScreen } from './account/screen.tsx';
import { ProviderReturn, SignInScreen } from './account/sign-in.tsx';
import { DeploymentContext, loadDeployment } from './app/deployment.ts';
import { useLoad } from './app/loading.ts';
import { RARELY_SECONDS } from './app/pushes.ts';
import { type Route, route, signInHref } from './app/router.ts';
import { readAccount, session } from './app/session.ts';
import { loadOwnBoards } from './boards/own/module.ts';
import { NewMatchScreen } from './lobby/new-match.tsx';
import { Waits } from './lobby/waits.tsx';
import { MatchScreen } from './match/screen.tsx';
import { Home } from './screens/home.tsx';
import { Leaderboard } from './screens/leaderboard.tsx';
import { Button } from './ui/button.tsx';
import { Dialog, dismiss } from './ui/dialog.tsx';
import { Notices } from './ui/notice.tsx';
import { DeadEnd, Pending } from './ui/parts.tsx';

export function App(): VNode {
  const here = route.value;
  const player = session.value?.player;
  const deployment = useLoad('deployment', async () => (await Promise.all([loadDeployment(), loadOwnBoards()]))[0]);
  useLoad(`account ${player?.id}`, async () => player && readAccount(), RARELY_SECONDS);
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
          <a href={signInHref()}>Sign in</a>
        )}
      </header>
      <main ref={main} tabIndex={-1}>
        {deployment.data ? <Guarded key={here.path} {...here} /> : <Pending {...deployment} />}
      </main>
      <Dialog />
      <Notices />
      {deployment.data && <Waits />}
    </DeploymentContext>
  );
}

function Guarded(here: Route): VNode {
  const [error] = useErrorBoundary();
  useEffect(() => error && console.error(error), [error]);
  if (error)
    return (
      <DeadEnd title="Something went wrong" way={<Button onPress={() => location.reload()}>Reload the page</Button>}>
        Your matches are safe on the server.
      </DeadEnd>
    );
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
