import type { VNode } from 'preact';
import type { Match, Schemas, Turn } from 'turnseal/client';
import type { Replay } from 'turnseal/core';
import { humanize } from '../app/format.ts';
import { useLoad } from '../app/loaders.ts';
import { displayName, type SeatedPlayer } from '../app/player-names.ts';
import { linkInviteCode } from '../app/router.ts';
import { client } from '../app/session.ts';
import { boardOf } from '../boards/index.ts';
import type { GameVersion } from '../boards/kit/board.ts';
import { versionDuring } from '../boards/kit/versions.ts';

type Result = Schemas['Result'];
type Played = GameVersion & { options: unknown; players: SeatedPlayer[] };

/** Why a match ended as it did. Its replay is loaded only if the explanation needs every turn. */
export function MatchEnding({ match, result }: { match: Match; result: Result }): VNode {
  const { id, lastTurn, state } = match;
  const inviteCode = linkInviteCode.value;
  const replay = useLoad(id, async () =>
    boardOf(match).endingNeedsHistory?.(result) ? client.replay(id, { inviteCode }) : undefined,
  );
  return <>{describeEnding(match, result, lastTurn ? { ...lastTurn, state } : undefined, replay.data?.turns)}</>;
}

export function describeReplayEnding(replay: Replay): string {
  return describeEnding(replay, replay.result, replay.turns.at(-1), replay.turns);
}

function describeEnding(match: Played, result: Result, turn: Turn | undefined, turns: Turn[] | undefined): string {
  const name = (seat: number): string => displayName(match.players, seat);
  const version = versionDuring(match, turn ?? {});
  const history = turns
    ?.filter((other) => versionDuring(match, other).rulesVersion === version.rulesVersion)
    .flatMap(({ events }) => events);
  const context = turn && { view: turn.state, name, turn, options: match.options, history };
  return (context && boardOf(version).describeEnding?.(result, context)) ?? humanize(result.reason);
}
