import { TZDate } from '@date-fns/tz';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextScheduled, scheduledFrom } from '../../../../functions/match/record/schedule.ts';
import { DAY, HOUR, MINUTE } from '../../../../functions/platform/clock.ts';
import { withWords, words } from '../../../support/games.ts';
import { createWorld, ok, outcome } from '../../../support/world.ts';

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

test('a schedule with days gives the deadlines that a calendar would', () => {
  const WEEK = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'];
  /** Walks the local calendar for four weeks each way. */
  function calendar({ timeZone, times, days = WEEK }, around) {
    const moments = [];
    const [year, month, date] = local(timeZone, around).slice(0, 10).split('-').map(Number);
    for (let day = date - 28; day <= date + 28; day++) {
      if (!days.includes(WEEK[new Date(Date.UTC(year, month - 1, day)).getUTCDay()])) continue;
      for (const time of times)
        moments.push(+new TZDate(year, month - 1, day, ...time.split(':').map(Number), timeZone));
    }
    return moments.sort((a, b) => a - b);
  }
  // The hours in which clocks change have tests of their own.
  const times = fc.subarray(['00:00', '00:05', '04:00', '09:00', '12:30', '21:00', '23:55', '23:59'], { minLength: 1 });
  const schedules = fc.record({
    timeZone: fc.constantFrom(
      'America/New_York',
      'Europe/London',
      'Australia/Lord_Howe',
      'Pacific/Kiritimati',
      'Pacific/Pago_Pago',
    ),
    times,
    days: fc.option(fc.shuffledSubarray(WEEK, { minLength: 1 }), { nil: undefined }),
  });
  const moment = fc.integer({ min: 0, max: 365 * 288 }).map((steps) => Date.parse('2027-01-01') + steps * 5 * MINUTE);
  const property = fc.property(schedules, fc.noBias(moment), (schedule, opensAt) => {
    const all = calendar(schedule, opensAt);
    const isFair = (at, index) => index > 0 && at - opensAt >= Math.max(10 * MINUTE, (at - all[index - 1]) / 2);
    expect(nextScheduled(schedule, opensAt)).toBe(all.find(isFair));
    expect(scheduledFrom(schedule, opensAt)).toBe(all.find((at) => at >= opensAt));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

const TWICE_A_WEEK = { timeZone: 'America/New_York', times: ['21:00'], days: ['mon', 'thu'] };

/** A match that starts on Tuesday 2 March 2027, twelve days before the clocks change. */
async function scheduled(settings, game = words) {
  const world = await createWorld({ ...withWords(game), start: '2027-03-02T12:00:00Z' });
  const match = await world.match({ game: 'words', schedule: TWICE_A_WEEK, missedTurnLimit: null, ...settings });
  const deadline = async () => local(TWICE_A_WEEK.timeZone, (await world.anyone.view(match.id)).deadline).slice(5);
  return { world, deadline, ...match };
}

test.each([
  [{}, ['03-04 21:00', '03-08 21:00', '03-11 21:00', '03-15 21:00']],
  [{ times: ['02:30'], days: ['sun'] }, ['03-07 02:30', '03-14 03:30', '03-21 02:30', '03-28 02:30']],
])('turns end only on the listed local days, and a rematch keeps them: %j', async (changes, expected) => {
  const schedule = { ...TWICE_A_WEEK, ...changes };
  const { world, path, players } = await scheduled({ schedule });
  await world.pass(27 * DAY);
  const { items } = ok(await world.anyone.get(`${path}/turns`));
  expect(items.slice(1).map(({ resolvedAt }) => local(schedule.timeZone, resolvedAt).slice(5))).toEqual(expected);
  expect(ok(await players[0].post(`${path}/rematch`))).toMatchObject({ schedule, slow: true });
});

test('a game is told the mean gap between the listed days, and a turn of twice that skips one', async () => {
  const told = new Set();
  const { deadline } = await scheduled({}, { ...words, turnLength: (_, seconds) => told.add(seconds) && 2 * seconds });
  expect([await deadline(), ...told]).toEqual(['03-08 21:00', 3.5 * 86_400]);
});

test('after a pause, a turn ends on a listed day', async () => {
  const { world, path, players, deadline } = await scheduled();
  for (const player of players) ok(await player.put(`${path}/votes/pause`));
  await world.pass(DAY);
  for (const player of players) ok(await player.put(`${path}/votes/resume`));
  expect(await deadline()).toBe('03-08 21:00');
});

test('days are read as people type them', async () => {
  const days = ['Monday', ' TUES ', 'weds', 'Thurs.', 'FRI', 'Saturdays', 'Su'];
  const { id, players } = await scheduled({ schedule: { ...TWICE_A_WEEK, days } });
  expect((await players[0].view(id)).schedule.days).toEqual(['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun']);
});

test.each([
  [[], 'schedule.days', 'at least one day'],
  [['mon', 'Monday'], 'schedule.days', 'each day once'],
  [['mon', 't'], 'schedule.days.1', 'day of the week'],
  [['month'], 'schedule.days.0', 'day of the week'],
  [[1], 'schedule.days.0', 'day of the week'],
])('the days %j are refused', async (days, path, message) => {
  const player = await (await createWorld(withWords())).player();
  const reply = await player.post('/v1/matches', { game: 'words', seats: 2, schedule: { ...TWICE_A_WEEK, days } });
  expect(outcome(reply)).toMatch(/^422/);
  expect(reply.body.errors).toEqual([{ path, message: expect.stringContaining(message) }]);
});
