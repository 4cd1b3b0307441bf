import type { Schemas } from 'turnseal/client';
import { formatDuration, pluralize } from '../../app/format.ts';
import { toast } from '../../app/toast.ts';
import { openDialog } from '../../ui/dialog.tsx';
import { Select } from '../../ui/form.tsx';
import { matchHref } from '../common/links.ts';
import { withId } from '../common/records.ts';
import { client } from '../common/session.ts';
import { Written } from '../common/text.tsx';
import { announce, askToChange } from './ask-why.tsx';

const HOUR = 3600;
const EXTENSIONS = [300, 900, HOUR, 2 * HOUR, 6 * HOUR, 12 * HOUR, 24 * HOUR, 72 * HOUR, 168 * HOUR].map(
  (seconds) => [seconds, formatDuration(seconds)] as const,
);

/** With no id, it retries every stalled match. */
export function retry(id?: string): void {
  askToChange({
    title: id ? 'Retry this match?' : 'Retry every stalled match?',
    consequence: <p>The stuck turn is resolved now, with the rules that this console has loaded.</p>,
    action: 'Retry',
    perform: (why) => client.post('/v1/service/retries', { body: { why, matchIds: id ? [id] : undefined } }),
    onDone: ({ resumed, failures }) =>
      showOutcome(`Resumed ${pluralize(resumed.length, 'match', 'matches')}.`, failures),
  });
}

/** With no id, it extends every open turn. */
export function extend(id?: string): void {
  askToChange({
    title: id ? 'Extend this turn?' : 'Extend all open turns?',
    consequence: (
      <p>
        The time is added to the deadline, or counted from now if that has passed. The players are told. A paused match
        is left alone.
      </p>
    ),
    isFinal: true,
    fields: <Select label="By how long" name="seconds" choices={EXTENSIONS} initial={HOUR} />,
    action: 'Extend',
    perform: (why, field) =>
      client.post('/v1/service/extensions', {
        body: { why, seconds: Number(field('seconds')), matchIds: id ? [id] : undefined },
      }),
    onDone: ({ extended, failures }) => showOutcome(`Extended ${pluralize(extended.length, 'open turn')}.`, failures),
  });
}

export function abort(id: string): void {
  askToChange({
    title: 'Abort this match?',
    consequence: <p>It ends now for all its players, with no result.</p>,
    isFinal: true,
    action: 'Abort the match',
    perform: (why) => client.post('/v1/service/matches/{id}/abort', { ...withId(id), body: { why } }),
    onDone: announce('The match is aborted.'),
  });
}

/** Failures stay in a dialog until they have been read. */
function showOutcome(summary: string, failures: Schemas['Retried']['failures']): void {
  if (failures.length === 0) {
    toast(summary);
    return;
  }
  void openDialog(`It failed for ${pluralize(failures.length, 'match', 'matches')}`, () => (
    <>
      <p>{summary}</p>
      <ul class="rows">
        {failures.map(({ id, error }) => (
          <li key={id}>
            <div class="lines">
              <a href={matchHref(id)}>Match {id}</a>
              <Written text={error} />
            </div>
          </li>
        ))}
      </ul>
    </>
  ));
}
