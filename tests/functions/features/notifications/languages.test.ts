import { expect, test } from 'vitest';
import { ENGLISH, parseMessages } from '../../../../functions/features/notifications/wording/catalogue.ts';
import { DAY } from '../../../../functions/platform/clock.ts';
import { say } from '../../../support/games.ts';
import {
  follow,
  hook,
  linkIn,
  newMail,
  notifyingWorld,
  signInMail,
  startMatch,
  subscribe,
  unsubscribePath,
} from '../../../support/notifications.ts';
import { REPLY_DOMAIN, reply } from '../../../support/replies.ts';
import { ok } from '../../../support/world.ts';
import { fcmService } from './push-services.ts';

const OWL = { name: 'Owl & <Co>', color: '#ffd400', logo: 'https://cdn.example.com/owl.png?a=1&b=2' };

/** Ada's first mail in a match. */
async function firstMail(locale, messages = {}, { config, ...settings } = {}) {
  const world = await notifyingWorld({ messages: parseMessages(messages), config });
  async function prepare(player, seat) {
    if (seat > 0) return;
    ok(await player.patch('/v1/me', { locale }));
    await subscribe(world, player, 'ada@example.com');
  }
  const match = await startMatch(world, prepare, settings);
  const [mail] = await newMail(world);
  return { world, mail, ...match };
}

test('a locale is stored in its canonical form, refused if it is no tag, and cleared by null', async () => {
  const ada = await (await notifyingWorld()).player('Ada');
  for (const locale of ['de_DE', 'DE-de', ' de-DE\n'])
    expect(ok(await ada.patch('/v1/me', { locale })).locale).toBe('de-DE');
  for (const locale of ['', 'German', 'de-', 'de-DE-DE', 'de,en', 'de-x'.repeat(999)]) {
    const { body } = await ada.patch('/v1/me', { locale });
    expect(body.errors).toEqual([
      { path: expect.stringMatching(/locale/), message: expect.stringMatching(/language tag/) },
    ]);
  }
  expect(ok(await ada.patch('/v1/me', { name: 'Ada L.' })).locale).toBe('de-DE');
  expect(ok(await ada.patch('/v1/me', { locale: null })).locale).toBeNull();
});

test("each message comes from the locale, then its language, then the operator's English, then ours", async () => {
  const { mail } = await firstMail('de-AT', {
    'de-AT': { 'headline.yourMove': 'Servus, Runde {turn}' },
    de: { 'headline.yourMove': 'Runde {turn}', 'clock.moveBy': 'Zieh bis {date}.' },
    en: { 'clock.moveBy': 'Hurry.', 'link.move': 'Give <b>orders</b>' },
  });
  expect(mail.subject).toBe('Words with Bo: Servus, Runde 1');
  expect(mail.text).toMatch(/^Zieh bis Dienstag, 5\. Jänner 2027 um 12:00 \(UTC\)\.\n\nGive <b>orders<\/b>:/);
  expect(mail.text).toContain('Whoever has the link');
  expect(mail.html).toContain('Give &lt;b&gt;orders&lt;/b&gt;');
  expect(mail.html).toContain('<html lang="de-AT" dir="ltr">');
});

test.each([
  [null, /by Tuesday 5 January 2027 at 12:00 \(UTC\)/],
  ['en-US', /by Tuesday, January 5, 2027 at 12:00\sPM \(UTC\)/],
  ['he', /by יום שלישי, 5 בינואר 2027.*12:00 \(UTC\)/],
  ['qaa', /by Tuesday,? 5 January 2027 at 12:00 \(UTC\)/],
])('with no translation, the locale %s changes only the dates', async (locale, date) => {
  const { mail } = await firstMail(locale, { he: { 'signIn.subject': 'כניסה' } });
  expect(mail.text).toMatch(date);
  expect(mail.html).toContain('<html lang="en" dir="ltr">');
});

test('mail in a language that is written from the right says so', async () => {
  const { mail } = await firstMail('ar-EG', { ar: { 'headline.yourMove': 'دورك' } });
  expect(mail.html).toContain('<html lang="ar" dir="rtl">');
});

test('lists and plurals follow the language of the message that is used', async () => {
  const settings = { names: ['Ada', 'Bo', 'Cy', 'Di'] };
  const plural = '{turn, plural, one {one} other {other}}';
  const own = await firstMail('ja', { ja: { 'match.withPlayers': '{names}', 'headline.yourMove': plural } }, settings);
  expect(own.mail.subject).toBe('Bo、Cy、Di: other');
  const fallen = await firstMail('ja', { en: { 'headline.yourMove': plural } }, settings);
  expect(fallen.mail.subject).toBe('Words with Bo, Cy and Di: one');
});

test("an invitation is in the locale sent with it, which the new account keeps, and names a schedule's days", async () => {
  const messages = parseMessages({ de: { 'invitation.scheduleOnDays': 'Immer {days}, {times} ({timeZone}).' } });
  const world = await notifyingWorld({ messages });
  const ada = await world.player('Ada');
  const schedule = { timeZone: 'UTC', times: ['09:00', '21:00'], days: ['thu', 'mon'] };
  const { id } = ok(await ada.post('/v1/matches', { game: 'words', seats: 3, schedule }));
  const invite = async (body) => ok(await ada.post(`/v1/matches/${id}/invitations`, body)) && (await newMail(world))[0];
  expect((await invite({ address: 'cy@example.com' })).text).toContain('on Monday and Thursday at 09:00, 21:00 (UTC).');
  const mail = await invite({ address: 'bo@example.com', locale: 'de_de' });
  expect(mail.text).toContain('Immer Montag und Donnerstag, 09:00, 21:00 (UTC).');
  expect(ok(await (await follow(world, mail)).get('/v1/me')).locale).toBe('de-DE');
  expect((await invite({ address: 'bo@example.com', locale: 'fr' })).text).toContain('Immer Montag');
});

