import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { Match } from 'turnseal/client';
import { isConnectionLost } from '../app/connection.ts';
import { isMaster, vacanciesOf } from '../app/seating.ts';
import { client } from '../app/session.ts';
import { endShortVisit, followedMatchId } from '../app/short-visit.ts';
import { isAwaited } from '../summary/match-status.ts';

/** With less time than this to the deadline, players may be at their screens together. */
const LONG_TURN_MS = 3_600_000;

/**
 * How long a short visit lasts. A turn that waits for the player does not go on without them, so they can miss little.
 * A player who stays with no move to make is waiting for news.
 */
const SHORT_VISIT_MS = { toMove: 120_000, toWait: 20_000 };

/** A phone suspends a hidden tab within this time, so a player who only switches to another app opens no socket. */
const HIDDEN_MS = 600_000;

/** Whether the open turn of a match has so long to run that a few minutes matter to nobody. */
export function hasTimeToSpare(match: Match): boolean {
  const { status, slow, deadline, you } = match;
  const times = [deadline, you?.deadline].flatMap((time) => (time ? Date.parse(time) : []));
  return status === 'active' && slow && Math.min(...times) - client.now() > LONG_TURN_MS;
}

/** A game master comes to run the match, and a seat on offer may be taken, or a vote decided, at any moment. */
function isRoutine(match: Match): boolean {
  return hasTimeToSpare(match) && !isMaster(match) && vacanciesOf(match).length === 0 && match.votes.length === 0;
}

/** Ends the short visit at once unless it is a routine one, and otherwise when the player stays or comes back. */
export function useVisitLength(match: Match | undefined): void {
  const isUrgent = match !== undefined && !isRoutine(match);
  const hasMove = !match || isAwaited(match);
  // News may have been missed while the connection was lost.
  useLayoutEffect(
    () => void ((isUrgent || isConnectionLost.value) && endShortVisit()),
    [isUrgent, isConnectionLost.value],
  );
  useEffect(() => {
    let timer = setTimeout(onTimeUp, hasMove ? SHORT_VISIT_MS.toMove : SHORT_VISIT_MS.toWait);
    function onTimeUp(): void {
      if (document.hidden) timer = setTimeout(endShortVisit, HIDDEN_MS);
      else endShortVisit();
    }
    return () => clearTimeout(timer);
  }, [hasMove]);
  useLayoutEffect(() => {
    const onReturn = (): unknown => document.hidden || endShortVisit();
    document.addEventListener('visibilitychange', onReturn);
    return () => {
      document.removeEventListener('visibilitychange', onReturn);
      followedMatchId.value = undefined;
    };
  }, []);
}
