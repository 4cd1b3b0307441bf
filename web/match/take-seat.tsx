import type { VNode } from 'preact';
import type { Match } from 'turnseal/client';
import { withAccount } from '../account/guest.tsx';
import { readIfOpen, requireSeatForNewcomer } from '../account/invitation.tsx';
import { hasCode } from '../app/errors.ts';
import { displayName } from '../app/player-names.ts';
import { linkInviteCode } from '../app/router.ts';
import { isEverySeatHeld, openVacanciesOf } from '../app/seating.ts';
import { client } from '../app/session.ts';
import { describeClock } from '../summary/match-status.ts';
import { openDialog } from '../ui/dialog.tsx';
import { Form, Select } from '../ui/form.tsx';

const SEAT_GONE = 'Too late: someone else took that seat, or its player kept it.';

/** Asks which seat, and then for a name if the visitor has no account. It takes that seat or none. */
export async function takeVacancy(match: Match, onSeated?: () => void): Promise<void> {
  const { id } = match;
  const seat = await askForSeat(match);
  if (seat === undefined) return;

  const requireVacancy = async (): Promise<void> => {
    const latest = await readIfOpen(id);
    if (!latest?.players.some((player) => player.seat === seat && player.vacant))
      throw new Error(`${SEAT_GONE} No account was made.`);
    if (latest.players[seat]?.playerId === null) requireSeatForNewcomer(latest);
  };
  async function join(): Promise<void> {
    const body = { seat, inviteCode: linkInviteCode.value };
    await client.post('/v1/matches/{id}/join', { params: { path: { id } }, body }).catch((error: unknown) => {
      throw hasCode(error, 'match-full') && !isEverySeatHeld(match) ? new Error(SEAT_GONE) : error;
    });
    onSeated?.();
  }
  await withAccount(join, requireVacancy);
}

async function askForSeat(match: Match): Promise<number | undefined> {
  let chosen: number | undefined;
  await openDialog('Take a seat', (done) => (
    <Form
      class="stack"
      action="Take this seat"
      onSubmit={async (field) => {
        chosen = Number(field('seat'));
        done();
      }}
    >
      <SeatChoice match={match} />
    </Form>
  ));
  return chosen;
}

function SeatChoice({ match }: { match: Match }): VNode {
  const { players, turn, rated, expiresAt } = match;
  const vacancies = openVacanciesOf(match);
  const isEmpty = ({ playerId }: Match['players'][number]): boolean => expiresAt !== null && playerId === null;
  // An empty seat comes first, since it holds up the match.
  const choices = vacancies
    .toSorted((a, b) => Number(isEmpty(b)) - Number(isEmpty(a)))
    .map(({ seat, name }) => [seat, name ? `In place of ${displayName(players, seat)}` : `Seat ${seat + 1}`] as const);
  const [first] = choices;
  return (
    <>
      {choices.length > 1 ? (
        <Select label="Which seat" name="seat" choices={choices} />
      ) : (
        <p>
          <b>{first?.[1]}</b>
          <input type="hidden" name="seat" value={first?.[0]} />
        </p>
      )}
      <p>
        You play from turn {turn}, with all that the seat has and knows. Clock: {describeClock(match)}.
      </p>
      <p class="muted">
        You can never take another seat in this match.
        {rated &&
          (vacancies.some(isEmpty) ? ' It is rated.' : ' It is rated: as a substitute you can gain, but not lose.')}
      </p>
    </>
  );
}
