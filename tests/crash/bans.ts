import { expect } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../functions/platform/clock.ts';
import { textOf } from '../support/store.ts';
import { ok } from '../support/world.ts';
import { checkAudit } from './audit-check.ts';
import { openStory } from './small-story.ts';

// Each of a few people is banned for a short time. As that ban ends, the staff may give a longer or a permanent one,
// or the person may delete their account. Some accounts are deleted from the start, and some of those have a successor.

const ACCOUNTS = ['living', 'deleted', 'succeeded'];
const SEQUELS = ['nothing', 'longer', 'permanent', 'deletion'];
const LONGER = 6 * HOUR;

export async function playBans(seed, { accounts = ACCOUNTS, sequels = SEQUELS, ...given } = {}) {
  const { world, scheduler, dice, ledger, requests, backend } = await openStory(seed, given);
  const signIn = ({ externalId }) => backend.post('/v1/service/sessions', { externalId, name: 'Ada' });
  async function accountOf(person) {
    const { player, token } = ok(await signIn(person));
    return { ...player, ...world.caller(token) };
  }
  const people = [];
  for (const account of accounts) {
    const person = { account, externalId: `user-${people.length}`, sequel: dice.pick(sequels) };
    person.first = await accountOf(person);
    if (account !== 'living') ok(await person.first.delete('/v1/me'));
    await world.pass(dice.pick([0, 2 * MINUTE]));
    person.current = { living: person.first, succeeded: account === 'succeeded' && (await accountOf(person)) }[account];
    people.push(person);
  }

  async function ban({ first }, seconds) {
    const entry = { action: 'ban', seconds, by: `Staff ${ledger.staffActions.length}` };
    const body = { seconds, by: entry.by, reason: `A reason about ${first.id}` };
    await requests.persist(ledger.staffActions, entry, backend, 'PUT', `/v1/service/players/${first.id}/ban`, body);
    expect(entry.status, 'a ban is given').toBe(204);
    return entry;
  }

  /** Each way in must give the same answer. A sign-in that succeeds may make an account, so it is tried last. */
  async function expectBanned(person, isBanned, rule) {
    world.restart();
    const ways = [person.current && (await person.current.get('/v1/me/matches')), await signIn(person)].filter(Boolean);
    expect(
      ways.map(({ body }) => body.code === 'banned'),
      `${rule}: a ${person.account} account, with ${person.sequel} at the end`,
    ).toEqual(ways.map(() => isBanned));
  }

  for (const person of people) {
    const seconds = dice.pick([1, 30, 30, 200]);
    scheduler.start(async () => {
      person.ban = await ban(person, seconds);
    });
    await scheduler.run(dice.pick([10, 100]));
    const left = () => person.ban.sentAt + seconds * SECOND - scheduler.now;
    if (left() > 5 * SECOND) {
      scheduler.start(() => scheduler.sleep(left() - 5 * SECOND));
      await scheduler.run(10);
      if (left() > SECOND) await expectBanned(person, true, 'a ban does not end early');
    }

    // Any copy of the request may be the one whose end counts.
    const end = dice.pick([person.ban.sentAt, person.ban.answeredAt]) + seconds * SECOND;
    scheduler.start(async () => {
      await scheduler.sleep(end - scheduler.now + dice.roll(300) - 150);
      scheduler.sweep();
      if (person.sequel === 'longer') person.ban = await ban(person, LONGER / SECOND);
      if (person.sequel === 'permanent') person.ban = await ban(person, undefined);
      if (person.sequel !== 'deletion' || !person.current) return;
      const { status } = await requests.insist(person.current, 'DELETE', '/v1/me');
      expect([204, 401], 'a banned player may delete their account').toContain(status);
      person.current = undefined;
    });
    await scheduler.run(10);
  }

  // Every wake-up is lost from here on.
  world.restart();
  await world.pass(10 * MINUTE);
  const lasting = people.filter(({ sequel }) => sequel === 'longer' || sequel === 'permanent');
  for (const person of people)
    await expectBanned(person, lasting.includes(person), 'a timed ban ends, and one that replaced it stays');
  await world.pass(LONGER - HOUR);
  for (const person of lasting) await expectBanned(person, true, 'a longer ban does not end early');
  await world.pass(20 * DAY);
  for (const person of lasting) await expectBanned(person, person.sequel === 'permanent', 'only a timed ban ends');

  await checkAudit(backend, ledger);
  await world.pass(60 * DAY);
  const items = await world.dump();
  expect(
    items.filter(({ dueAt }) => dueAt !== undefined),
    'no work is left',
  ).toEqual([]);
  for (const { first } of people.filter(({ account, sequel }) => account === 'deleted' && sequel !== 'permanent')) {
    const own = items.filter(({ pk }) => pk.includes(first.id));
    expect(own, 'the record of a deleted account is erased when its ban ends').toEqual([]);
    expect(textOf(items), 'and so is its reason').not.toContain(`A reason about ${first.id}`);
  }
  return { people };
}
