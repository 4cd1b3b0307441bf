import { describe, expect, test } from 'vitest';
import { wake } from '../../../../functions/app/resolver.ts';
import { parseMessages } from '../../../../functions/features/notifications/wording/catalogue.ts';
import { LONGEST_MAIL_WAIT } from '../../../../functions/match/play/seen-turns.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../../../functions/platform/clock.ts';
import { sweep } from '../../../../functions/platform/sweep.ts';
import { exportOf } from '../../../support/exports.ts';
import { another, holdAt, putOf } from '../../../support/faults.ts';
import { say, withWords, words } from '../../../support/games.ts';
import {
  channelsOf,
  follow,
  hook,
  mailedMatch,
  newMail,
  notifyingWorld,
  startMatch,
  subscribe,
  unsubscribePath,
} from '../../../support/notifications.ts';
import { mailTo, postalMatch, reply, replyingWorld } from '../../../support/replies.ts';
import { backendOf, withBackend } from '../../../support/staff.ts';
import { ok } from '../../../support/world.ts';

const headlines = (mails) => mails.map(({ to, subject }) => `${to.split('@')[0]} ${subject.split(': ').at(-1)}`).sort();
const [ADA, BO] = ['seat0 your move in turn 1', 'seat1 your move in turn 1'];

async function noticesOf(world, id, { turn = 1, seat = 0 } = {}) {
  return ok(await backendOf(world).get(`/v1/service/matches/${id}/turns/${turn}/seats/${seat}`)).notices;
}

describe('the wait', () => {
  test.each([
    [600, 6 * SECOND],
    [3600, 36 * SECOND],
    [30 * 86_400, 10 * MINUTE],
  ])('the mail of a turn of %i seconds waits up to %i ms, and a webhook does not', async (turnSeconds, wait) => {
    const world = await notifyingWorld();
    const listen = (player, seat) => (seat ? hook(player) : subscribe(world, player, 'seat0@example.com'));
    await startMatch(world, listen, { turnSeconds });
    await world.pass(0.7 * wait);
    expect([world.mail.length, world.webhooks.length]).toEqual([0, 1]);
    await world.pass(0.3 * wait);
    expect(headlines(world.mail)).toEqual([ADA]);
  });

  test('a pause in the wait drops the mail only for one who is mailed the resumption', async () => {
    const world = await notifyingWorld();
    const { path, players } = await mailedMatch(world);
    const [{ id }] = await channelsOf(players[0]);
    ok(await players[0].patch(`/v1/me/channels/${id}`, { notices: ['turn.opened'] }));
    await world.pass();
    for (const player of players) ok(await player.put(`${path}/votes/pause`));
    expect(headlines(await newMail(world))).toEqual([ADA, 'seat1 the match is paused']);
  });
});

