import { z } from 'zod';
import type { Game, Scenario, Seat } from '../engine/game.ts';
import { brief } from '../engine/json.ts';
import { eventsSeenBy } from '../engine/secrecy.ts';
import type { PlayedTurn } from '../engine/turn.ts';
import { promptOf, replayTurnOf, seenTurnOf, storyOf } from '../engine/words.ts';
import { nameOf } from './contract.ts';
import { Fault } from './fault.ts';
import { callPure } from './purity.ts';

export function checkEndings({ endings = {} }: Game): void {
  if (!z.record(z.string(), z.string()).safeParse(endings).success)
    throw new Fault('endings must give a sentence for each reason, such as {"last-standing": "…"}');
}

/** `describeTurn` must tell the turn to each viewer, and to the reader of a replay, who sees every move and event. */
export function checkStory(
  { game, seats }: Scenario,
  turn: PlayedTurn,
  previous: PlayedTurn | undefined,
  viewers: readonly (Seat | null)[],
): void {
  if (!game.describeTurn) return;
  const inReplay = replayTurnOf(game, turn, previous);
  for (const seen of [...viewers.map((viewer) => seenTurnOf(game, turn, previous, viewer)), inReplay]) {
    callPure('describeTurn', seen, (it) => storyOf(game, seats, it));
  }
}

export function checkReport({ game }: Scenario, turn: PlayedTurn, readers: readonly (Seat | null)[]): void {
  if (!game.report) return;
  for (const seat of readers) {
    const seen = { view: game.view(turn.state, seat), events: eventsSeenBy(game, turn, seat) };
    const what = `report for ${nameOf(seat)}`;
    const text: unknown = callPure(what, seen, (it) => game.report?.(it.view, it.events, seat, nameOf) ?? null);
    if (typeof text !== 'string') throw new Fault(`${what} must give text, not ${brief(text)}`);
  }
}

export function checkPrompt({ game, seats }: Scenario, state: unknown, seat: Seat, moves: unknown[]): void {
  if (!game.describeTask && !game.describeMove) return;
  callPure('describeTask or describeMove', { state, moves }, (it) => promptOf(game, seats, it.state, seat, it.moves));
}
