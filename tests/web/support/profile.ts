import { ok, playATurn } from '../../support/world.ts';

export const regionOf = (page, name) => page.getByRole('region', { name, exact: true });
export const linkTo = (scope, name) => scope.getByRole('link', { name, exact: true });
export const profileLinksIn = (scope) => scope.locator('a[href^="#/players/"]');

/** The text of each row in a list of matches, once it has `count` of them. */
export async function rowsOf(scope, count) {
  const rows = scope.getByRole('listitem');
  await rows.nth(count - 1).waitFor();
  return rows.allTextContents();
}

/** A public match that these players have joined. It has started, unless `settings` has more seats. */
export async function seatPlayers([host, ...others], settings) {
  const defaults = { game: 'battle-royale', seats: others.length + 1, visibility: 'public', turnSeconds: 86_400 };
  const { id, inviteCode } = ok(await host.post('/v1/matches', { ...defaults, ...settings }));
  for (const player of others) ok(await player.post(`/v1/matches/${id}/join`, { inviteCode }));
  return id;
}

/** Plays a turn, after which everyone but the first player resigns. */
export async function winMatch(world, players, settings) {
  const id = await seatPlayers(players, settings);
  await playATurn(id, players);
  for (const loser of players.slice(1)) ok(await loser.post(`/v1/matches/${id}/resign`));
  await world.pass(1000);
  return id;
}