describe('a turn that its player has seen', () => {
  test('is not mailed to them, as the log says, but they are reminded of it', async () => {
    const world = await notifyingWorld(withBackend);
    const { id, players } = await mailedMatch(world);
    await players[0].view(id);
    expect(headlines(await newMail(world))).toEqual([BO]);
    expect(await noticesOf(world, id)).toMatchObject([{ type: 'turn.opened', status: 'seen' }]);
    await world.pass(18 * HOUR);
    expect(headlines(world.mail)).toEqual(['seat0 turn 1 is waiting for you', 'seat1 turn 1 is waiting for you']);
  });

  test('the last mover, who is shown the next turn, is not mailed about it, and the one who saw the last turn is', async () => {
    const world = await notifyingWorld();
    const { id, players } = await mailedMatch(world);
    await players[0].view(id);
    for (const player of players) ok(await player.move(id, 1, say('a')));
    await players[1].view(id);
    expect(headlines(await newMail(world))).toEqual(['seat0 your move in turn 2']);
  });

  test.each([true, false])('a move spares its player the mail, with ready: %s', async (ready) => {
    const world = await notifyingWorld();
    const { id, players } = await mailedMatch(world);
    await world.pass(MINUTE);
    ok(await players[0].move(id, 1, say('a'), { ready }));
    expect(headlines(await newMail(world))).toEqual([BO]);
  });

  test.each([
    ['background=true', [ADA, BO]],
    ['wait=1&afterTurn=0', [ADA, BO]],
    ['wait=1&afterTurn=0&background=false', [BO]],
  ])('a read counts only if someone is looking: %s', async (query, mailed) => {
    const world = await notifyingWorld();
    const { path, players } = await mailedMatch(world);
    ok(await players[0].get(`${path}?${query}`));
    expect(headlines(await newMail(world))).toEqual(mailed);
  });

  test('is mailed all the same to one who has turned reminders off', async () => {
    const world = await notifyingWorld();
    const { id, players } = await mailedMatch(world);
    const [channel] = await channelsOf(players[0]);
    ok(await players[0].patch(`/v1/me/channels/${channel.id}`, { notices: ['turn.opened'] }));
    await players[0].view(id);
    expect(headlines(await newMail(world))).toEqual([ADA, BO]);
  });

  test('is mailed all the same to one whom a bot plays for, since they get no reminder', async () => {
    const world = await notifyingWorld(withWords({ ...words, bot: () => say('beep') }));
    const { id, players } = await mailedMatch(world, { onMissedLimit: 'bot', missedTurnLimit: 1 });
    ok(await players[1].move(id, 1, say('a')));
    await world.pass(DAY);
    world.mail.length = 0;
    for (const player of players) await player.view(id);
    expect(headlines(await newMail(world))).toEqual(['seat0 your move in turn 2']);
  });

  test("leaves the last failure of its player's address standing, since no mail has reached it", async () => {
    const world = await notifyingWorld();
    const { id, players } = await mailedMatch(world);
    world.restart({ ...world.settings, mailer: () => Promise.reject(new Error('Down')) });
    await newMail(world);
    for (const player of players) ok(await player.move(id, 1, say('a')));
    await players[0].view(id);
    ok(await players[1].move(id, 2, say('a')));
    await newMail(world);
    for (const player of players) expect((await channelsOf(player))[0].lastFailure).toMatchObject({ reason: 'Error' });
  });

  /** How often three reads of a new match by its first player write that they have seen it. */
  async function writesFor(listen, { after = 0, ...settings } = {}) {
    const world = await notifyingWorld();
    const prepare = (player, seat) => (seat ? subscribe(world, player, 'bo@example.com') : listen(world, player));
    const { path, players } = await startMatch(world, prepare, settings);
    await world.pass(after);
    let writes = 0;
    const { app } = another(world, (call, send) => {
      if (putOf('seen#')(call)) writes++;
      return send();
    });
    for (let read = 0; read < 3; read++) ok(await players[0].get(path, { app }));
    return writes;
  }
  const byMail = (world, player) => subscribe(world, player, 'ada@example.com');

  test.each([
    ['a player whose mail waits', 1, byMail],
    ['one of three players, whose mail waits', 1, byMail, { names: ['Ada', 'Bo', 'Cy'] }],
    ['a player whose mail has gone', 0, byMail, { after: LONGEST_MAIL_WAIT }],
    ['a fast match', 0, byMail, { turnSeconds: 599 }],
    ['a player with no channel', 0, () => {}],
    ['a player with only a webhook', 0, (_world, player) => hook(player)],
    ['one of three players, with only a webhook', 0, (_world, player) => hook(player), { names: ['Ada', 'Bo', 'Cy'] }],
    ['a player who adds mail to a webhook', 1, (world, player) => hook(player).then(() => byMail(world, player))],
  ])('the reads of %s cost %i writes', async (_name, writes, listen, settings) => {
    expect(await writesFor(listen, settings)).toBe(writes);
  });

  test('a read succeeds though its record cannot be written, and the mail goes', async () => {
    const world = await notifyingWorld();
    const { path, players } = await mailedMatch(world);
    const { app } = another(world, (call, send) => (putOf('seen#')(call) ? Promise.reject(new Error('Down')) : send()));
    ok(await players[0].get(path, { app }));
    expect(headlines(await newMail(world))).toEqual([ADA, BO]);
  });
});

