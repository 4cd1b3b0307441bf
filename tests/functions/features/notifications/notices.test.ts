import { beforeEach, expect, test } from 'vitest';
import { abortMatch } from '../../../../functions/match/play/interventions.ts';
import { loadMatch } from '../../../../functions/match/record/match.ts';
import { DAY, HOUR, MINUTE } from '../../../../functions/platform/clock.ts';
import { isWrite } from '../../../support/faults.ts';
import { say } from '../../../support/games.ts';
import {
  byBoth,
  hook,
  mailedMatch,
  newMail,
  notifyingWorld,
  startMatch,
  subscribe,
} from '../../../support/notifications.ts';
import { ok } from '../../../support/world.ts';

const THREE = { names: ['Ada', 'Bo', 'Cy'] };

let world;
beforeEach(async () => {
  world = await notifyingWorld();
});

const hookedMatch = (settings) => startMatch(world, (player) => hook(player), settings);

/** What webhooks have heard since this was last called: `{ 'turn.opened 2': [0, 1] }` names the turn and the seats. */
async function heard(wait = 0) {
  await world.pass(wait);
  const seats = {};
  for (const { type, data } of world.webhooks.splice(0)) {
    seats[`${type} ${data.turn}`] = [...(seats[`${type} ${data.turn}`] ?? []), data.seat].sort();
  }
  return seats;
}

async function mailed() {
  return (await newMail(world)).map(({ to, subject }) => `${to.split('@')[0]} ${subject.split(': ')[1]}`).sort();
}

/** Runs `during` while every call fails, and then lets the retries through. */
async function withOutage(during) {
  const { settings } = world;
  world.restart({ ...settings, callWebhook: async () => ({ status: 503 }) });
  await world.pass();
  await during();
  await world.pass();
  world.restart(settings);
}

test('a deadline passes with nobody making a request, and the players are told', async () => {
  await startMatch(world, (player, seat) => (seat === 0 ? hook(player) : subscribe(world, player, 'bo@example.com')));
  expect(await heard(DAY)).toEqual({ 'turn.opened 1': [0], 'turn.reminder 1': [0], 'turn.opened 2': [0] });
  expect((await newMail(world)).at(-1)).toMatchObject({
    to: 'bo@example.com',
    subject: 'Words with Ada: your move in turn 2',
  });
});

test('one reminder comes with a quarter of the turn left, to those who are not ready', async () => {
  const { id, players } = await hookedMatch(THREE);
  await heard();
  ok(await players[0].move(id, 1, say('yes')));
  ok(await players[1].move(id, 1, say('maybe'), { ready: false }));
  expect(await heard(18 * HOUR - MINUTE)).toEqual({});
  expect(await heard(MINUTE)).toEqual({ 'turn.reminder 1': [1, 2] });
  expect(await heard(6 * HOUR - MINUTE)).toEqual({});
});

test('a turn extended twice after its reminder has no second one, and each mail gives an absolute time', async () => {
  const { id, path, players } = await mailedMatch(world);
  await world.pass(19 * HOUR);
  for (let extension = 0; extension < 2; extension++) {
    const { deadline } = await world.anyone.view(id);
    for (const player of players) ok(await player.put(`${path}/votes/extend`, { seconds: 86_400, deadline }));
    await world.pass(DAY);
  }
  await world.pass(5 * HOUR - MINUTE);

  const told = world.mail.filter(({ to }) => to === 'seat0@example.com');
  expect(told.map(({ subject, text }) => [subject, /by (.*?\))/.exec(text)[1]])).toEqual([
    ['Words with Bo: your move in turn 1', 'Tuesday 5 January 2027 at 12:00 (UTC)'],
    ['Words with Bo: turn 1 is waiting for you', 'Tuesday 5 January 2027 at 12:00 (UTC)'],
    ['Words with Bo: turn 1 has more time', 'Wednesday 6 January 2027 at 12:00 (UTC)'],
    ['Words with Bo: turn 1 has more time', 'Thursday 7 January 2027 at 12:00 (UTC)'],
  ]);
});

test('a vote is announced once a turn to those who have not cast it, and a pause and its end to all', async () => {
  const { path, players } = await mailedMatch(world, THREE);
  await world.pass(15 * MINUTE);
  await mailed();
  const vote = async (seat, kind) => ok(await players[seat].put(`${path}/votes/${kind}`));
  await vote(0, 'pause');
  const calls = await newMail(world);
  expect(calls.map(({ to }) => to).sort()).toEqual(['seat1@example.com', 'seat2@example.com']);
  expect(calls[0].subject).toBe('Words with Ada and Cy: a vote to pause the match');
  expect(calls[0].text).toContain('In favour so far: Ada. It needs 2 votes');

  ok(await players[0].delete(`${path}/votes/pause`));
  await vote(0, 'pause');
  expect(await mailed()).toEqual([]);

  await vote(1, 'pause');
  const pauses = await newMail(world);
  expect(pauses.map(({ subject }) => subject.split(': ')[1])).toEqual(Array(3).fill('the match is paused'));
  expect(pauses[0].text).toContain('The match resumes on Monday 11 January 2027 at 12:15 (UTC)');
  await world.pass(7 * DAY);
  expect(await mailed()).toEqual([0, 1, 2].map((seat) => `seat${seat} the match has resumed`));
});

