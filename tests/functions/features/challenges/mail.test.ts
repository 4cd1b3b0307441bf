import { beforeEach, expect, test } from 'vitest';
import { DAY } from '../../../../functions/platform/clock.ts';
import { say } from '../../../support/games.ts';
import { follow, linkIn, newMail, notifyingWorld, subscribe } from '../../../support/notifications.ts';
import { textOf } from '../../../support/store.ts';
import { ok, outcome } from '../../../support/world.ts';
import { hosted, inbox, players } from './support.ts';

const address = 'grace@example.com';

let world;
let ada;
let bo;
beforeEach(async () => {
  world = await notifyingWorld();
  [ada, bo] = await players(world, 'Ada', 'Bo');
});

test.each([{}, { startNow: true }])(
  'a mailed invitation holds a seat for whoever has its link, with %j',
  async (settings) => {
    const { path, inviteCode, invite, held } = await hosted(ada, settings);
    const first = ok(await invite(address));
    expect(ok(await invite(' Grace@Example.com '))).toEqual(first);
    expect(first).toMatchObject({ address, byMail: true, to: null, holdsSeat: true });
    const [mail] = await newMail(world);
    for (const wrong of [inviteCode, inviteCode + first.id]) {
      expect(outcome(await bo.post(`${path}/join`, { inviteCode: wrong }))).toBe('409 match-full');
    }
    const grace = await follow(world, mail);
    ok(await grace.post(`${path}/join`, { inviteCode: linkIn(mail).inviteCode }));
    expect(await held()).toBe(0);
  },
);

test("an address's own player finds the invitation in their list, and its sender is not told who they are", async () => {
  await subscribe(world, bo, address);
  const { path, invite, sent } = await hosted(ada, { visibility: 'private' });
  const reply = ok(await invite(address));
  expect(await newMail(world)).toHaveLength(1);
  expect(textOf([reply, await sent()])).not.toContain(bo.id);
  expect(await inbox(bo)).toMatchObject([{ id: reply.id, from: { name: 'Ada' } }]);
  expect(ok(await bo.post(`${path}/join`)).status).toBe('active');
});

test('the account that a link makes can take the seat later, without the link', async () => {
  const { id, path, invite, sent } = await hosted(ada, { visibility: 'private' });
  ok(await invite(address));
  const before = await sent();
  const grace = await follow(world, (await newMail(world))[0]);
  expect([await sent(), await inbox(grace)]).toMatchObject([before, [{ matchId: id }]]);
  expect(ok(await grace.post(`${path}/join`)).status).toBe('active');
});

test('only its sender sees the address, which the match does not hold and an erasure removes', async () => {
  const { path, invite, sent } = await hosted(ada, { seats: 3 });
  ok(await bo.post(`${path}/join`));
  ok(await invite(address, bo));
  expect([(await sent(bo))[0].address, (await sent(ada))[0].address]).toEqual([address, undefined]);
  const grace = await world.player();
  await subscribe(world, grace, address);
  ok(await grace.delete('/v1/me'));
  await world.pass(2 * DAY);
  expect(textOf(await world.dump())).not.toContain(address);
});

test('the link declines with no account, and the host is mailed', async () => {
  await subscribe(world, ada, 'ada@example.com');
  const { path, inviteCode, invite, held } = await hosted(ada);
  ok(await invite(address));
  const [mail] = await newMail(world);
  expect(outcome(await world.anyone.post(`${path}/decline`))).toBe('422 invalid-request');
  ok(await world.anyone.post(`${path}/decline`, { inviteCode }));
  expect(await held()).toBe(1);
  const isInvited = async (code) => ok(await world.anyone.get(`${path}?inviteCode=${code}`)).invited;
  const mailed = linkIn(mail).inviteCode;
  expect([await isInvited(inviteCode), await isInvited(mailed)]).toEqual([undefined, true]);
  ok(await world.anyone.post(`${path}/decline`, { inviteCode: mailed }));
  expect([await held(), await isInvited(mailed)]).toEqual([0, undefined]);
  expect(await newMail(world)).toMatchObject([{ to: 'ada@example.com', subject: 'Words: an invitation was declined' }]);
});

test("a mailed invitation outlasts the kick of someone else, but not its sender's", async () => {
  const { path, inviteCode, invite } = await hosted(ada, { seats: 4, visibility: 'private' });
  ok(await bo.post(`${path}/join`, { inviteCode }));
  ok(await invite(address));
  ok(await invite('bo.again@example.com', bo));
  const mails = await newMail(world);
  ok(await ada.post(`${path}/kick`, { playerId: bo.id }));
  const join = async (to) => {
    const { inviteCode: code } = linkIn(mails.find((mail) => mail.to === to));
    return outcome(await (await world.player()).post(`${path}/join`, { inviteCode: code }));
  };
  expect([await join(address), await join('bo.again@example.com')]).toEqual(['200', '403 invite-required']);
});

test('an invitation that is withdrawn before its mail goes is not mailed', async () => {
  const { path, invite } = await hosted(ada);
  ok(await ada.delete(`${path}/invitations/${ok(await invite(address)).id}`));
  expect(await newMail(world)).toEqual([]);
});

test("a challenge is mailed with no chat or move, and its link accepts on the lobby's last day", async () => {
  await subscribe(world, bo, address);
  for (const settings of [{ startNow: true }, {}]) {
    const { id, path, invite } = await hosted(ada, { ...settings, visibility: 'private' });
    ok(await ada.post(`${path}/chat`, { text: 'unspoken' }));
    if (settings.startNow) ok(await ada.move(id, 1, say('unspoken')));
    ok(await invite(bo));
    const [mail] = await newMail(world);
    expect(mail.subject).toBe('Words with Ada: Ada invites you to play');
    expect(mail.text).toMatch(/The match has 2 seats\. A turn lasts up to 1 day\. Join by /);
    expect(mail.text).not.toContain('unspoken');
    await world.pass(13.5 * DAY);
    expect(ok(await (await follow(world, mail)).post(`${path}/join`)).you.seat).toBe(1);
    ok(await bo.post(`${path}/resign`));
    await newMail(world);
  }
});

test('a challenge to a live anonymous match is mailed too, and does not name its sender', async () => {
  await subscribe(world, bo, address);
  ok(await (await hosted(ada, { turnSeconds: 30, anonymous: true })).invite(bo));
  const [mail] = await newMail(world);
  expect(mail.subject).toBe('Words with Anonymous 1: you are invited to play');
  expect(mail.text).not.toContain('Ada');
});

test('a player who had accepted is mailed that the host called the match off', async () => {
  await subscribe(world, bo, address);
  const { path } = await hosted(ada, { seats: 3, startNow: true });
  ok(await bo.post(`${path}/join`));
  await newMail(world);
  ok(await ada.post(`${path}/cancel`));
  expect(await newMail(world)).toMatchObject([{ to: address, text: expect.stringContaining('It was called off') }]);
});
