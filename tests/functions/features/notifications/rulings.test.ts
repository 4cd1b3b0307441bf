import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../../functions/platform/clock.ts';
import { say } from '../../../support/games.ts';
import { ok } from '../../../support/world.ts';
import { campaign } from './campaign.ts';

const PLAYERS = ['Ada', 'Bo', 'Cy'];

async function mastered(settings) {
  const scene = await campaign({ gameMaster: true, ...settings });
  return { ...scene, rule: (ruling) => scene.act(scene.mia.post(`${scene.path}/rulings`, ruling)) };
}

test.each([
  [{ type: 'pause' }, 'match.paused', /paused until .*\. Only the game master can resume it sooner\./],
  [{ type: 'extend', seconds: 7200 }, 'turn.extended', /Make your move by Tuesday 5 January 2027 at 14:00/],
  [{ type: 'vacate', seat: 0 }, 'seat.vacant', /To keep it, make a move/],
  [{ type: 'abort' }, 'match.cancelled', /The game master ended it/],
])('the ruling %j gives each player one mail, and programs both notices', async (ruling, caused, sentence) => {
  const { rule } = await mastered();
  const { heard, subjects, mail, dataOf } = await rule({ ...ruling, note: 'For a reason.' });
  expect(subjects.map((line) => line.split(':')[0])).toEqual(['ada', 'bo', 'cy']);
  expect(mail.ada.text).toMatch(sentence);
  expect(mail.ada.text).toContain("The game master's note\n- For a reason.");
  expect(heard).toEqual({ 'ruling.made': [...PLAYERS, 'Mia'], [caused]: expect.arrayContaining(PLAYERS) });
  expect(dataOf('Ada', 'ruling.made').ruling).toEqual({ id: expect.any(String), type: ruling.type });
  expect(dataOf('Ada', caused).byRuling).toBe(true);
});

test('the mail of a resumption has the deadline, and the end of a pause by itself is mailed as usual', async () => {
  const { rule, news } = await mastered();
  await rule({ type: 'pause' });
  const resumed = await rule({ type: 'resume' });
  expect(resumed.subjects).toHaveLength(3);
  expect(resumed.mail.ada.text).toContain('Make your move by');
  await rule({ type: 'pause' });
  expect((await news(30 * DAY)).subjects).toEqual(
    ['ada', 'bo', 'cy', 'mia'].map((name) => `${name}: the match has resumed`),
  );
});

test('an extension that makes a short turn long is mailed, and other rulings in a live match are not', async () => {
  const { rule } = await mastered({ turnSeconds: 60 });
  expect((await rule({ type: 'extend', seconds: 30 })).subjects).toEqual([]);
  expect((await rule({ type: 'extend', seconds: 86_400 })).subjects).toHaveLength(3);
});

test('an amendment is told after its turn has resolved too, and never its content', async () => {
  const { id, path, players, mia, news } = await mastered();
  ok(await mia.post(`${path}/rulings`, { type: 'amend', amendment: { secret: 'hidden-gold' } }));
  for (const player of players) ok(await player.move(id, 1, say('a')));
  const { calls, subjects, mail } = await news();
  expect(subjects).toContain('ada: the game master made an amendment');
  expect(JSON.stringify([calls, mail])).not.toContain('hidden-gold');
});

test('a title and a note stay text', async () => {
  const { rule } = await mastered({ title: '<i>War</i>\r\nBcc: x@example.com =?utf-8?Q?=0A?=' });
  const { mail } = await rule({ type: 'pause', note: '<b>one</b>\r\n\nUnsubscribe: elsewhere' });
  expect(mail.ada.subject).toBe(
    'Words “<i>War</i> Bcc: x@example.com = ?utf-8?Q?=0A?=”: the game master paused the match',
  );
  expect(mail.ada.html).not.toMatch(/<[ib]>/);
  expect(mail.ada.text).toContain('- <b>one</b> \n- Unsubscribe: elsewhere');
});

test('a note that is erased while its mail waits is not sent', async () => {
  const { world, path, mia, news, withOutage } = await mastered();
  await withOutage(async () => {
    ok(await mia.post(`${path}/rulings`, { type: 'extend', seconds: 60, note: 'soon-gone' }));
    await world.pass();
    ok(await mia.delete('/v1/me'));
  });
  const { mail } = await news(MINUTE);
  expect(mail.ada.subject).toContain('extended the turn by 1 minute');
  expect(mail.ada.text).not.toContain('soon-gone');
});

test('one who is out hears of an abort, and of no other ruling', async () => {
  const { id, path, players, rule, news } = await mastered();
  ok(await players[2].post(`${path}/resign`));
  for (const player of players.slice(0, 2)) ok(await player.move(id, 1, say('a')));
  await news();
  expect((await rule({ type: 'pause' })).mail.cy).toBeUndefined();
  expect((await rule({ type: 'abort' })).subjects).toContain('cy: the match was cancelled');
});

test("the master hears of open chat, a voted pause and the end, with a spectator's recap, and of no turn", async () => {
  const {
    path,
    players: [ada, bo],
    mia,
    news,
    act,
    opening,
  } = await mastered({ missedTurnLimit: null });
  expect(opening.heard).toEqual({ 'turn.opened': PLAYERS });
  expect((await act(ada.post(`${path}/chat`, { text: 'psst', to: 1 }))).heard).toEqual({ 'chat.posted': ['Bo'] });
  const chat = await act(ada.post(`${path}/chat`, { text: 'hello' }));
  expect(chat.mail.mia.text).toContain('Ada: hello');
  expect(chat.mail.mia.text).not.toContain('psst');
  expect((await act(mia.post(`${path}/chat`, { text: 'play fair' }))).mail.ada.text).toContain('Mia: play fair');

  expect((await act(ada.put(`${path}/votes/pause`))).heard).toEqual({ 'vote.called': ['Bo', 'Cy'] });
  const { mail } = await act(bo.put(`${path}/votes/pause`));
  expect(mail.mia.subject).toBe('Words with Ada, Bo and Cy: the match is paused');
  expect(mail.mia.text).not.toContain('You can still move');

  const rest = await news(12 * DAY);
  expect(rest.calls.filter(({ name }) => name === 'Mia').map(({ type }) => type)).toEqual([
    'match.resumed',
    'match.finished',
  ]);
  expect(rest.mail.mia.subject).toContain('Ada won');
  expect(rest.mail.mia.text).toMatch(/Final standings[\s\S]*As seen by null/);
});

test('the master is told when their lobby expires', async () => {
  const { news } = await mastered({ names: ['Ada'], seats: 2 });
  expect((await news(15 * DAY)).subjects).toEqual(['ada: the match was cancelled', 'mia: the match was cancelled']);
});
