import { expect } from 'vitest';
import { joinExport } from '../../client/export.ts';
import { ok } from './callers.ts';

/** Gives a player's export page by page, from a process so slow that each step ends a page. */
async function exportInSteps(world, player) {
  let now;
  const clock = { now: () => (now += 5000) };
  const { app } = world.instance({ ...world.settings, clock });
  const cursors = [];
  const whole = await joinExport(async (cursor) => {
    now = world.clock.now();
    if (cursor) cursors.push(Buffer.from(cursor, 'base64url').toString());
    return ok(await player.get(`/v1/me/export?${cursor ? `cursor=${cursor}` : 'paged=true'}`, { app }));
  });
  return { whole, cursors };
}

/**
 * A player's export, which must be the same if it is read a step at a time. `text` has the cursors too, for a search
 * for secrets.
 */
export async function exportOf(world, player) {
  const { exportedAt, ...data } = ok(await player.get('/v1/me/export'));
  const { whole, cursors } = await exportInSteps(world, player);
  expect(whole).toEqual({ ...data, exportedAt: expect.any(String) });
  return { ...data, text: JSON.stringify([data, cursors]) };
}
