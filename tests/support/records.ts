import { ok } from './callers.ts';
import { allSay } from './campaigns.ts';

// Ways to give players a past, with the game `words`, in which the lower seat wins.

/** A match of these players, in this order of arrival. It has started unless `seats` leaves room. */
export async function seated([host, ...others], settings = {}) {
  const request = { game: 'words', seats: 1 + others.length + (settings.bots ?? 0), ...settings };
  const { id, inviteCode } = ok(await host.post('/v1/matches', request));
  const path = `/v1/matches/${id}`;
  for (const player of others) ok(await player.post(`${path}/join`, { inviteCode }));
  return { id, path, inviteCode };
}

/** A match that everyone plays to its end. It has one turn, unless it is rated. */
export async function playThrough(players, settings = {}) {
  const match = await seated(players, { options: settings.rated ? {} : { turns: 1 }, ...settings });
  while ((await players[0].view(match.id)).status === 'active') await allSay(match.id, players);
  return match;
}

/** The player forfeits a match against a new one. */
export async function abandon(world, player) {
  const other = await world.player();
  await allSay((await seated([other, player], { missedTurnLimit: 1 })).id, [other]);
  await world.pass(60_000);
}
