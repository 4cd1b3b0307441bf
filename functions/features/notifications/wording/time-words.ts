import { DAYS, type Schedule } from '../../../match/record/schedule.ts';
import { DAY } from '../../../platform/clock.ts';
import { OUR_LOCALE, type Translator } from './translator.ts';

const UNITS = [
  ['length.days', 86_400],
  ['length.hours', 3600],
  ['length.minutes', 60],
] as const;

const A_MONDAY = Date.UTC(2024, 0, 1);

function formatted(time: number, options: Intl.DateTimeFormatOptions, locale = OUR_LOCALE): string {
  return new Intl.DateTimeFormat([locale, OUR_LOCALE], { timeZone: 'UTC', ...options }).format(time);
}

/** Always a whole date, never "tomorrow" or "in an hour": mail is read at any time. */
export function localTime(time: number, { timeZone = 'UTC', locale }: { timeZone?: string; locale?: string }): string {
  const part = (options: Intl.DateTimeFormatOptions): string => formatted(time, { timeZone, ...options }, locale);
  // Releases of Intl differ over a comma after a British weekday, so the default form is put together here.
  const date = locale
    ? part({ dateStyle: 'full', timeStyle: 'short' })
    : `${part({ weekday: 'long' })} ${part({ dateStyle: 'long', timeStyle: 'short' })}`;
  return `${date} (${timeZone})`;
}

/** Uses the largest unit that divides the length exactly. */
export function lengthInWords(seconds: number, { say }: Translator): string {
  const [unit, size] = UNITS.find(([, length]) => seconds % length === 0) ?? ['length.seconds', 1];
  return say(unit, { count: seconds / size });
}

export function scheduleInWords({ times: stored, days, timeZone }: Schedule, { say, locale }: Translator): string {
  const times = stored
    .map((time) => formatted(Date.parse(`1970-01-01T${time}Z`), { timeStyle: 'short' }, locale))
    .reduce((first, second) => say('text.series', { first, second }));
  if (!days) return say('invitation.schedule', { times, timeZone });
  const names = DAYS.flatMap((day, index) =>
    days.includes(day) ? formatted(A_MONDAY + index * DAY, { weekday: 'long' }, locale) : [],
  );
  return say('invitation.scheduleOnDays', { days: names, times, timeZone });
}
