import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Match, Turn } from 'turnseal/client';
import { shorten } from '../app/format.ts';
import { useLoad } from '../app/loaders.ts';
import { forgetRefusal, type RefusedEdit, refusedEdits } from '../app/move-edits.ts';
import { displayName } from '../app/player-names.ts';
import { matchHref, route } from '../app/router.ts';
import { client } from '../app/session.ts';
import { useWatchedMatch } from '../app/watched-match.ts';
import { boardOf } from '../boards/index.ts';
import { versionDuring } from '../boards/kit/versions.ts';
import { matchLabel } from '../summary/match-status.ts';
import { Notice } from '../ui/notice.tsx';

/** In characters. The words for a move of hundreds of orders would push the reason out of sight. */
const MAX_MOVE_LENGTH = 160;

/** A notice for each edit that the server refused. On a match's screens, only that match's shows, with `Refusal`. */
export function Refusals(): VNode[] {
  const edits = route.value.path.startsWith('/matches/') ? [] : refusedEdits.value;
  return edits.map(({ matchId }) => <WatchedRefusal key={matchId} id={matchId} />);
}

function WatchedRefusal({ id }: { id: string }): VNode | undefined {
  const match = useWatchedMatch(id, () => forgetRefusal(id));
  return match && <Refusal match={match} isLinked />;
}

export function Refusal({ match, isLinked }: { match: Match; isLinked?: boolean }): VNode | undefined {
  const { id, turn, you, lastTurn } = match;
  const edit = refusedEdits.value.find(({ matchId }) => matchId === id);
  const isResolved = edit !== undefined && edit.turn <= (lastTurn?.turn ?? 0);
  const outcome = useLoad(`${isResolved} ${edit?.revision}`, async () => isResolved && describeOutcome(match, edit));
  // A stale edit was refused because of a higher revision, so that revision is no sign of a correction.
  const isCorrected = edit?.turn === turn && edit.code !== 'stale-revision' && (you?.revision ?? 0) > edit.revision;
  useEffect(() => void (isCorrected && forgetRefusal(id)), [isCorrected]);

  if (!edit || isCorrected) return undefined;
  const text = outcome.data || `Your ${kindOf(edit)} in turn ${edit.turn} was refused.`;
  return (
    <Notice urgent about={matchLabel(match)} text={`${text} ${edit.reason}`} onClose={() => forgetRefusal(id)}>
      {isLinked && (
        <a class="button" href={matchHref(id)}>
          Open
        </a>
      )}
    </Notice>
  );
}

function kindOf({ move }: RefusedEdit): string {
  return move === null ? 'withdrawal' : 'move';
}

/** Says what was played in the edit's place. */
async function describeOutcome(match: Match, edit: RefusedEdit): Promise<string> {
  const { id, players, you } = match;
  const read = (n: number): Promise<Turn> => client.get('/v1/matches/{id}/turns/{n}', { params: { path: { id, n } } });
  const [before, turn] = await Promise.all([read(edit.turn - 1), read(edit.turn)]);
  const played = turn.moves.find(({ seat }) => seat === you?.seat);
  const kind = played?.source === 'player' && edit.move !== null ? 'change' : kindOf(edit);
  const opening = `Your ${kind} in turn ${edit.turn} did not count`;
  if (!played) return `${opening}, and no move of yours was played.`;
  const context = { view: before.state, name: (seat: number) => displayName(players, seat), seat: played.seat };
  const move = boardOf(versionDuring(match, turn)).describeMove(played.move, context);
  return `${opening}: “${shorten(move, MAX_MOVE_LENGTH)}” was played${played.source === 'player' ? '' : ' for you'}.`;
}
