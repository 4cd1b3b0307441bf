import type { VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { route } from '../app/router.ts';
import { Dialog, dismissDialog } from '../ui/dialog.tsx';
import { AuditScreen } from './audit/screen.tsx';
import { obstacle } from './common/session.ts';
import { TimeChoice } from './common/time.tsx';
import { DeadEnd, ObstaclePage } from './dead-ends.tsx';
import { Masthead, Toolbar } from './masthead.tsx';
import { MatchScreen } from './match/screen.tsx';
import { TraceScreen } from './match/trace.tsx';
import { OverviewScreen } from './overview/screen.tsx';
import { PlayerScreen } from './player/screen.tsx';
import { ReportListScreen } from './reports/list.tsx';
import { ReportScreen } from './reports/screen.tsx';

export function App(): VNode {
  const { path } = route.value;
  const main = useRef<HTMLElement>(null);
  const blockedBy = obstacle.value;

  // A question that was asked on one page must not be answered on another.
  useLayoutEffect(() => {
    dismissDialog();
    scrollTo(0, 0);
    return () => main.current?.focus({ preventScroll: true });
  }, [path, blockedBy]);

  return (
    <>
      <Masthead />
      {!blockedBy && <Toolbar />}
      <main ref={main} tabIndex={-1}>
        {blockedBy ? <ObstaclePage obstacle={blockedBy} /> : <Screen key={path} path={path} />}
      </main>
      {!blockedBy && <TimeChoice />}
      <Dialog />
    </>
  );
}

function Screen({ path }: { path: string }): VNode {
  const [error] = useErrorBoundary((thrown) => console.error(thrown));
  if (error) return <DeadEnd title="This page could not be shown">{String(error)}</DeadEnd>;
  const [, section, id, rest] = /^\/(\w*)(?:\/([\w-][\w.-]*)(.*))?$/.exec(path) ?? [];
  const [, turn, seat] = /^\/turns\/(\d+)\/seats\/(\d+)$/.exec(rest ?? '') ?? [];
  if (section === '') return <OverviewScreen />;
  if (section === 'audit') return <AuditScreen />;
  if (section === 'reports') return id ? <ReportScreen id={id} /> : <ReportListScreen />;
  if (section === 'players' && id) return <PlayerScreen id={id} />;
  if (section === 'matches' && id)
    return turn ? <TraceScreen id={id} turn={Number(turn)} seat={Number(seat)} /> : <MatchScreen id={id} />;
  return <DeadEnd title="No such page">Check the address, or search for a player or a match.</DeadEnd>;
}
