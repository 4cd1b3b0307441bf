import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextScheduled } from '../../../../functions/match/record/schedule.ts';
import { DAY, HOUR, MINUTE } from '../../../../functions/platform/clock.ts';
import { withWords } from '../../../support/games.ts';
import { createWorld, ok } from '../../../support/world.ts';

const local = (timeZone, moment) => new Date(moment).toLocaleString('sv-SE', { timeZone }).slice(0, 16);

test.each([
  ['01:30', '2027-03-12', ['03-13 01:30', '03-14 01:30', '03-15 01:30']],
  ['02:30', '2027-03-12', ['03-13 02:30', '03-14 03:30', '03-15 02:30']],
  ['01:30', '2027-11-05', ['11-06 01:30', '11-07 01:30', '11-08 01:30']],
  ['02:30', '2027-11-05', ['11-06 02:30', '11-07 02:30', '11-08 02:30']],
])('a daily deadline at %s New York time falls once on each local day after %s', async (time, day, expected) => {
  const world = await createWorld({ ...withWords(), start: `${day}T12:00:00Z` });
  const schedule = { timeZone: 'America/New_York', times: [time] };
  const { path } = await world.match({ game: 'words', schedule, missedTurnLimit: null });
  await world.pass(3 * DAY);

  const { items } = ok(await world.anyone.get(`${path}/turns`));
  expect(items.slice(1).map(({ resolvedAt }) => local(schedule.timeZone, resolvedAt).slice(5))).toEqual(expected);
  expect(ok(await world.anyone.get(path))).toMatchObject({ schedule, turnSeconds: null });
});

test.each([
  ['2027-01-04T09:00:01Z', '2027-01-04T21:00'],
  ['2027-01-04T15:00:00Z', '2027-01-04T21:00'],
  ['2027-01-04T15:00:01Z', '2027-01-05T09:00'],
  ['2027-01-04T20:59:00Z', '2027-01-05T09:00'],
])('with deadlines at 09:00 and 21:00, a turn that opens at %s ends at %s', (opensAt, deadline) => {
  expect(nextScheduled({ timeZone: 'UTC', times: ['21:00', '09:00'] }, Date.parse(opensAt))).toBe(
    Date.parse(`${deadline}Z`),
  );
});

test('a scheduled turn lasts from 10 minutes to 37 hours, and ends at a listed local time unless the clocks change', () => {
  const zones = [
    'America/New_York',
    'Europe/London',
    'Asia/Kathmandu',
    'Australia/Lord_Howe',
    'Pacific/Kiritimati',
    'Pacific/Pago_Pago',
  ];
  const time = fc
    .integer({ min: 0, max: 1439 })
    .map((minutes) => new Date(minutes * MINUTE).toISOString().slice(11, 16));
  const moment = fc.integer({ min: 0, max: 365 * 1440 }).map((minutes) => Date.parse('2027-01-01') + minutes * MINUTE);
  const property = fc.property(
    fc.constantFrom(...zones),
    fc.uniqueArray(time, { minLength: 1, maxLength: 4 }),
    moment,
    (timeZone, times, opensAt) => {
      const deadline = nextScheduled({ timeZone, times }, opensAt);
      expect(deadline - opensAt).toBeGreaterThanOrEqual(10 * MINUTE);
      expect(deadline - opensAt).toBeLessThanOrEqual(37.5 * HOUR);
      const timeAt = (at) => local(timeZone, at).slice(11);
      if (timeAt(deadline) === timeAt(deadline - DAY)) expect(times).toContain(timeAt(deadline));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});
