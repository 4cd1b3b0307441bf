import { test } from 'vitest';
import { Correspondence } from './correspondence.ts';
import { diceOf, playByMail, playCampaign, playMatch, playWithEmptySeats, SLOW, timeBank } from './sequences.ts';

// No sequence of events gives a seat more time than the settings allow, or takes time that it was shown. Each seed
// plays random events through the HTTP app, and after each one compares every clock with a simple model.

const SEEDS = Number(process.env.TURNSEAL_TEST_SEEDS ?? 10);
const seedsUpTo = (count) => [...Array(Math.ceil(count)).keys()];

test.each(seedsUpTo(SEEDS))('the clocks of seed %i are fair', playMatch);

test.each(seedsUpTo(SEEDS))('the clocks of the campaign of seed %i are fair', playCampaign);

test.each(seedsUpTo(SEEDS / 5))('the clocks of seed %i are fair to moves by mail', playByMail);

test.each(seedsUpTo(SEEDS / 5))('nothing in seed %i moves the end of the wait for empty seats', playWithEmptySeats);

test('an outage between the arrival of a reply and its handling gives no time back to the bank', async () => {
  const story = await Correspondence.start(diceOf(0), { ...SLOW, timeBank });
  const [seat] = story.model.seats;
  for (const [event, ...given] of [['waitIntoOvertime'], ['mail'], ['outage', 4], ['handle']]) {
    await story[event](seat, ...given);
    await story.check(event);
  }
});
