import { expect } from 'vitest';
import { HOUR, SECOND } from '../../functions/platform/clock.ts';
import { hook } from '../support/notifications.ts';
import { ok } from '../support/world.ts';
import { checkChallenges } from './challenge-checks.ts';
import { openStory } from './small-story.ts';

const SETTINGS = [
  {},
  { startNow: true },
  { visibility: 'private' },
  { anonymous: true },
  { startNow: true, gameMaster: true },
];

/** One who barges in joins with the invite code, whether or not their invitation has come. */
const ANSWERS = ['accept', 'decline', 'decline', 'ignore', 'barge'];

/**
 * A host challenges friends, and withdraws some invitations, while strangers race for the seats. The sleeper is invited
 * first and answers last, so one seat must stay held throughout.
 */
export async function playChallenges(seed, given = {}) {
  const story = await openStory(seed, given);
  const { world, scheduler, dice, requests } = story;
  const [host, sleeper, ...others] = await story.newPlayers(7);
  const [friends, strangers] = [others.slice(0, 3), others.slice(3)];
  for (const listener of [host, sleeper]) await hook(listener);
  const settings = {
    game: 'words',
    seats: dice.pick([3, 4, 5]),
    turnSeconds: 600,
    ...SETTINGS[seed % SETTINGS.length],
  };
  const { id, inviteCode } = ok(await host.post('/v1/matches', settings));
  const path = `/v1/matches/${id}`;
  const told = { invitations: [], withdrawals: [], declines: [], joins: [] };

  const pause = () => scheduler.sleep(dice.roll(2 * SECOND));
  const join = (player, body) => requests.persist(told.joins, {}, player, 'POST', `${path}/join`, body);
  /** A host who gets no answer sends it again a while later, when it may have been answered. */
  async function invite({ id: playerId }) {
    const request = [host, 'POST', `${path}/invitations`, { playerId }, { 'idempotency-key': playerId }];
    const send = () => requests.try(told.invitations, { to: playerId }, ...request);
    // A double tap.
    if (scheduler.chance(30)) scheduler.start(send);
    for (;;) {
      const reply = await send();
      if (reply) return reply;
      await scheduler.sleep(dice.roll(10 * SECOND));
    }
  }
  async function challenge(friend) {
    await pause();
    const { status, body } = await invite(friend);
    if (status !== 202 || scheduler.chance(70)) return;
    await pause();
    await requests.try(told.withdrawals, { to: friend.id }, host, 'DELETE', `${path}/invitations/${body.id}`);
  }
  async function answer(friend, how) {
    for (let looks = 0; looks < 6; looks++) {
      await pause();
      if (how === 'barge') return join(friend, { inviteCode });
      const { items } = (await requests.insist(friend, 'GET', '/v1/me/invitations')).body;
      expect(items.length, 'an invitation is listed once').toBeLessThan(2);
      if (items.length === 0 || how === 'ignore') continue;
      if (how === 'accept') return requests.persist(told.joins, { accepts: true }, friend, 'POST', `${path}/join`);
      return requests.try(told.declines, { id: items[0].id }, friend, 'POST', `${path}/decline`, {});
    }
  }
  async function race(stranger) {
    for (let tries = 0; tries < 3; tries++) {
      await scheduler.sleep(dice.roll(5 * SECOND));
      if ((await join(stranger, { inviteCode })).status === 200) return;
    }
  }

  scheduler.start(async () => {
    await invite(sleeper);
    for (const friend of friends) {
      scheduler.start(() => challenge(friend));
      scheduler.start(() => answer(friend, dice.pick(ANSWERS)));
    }
    for (const stranger of strangers) scheduler.start(() => race(stranger));
  });
  await scheduler.run(dice.pick([20, 60]));
  // Every wake-up is lost, so the sweep alone finishes what a crash has left.
  await world.pass(HOUR);
  await checkChallenges(story, told, { path, inviteCode, host, sleeper, friends, strangers });
  return told;
}
