import type { VNode } from 'preact';
import type { Match } from 'turnseal/client';
import { formatTimeLeft } from '../app/format.ts';
import { isInvited, mayTakeVacancy } from '../app/seating.ts';
import { boardOf } from '../boards/index.ts';
import type { CaptionedScene } from '../boards/kit/scenes.ts';
import { DeclineButton } from '../invitations/decline.tsx';
import { useIsTimeUp } from '../summary/clock.tsx';
import { Button } from '../ui/button.tsx';
import { secondsUntil } from '../ui/countdown.tsx';
import { confirm } from '../ui/dialog.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import { useTapGuard } from '../ui/tap-guard.ts';
import type { CurrentMove } from './current-move.ts';
import { moveStatusOf } from './move-status.ts';
import { takeVacancy } from './take-seat.tsx';
import './dock.css';

/** In characters. A longer status goes above the buttons on a phone, and may have to scroll. */
const MAX_SHORT_STATUS = 140;

/** The bar under the board while a turn is revealed. */
export function RevealDock({ scene, skip }: { scene: CaptionedScene; skip(): void }): VNode {
  useShortcuts((event) => event.key === 'Escape' && skip());
  return (
    <section ref={useTapGuard()} class="dock spread" aria-label="Your move">
      {/* Skip is at the opposite end from Seal, so a tap just after the reveal ends cannot seal a move. */}
      <Button onPress={skip}>Skip</Button>
      <p class="grow narration">{scene.lines.slice(0, 2).join(' ') || `Turn ${scene.turn} unfolds…`}</p>
    </section>
  );
}

interface Props {
  match: Match;
  myMove: CurrentMove | undefined;
  /** A button to show while there is no move to withdraw. */
  recap: VNode;
}

/** The bar under the board, with the state of the player's move, and the Seal and Withdraw buttons. */
export function Dock({ match, myMove, recap }: Props): VNode {
  const { headline, detail = '', isWarning } = moveStatusOf(match, myMove, useIsTimeUp(match));
  const isLong = headline.length + detail.length > MAX_SHORT_STATUS;
  const isSettled = myMove && !myMove.typed && myMove.inFlight.length === 0;
  return (
    <section
      ref={useTapGuard(match.turn)}
      class="dock move-dock"
      aria-label="Your move"
      data-sealed={isSettled && myMove.confirmed.ready}
      data-warning={isWarning}
      data-long={isLong}
    >
      <p aria-live="polite" tabIndex={isLong ? 0 : undefined} data-detail-first={headline.length > MAX_SHORT_STATUS}>
        <b>{headline}</b> <small>{detail}</small>
      </p>
      <div class="spread">
        {myMove && <MoveButtons match={match} myMove={myMove} recap={recap} />}
        {!myMove && (mayTakeVacancy(match) && isInvited(match) ? <DeclineButton match={match} /> : recap)}
        {mayTakeVacancy(match) && (
          <Button class="primary" onPress={() => takeVacancy(match)}>
            Take a seat
          </Button>
        )}
      </div>
    </section>
  );
}

function MoveButtons({ match, myMove, recap }: Props & { myMove: CurrentMove }): VNode {
  const { latest, typed, inFlight, send, setTyped } = myMove;
  const move = typed ? typed.move : (latest.move ?? boardOf(match).defaultMove);
  const isSealed = latest.ready && !typed;
  const seal = !isSealed && move !== undefined && (() => (typed?.validate() ?? true) && send(move, true));

  useShortcuts((event) => {
    const isOnControl = event.target instanceof Element && event.target.closest('a, button, summary');
    if (seal && event.key === 'Enter' && !event.repeat && !isOnControl) seal();
  });
  async function withdraw(): Promise<void> {
    const cost = describeWithdrawalCost(match);
    if (!cost || (await confirm('Withdraw your move?', cost, 'Withdraw it'))) send(null, false);
  }

  return (
    <>
      {typed || latest.move !== null ? (
        <Button class="quiet small" onPress={typed ? () => setTyped(undefined) : withdraw}>
          {typed ? 'Discard' : 'Withdraw'}
        </Button>
      ) : (
        recap
      )}
      <Button class="primary" onPress={seal}>
        {isSealed ? (inFlight.length > 0 ? 'Sending' : 'Sealed') : 'Seal move'}
      </Button>
    </>
  );
}

/** Sealing stops a seat's clock, and withdrawing undoes that. Undefined if it would cost nothing. */
function describeWithdrawalCost({ players, you }: Match): string | undefined {
  const { runsOutAt, bankSeconds = 0 } = (you?.ready && players[you.seat]?.clock) || {};
  if (!runsOutAt) return undefined;
  const left = secondsUntil(runsOutAt);
  const cost = bankSeconds - left;
  const warnings = [
    ...(cost > 0 ? [`It takes at least ${formatTimeLeft(cost)} from your time bank, as if you had never sealed.`] : []),
    ...(left === 0 ? ['Your time is up, so the turn may close before you move again.'] : []),
  ];
  return warnings.length > 0 ? `${warnings.join(' ')} Changing the move costs nothing.` : undefined;
}
