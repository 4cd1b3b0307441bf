import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import { expect, test } from 'vitest';
import { recapOf } from '../../../../functions/features/notifications/mail/recap.ts';
import { translatorFor } from '../../../../functions/features/notifications/wording/translator.ts';
import { outboxMailer, smtpMailer } from '../../../../functions/hosts/local/mail.ts';
import { loadMatch } from '../../../../functions/match/record/match.ts';
import { DAY, HOUR, MINUTE } from '../../../../functions/platform/clock.ts';
import { say, withWords, words } from '../../../support/games.ts';
import {
  byBoth,
  channelsOf,
  linkIn,
  mailedMatch,
  newMail,
  notifyingWorld,
  passMailWait,
  SITE,
  smtpServer,
  startMatch,
  unsubscribePath,
} from '../../../support/notifications.ts';
import { temporaryFolder } from '../../../support/server.ts';
import { ok } from '../../../support/world.ts';

/** Each seat hears only of what it said itself. */
const murmurs = {
  ...words,
  resolve: (state, moves) => ({
    ...words.resolve(state, moves),
    events: [...moves].map(([seat, move]) => ({ seat, ...move })),
  }),
  view: () => ({}),
  viewMove: () => null,
  viewEvent: (event, viewer) => (event.seat === viewer ? event : null),
  describe: ({ seat, say }, nameOf) => `${nameOf(seat)} said ${say}.`,
};

const through = (world, mailer) => world.restart({ ...world.settings, mailer });

test('turn mail arrives over SMTP as text and HTML, with a recap, a local deadline and one-click unsubscribe', async () => {
  const [world, smtp] = [await notifyingWorld(), await smtpServer()];
  const { id, players } = await mailedMatch(world, { game: 'battle-royale' });
  ok(await players[1].patch('/v1/me', { timeZone: 'Pacific/Auckland' }));
  ok(await players[0].move(id, 1, { type: 'attack', target: 1 }));
  ok(await players[1].move(id, 1, { type: 'attack', target: 0 }));
  through(world, smtpMailer(smtp.url));
  await passMailWait(world);

  const mail = smtp.inbox.find(({ recipients }) => recipients[0] === 'seat1@example.com');
  expect(mail).toMatchObject({ subject: 'Battle Royale with Ada: your move in turn 2' });
  expect(mail.from.value).toEqual([{ name: 'Turnseal', address: 'play@example.com' }]);
  expect(mail.headers.get('content-type').value).toBe('multipart/alternative');
  for (const part of [mail.text, mail.html]) {
    expect(part).toContain('by Wednesday 6 January 2027 at 01:00 (Pacific/Auckland)');
    expect(part).toMatch(/Ada hit Bo for \d+\./);
    expect(part).toContain(`${SITE}/#/matches/${id}?emailCode=${linkIn(mail).emailCode}`);
  }
  const headers = mail.headerLines.map(({ line }) => line.replace(/\s+/g, ' '));
  expect(headers).toContain(`List-Unsubscribe: <${SITE}${unsubscribePath(mail)}>`);
  expect(headers).toContain('List-Unsubscribe-Post: List-Unsubscribe=One-Click');
});

test.each([
  '<img src=x onerror=alert(1)>"&',
  'Eve\r\nBcc: other@example.com\r\n\r\nHello',
  '=?utf-8?q?a=0D=0Ab?=',
  'Zoë 李 🎲\u202e',
])('the name and chat %j stay text in the HTML and the headers', async (name) => {
  const [world, smtp] = [await notifyingWorld(), await smtpServer()];
  const { path, players } = await mailedMatch(world, { names: [name, 'Bo'], game: 'battle-royale' });
  ok(await players[0].post(`${path}/chat`, { text: name }));
  ok(await players[1].post(`${path}/resign`));
  through(world, smtpMailer(smtp.url));
  await world.pass();

  expect(smtp.inbox.map(({ recipients }) => recipients.join()).sort()).toEqual([
    'seat0@example.com',
    'seat1@example.com',
    'seat1@example.com',
  ]);
  const mail = smtp.inbox.find(
    ({ recipients, subject }) => recipients[0] === 'seat1@example.com' && subject.includes('won'),
  );
  const shown = name.replace(/[\r\n]+/g, ' ').replace('\u202e', '');
  expect(mail.subject).toBe(`Battle Royale with ${shown}: ${shown} won`.replaceAll('=?', '= ?'));
  expect(mail.headers.has('bcc')).toBe(false);
  expect(mail.text).toContain(`\n- ${shown}: ${shown}\n`);
  const escaped = shown.replace('&', '&amp;').replace('<', '&lt;').replace('>', '&gt;').replace('"', '&quot;');
  expect(mail.html).toContain(`<li>${escaped}: ${escaped}</li>`);
  expect(mail.html).not.toContain('<img');
});

test('no webhook, mail, log line or delivery holds the seed or the order of the deck', async () => {
  const world = await notifyingWorld();
  const card = { attack: 1, attackCost: 1, defense: 1, defenseCost: 1, count: 1 };
  const deck = Array.from({ length: 30 }, (_, index) => ({ id: `card-${index}-`, name: `card-${index}-`, ...card }));
  const { id } = await startMatch(world, byBoth(world), { game: 'battle-royale', options: { deck } });
  await world.pass(DAY);
  await passMailWait(world);

  const deliveries = (await world.dump()).filter(({ sk }) => sk === 'delivery');
  const sent = JSON.stringify([world.mail, world.webhooks, world.logs, deliveries]);
  const { seed } = await loadMatch(world.services, id);
  for (const encoding of ['hex', 'base64', 'base64url']) {
    expect(sent).not.toContain(Buffer.from(seed, 'hex').toString(encoding).slice(0, 20));
  }
  // Only the two cards revealed so far are named.
  expect(new Set(sent.match(/card-\d+-/g)).size).toBe(2);
});

