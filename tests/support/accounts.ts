import { randomUUID } from 'node:crypto';
import { textOf } from './store.ts';
import { ok } from './world.ts';

/** Request options with a new Idempotency-Key. Use them twice to repeat a request. */
export const keyed = () => ({ headers: { 'Idempotency-Key': randomUUID() } });

export const linkCodeOf = async (player) => ok(await player.post('/v1/me/link-codes')).code;

/** The same player, signed in on another device. */
export async function secondDevice(world, player) {
  const { token } = ok(await world.anyone.post('/v1/sessions', { linkCode: await linkCodeOf(player) }));
  return world.caller(token);
}

export const everythingStored = async (world) => textOf([await world.dump(), world.logs]);
