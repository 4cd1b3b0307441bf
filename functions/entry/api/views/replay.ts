import { setImmediate } from 'node:timers/promises';
import { takesEntrants } from '../../../../core/engine/game.ts';
import type { Replay, ResolvedTurn } from '../../../../core/engine/record.ts';
import { replayFormatOf } from '../../../../core/engine/replay.ts';
import type { Snapshot } from '../../../match/ballot/snapshot.ts';
import { entrantsOf } from '../../../match/record/entrants.ts';
import type { Match } from '../../../match/record/match.ts';
import { matchNotFinished } from '../../../match/record/problems.ts';
import { rulesOf } from '../../../match/record/rules.ts';
import { turnsOf } from '../../../match/record/turns.ts';
import { PAGE_CHARACTERS } from '../../../platform/paging.ts';
import type { Services } from '../../../platform/services.ts';
import { LongJson } from '../http/endpoint.ts';
import { occupantsOf, presentTurn } from './present.ts';

type ReplayPage = Replay & { nextTurn?: number | null };

/** With `fromTurn`, a page of it. Otherwise all of it, which is made as it is sent if it is longer than a page. */
export async function presentReplay(
  services: Services,
  snapshot: Snapshot,
  fromTurn?: number,
): Promise<ReplayPage | LongJson> {
  const { match, last } = snapshot;
  if (!last?.result) throw matchNotFinished();
  const heading: Omit<Replay, 'turns'> = {
    format: 'turnseal-replay',
    formatVersion: replayFormatOf(last.result),
    matchId: match.id,
    game: match.game,
    rulesVersion: match.rulesVersion,
    options: JSON.parse(match.options),
    seats: match.seats,
    players: await occupantsOf(services, snapshot, undefined),
    entrants: takesEntrants(rulesOf(services, match)) ? entrantsOf(match) : undefined,
    seedCommitment: match.seedCommitment,
    seed: match.seed,
    result: last.result,
  };
  const turnsFrom = (first: number): AsyncGenerator<ResolvedTurn> => openTurns(services, match, first, last.turn);

  const turns: ResolvedTurn[] = [];
  let size = 0;
  for await (const turn of turnsFrom(fromTurn ?? 0)) {
    size += JSON.stringify(turn).length;
    if (size > PAGE_CHARACTERS && turns.length > 0) {
      return fromTurn === undefined
        ? new LongJson(piecesOf(heading, turnsFrom(0)))
        : { ...heading, turns, nextTurn: turn.turn };
    }
    turns.push(turn);
  }
  return { ...heading, turns, nextTurn: fromTurn === undefined ? undefined : null };
}

/** With no move or event hidden. */
async function* openTurns(services: Services, match: Match, first: number, last: number): AsyncGenerator<ResolvedTurn> {
  for await (const turn of turnsOf(services, match.id, { first, last })) {
    yield { ...presentTurn(services, match, turn, null), moves: turn.moves, events: turn.events };
    // A local store answers at once, so nothing else would let other requests in.
    await setImmediate();
  }
}

async function* piecesOf(heading: Omit<Replay, 'turns'>, turns: AsyncIterable<ResolvedTurn>): AsyncGenerator<string> {
  yield `${JSON.stringify(heading).slice(0, -1)},"turns":[`;
  for await (const turn of turns) yield `${turn.turn > 0 ? ',' : ''}${JSON.stringify(turn)}`;
  yield ']}';
}
