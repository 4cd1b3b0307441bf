import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Match } from 'turnseal/client';
import { formatDateTime } from '../app/format.ts';
import { useLoad } from '../app/loaders.ts';
import { holderName } from '../app/player-names.ts';
import { arrivalOf, type Handover } from '../app/seating.ts';
import { Rules } from '../lobby/rules.tsx';
import { Clock, clockOf } from '../summary/clock.tsx';
import { describeClock, describeMissing, isAwaited, matchName } from '../summary/match-status.ts';
import { Button } from '../ui/button.tsx';
import { Panel, Pending } from '../ui/parts.tsx';
import { useTapGuard } from '../ui/tap-guard.ts';
import { Rulings } from './rulings.tsx';
import { savedStateOf, saveMatchState } from './saved-state.ts';
import { describeTenure } from './seat-holders.tsx';
import { loadTurns, tell } from './story.ts';
import { TurnLog } from './turn-log.tsx';

const TURNS_PER_PAGE = 10;

/**
 * A substitute's page for catching up, while it takes the place of the board, and the function that opens it. It opens
 * by itself when they arrive.
 */
export function useCatchUp(match: Match): { page?: VNode; open?(): void } {
  const { id, turn, you, result } = match;
  const arrival = arrivalOf(match);
  const isNew = arrival?.to.fromTurn === turn && you?.revision === null;
  const [isOpen, setOpen] = useState(isNew && !savedStateOf(id).isCaughtUp);
  function close(): void {
    saveMatchState(id, { isCaughtUp: true });
    setOpen(false);
  }
  if (!arrival || result) return {};
  return isOpen ? { page: <CatchUp match={match} arrival={arrival} onDone={close} /> } : { open: () => setOpen(true) };
}

function CatchUp({ match, arrival, onDone }: { match: Match; arrival: Handover; onDone(): void }): VNode {
  const { from, to } = arrival;
  return (
    <div class="stack narrow">
      <section ref={useTapGuard()} class="panel" aria-label="Your seat">
        <div class="spread">
          <h1>Catch up</h1>
          <Clock match={match} />
        </div>
        <p>
          You have {holderName(from)}'s seat in {matchName(match)}, since turn {to.fromTurn}. They had it{' '}
          {describeTenure(from)}. You see all that the seat has seen, except their whispers.
        </p>
        <p>
          <b>{describeTimeToMove(match)}</b>
          <br />
          <span class="muted">Clock: {describeClock(match)}.</span>
        </p>
        <Button class="primary" onPress={onDone}>
          Go to the board
        </Button>
      </section>
      <StorySoFar match={match} />
      <Rulings match={match} />
      <Rules of={match} open />
    </div>
  );
}

function describeTimeToMove(match: Match): string {
  const { turn, status, you } = match;
  const missing = describeMissing(match);
  const clock = clockOf(match);
  if (missing) return `${missing}, so the clock has not started.`;
  if (status === 'paused') return 'The match is paused, so your clock is not running.';
  if (you?.ready) return `You have sealed your move for turn ${turn}.`;
  if (!isAwaited(match) || !clock) return `You have no move to make in turn ${turn}.`;
  return `Move by ${formatDateTime(clock.runsOutAt)}.`;
}

/** A few turns at a time, oldest first, so that a match of any length loads as fast. It opens at the latest. */
function StorySoFar({ match }: { match: Match }): VNode {
  const last = match.lastTurn?.turn ?? 0;
  const latestPage = Math.max(0, last - TURNS_PER_PAGE + 1);
  const [from, setFrom] = useState(latestPage);
  const to = Math.min(last, from + TURNS_PER_PAGE - 1);
  // Describing a turn needs the state before it.
  const range = { from: Math.max(0, from - 1), to, inviteCode: undefined };
  const loaded = useLoad(`${from} ${to}`, () => loadTurns(match, range));
  const { turns = [], stories = {} } = loaded.data ?? {};
  const goTo = (first: number) => () => setFrom(Math.max(0, Math.min(first, latestPage)));
  return (
    <Panel title="The story so far">
      {last >= TURNS_PER_PAGE && (
        <div class="pager">
          <Button onPress={from > 0 && goTo(0)}>First</Button>
          <Button onPress={from > 0 && goTo(from - TURNS_PER_PAGE)}>Earlier</Button>
          <Button onPress={to < last && goTo(to + 1)}>Later</Button>
          <Button onPress={to < last && goTo(last)}>Latest</Button>
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling area needs keyboard focus */}
      <div key={from} class="log stack so-far" role="log" aria-label="Turns so far" tabIndex={0}>
        {!loaded.data && <Pending {...loaded} />}
        {turns.map(
          (turn, index) =>
            turn.turn >= from && (
              <div key={turn.turn}>
                <h3>{turn.turn === 0 ? 'The start' : `Turn ${turn.turn}`}</h3>
                <TurnLog {...tell(match, turn, turns[index - 1], stories[turn.turn])} />
              </div>
            ),
        )}
      </div>
    </Panel>
  );
}
