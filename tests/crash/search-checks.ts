import { expect } from 'vitest';
import { ok } from '../support/world.ts';
import { checkNoFailure } from './promises.ts';

const matchesIn = async (world) => (await world.dump()).filter(({ sk }) => sk === 'match');

/** Nobody can join or leave a lobby that is frozen. */
export async function checkNoneFrozen(world) {
  const frozen = (await matchesIn(world)).filter(({ phase, isDissolving }) => phase === 'waiting' && isDissolving);
  expect(frozen, 'the next sweep finishes a merge').toEqual([]);
}

/** Returns how often each player was moved. The table is read too, since a second seat may be in nobody's list. */
export async function checkSearches({ world, ledger }, players) {
  checkNoFailure(ledger, world);
  const matches = (await matchesIn(world)).filter(({ phase }) => phase !== 'cancelled');
  expect(matches.filter(({ phase }) => phase === 'waiting').length, 'all lobbies merge in the end').toBeLessThan(2);
  const moves = [];
  for (const player of players) {
    const trail = [await player.view(ok(player.found).id)];
    while (trail[0].movedTo) trail.unshift(await player.view(trail[0].movedTo));
    const hasLeft = player.left ? player.left.status === 200 : player.hasAskedToLeave && !trail[0].you;
    const expected = hasLeft ? [] : [trail[0].id];
    const seats = matches.filter(({ playerIds }) => playerIds.includes(player.id)).map(({ id }) => id);
    expect(seats, 'a search ends in the one seat that it leads to, or in none if its player left').toEqual(expected);
    const listed = ok(await player.get('/v1/me/matches?summary=true')).items.map(({ id }) => id);
    expect(listed, 'a lobby that was merged is in no list').toEqual(expected);
    if (expected.length > 0) expect(trail[0].you.entry, 'an entry goes with its player').toEqual(player.entry);
    moves.push(trail.length - 1);
  }
  return { moves, players };
}
