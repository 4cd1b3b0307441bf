import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Match, Turn } from 'turnseal/client';
import { gameAt } from '../app/deployment.ts';
import { useLoad } from '../app/loaders.ts';
import { linkInviteCode } from '../app/router.ts';
import { client } from '../app/session.ts';
import { versionsIn } from '../boards/kit/versions.ts';
import { Button } from '../ui/button.tsx';
import { openDialog } from '../ui/dialog.tsx';
import { Pending } from '../ui/parts.tsx';
import './report.css';

type ResolvedTurn = Pick<Turn, 'turn' | 'rulesVersion' | 'upgradedTo'>;

export function hasReport(match: Match, turn: ResolvedTurn): boolean {
  return versionsIn(match, [turn]).some((version) => gameAt(version)?.hasReport);
}

function titleOf(turn: number): string {
  return turn === 0 ? 'Report of the start' : `Report of turn ${turn}`;
}

/** The game's report of a turn, in a box that has the same size whatever it holds. */
export function Report({ match, turn }: { match: Match; turn: number }): VNode {
  const { id, players } = match;
  // The server fills in the names, so the text is out of date when one changes.
  const names = JSON.stringify(players.map(({ name, holders }) => [name, holders?.map((holder) => holder.name)]));
  const params = { path: { id, n: turn }, query: { inviteCode: linkInviteCode.value } };
  const report = useLoad(`${turn} ${names}`, () => client.get('/v1/matches/{id}/turns/{n}/report', { params }));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling area needs keyboard focus
    <section class="report" aria-label={titleOf(turn)} tabIndex={0}>
      {report.data ? <pre>{report.data.text ?? 'This turn has no report.'}</pre> : <Pending {...report} />}
    </section>
  );
}

interface Props {
  match: ReadonlySignal<Match | undefined>;
  turn: ResolvedTurn;
}

/** Opens a turn's report, which is loaded only then. */
export function ReportButton({ match, turn }: Props): VNode | undefined {
  if (!match.value || !hasReport(match.value, turn)) return undefined;
  const title = titleOf(turn.turn);
  const open = (): Promise<boolean> => openDialog(title, () => <LiveReport match={match} turn={turn} />);
  return (
    <Button class="small" label={title} onPress={open}>
      Report
    </Button>
  );
}

function LiveReport({ match, turn }: Props): VNode | undefined {
  return match.value && <Report match={match.value} turn={turn.turn} />;
}
