import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from 'turnseal/client';
import { humanize, localTimeZone, WEEKDAYS } from '../app/format.ts';
import { Button } from '../ui/button.tsx';
import { Input } from '../ui/form.tsx';

/** The time of a match's deadlines, and the days that have one. */
export function ScheduleFields(): VNode {
  const [days, setDays] = useState<readonly string[]>(WEEKDAYS);
  function toggle(day: string): void {
    const next = WEEKDAYS.filter((other) => days.includes(other) !== (other === day));
    if (next.length > 0) setDays(next);
  }
  return (
    <>
      <Input label={`Deadline (${localTimeZone()})`} name="time" type="time" required defaultValue="21:00" />
      <fieldset class="days">
        <legend>Days with a deadline (at least one)</legend>
        {WEEKDAYS.map((day) => (
          <Button key={day} pressed={days.includes(day)} onPress={() => toggle(day)}>
            {humanize(day)}
          </Button>
        ))}
        <input type="hidden" name="days" value={days.join()} />
      </fieldset>
    </>
  );
}

export function readSchedule(field: (name: string) => string): Schemas['NewMatch']['schedule'] {
  const days = WEEKDAYS.filter((day) => field('days').includes(day));
  return { timeZone: localTimeZone(), times: [field('time')], days: days.length < WEEKDAYS.length ? days : undefined };
}