test("nobody is sent another's sealed move, private event or whisper", async () => {
  const world = await notifyingWorld(withWords(murmurs));
  const { id, path, players } = await startMatch(world, byBoth(world), { names: ['Ada', 'Bo', 'Cy'] });
  ok(await players[0].move(id, 1, say('secret-move')));
  ok(await players[0].post(`${path}/chat`, { text: 'secret-whisper', to: 1 }));
  await world.pass(DAY);
  await passMailWait(world);

  const secretsIn = (sent) => [...new Set(JSON.stringify(sent).match(/secret-\w+/g))].sort();
  const mailOf = (seat) => world.mail.filter(({ to }) => to === `seat${seat}@example.com`);
  expect([0, 1, 2].map((seat) => secretsIn(mailOf(seat)))).toEqual([
    ['secret-move', 'secret-whisper'],
    ['secret-whisper'],
    [],
  ]);
  expect([world.webhooks.length, secretsIn([world.webhooks, world.logs])]).toEqual([9, []]);
});

test('a game whose sentences throw still gets its turn mail, with no recap', async () => {
  const describe = () => JSON.parse('secret-in-an-error');
  const world = await notifyingWorld(withWords({ ...murmurs, describe }));
  await mailedMatch(world);
  await world.pass(DAY);
  await passMailWait(world);
  expect(world.mail.at(-1).subject).toBe('Words with Ada: your move in turn 2');
  expect(JSON.stringify(world.logs)).toContain('no recap');
  expect(JSON.stringify(world.logs)).not.toContain('secret-in');
});

test('a game that tells whole turns has its recap in those words, as the reader saw the turn', async () => {
  const describeTurn = ({ before, events, seat, nameOf }) => [
    `${nameOf(seat)} heard ${events.length}, after ${JSON.stringify(before)}.`,
  ];
  const world = await notifyingWorld(withWords({ ...murmurs, describeTurn }));
  await mailedMatch(world);
  await world.pass(DAY);
  await passMailWait(world);
  expect(world.mail.at(-1).text).toContain('Bo heard 1, after {}.');
});

test('a long recap is cut short, and keeps what names its reader', () => {
  const events = Array.from({ length: 100 }, (_, seat) => ({ seat, say: 'yes' }));
  const lines = recapOf(
    { describe: murmurs.describe },
    { events },
    { ...translatorFor({}), seat: 99, nameOf: (seat) => `P${seat}` },
  );
  expect([lines[0], ...lines.slice(-3)]).toEqual(['P0 said yes.', 'P28 said yes.', 'P99 said yes.', 'And 70 more.']);
});

test('a recipient who is refused for now is tried again, and one refused for good is not', async () => {
  const tries = [];
  function refuse(address) {
    tries.push(address);
    if (address === 'seat1@example.com') return 550;
    return tries.filter((tried) => tried === address).length < 3 ? 451 : undefined;
  }
  const [world, smtp] = [await notifyingWorld(), await smtpServer(refuse)];
  const { players } = await mailedMatch(world);
  through(world, smtpMailer(smtp.url));
  await world.pass(HOUR);

  expect(smtp.inbox).toMatchObject([{ recipients: ['seat0@example.com'] }]);
  expect(tries.filter((tried) => tried === 'seat1@example.com')).toHaveLength(1);
  expect(await channelsOf(players[1])).toMatchObject([{ lastFailure: { reason: 'EENVELOPE' } }]);
  expect(JSON.stringify(world.logs)).not.toContain('@example.com');
});

test('turn mail that could not be sent is dropped once its player has moved', async () => {
  const world = await notifyingWorld();
  const { id, players } = await mailedMatch(world);
  const { settings } = world;
  through(world, () => Promise.reject(new Error('The server is down')));
  await world.pass();
  ok(await players[0].move(id, 1, say('yes')));
  world.restart(settings);
  await world.pass(MINUTE);
  expect(await newMail(world)).toMatchObject([{ to: 'seat1@example.com' }]);
});

test('someone alone with bots is mailed about each turn but those that their own move opened', async () => {
  const world = await notifyingWorld();
  const { id, players } = await mailedMatch(world, { names: ['Ada'], seats: 2, bots: 1 });
  expect(await newMail(world)).toHaveLength(1);
  ok(await players[0].move(id, 1, say('yes')));
  expect(await newMail(world)).toEqual([]);
  ok(await players[0].move(id, 2, say('no'), { ready: false }));
  await world.pass(DAY - MINUTE);
  await newMail(world);
  await world.pass(2 * MINUTE);
  expect(await newMail(world)).toMatchObject([{ subject: expect.stringMatching(/turn 3/i) }]);
});

test('the outbox holds each mail as a message and as text whose link can be copied', async () => {
  const folder = await temporaryFolder();
  const world = await notifyingWorld({ mailer: outboxMailer(folder) });
  ok(await (await world.player()).post('/v1/me/channels', { type: 'email', address: 'ada@example.com' }));
  await world.pass();

  const [message, text, ...rest] = await Promise.all(
    (await readdir(folder)).sort().map((name) => readFile(join(folder, name), 'utf8')),
  );
  expect(rest).toEqual([]);
  expect(linkIn({ text })).toEqual(linkIn(await simpleParser(message)));
});
