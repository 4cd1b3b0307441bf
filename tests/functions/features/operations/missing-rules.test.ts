import { beforeEach, expect, test } from 'vitest';
import { builtInGames } from '../../../../core/games/index.ts';
import { DAY, HOUR } from '../../../../functions/platform/clock.ts';
import { abort } from '../../../../tools/admin/commands.ts';
import { byBoth, newMail, notifyingWorld, startMatch } from '../../../support/notifications.ts';
import { staffOf } from '../../../support/staff.ts';
import { ok, playATurn } from '../../../support/world.ts';

let world;
beforeEach(async () => {
  world = await notifyingWorld({ config: { limits: { openMatches: 1 } } });
});

const dropTheGame = () => world.restart({ ...world.settings, games: builtInGames });
const stillDue = async () => (await world.dump()).filter(({ dueAt }) => dueAt).map(({ sk }) => sk);

test('aborting a match whose rules are gone tells its players, shows as cancelled, and leaves nothing due', async () => {
  const { id, players } = await startMatch(world, byBoth(world));
  await newMail(world);
  dropTheGame();
  await abort(staffOf(world), id);
  await world.pass(HOUR);

  expect(await stillDue()).toEqual([]);
  expect(world.mail.map(({ subject }) => subject).sort()).toEqual(
    ['Ada', 'Bo'].map((name) => `words with ${name}: the match was cancelled`),
  );
  expect(world.webhooks.filter(({ type }) => type === 'match.cancelled')).toHaveLength(2);
  expect(await players[0].view(id)).toMatchObject({ status: 'cancelled', state: null, lastTurn: null });
});

test('a finished match whose rules are gone is rated, and holds up neither a new match nor a deletion', async () => {
  const { id, path, players } = await world.match({ game: 'words', rated: true });
  await playATurn(id, players);
  ok(await players[0].post(`${path}/resign`));
  dropTheGame();
  ok(await players[0].delete('/v1/me'));
  await world.pass(2 * DAY);

  expect(await stillDue()).toEqual([]);
  expect(ok(await world.anyone.get(`/v1/players/${players[1].id}`)).ratings.words.matches).toBe(1);
  ok(await players[1].post('/v1/matches', { game: 'battle-royale', seats: 2 }));
});

test('a lobby whose rules are gone still expires, or can be aborted', async () => {
  const open = async () => ok(await (await world.player()).post('/v1/matches', { game: 'words', seats: 2 })).id;
  const [aborted, expired] = [await open(), await open()];
  dropTheGame();
  await abort(staffOf(world), aborted);
  expect((await world.anyone.view(aborted)).status).toBe('cancelled');
  await world.pass(DAY + HOUR);
  expect((await world.anyone.view(expired)).status).toBe('cancelled');
  await world.pass(7 * DAY);
  expect(await stillDue()).toEqual([]);
});
