import { tzOffset } from '@date-fns/tz/tzOffset';
import { z } from 'zod';
import { DAY, MINUTE } from '../../platform/clock.ts';

/** Other three-letter names are ambiguous, or mean a fixed offset where people expect daylight saving time. */
const PLAIN_ABBREVIATIONS = ['UTC', 'UCT', 'GMT', 'WET', 'CET', 'MET', 'EET', 'PRC', 'ROC', 'ROK'];

export const timeZoneSchema = z
  .string()
  .max(64)
  .overwrite((typed) => typed.trim().replaceAll(' ', '_'))
  .refine((zone) => !/^[a-z]{3}$/i.test(zone) || PLAIN_ABBREVIATIONS.includes(zone.toUpperCase()), {
    error: 'Expected a place, such as Europe/London: an abbreviation can stand for several time zones',
    abort: true,
  })
  .refine(isTimeZone, 'Expected an IANA time zone, such as Europe/Paris');

/** `9:00`, `09:00:00` and `9:00 am` are all 09:00. */
function plainTime(typed: string): string {
  const [, hours, minutes, half] = /^(\d\d?)[:.](\d\d)(?::00)?\s*([ap]m)?$/i.exec(typed.trim()) ?? [];
  if (hours === undefined || (half && Number(hours) > 12)) return typed;
  const hour = half ? (Number(hours) % 12) + (/^p/i.test(half) ? 12 : 0) : Number(hours);
  return `${String(hour).padStart(2, '0')}:${minutes}`;
}

export const DAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'] as const;
const DAY_NAMES = ['mondays', 'tuesdays', 'wednesdays', 'thursdays', 'fridays', 'saturdays', 'sundays'];

/** `Tuesday`, `TUE` and `tues.` are all tue. */
function plainDay(typed: unknown): unknown {
  if (typeof typed !== 'string') return typed;
  const word = typed
    .trim()
    .toLowerCase()
    .replace(/\.$/, '')
    .replace(/^weds$/, 'wed');
  return (word.length >= 2 && DAYS[DAY_NAMES.findIndex((name) => name.startsWith(word))]) || typed;
}

function hasNoRepeats(list: unknown[]): boolean {
  return new Set(list).size === list.length;
}

export const scheduleSchema = z
  .strictObject({
    timeZone: timeZoneSchema,
    times: z
      .array(
        z
          .string()
          .overwrite(plainTime)
          .refine((time) => /^([01]\d|2[0-3]):[0-5]\d$/.test(time), 'Expected a time from 00:00 to 23:59')
          .describe('Such as 21:00'),
      )
      .min(1)
      .max(24)
      .refine(hasNoRepeats, 'Expected each time once'),
    days: z
      .array(z.preprocess(plainDay, z.enum(DAYS, 'Expected a day of the week, such as mon or Monday')))
      .min(1, 'Expected at least one day. For every day, leave this out')
      .refine(hasNoRepeats, 'Expected each day once')
      .optional()
      .describe('The local days of the week that have deadlines. By default, all'),
  })
  .meta({ id: 'Schedule', description: 'Deadlines at local times of day, in place of turnSeconds' });
export type Schedule = z.infer<typeof scheduleSchema>;

/** The mean gap between scheduled times. */
export function meanGap({ times, days }: Schedule): number {
  return (DAYS.length * DAY) / (days ?? DAYS).length / times.length;
}

const SHORTEST_SCHEDULED_TURN = 10 * MINUTE;

/** The first scheduled time that gives the turn at least half of the gap since the previous scheduled time. */
export function nextScheduled(schedule: Schedule, opensAt: number): number {
  const moments = momentsAround(schedule, opensAt);
  const fair = moments.find((moment, index) => {
    const gap = moment - (moments[index - 1] ?? moment);
    return gap > 0 && moment - opensAt >= Math.max(gap / 2, SHORTEST_SCHEDULED_TURN);
  });
  return fair ?? opensAt + DAY;
}

export function scheduledFrom(schedule: Schedule, earliest: number): number {
  return momentsAround(schedule, earliest).find((moment) => moment >= earliest) ?? earliest;
}

/** The scheduled times of the last listed day before `moment`'s, of that day itself and of the next three, in order. */
function momentsAround(schedule: Schedule, moment: number): number[] {
  const { timeZone, times } = schedule;
  const today = Math.floor((moment + offsetAt(timeZone, moment)) / DAY);
  const listed = (first: number, count: number): number[] =>
    Array.from({ length: count }, (_, index) => first + index).filter((day) => isListed(schedule, day));
  return [...listed(today - 7, 7).slice(-1), ...listed(today, 1), ...listed(today + 1, 21).slice(0, 3)]
    .flatMap((day) => times.map((time) => momentOf(timeZone, day * DAY + Date.parse(`1970-01-01T${time}Z`))))
    .sort((a, b) => a - b);
}

/** `day` counts from 1 January 1970, which was a Thursday. */
function isListed({ days }: Schedule, day: number): boolean {
  return days?.some((name) => DAYS.indexOf(name) === (day + DAYS.indexOf('thu')) % DAYS.length) ?? true;
}

/** When clocks change, a repeated local time means its first occurrence. A skipped 02:30 becomes, say, 03:30. */
function momentOf(timeZone: string, local: number): number {
  const byOldOffset = local - offsetAt(timeZone, local - DAY);
  const byNewOffset = local - offsetAt(timeZone, local + DAY);
  return [byOldOffset, byNewOffset].find((moment) => moment + offsetAt(timeZone, moment) === local) ?? byOldOffset;
}

function offsetAt(timeZone: string, moment: number): number {
  return tzOffset(timeZone, new Date(moment)) * MINUTE;
}

function isTimeZone(timeZone: string): boolean {
  try {
    return /^[A-Za-z]/.test(new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone);
  } catch {
    return false;
  }
}
