import { z } from 'zod';
import { countOnce } from '../../functions/features/ratings/ratings.ts';
import { HOUR, MINUTE, SECOND } from '../../functions/platform/clock.ts';
import { words } from '../support/games.ts';
import { checkNoneFrozen, checkSearches } from './search-checks.ts';
import { openStory } from './small-story.ts';

const withEntries = { ...words, schemas: { ...words.schemas, entry: z.object({ charm: z.string() }) } };

/** `step` is how long a band takes to widen. */
const PACES = [
  { turnSeconds: 300, step: 20 * SECOND },
  { turnSeconds: 86_400, step: 2 * HOUR },
];

const RATINGS = [1000, 1000, 1300, 1300, 1600, 1900];

/**
 * Players of different ratings search for a rated match. In each round the bands widen by a step, and two sweeps merge
 * lobbies at once, while more players come and some leave.
 */
export async function playSearches(seed, { people = 7, leavers = 15, ...given } = {}) {
  const story = await openStory(seed, { games: [withEntries], ...given });
  const { world, scheduler, dice, requests } = story;
  const { turnSeconds, step } = PACES[seed % PACES.length];
  const settings = { game: 'words', seats: dice.pick([2, 3, 3, 4]), rated: true, turnSeconds };
  const rounds = dice.pick([2, 3, 4]);
  const players = await story.newPlayers(people);
  for (const player of players) {
    const estimate = { mu: 25, sigma: 3, rating: dice.pick(RATINGS) };
    await countOnce(world.services, { playerId: player.id, game: 'words', matchId: 'earlier' }, () => estimate);
    Object.assign(player, { entry: { charm: player.id }, round: dice.pick([0, 0, dice.roll(rounds) - 1]) });
  }

  async function search(player) {
    const request = [
      player,
      'POST',
      '/v1/quick-match',
      { ...settings, entry: player.entry },
      { 'idempotency-key': 'search' },
    ];
    player.found = await requests.insist(...request);
  }
  async function leave(player) {
    await scheduler.sleep(dice.roll(2 * SECOND));
    player.hasAskedToLeave = true;
    // A lobby that is being merged answers 503.
    for (let tries = 0; tries < 3 && !player.left; tries++) {
      player.left = await requests.try([], {}, player, 'POST', `/v1/matches/${player.found.body.id}/leave`);
      if (!player.left) await scheduler.sleep(20 * SECOND);
    }
  }
  for (let round = 0; round < rounds; round++) {
    for (const player of players) {
      if (player.found && !player.hasAskedToLeave && scheduler.chance(leavers)) scheduler.start(() => leave(player));
      for (let taps = player.round === round ? dice.roll(2) : 0; taps > 0; taps--)
        scheduler.start(() => search(player));
    }
    scheduler.sweep();
    scheduler.sweep();
    await scheduler.run(10);
    if (round < rounds - 1) world.clock.jump(step);
  }

  // The players have gone, and so has every wake-up.
  await world.pass(MINUTE);
  await checkNoneFrozen(world);
  await world.pass(12 * step);
  return checkSearches(story, players);
}