test("the unsubscribe pages have the brand, and the player's language or else the browser's", async () => {
  const de = { 'page.unsubscribeButton': 'Abmelden', 'page.brokenLink': '<Siehe> {accountLink}!' };
  const { world, mail } = await firstMail('de', { de }, { config: { brand: OWL } });
  const form = await world.request('GET', unsubscribePath(mail), { headers: { 'accept-language': 'fr' } });
  expect(form.text).toMatch(/lang="de".*alt="Owl &amp; &lt;Co&gt;".*background:#ffd400;color:#000.*Abmelden/s);
  expect(form.headers.get('content-security-policy')).toMatch(/; img-src https:\/\/cdn\.example\.com$/);
  for (const path of [unsubscribePath(mail).slice(0, -3), '/v1/unsubscribe/']) {
    const broken = await world.app.request(path, {
      headers: { accept: 'text/html', 'accept-language': 'de-CH,en;q=0.5' },
    });
    expect(broken.status).toBe(404);
    expect(await broken.text()).toMatch(/<img .*&lt;Siehe&gt; <a href="\/#\/account">your account<\/a>!/s);
  }
});

test('a brand with no logo shows its name, and a dark button has white text', async () => {
  const { mail } = await firstMail(null, {}, { config: { brand: { name: OWL.name, color: '#707070' } } });
  expect(mail.html).toMatch(/>Owl &amp; &lt;Co&gt;<\/p>.*background:#707070;color:#fff/s);
});

// Every message becomes a Cyrillic letter and its arguments, and every name is Cyrillic too. Then each kind of mail and
// some pushes are sent. Any Latin word that is left was written in the code.
test('with a brand and a whole translation, no mail or push has a word of ours', async () => {
  const blanked = (text) => ['ж', ...(text.match(/\{\w+\}/g) ?? [])].join(' ');
  const ru = Object.fromEntries(Object.entries(ENGLISH).map(([id, text]) => [id, blanked(text)]));
  const world = await notifyingWorld();
  const fcm = await fcmService(world.clock);
  const config = { mailFrom: 'play@example.com', brand: OWL, replyDomain: REPLY_DOMAIN, fcm: fcm.config };
  const sent = [];
  world.restart({
    ...world.settings,
    config: { ...world.settings.config, ...config },
    messages: parseMessages({ ru }),
    mailer: async (mail) => sent.push(mail) && world.mail.push(mail),
    callWebhook: undefined,
    pushSecret: async () => fcm.secret,
  });
  const [ada, bo, cy] = [await world.player('Ада'), await world.player('Бо'), await world.player('Цы')];
  async function act(request) {
    ok(await request);
    return newMail(world);
  }
  ok(await ada.patch('/v1/me', { locale: 'ru' }));
  await follow(world, (await act(ada.post('/v1/me/channels', { type: 'email', address: 'ada@example.com' })))[0]);
  await act(ada.post('/v1/me/channels', fcm.device()));
  await act(ada.delete(`/v1/me/channels/${(await hook(ada)).id}`));
  await signInMail(world, 'ada@example.com');

  const settings = { game: 'words', seats: 3, bots: 1, turnSeconds: 86_400, anonymous: true, options: { turns: 2 } };
  const { id } = ok(await ada.post('/v1/matches', settings));
  const path = `/v1/matches/${id}`;
  const [invitation] = await act(ada.post(`${path}/invitations`, { address: 'di@example.com', locale: 'ru' }));
  await act(world.anyone.post(`${path}/decline`, { inviteCode: linkIn(invitation).inviteCode }));
  const other = ok(await bo.post('/v1/matches', { game: 'words', seats: 2 }));
  await act(bo.post(`/v1/matches/${other.id}/invitations`, { playerId: ada.id }));
  const [call] = await act(bo.post(`${path}/join`));
  await act(bo.post(`${path}/chat`, { text: 'да' }));
  await act(bo.put(`${path}/votes/draw`));
  await act(bo.put(`${path}/vacancy`));
  await act(cy.post(`${path}/join`));
  await world.pass(0.8 * DAY);
  await reply(world, call, 'нет');
  await reply(world, call, '1');
  await act(cy.move(id, 1, say('yes')));
  await world.pass(2 * DAY);
  await act(cy.post(`${path}/rematch`));
  await act(world.anyone.post(/\/v1\/unsubscribe\/\S+/.exec(call.text)[0]));

  expect(sent.length).toBeGreaterThan(16);
  expect(fcm.pushes.length).toBeGreaterThan(8);
  expect(JSON.stringify([sent, fcm.pushes])).not.toMatch(/turnseal/i);
  for (const { from, html } of sent) {
    expect(from).toBe('"Owl & <Co>" <play@example.com>');
    expect(html).toContain('<img src="https://cdn.example.com/owl.png?a=1&amp;b=2" alt="Owl &amp; &lt;Co&gt;"');
  }
  const shown = [
    ...sent.flatMap(({ subject, text, html }) => [subject, text, html.replace(/<[^>]*>|&\w+;/g, ' ')]),
    ...fcm.pushes.flatMap(({ title, body }) => [title, body]),
  ];
  const latin = shown
    .join(' ')
    .replace(/http:\S+|\S+@example\.com/g, '')
    .match(/[a-z]+/gi);
  // What is left is the game's name, description and moves, and the time zone.
  expect([...new Set(latin)].sort()).toEqual(['Say', 'UTC', 'Words', 'a', 'no', 'say', 'word', 'yes']);
});
