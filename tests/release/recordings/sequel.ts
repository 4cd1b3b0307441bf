import { createHash } from 'node:crypto';
import { expect } from 'vitest';
import { verifyReplay } from '../../../core/engine/replay.ts';
import { openTable } from '../../../functions/app/features.ts';
import { DAY, HOUR, iso } from '../../../functions/platform/clock.ts';
import { heartbeat } from '../../../functions/platform/uptime.ts';
import { checkStoredTurns } from '../../../tools/admin/commands.ts';
import { compose, handOver, replyingWorld } from '../../support/replies.ts';
import { staffOf, withBackend } from '../../support/staff.ts';
import { ok } from '../../support/world.ts';
import { GAMES } from './game.ts';

/** So far off that no wait counts as an outage. */
export const NEXT_HEARTBEAT = 400 * DAY;

/** A server with every feature on. It records its mail and webhooks, and sends nothing. */
export async function serverOn(store, start, settings = {}) {
  const config = { limits: true, fcm: { endpoint: 'http://127.0.0.1:9' }, mailPerSecond: 1000 };
  const table = openTable(store);
  const world = await replyingWorld({
    start,
    store,
    table,
    config,
    games: GAMES,
    live: true,
    ...withBackend,
    ...settings,
  });
  await heartbeat(world.services, NEXT_HEARTBEAT);
  return world;
}

/**
 * Opens recorded data, and goes on as its script says until every match has ended. Returns what the users saw. The
 * recorder stores that, and every later release must give the same.
 */
export async function playOn(store, { stoppedAt, reads, requests, replies, matches }) {
  const world = await serverOn(store, iso(stoppedAt));
  await expectRulesToFit(world);
  const answers = {};
  for (const { who, token, path } of reads) answers[`${who}: ${path}`] = ok(await world.caller(token).get(path));
  for (const { method, path, ...request } of requests) ok(await world.request(method, path, request));
  for (const { mail, text } of replies) expect(await handOver(world, await compose(world, mail, text))).toBeDefined();

  await world.pass(HOUR);
  const told = [...world.mail.map(({ to }) => `mail to ${to}`), ...world.webhooks.map(({ type }) => `webhook ${type}`)];
  await world.pass(120 * DAY);
  await expectRulesToFit(world);
  const endings = {};
  for (const [name, match] of Object.entries(matches)) endings[name] = await endingOf(world, match);
  const leaderboard = ok(await world.anyone.get('/v1/games/tally/leaderboard')).items;
  const ratedMatches = Object.fromEntries(leaderboard.map(({ name, matches }) => [name, matches]));
  expect(world.logs.filter(({ level }) => level === 'error')).toEqual([]);
  expect((await world.dump()).filter(({ sk, dueAt }) => sk === 'ballot' && dueAt)).toEqual([]);
  return { answers, told: [...new Set(told)].sort(), endings, ratedMatches };
}

async function expectRulesToFit(world) {
  const { json } = await checkStoredTurns(staffOf(world), { all: true });
  expect(json).toMatchObject({ isComplete: true, faults: [] });
}

const brief = (json) => (json.length > 200 ? createHash('sha256').update(json).digest('hex') : json);

async function endingOf(world, { id }) {
  const replay = ok(await world.anyone.get(`/v1/matches/${id}/replay`));
  expect(verifyReplay(replay, GAMES)).toMatchObject({ valid: true });
  const played = replay.turns.flatMap(({ turn, moves }) =>
    moves.flatMap(({ seat, move, source }) =>
      source === 'player' ? `${turn} ${seat} ${brief(JSON.stringify(move))}` : [],
    ),
  );
  return { played, result: replay.result };
}
