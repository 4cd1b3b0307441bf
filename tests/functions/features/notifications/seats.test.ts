import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../../functions/platform/clock.ts';
import { say, words } from '../../../support/games.ts';
import { HOOK, hook, newMail, notifyingWorld, startMatch } from '../../../support/notifications.ts';
import { ok } from '../../../support/world.ts';
import { campaign, told } from './campaign.ts';

test('an offer is told to the players and the master, and its player is told how to keep the seat', async () => {
  const { path, players, act } = await campaign({ gameMaster: true });
  const { heard, subjects, mail, dataOf } = await act(players[1].put(`${path}/vacancy`));
  expect(heard).toEqual({ 'seat.vacant': ['Ada', 'Bo', 'Cy', 'Mia'] });
  expect(dataOf('Ada', 'seat.vacant')).toMatchObject({ seat: 0, changedSeat: 1 });
  expect(dataOf('Mia', 'seat.vacant')).toMatchObject({ seat: null, changedSeat: 1, awaiting: false });
  expect(subjects).toEqual([
    "ada: Bo's seat needs a player",
    'bo: your seat is on offer',
    "cy: Bo's seat needs a player",
    "mia: Bo's seat needs a player",
  ]);
  expect(mail.bo.text).toContain(
    'To keep it, make a move, or open the match and take back the offer. Make your move by',
  );
  expect(mail.mia.text).toContain('As seen by null.');
});

test('in a secret turn, the player of a vacant seat is told that a move does not keep it', async () => {
  const { path, players, act } = await campaign({
    games: [{ ...told, secretTurn: () => true, viewEvent: (event) => event }],
  });
  const { mail } = await act(players[1].put(`${path}/vacancy`));
  expect(mail.bo.text).toContain('In this turn, a move does not keep it.');
});

test('offering a seat again and again in one turn is told once', async () => {
  const { path, players, act } = await campaign();
  expect((await act(players[1].put(`${path}/vacancy`))).subjects).toHaveLength(3);
  ok(await players[1].delete(`${path}/vacancy`));
  expect(await act(players[1].put(`${path}/vacancy`))).toMatchObject({ calls: [], subjects: [] });
});

test('news of an offer is dropped once the seat is kept', async () => {
  const { world, id, path, players, news, withOutage } = await campaign();
  await withOutage(async () => {
    ok(await players[1].put(`${path}/vacancy`));
    await world.pass();
    ok(await players[1].move(id, 1, say('back')));
  });
  expect(await news(MINUTE)).toMatchObject({ calls: [], subjects: [] });
});

test('missed turns lead to a warning of a substitute, then to the offer, and are not held against the newcomer', async () => {
  const { id, path, players, di, news, act } = await campaign({ onMissedLimit: 'substitute', missedTurnLimit: 2 });
  async function withoutBo(turn) {
    for (const player of players.toSpliced(1, 1)) ok(await player.move(id, turn, say('a')));
    return news(DAY);
  }
  expect((await withoutBo(1)).mail.bo.text).toContain('At 2 in a row, your seat is offered to a substitute.');
  const { heard, mail } = await withoutBo(2);
  expect(heard['seat.vacant']).toEqual(['Ada', 'Bo', 'Cy']);
  expect(mail.bo.text).toContain('This turn may end without you.');
  await act(di.post(`${path}/join`));
  const reminder = (await news(0.8 * DAY)).mail.di;
  expect(reminder.subject).toContain('turn 3 is waiting for you');
  expect(reminder.text).not.toContain('missed');
});

