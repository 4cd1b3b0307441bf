import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playBans } from './bans.ts';
import { playChallenges } from './challenges.ts';
import { nameOf, without } from './conditions.ts';
import { raceForHandles } from './handles.ts';
import { playModeration } from './moderation.ts';
import { playSearches } from './searches.ts';
import { simulate, warmUp } from './simulate.ts';
import { byMailOf, campaignOf, figuresOf, latePutsOf, mildFault } from './stories.ts';

// The crash simulation must be able to fail. This takes each condition off the writes, and requires that a recorded
// seed then breaks a promise. It also lists the conditions that the simulation cannot catch.
//
// A new condition goes into `NEEDED`. `npm run test:record-seeds` keeps each seed that still works, and tries up to 300
// for each other condition. If it finds none, either the condition is no longer needed, or its story must provoke the
// race more often.

const lateConfirmations = ({ operation, key }, scheduler) =>
  operation === 'update' && key.sk === 'handle' && scheduler.chance(70) ? 'late' : undefined;

const lateChannels = ({ key }, scheduler) =>
  key?.sk.startsWith('channel') && scheduler.chance(80) ? 'late' : undefined;

const RENAMES = { seats: 3, settings: {}, actions: ['draft', 'rename'], patience: 2, matches: 1, tempo: 400 };
const SLOW_ROSTERS = { ...RENAMES, resolve: 'at-deadline', listens: false, follows: false, deploying: false };
const TALK = { actions: ['move', 'chat'] };
const MAIL = { isMild: true, faultOf: mildFault, tempo: 40, listens: true, deploying: false };
const HANDOVERS = { ...campaignOf(0), seats: 3, tempo: 100, listens: false, deploying: false };
const RATINGS = {
  matches: 3,
  seats: 2,
  settings: {},
  actions: ['move'],
  resolve: 'when-ready',
  tempo: 10,
  faultOf: latePutsOf('rating', 50),
};
const RECORDS = { ...RATINGS, faultOf: latePutsOf('reliability', 50) };
const HANDLES = { play: raceForHandles };
const ONE_HANDLE = { ...HANDLES, people: 2, devices: 3, handles: 1, rounds: 10 };
const SEARCHES = { play: playSearches };
const LONGER_BANS = { play: playBans, sequels: ['longer'] };
const MODERATION = { play: playModeration };
const FIGURES = { ...figuresOf(0), seats: 2, matches: 3, patience: 2 };

/** Without any one of these, some seed must break a promise. The story beside it only finds that seed sooner. */
const NEEDED = {
  'update ballot: turn =': {},
  'update ballot: phase =': {},
  'update ballot: deadline >': {},
  'update ballot: moves.seat.rev <': {},
  'update ballot: awaited size >': {},
  'update ballot: taken.seat absent': HANDOVERS,
  'update ballot: vacancies.seat absent': HANDOVERS,
  'delete seat: joiningUntil <': HANDOVERS,
  'put ballot: version =': {},
  'put ballot: pk absent': {},
  'put turn: pk absent': {},
  'put match: version =': {},
  'put match: pk absent': {},
  'put claim: pk absent': {},
  'put claim: version =': {},
  'put field: pk absent': {},
  'put rating: pk absent': RATINGS,
  'put rating: version =': RATINGS,
  'put reliability: pk absent': RECORDS,
  'put reliability: version =': RECORDS,
  'put handle: pk absent': HANDLES,
  'put handle: nonce =': HANDLES,
  'update handle: nonce =': { ...ONE_HANDLE, people: 4, faultOf: lateConfirmations },
  'delete handle: nonce =': ONE_HANDLE,
  'update profile: handleVersion <': ONE_HANDLE,
  'put ticket: pk absent': SEARCHES,
  'put ticket: version =': { ...SEARCHES, people: 12, leavers: 0, faultOf: latePutsOf('ticket', 30) },
  'put pool: pk absent': SEARCHES,
  'put pool: version =': SEARCHES,
  'put regrouping: version =': SEARCHES,
  'put delivery: pk absent': MAIL,
  'put delivery: version =': MAIL,
  'put roster: version =': { ...SLOW_ROSTERS, faultOf: latePutsOf('roster', 70) },
  'put ruling: pk absent': campaignOf(1),
  'put chat: pk absent': TALK,
  'put bookmark: pk absent': TALK,
  'put report: pk absent': MODERATION,
  'update profile: ban.until <': LONGER_BANS,
  'delete record: until <': LONGER_BANS,
  'put figures: pk absent': FIGURES,
  'update ballot: format <': { deploying: ['ballot'] },
  'update match: format <': { deploying: ['match'] },
  'update seat: format <': { deploying: ['seat'] },
  'update roster: format <': { ...RENAMES, deploying: ['roster'] },
};

