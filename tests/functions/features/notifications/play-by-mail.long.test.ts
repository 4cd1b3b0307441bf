import { expect, test } from 'vitest';
import { smtpMailer } from '../../../../functions/hosts/local/mail.ts';
import { HOUR } from '../../../../functions/platform/clock.ts';
import { follow, linkIn, notifyingWorld, smtpServer } from '../../../support/notifications.ts';
import { ok } from '../../../support/world.ts';

// New York's clocks go forward on 14 March 2027, two days into the match.
const START = '2027-03-12T09:00:00.000Z';
const HOURS_AHEAD = {
  'Europe/London': () => 0,
  'Asia/Kolkata': () => 5.5,
  'America/New_York': (time) => (time < Date.parse('2027-03-14T07:00Z') ? -5 : -4),
};
const ZONES = Object.keys(HOURS_AHEAD);
const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ivy', 'Jo'];

const wallClock = (time, zone) => new Date(time + HOURS_AHEAD[zone](time) * HOUR);

test('ten friends in three time zones play to the end by the links in their mail, though one never comes', async () => {
  const smtp = await smtpServer();
  const world = await notifyingWorld({ start: START, mailer: smtpMailer(smtp.url), config: { limits: true } });
  const friends = NAMES.map((name, index) => ({
    name,
    address: `${name.toLowerCase()}@example.com`,
    timeZone: ZONES[index % 3],
    read: 0,
  }));
  const [ada, jo] = [friends[0], friends[9]];
  const mailOf = ({ address }) => smtp.inbox.filter(({ recipients }) => recipients.includes(address));
  const subjectsOf = (friend) => mailOf(friend).map(({ subject }) => subject.replace(/^Battle Royale with .*?: /, ''));

  // The host alone starts from the app. From here on, nobody keeps a token.
  const host = await world.player(ada.name);
  ok(await host.patch('/v1/me', { timeZone: ada.timeZone }));
  ok(await host.post('/v1/me/channels', { type: 'email', address: ada.address }));
  const schedule = { timeZone: 'Europe/London', times: ['18:00'] };
  const { id } = ok(
    await host.post('/v1/matches', { game: 'battle-royale', seats: 10, visibility: 'private', schedule }),
  );
  for (const { name, address, timeZone } of friends.slice(1)) {
    ok(await host.post(`/v1/matches/${id}/invitations`, { name, address, timeZone }));
  }

  const deadlinesRead = new Set();
  let final;

  async function actOn(friend, mail) {
    const link = linkIn(mail);
    // Their provider's scanner has been there first.
    await follow(world, mail);
    const me = await follow(world, mail);
    if (link.inviteCode) return ok(await me.post(`/v1${link.path}/join`, { inviteCode: link.inviteCode }));
    if (link.path === '/sign-in') return;

    const match = ok(await me.get(`/v1${link.path}`));
    expect(match.players[match.you.seat].name).toBe(friend.name);
    if (match.status === 'finished') final = match;
    const isMyMove = match.players[match.you.seat].toMove && !match.you.ready;
    if (!isMyMove || !mail.subject.endsWith(`your move in turn ${match.turn}`)) return;

    const due = wallClock(Date.parse(match.deadline), friend.timeZone).toISOString();
    const inWords = `${Number(due.slice(8, 10))} ${due[6] === '3' ? 'March' : 'April'} 2027 at ${due.slice(11, 16)}`;
    for (const part of [mail.text, mail.html]) expect(part).toContain(`${inWords} (${friend.timeZone})`);
    deadlinesRead.add(`${due.slice(11, 16)} ${friend.timeZone}`);
    expect(mail.text).toContain(ok(await me.get(`/v1${link.path}/turns/${match.turn - 1}/report`)).text);

    const moves = ok(await me.get(`/v1${link.path}/legal-moves`)).items;
    ok(
      await me.move(
        match.id,
        match.turn,
        moves.findLast(({ type, target }) => type === 'attack' && target !== joSeat(match)) ?? moves[0],
      ),
    );
  }
  const joSeat = ({ players }) => players.findIndex(({ name }) => name === jo.name);

  // Everyone reads their mail at breakfast and after dinner. Jo takes a seat, and never opens a mail again.
  for (let hours = 0; !final; hours++) {
    expect(hours, 'the match should have ended').toBeLessThan(40 * 24);
    await world.pass(HOUR);
    for (const friend of friends) {
      if (![8, 20].includes(wallClock(world.clock.now(), friend.timeZone).getUTCHours())) continue;
      const unread = mailOf(friend).slice(friend.read, friend === jo ? 1 : undefined);
      friend.read += unread.length;
      for (const mail of unread) await actOn(friend, mail);
    }
  }

  await world.pass();

  expect([...deadlinesRead]).toEqual(
    expect.arrayContaining([
      '18:00 Europe/London',
      '23:30 Asia/Kolkata',
      '13:00 America/New_York',
      '14:00 America/New_York',
    ]),
  );
  expect(final.players[joSeat(final)].status).toBe('forfeited');
  expect(subjectsOf(jo).slice(0, -1)).toEqual([
    'Ada invites you to play Battle Royale',
    ...[1, 2, 3].flatMap((turn) => [`your move in turn ${turn}`, `turn ${turn} is waiting for you`]),
    'you are out',
  ]);
  expect(mailOf(jo)[5].text).toContain('You have missed 2 turns. At 3 in a row, you forfeit.');

  const { turns } = ok(await (await follow(world, mailOf(ada).at(-1))).get(`/v1/matches/${id}/replay`));
  expect(turns.slice(1).map(({ trigger }) => trigger)).toEqual(
    turns.slice(1).map(({ turn }) => (turn <= 3 ? 'deadline' : 'ready')),
  );
  for (const friend of friends.slice(0, 9)) {
    const seat = final.players.findIndex(({ name }) => name === friend.name);
    const played = turns.flatMap(({ turn, moves }) =>
      moves.filter((move) => move.seat === seat).map((move) => [turn, move.source]),
    );
    const told = subjectsOf(friend).flatMap((subject) => /^your move in turn (\d+)$/.exec(subject)?.[1] ?? []);
    expect(played, friend.name).toEqual(told.map((turn) => [Number(turn), 'player']));
  }
  for (const friend of friends) {
    expect(subjectsOf(friend).at(-1)).toMatch(final.result.draw ? /is a draw$/ : / won$/);
    expect(mailOf(friend).at(-1).text).toMatch(/Final standings\n- 1\. /);
  }
  expect(new Set(smtp.inbox.map(({ messageId }) => messageId)).size).toBe(smtp.inbox.length);
  expect(world.logs.filter(({ level }) => level === 'error')).toEqual([]);
});
