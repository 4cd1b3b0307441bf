import { setImmediate } from 'node:timers/promises';
import { takesEntrants } from '../../../core/engine/game.ts';
import type { Replay, ResolvedTurn } from '../../../core/engine/record.ts';
import { replayFormatOf } from '../../../core/engine/replay.ts';
import { LongJson } from '../../http/endpoint.ts';
import { PAGE_CHARACTERS } from '../../http/paging.ts';
import type { Services } from '../../platform/services.ts';
import type { Snapshot } from '../ballot/snapshot.ts';
import { asStarted } from '../record/current.ts';
import { entrantsOf } from '../record/entrants.ts';
import type { Match } from '../record/match.ts';
import { matchNotFinished } from '../record/problems.ts';
import { rulesOf } from '../record/rules.ts';
import { turnsOf } from '../record/turns.ts';
import { presentTurn } from './present.ts';
import { occupantsOf } from './seats.ts';

type ReplayPage = Replay & { nextTurn?: number | null };

/** With `fromTurn`, one page of the replay. Otherwise the whole replay, which is streamed if longer than a page. */
export async function presentReplay(
  services: Services,
  snapshot: Snapshot,
  fromTurn?: number,
): Promise<ReplayPage | LongJson> {
  const { match, last } = snapshot;
  if (!last?.result) throw matchNotFinished();
  const started = asStarted(match);
  const heading: Omit<Replay, 'turns'> = {
    format: 'turnseal-replay',
    formatVersion: last.replayFormat ?? replayFormatOf(last.result),
    matchId: match.id,
    game: match.game,
    rulesVersion: started.rulesVersion,
    options: JSON.parse(started.options),
    seats: match.seats,
    players: await occupantsOf(services, snapshot, undefined),
    entrants: takesEntrants(rulesOf(services, started)) ? entrantsOf(match) : undefined,
    seedCommitment: match.seedCommitment,
    seed: match.seed,
    result: last.result,
  };
  const turnsFrom = (first: number): AsyncGenerator<ResolvedTurn> => revealedTurns(services, match, first, last.turn);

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

/** The turns with every move, event and amendment revealed. */
async function* revealedTurns(
  services: Services,
  match: Match,
  first: number,
  last: number,
): AsyncGenerator<ResolvedTurn> {
  for await (const turn of turnsOf(services, match.id, { first, last })) {
    const { moves, events, amendments } = turn;
    yield { ...presentTurn(services, match, turn, null), moves, events, amendments };
    // Yield to the event loop. A local store answers at once, so this loop would otherwise block other requests.
    await setImmediate();
    await services.tab.requireAllowance();
  }
}

async function* piecesOf(heading: Omit<Replay, 'turns'>, turns: AsyncIterable<ResolvedTurn>): AsyncGenerator<string> {
  yield `${JSON.stringify(heading).slice(0, -1)},"turns":[`;
  for await (const turn of turns) yield `${turn.turn > 0 ? ',' : ''}${JSON.stringify(turn)}`;
  yield ']}';
}