const NOT_CAUGHT = [
  // Here a repeat would write the same again.
  'put seat: pk absent',
  'put rated: pk absent',
  'put renewal: pk absent',
  'put spoke: pk absent',
  'put chat-notice: pk absent',
  'put invitation: pk absent',
  'put refusal: pk absent',
  'put edits: pk absent',
  // Here it would only store a later time: of a first failure, of a request for deletion, and of the start of a ban.
  'put failure: pk absent',
  'put deletion: pk absent',
  'put record: pk absent',
  // This matters only if a ban ends during the last pass of an erasure, a day or more after the deletion.
  'put deletion: version =',
  // These keys are random, so no other item has one.
  'put code: pk absent',
  'put reply-key: pk absent',
  'put ban: pk absent',
  // No seed makes two lobbies draw one code. join-codes.test.ts does.
  'put join-code: pk absent',
  // This matters only if a search's last write lands after its lobby is frozen, and the merge then dies too.
  'put regrouping: pk absent',
  // This matters only if two copies of a mail race, and have different times of arrival.
  'put reply: pk absent',
  // No process here writes the ballots of the last release. large-moves.test.ts does.
  'update ballot: format >',
  // The later release leaves these kinds in their format.
  'update profile: format <',
  'update chat: format <',
  'update reply: format <',
  'update handle: format <',
  'update invitation: format <',
  'update bookmark: format <',
  'update report: format <',
  'update record: format <',
  'update figures: format <',
  // These need an order of steps that seeds rarely find. The tests of rosters, banks, vacations and outages set it up.
  'put roster: pk absent',
  'update ballot: overtime absent',
  'put vacation: pk absent',
  'put vacation: version =',
  'put uptime: pk absent',
  'put uptime: version =',
  // These matter only hours later, when the earlier of two subscriptions ends. followers.test.ts sets up that race.
  'update ballot: followedUntil <',
  'update match: followedUntil <',
  'update profile: followedUntil absent',
  // Without this, a slow read could undo the record of a later turn. That costs one needless mail, and breaks no promise.
  'put seen: turn <',
];

/** For each needed condition, a seed that breaks a promise without it. `npm run test:record-seeds` writes the file. */
const SEEDS_FILE = new URL('condition-seeds.json', import.meta.url);
const IS_RECORDING = Boolean(process.env.TURNSEAL_RECORD_SEEDS);
const MAX_SEEDS = 300;

const recordedSeeds = () => JSON.parse(readFileSync(SEEDS_FILE, 'utf8'));

const play = (seed, story) => (story.play ?? simulate)(seed, story);

/** What the simulation throws when the named condition is taken off its writes, if anything. */
function errorWithout(name, seed) {
  return play(seed, { ...NEEDED[name], edit: without(name) }).then(
    () => undefined,
    (error) => error,
  );
}

/** Keeps the recorded seed if it still catches the condition, and otherwise records the first one that does. */
async function recordSeed(name) {
  for (const seed of new Set([recordedSeeds()[name] ?? 0, ...Array(MAX_SEEDS).keys()])) {
    if (!(await errorWithout(name, seed))) continue;
    const seeds = { ...recordedSeeds(), [name]: seed };
    return writeFileSync(SEEDS_FILE, `${JSON.stringify(seeds, Object.keys(NEEDED), 2)}\n`);
  }
  expect.fail(`${MAX_SEEDS} seeds kept every promise. Give this condition a story that needs it more often.`);
}

test.each(Object.entries(NEEDED))('the simulation fails without %s', async (name, story) => {
  await warmUp();
  if (IS_RECORDING) await recordSeed(name);
  const seed = recordedSeeds()[name];
  const error = seed === undefined ? undefined : await errorWithout(name, seed);
  if (!error) expect.fail('No recorded seed catches this condition. Run `npm run test:record-seeds` to find one.');
  expect(error.name, error.stack).toBe('AssertionError');
  // With the condition, the same story keeps every promise.
  await play(seed, story);
});

test('every other condition is accounted for', async () => {
  await warmUp();
  const seen = new Set();
  function edit(call) {
    for (const condition of call.conditions ?? []) seen.add(nameOf(call, condition));
    return call;
  }
  for (const seed of [0, 1, 4, 6, 11]) await simulate(seed, { edit });
  await simulate(0, { ...RATINGS, edit });
  await simulate(0, { ...TALK, ...MAIL, edit });
  await simulate(0, { actions: ['draft', 'heartbeat'], edit });
  for (const seed of [1, 4]) await simulate(seed, { ...campaignOf(seed), edit });
  await simulate(recordedSeeds()['delete seat: joiningUntil <'], { ...HANDOVERS, edit });
  for (const story of [playChallenges, raceForHandles, playSearches]) await story(0, { edit });
  await playModeration(recordedSeeds()['put report: pk absent'], { edit });
  await playModeration(0, { faultOf: lateChannels, edit });
  await playBans(0, { ...LONGER_BANS, edit });
  await simulate(0, { ...FIGURES, edit });
  await simulate(1, { ...byMailOf(1), edit });
  expect([...seen].sort()).toEqual([...Object.keys(NEEDED), ...NOT_CAUGHT].sort());
});
