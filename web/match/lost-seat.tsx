import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Match } from 'turnseal/client';
import { forgetEdits, refusedEdits } from '../app/move-edits.ts';
import { holderName } from '../app/player-names.ts';
import { departureOf } from '../app/seating.ts';
import { MatchNotice } from './match-notice.tsx';
import { forgetMatchState } from './saved-state.ts';

/** Tells a former player who has taken their seat, and drops what this browser kept for that seat. */
export function LostSeat({ match }: { match: Match }): VNode | undefined {
  const { to } = departureOf(match) ?? {};
  // Another tab may still be sending an edit, whose refusal then arrives later.
  useEffect(() => {
    if (!to) return;
    forgetEdits(match.id);
    forgetMatchState(match.id);
  }, [to === undefined, refusedEdits.value]);
  if (!to) return undefined;
  const text = `${holderName(to)} took your seat in turn ${to.fromTurn}. You now only watch.`;
  return <MatchNotice urgent match={match} fact="seat lost" text={text} />;
}
