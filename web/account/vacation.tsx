import type { VNode } from 'preact';
import type { Match, Schemas } from 'turnseal/client';
import { formatDateTime, pluralize } from '../app/format.ts';
import { collectPages, useLoad } from '../app/loaders.ts';
import { client } from '../app/session.ts';
import { MatchRow } from '../summary/match-row.tsx';
import { readOwnMatches } from '../summary/own-matches.ts';
import { Button } from '../ui/button.tsx';
import { Form, Input } from '../ui/form.tsx';
import { Panel, Pending } from '../ui/parts.tsx';

const DAY = 86_400;

export function Vacation({ until, secondsLeft, reload }: Schemas['Vacation'] & { reload(): void }): VNode {
  const matches = useLoad('in play', matchesInPlay);
  const withoutVacations = matches.data?.filter(({ vacations }) => !vacations) ?? [];
  const daysLeft = Math.floor(secondsLeft / DAY);
  async function startVacation(days: number): Promise<void> {
    await client.put('/v1/me/vacation', { body: { until: new Date(client.now() + days * DAY * 1000).toISOString() } });
    reload();
  }
  return (
    <Panel title="Vacation">
      <p class="muted">
        Matches that allow vacations wait for you, and then give you a full turn. You have{' '}
        {daysLeft > 0 ? pluralize(daysLeft, 'day') : 'less than a day'} left of 30 in any year.
      </p>
      {until && (
        <div class="notice spread" role="status">
          <p>You are away until {formatDateTime(until)}.</p>
          <Button onPress={() => client.delete('/v1/me/vacation').then(reload)}>I am back</Button>
        </div>
      )}
      {!until && daysLeft > 0 && (
        <Form action="Go on vacation" onSubmit={(field) => startVacation(Number(field('days')))}>
          <Input
            label="Days away, from now"
            name="days"
            type="number"
            required
            min={1}
            max={daysLeft}
            defaultValue={Math.min(7, daysLeft)}
          />
        </Form>
      )}
      {matches.error && <Pending {...matches} />}
      {withoutVacations.length > 0 && (
        <>
          <p class="error">{pluralize(withoutVacations.length, 'match', 'matches')} will not wait for you:</p>
          <ul class="rows">
            {withoutVacations.map((match) => (
              <MatchRow key={match.id} match={match} />
            ))}
          </ul>
        </>
      )}
    </Panel>
  );
}

/** The player's running matches. Matches with a deadline sort first, so paging stops at the first without one. */
async function matchesInPlay(): Promise<Match[]> {
  const { items } = await collectPages(
    (cursor) => readOwnMatches({ order: 'deadline', cursor }),
    (found) => found.at(-1)?.deadline === null,
  );
  return items.filter(
    ({ status, players, you }) =>
      ['active', 'paused'].includes(status) &&
      players.some(({ seat, status }) => seat === you?.seat && status === 'playing'),
  );
}