test('a player who goes out is told so once, one who resigns is not, and both hear of the end', async () => {
  const { id, path, players } = await hookedMatch({ names: ['Ada', 'Bo', 'Cy', 'Di'], missedTurnLimit: 1 });
  const play = (turn) => Promise.all(players.slice(0, 2).map((player) => player.move(id, turn, say('yes'))));
  await play(1);
  ok(await players[2].post(`${path}/resign`));
  await heard(DAY - MINUTE);
  expect(await heard(MINUTE)).toEqual({ 'player.out 1': [3], 'turn.opened 2': [0, 1] });
  await play(2);
  expect(await heard()).toEqual({ 'turn.opened 3': [0, 1] });
  await play(3);
  await play(4);
  expect(await heard()).toEqual({ 'match.finished 4': [0, 1, 2, 3] });
});

test('players hear when the operator ends their match', async () => {
  const { id } = await mailedMatch(world);
  await abortMatch(world.services, await loadMatch(world.services, id));
  expect(await mailed()).toEqual([0, 1].map((seat) => `seat${seat} the match was cancelled`));
});

test('a retry is dropped once its turn is over, its player has moved, or its vote or pause has ended', async () => {
  const { id, path, players } = await hookedMatch(THREE);
  await withOutage(() => Promise.all(players.map((player) => player.move(id, 1, say('yes')))));
  expect(await heard(18 * HOUR - MINUTE)).toEqual({ 'turn.opened 2': [0, 1, 2] });

  await withOutage(async () => {
    await world.pass(MINUTE);
    ok(await players[0].move(id, 2, say('yes')));
  });
  expect(await heard(MINUTE)).toEqual({ 'turn.reminder 2': [1, 2] });

  await withOutage(async () => {
    for (const kind of ['pause', 'resume']) {
      for (const player of players.slice(0, 2)) {
        ok(await player.put(`${path}/votes/${kind}`));
        await world.pass();
      }
    }
  });
  expect(await heard(MINUTE)).toEqual({ 'match.resumed 2': [0, 1, 2] });
});

test('a turn under ten minutes calls webhooks and sends no mail; one of ten minutes sends both', async () => {
  await startMatch(world, byBoth(world), { turnSeconds: 599, options: { turns: 1 } });
  expect(Object.keys(await heard(10 * MINUTE))).toEqual(['turn.opened 1', 'turn.reminder 1', 'match.finished 1']);
  expect(world.mail).toEqual([]);
  await startMatch(world, byBoth(world), { turnSeconds: 600 });
  expect(await mailed()).toHaveLength(2);
});

test('a seat with nothing to decide gets a webhook that says so, and no mail', async () => {
  await startMatch(world, byBoth(world), { options: { rota: true } });
  expect(await mailed()).toEqual(['seat0 your move in turn 1']);
  expect(world.webhooks.map(({ data }) => `${data.seat} ${data.awaiting}`).sort()).toEqual(['0 true', '1 false']);
});

test('a player for whom a bot plays is told how to return, and is not reminded', async () => {
  const { id, players } = await mailedMatch(world, { missedTurnLimit: 1, onMissedLimit: 'bot' });
  ok(await players[0].move(id, 1, say('yes')));
  await world.pass(2 * DAY - MINUTE);
  const told = world.mail.filter(({ to, subject }) => to === 'seat1@example.com' && subject.includes('turn 2'));
  expect(told).toMatchObject([{ text: expect.stringContaining('A bot is playing for you') }]);
});

test('someone who starts to listen in the middle of a turn gets its reminder', async () => {
  const { players } = await startMatch(world, () => undefined);
  await world.pass(4 * HOUR);
  await hook(players[1]);
  expect(await heard(20 * HOUR - MINUTE)).toEqual({ 'turn.reminder 1': [1] });
});

test('a match that nobody listens to any longer makes no write between its moves and its deadline', async () => {
  const writes = [];
  function intercept(call, send) {
    if (isWrite(call)) writes.push(call);
    return send();
  }
  world.restart({ ...world.settings, intercept });
  await startMatch(world, async (player) => ok(await player.delete(`/v1/me/channels/${(await hook(player)).id}`)));
  await world.pass(MINUTE / 2);
  expect(writes).not.toEqual([]);
  writes.length = 0;
  await world.pass(DAY - MINUTE);
  expect(writes).toEqual([]);
});
