import { ok } from '../../../support/world.ts';

export const DAILY = { game: 'words', seats: 2, turnSeconds: 86_400 };

/** A new match of the host's, with shorthands for its invitations. */
export async function hosted(host, settings) {
  const { id, inviteCode } = ok(await host.post('/v1/matches', { ...DAILY, ...settings }));
  const path = `/v1/matches/${id}`;
  return {
    id,
    path,
    inviteCode,
    invite: (whom, sender = host, extra = undefined) =>
      sender.post(`${path}/invitations`, typeof whom === 'string' ? { address: whom } : { playerId: whom.id }, extra),
    sent: async (viewer = host) => ok(await viewer.get(`${path}/invitations`)).items,
    held: async () => (await host.view(id)).heldSeats,
  };
}

export async function inbox(player) {
  return ok(await player.get('/v1/me/invitations')).items;
}

/** The notices about invitations that webhooks have had since this was last called. */
export async function told(world) {
  await world.pass();
  return world.webhooks.splice(0).filter(({ data }) => data.invitation);
}

export async function players(world, ...names) {
  const made = [];
  for (const name of names) made.push(await world.player(name));
  return made;
}
