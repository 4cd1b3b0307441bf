import { test } from 'vitest';
import { Correspondence } from './correspondence.ts';
import { diceOf, playByMail, playCampaign, playMatch, playWithEmptySeats, SLOW, timeBank } from './sequences.ts';

// No sequence of events gives a seat more time than the settings allow, or takes time that it was shown. Each seed
// plays random events through the HTTP app, and after each one compares every clock with a simple model.
//
// The events are moves, drafts, pauses, extensions, vacations, outages and bans. The bank that a seat is shown must be
// the one that it has left. A timed ban must end at its time, or when the server is back from an outage. The staff's
// trace must give the model's deadline, and when and why each turn closed.
//
// Campaigns add vacant seats, newcomers, the wait for empty seats, schedules, and a master's pauses and extensions. A
// newcomer must get a full turn and a new bank, at no cost to the others. Nothing may move the end of the wait for
// empty seats. An invitation, a decline and a withdrawal must leave every clock as it was.
//
// Campaigns by mail add replies that are handled some time after they arrive, and schedules with `days`. A bank pays
// until a reply's arrival. If an event such as an extension comes before the reply is handled, the bank may pay until
// that event. A slow turn that ends by its deadline must be held for exactly a minute, at no cost to any seat.
//
// Each sequence ends with resignations. Every player's reliability, and the daily figures, must then have exactly the
// model's turns and misses. An outage, a vacation, an offer of the seat and a resignation never add a miss.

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