test('a newcomer is called to move, and the former player gets one last notice with nothing of the seat', async () => {
  const {
    id,
    path,
    players: [ada, bo, cy],
    di,
    news,
    act,
  } = await campaign({ gameMaster: true });
  ok(await ada.post(`${path}/chat`, { text: 'hello-all' }));
  await act(bo.put(`${path}/vacancy`));
  const { heard, subjects, mail, dataOf } = await act(di.post(`${path}/join`));
  expect(heard).toEqual({ 'seat.taken': ['Ada', 'Bo', 'Cy', 'Di', 'Mia'] });
  expect(dataOf('Bo', 'seat.taken')).toMatchObject({ seat: 1, replaced: true, awaiting: false, deadline: null });
  expect(dataOf('Di', 'seat.taken')).toMatchObject({ seat: 1, awaiting: true, deadline: (await di.view(id)).deadline });
  expect(subjects).toEqual([
    'ada: Di has taken a seat',
    'bo: a substitute has taken your seat',
    'cy: Di has taken a seat',
    'di: your move in turn 1',
    'mia: Di has taken a seat',
  ]);
  expect(mail.di.text).toMatch(/You now play in place of Bo\. Make your move by .*\n\nMake your move:\nhttp/);
  expect(mail.di.text).toMatch(/As seen by 1[\s\S]*hello-all/);
  expect(mail.bo.text).not.toMatch(/As seen by|hello-all/);

  ok(await cy.post(`${path}/chat`, { text: 'welcome' }));
  const later = await news(5 * DAY);
  expect(later.heard['match.finished']).toEqual(['Ada', 'Cy', 'Di', 'Mia']);
  expect(later.calls.filter(({ name }) => name === 'Bo')).toEqual([]);
  expect(later.mail.bo).toBeUndefined();
});

test('deliveries that wait when a seat changes hands do not reach the former player, but their last one does', async () => {
  const { world, id, path, players, di, ed, news, withOutage } = await campaign();
  await withOutage(async () => {
    for (const player of players) ok(await player.move(id, 1, say('a')));
    ok(await players[0].post(`${path}/chat`, { text: 'whisper', to: 1 }));
    ok(await players[1].put(`${path}/vacancy`));
    await world.pass();
    ok(await di.post(`${path}/join`));
    await world.pass();
    for (const player of players.with(1, di)) ok(await player.move(id, 2, say('a')));
    ok(await di.put(`${path}/vacancy`));
    ok(await ed.post(`${path}/join`));
  });
  const { calls, subjects } = await news(MINUTE);
  for (const former of ['Bo', 'Di']) {
    expect(calls.filter(({ name }) => name === former)).toMatchObject([
      { type: 'seat.taken', data: { replaced: true } },
    ]);
    const prefix = `${former.toLowerCase()}: `;
    expect(subjects.filter((line) => line.startsWith(prefix))).toEqual([`${prefix}a substitute has taken your seat`]);
  }
});