/** Ada, who alone gets mail, starts a match with each of these settings, a second apart. */
async function matchesOfAda(world, ...all) {
  const ada = await world.player('Ada');
  await subscribe(world, ada, 'seat0@example.com');
  const [ids, rivals] = [[], []];
  for (const [index, settings] of all.entries()) {
    const { id } = ok(await ada.post('/v1/matches', { game: 'words', seats: 2, turnSeconds: 86_400, ...settings }));
    rivals.push(await world.player(`Rival ${index}`));
    ok(await rivals[index].post(`/v1/matches/${id}/join`));
    ids.push(id);
    await world.pass(SECOND);
  }
  return { ada, ids, rivals };
}

const linksIn = ({ text }) => text.match(/^http\S+\/#\/matches\/\S+$/gm);
const matchesIn = (mail) => linksIn(mail).map((link) => /matches\/([^?]+)/.exec(link)[1]);

describe('turns that open together', () => {
  test('share one mail, with the nearest deadline first, and a link that signs in for each', async () => {
    const world = await notifyingWorld(withBackend);
    const { ada, ids } = await matchesOfAda(world, { turnSeconds: 3 * 86_400 }, {}, { game: 'battle-royale' });
    ok(await ada.patch('/v1/me', { timeZone: 'Asia/Tokyo' }));
    const [mail, ...more] = await newMail(world);
    expect([mail.subject, more]).toEqual(['Your move in 3 matches', []]);
    expect(matchesIn(mail)).toEqual([ids[1], ids[2], ids[0]]);
    for (const part of [mail.text, mail.html]) {
      expect(part).toMatch(/Words with Rival 1: your move in turn 1[\s\S]*Tuesday 5 January 2027 at 21:00/);
      expect(part).toMatch(/Words with Rival 0: your move in turn 1[\s\S]*Thursday 7 January 2027 at 21:00/);
    }
    for (const text of linksIn(mail)) expect((await follow(world, { text })).id).toBe(ada.id);

    const notices = (await Promise.all(ids.map((id) => noticesOf(world, id)))).flat();
    const sent = notices.find(({ status }) => status === 'sent');
    expect(mail.messageId).toContain(sent.id);
    const merged = { status: 'merged', mergedInto: sent.id };
    expect(notices.filter((notice) => notice !== sent)).toMatchObject([merged, merged]);
    const exported = (await exportOf(world, ada)).notices.map(({ status }) => status);
    expect(exported.sort()).toEqual(['merged', 'merged', 'sent']);

    ok(await world.anyone.post(unsubscribePath(mail)));
    expect(await channelsOf(ada)).toMatchObject([{ status: 'unsubscribed' }]);
  });

  test("the mail is in its player's language, and names an anonymous opponent by their alias", async () => {
    const de = { 'mail.mergedSubject': 'Dein Zug in {count} Partien', 'link.move': 'Zieh' };
    const world = await notifyingWorld({ messages: parseMessages({ de }) });
    const { ada } = await matchesOfAda(world, {}, { anonymous: true });
    ok(await ada.patch('/v1/me', { locale: 'de' }));
    const [{ subject, text, html }] = await newMail(world);
    expect([subject, text.match(/^Zieh:$/gm).length]).toEqual(['Dein Zug in 2 Partien', 2]);
    expect(html).toContain('<html lang="de"');
    expect(text).toMatch(/Rival 0[\s\S]*The others see you as/);
    expect(text + html).not.toContain('Rival 1');
  });

  test('those that were seen or moved in are left out, and one that is left alone has its usual mail', async () => {
    const world = await notifyingWorld();
    const { ada, ids } = await matchesOfAda(world, {}, {}, {});
    await ada.view(ids[0]);
    ok(await ada.move(ids[2], 1, say('a')));
    expect(await newMail(world)).toMatchObject([{ subject: 'Words with Rival 1: your move in turn 1' }]);
  });

  test("a short turn's mail takes a long one's along, and does not wait for it", async () => {
    const world = await notifyingWorld();
    await matchesOfAda(world, {}, { turnSeconds: 600 });
    await world.pass(5 * SECOND);
    expect(headlines(world.mail)).toEqual(['seat0 Your move in 2 matches']);
  });

  test('a mail holds ten matches at most', async () => {
    const world = await notifyingWorld();
    const { ids } = await matchesOfAda(world, ...Array(12).fill({}));
    const told = (await newMail(world)).map(matchesIn);
    expect([told.map(({ length }) => length), told.flat().sort()]).toEqual([[10, 2], ids.toSorted()]);
  });

  test("a secret turn is mailed alone, so that no other match's log shows who has a move in it", async () => {
    const secretive = { ...words, id: 'secretive', name: 'Secretive', secretTurn: () => true, viewEvent: () => null };
    const world = await notifyingWorld({ games: [words, secretive] });
    await matchesOfAda(world, {}, { game: 'secretive' }, {});
    expect(headlines(await newMail(world))).toEqual(['seat0 Your move in 2 matches', ADA]);
  });

  test("each of a player's addresses gets its own mail", async () => {
    const world = await notifyingWorld();
    const { ada } = await matchesOfAda(world);
    await subscribe(world, ada, 'other@example.com');
    for (const _ of [1, 2])
      ok(await ada.post('/v1/matches', { game: 'battle-royale', bots: 1, seats: 2, turnSeconds: 86_400 }));
    expect(headlines(await newMail(world))).toEqual(['other Your move in 2 matches', 'seat0 Your move in 2 matches']);
  });

  test('a retry leaves out the turns that were played meanwhile, even that of its own delivery', async () => {
    const world = await notifyingWorld(withBackend);
    const { ada, ids } = await matchesOfAda(world, { turnSeconds: 3600 }, {}, {});
    const working = world.settings;
    world.restart({ ...working, mailer: () => Promise.reject(new Error('Down')) });
    await world.pass(MINUTE);
    expect(await noticesOf(world, ids[0])).toMatchObject([{ status: 'retrying' }]);
    ok(await ada.move(ids[0], 1, say('a')));
    world.restart(working);
    await world.pass(20 * MINUTE);
    expect(world.mail.map(matchesIn)).toEqual([[ids[1], ids[2]]]);
  });

  test('a mail that waits for its slot stays one mail', async () => {
    const world = await notifyingWorld({ config: { mailPerSecond: 1 } });
    await matchesOfAda(world, {}, {}, {});
    world.clock.jump(LONGEST_MAIL_WAIT);
    const next = Math.floor(world.clock.now() / SECOND) + 5 * 60;
    await world.services.table.put({ pk: 'mail-pace#1', sk: 'pace', next }, []);
    await world.pass(4 * MINUTE);
    expect(world.mail).toEqual([]);
    await world.pass(2 * MINUTE);
    expect(headlines(world.mail)).toEqual(['seat0 Your move in 3 matches']);
  });

  async function overdueMails(world, count) {
    const { ids } = await matchesOfAda(world, ...Array(count).fill({}));
    world.clock.jump(LONGEST_MAIL_WAIT);
    world.queue.length = 0;
    await sweep(world.services);
    return { ids, wakeUps: world.queue.splice(0).filter(({ sk }) => sk === 'delivery') };
  }

  test('a process that has them all at once sends one mail', async () => {
    const world = await notifyingWorld();
    const { wakeUps } = await overdueMails(world, 4);
    await Promise.all(wakeUps.map((wakeUp) => wake(world.services, wakeUp)));
    expect(headlines(world.mail)).toEqual(['seat0 Your move in 4 matches']);
  });

  test.each([1, 2, 3])('if another process overtakes the first at write %i, each turn is told once', async (held) => {
    const world = await notifyingWorld();
    const { ids, wakeUps } = await overdueMails(world, 3);
    let writes = 0;
    const gate = holdAt((call) => putOf('delivery')(call) && ++writes === held);
    const slow = wake(another(world, gate.intercept).services, wakeUps[0]);
    await gate.reached;
    for (const wakeUp of wakeUps.slice(1)) await wake(world.services, wakeUp);
    gate.release();
    await slow;
    await world.pass(5 * MINUTE);
    expect(world.mail.flatMap(matchesIn).sort()).toEqual(ids.toSorted());
  });

  test('nothing that names a deleted player is left of a seen turn or a merged mail', async () => {
    const world = await notifyingWorld();
    const { ada, ids } = await matchesOfAda(world, {}, {}, {});
    await ada.view(ids[0]);
    await newMail(world);
    const records = async () =>
      (await world.dump()).filter((item) => /^(seen|delivery)/.test(item.sk) && JSON.stringify(item).includes(ada.id));
    expect(await records()).toHaveLength(4);
    ok(await ada.delete('/v1/me'));
    await world.pass(HOUR);
    expect(await records()).toEqual([]);
  });
});

describe('where replies are on', () => {
  test('the first turn is mailed at once, alone, and even if it was seen', async () => {
    const world = await replyingWorld();
    const { id, players } = await mailedMatch(world);
    await players[0].view(id);
    await world.pass();
    expect(headlines(world.mail)).toEqual([ADA, BO]);
  });

  test('one who replied or did not move gets a turn that they have seen, and one who moved in an app does not', async () => {
    const world = await replyingWorld();
    const { id, players, mails } = await postalMatch(world, { names: ['Ada', 'Bo', 'Cy'] });
    await reply(world, mails[0], '1');
    ok(await players[1].move(id, 1, say('a')));
    await world.pass(DAY + MINUTE);
    world.mail.length = 0;
    for (const player of players) await player.view(id);
    const sent = await newMail(world);
    expect(headlines(sent)).toEqual(['seat0 your move in turn 2', 'seat2 your move in turn 2']);
    expect((await reply(world, mailTo(sent, 0), '1')).subject).toMatch(/turn 2 was received$/);
  });

  test('a match that is played by reply keeps its own mail, and a reply to a merged one is refused with a receipt', async () => {
    const world = await replyingWorld();
    const { ada, ids, rivals } = await matchesOfAda(world, {}, {}, {});
    await reply(world, (await newMail(world))[0], '1');
    for (const id of ids.slice(1)) ok(await ada.move(id, 1, say('a')));
    for (const [index, rival] of rivals.entries()) ok(await rival.move(ids[index], 1, say('b')));
    const [own, merged] = (await newMail(world)).sort((a, b) => a.subject.localeCompare(b.subject));
    expect([own, merged].map(matchesIn)).toEqual([[ids[0]], ids.slice(1)]);
    expect((await reply(world, own, '1')).subject).toMatch(/was received$/);

    expect(merged.text).toContain('A reply to this mail is not taken as a move.');
    const refusal = await reply(world, merged, '1');
    expect(refusal.subject).toBe('Words with Rival 1: your reply for turn 2 was refused');
    expect((await reply(world, refusal, '1')).subject).toMatch(/was received$/);
  });
});

test.each([
  [null, 'seat0 your seat is on offer'],
  [['turn.opened'], 'seat0 your move in turn 2'],
])('a player at the limit of missed turns who has chosen %j gets one mail', async (notices, headline) => {
  const world = await notifyingWorld();
  const { id, players } = await mailedMatch(world, { onMissedLimit: 'substitute', missedTurnLimit: 1 });
  const [channel] = await channelsOf(players[0]);
  ok(await players[0].patch(`/v1/me/channels/${channel.id}`, { notices }));
  ok(await players[1].move(id, 1, say('a')));
  await world.pass(23 * HOUR);
  world.mail.length = 0;
  await world.pass(2 * HOUR);
  const own = world.mail.filter(({ to }) => to === 'seat0@example.com');
  expect(headlines(own)).toEqual([headline]);
  expect(own[0].text).toMatch(/To keep it, make a move[\s\S]*Make your move:/);
});