test('in an anonymous match, news of a handover names nobody else', async () => {
  const { path, players, di, act } = await campaign({ anonymous: true });
  const news = [await act(players[1].put(`${path}/vacancy`)), await act(di.post(`${path}/join`))];
  for (const { name: own, id } of [...players, di]) {
    const others = [...players, di].filter((other) => other.id !== id);
    const got = news.map(({ calls, mail }) => [
      calls.filter(({ name }) => name === own),
      mail[own.toLowerCase()]?.text,
    ]);
    const text = JSON.stringify(got).replace(/http:[^\\"]+/g, '');
    for (const other of others) expect(text).not.toMatch(new RegExp(`${other.id}| ${other.name}\\b`));
  }
  expect(news[1].mail.ada.text).toMatch(/Player (\d) \(substitute\) now plays in place of Player \1\./);
});

test("a handover reaches sockets and the deployment's webhook", async () => {
  const world = await notifyingWorld({ live: true, config: { webhookUrl: HOOK } });
  const {
    path,
    players: [ada, bo],
  } = await startMatch(world, () => {});
  const [cy, socket] = [await world.player('Cy'), world.connect()];
  await socket.open();
  await socket.send({ action: 'subscribe', token: bo.token });
  await world.pass();
  socket.take();
  world.webhooks.length = 0;
  ok(await bo.put(`${path}/vacancy`));
  ok(await cy.post(`${path}/join`));
  await world.pass();
  expect(world.webhooks.map(({ data }) => data.playerId).sort()).toEqual([ada.id, bo.id, cy.id].sort());
  expect(socket.take()).toMatchObject([{ notice: { type: 'seat.taken', data: { replaced: true } } }]);
});

test.each(['substitute', 'master'])('a %s who adds a channel in mid-turn turns notices on', async (who) => {
  const world = await notifyingWorld();
  const [mia, ada, bo, cy] = await Promise.all(['Mia', 'Ada', 'Bo', 'Cy'].map((name) => world.player(name)));
  const { id } = ok(await mia.post('/v1/matches', { game: 'words', seats: 2, turnSeconds: 86_400, gameMaster: true }));
  const path = `/v1/matches/${id}`;
  for (const player of [ada, bo]) ok(await player.post(`${path}/join`));
  ok(await bo.put(`${path}/vacancy`));
  ok(await cy.post(`${path}/join`));
  for (const player of [ada, cy]) ok(await player.move(id, 1, say('a')));
  await world.pass();
  await hook(who === 'master' ? mia : cy);
  const [ballot] = (await world.dump()).filter(({ sk }) => sk === 'ballot');
  expect(ballot).toMatchObject({ turn: 2, notify: true });
});

test('arrivals in a startNow match mail only the newcomer, with no deadline, until the last starts the clock', async () => {
  const {
    id,
    path,
    players: [ada],
    di,
    ed,
    act,
    opening,
  } = await campaign({ names: ['Ada'], seats: 3, startNow: true });
  expect(opening).toMatchObject({ calls: [], subjects: [] });
  ok(await ada.move(id, 1, say('a')));
  const first = await act(di.post(`${path}/join`));
  expect(first.subjects).toEqual(['di: your move in turn 1']);
  expect(first.mail.di.subject).toBe('Words with Ada: your move in turn 1');
  expect(first.mail.di.text).toContain(
    'You now play. The clock starts once every seat is taken. You can move already.',
  );
  expect(first.dataOf('Ada', 'seat.taken')).toMatchObject({ changedSeat: 1, deadline: null });
  expect(first.dataOf('Ada', 'seat.taken').pausedUntil).toBeUndefined();

  const last = await act(ed.post(`${path}/join`));
  expect(last.subjects).toEqual(['ada: every seat is taken', 'di: your move in turn 1', 'ed: your move in turn 1']);
  expect(last.mail.ed.text).toContain('Make your move by');
});

test('the master of a startNow match gets one mail when several fill it at once', async () => {
  const { path, di, ed, act } = await campaign({ names: [], seats: 2, startNow: true, gameMaster: true });
  ok(await di.post(`${path}/join`));
  const { subjects } = await act(ed.post(`${path}/join`));
  expect(subjects).toEqual(['di: your move in turn 1', 'ed: your move in turn 1', 'mia: every seat is taken']);
});

test('a match that is cancelled with empty seats says why', async () => {
  const settings = { names: ['Ada'], seats: 2, startNow: true };
  const expired = await (await campaign(settings)).news(15 * DAY);
  expect(expired.mail.ada.text).toContain('Too few players joined in time.');
  const { path, players, act } = await campaign(settings);
  expect((await act(players[0].post(`${path}/resign`))).mail.ada.text).toContain('A player resigned before');
});

test('the turn before an upgrade is told by its own rules, and the next by the new ones', async () => {
  const first = { ...words, describeTurn: ({ view }) => [`Old: ${view.said.length}.`] };
  const second = {
    ...words,
    rulesVersion: 2,
    upgrade: (state) => ({ ...state, said: [[], ...state.said], turns: 9 }),
    describeTurn: ({ view, before }) => [`New: ${before.said.length} to ${view.said.length}.`],
  };
  const { world, id, players } = await campaign({ games: [first] });
  world.restart({ ...world.settings, games: [first, second] });
  for (const [turn, recap] of [
    [1, 'Old: 1.'],
    [2, 'New: 2 to 3.'],
  ]) {
    for (const player of players) ok(await player.move(id, turn, say('a')));
    expect((await newMail(world))[0].text).toContain(recap);
  }
});
