import { expect } from 'vitest';
import { ratingOf, skillAfter } from '../../functions/features/ratings/model.ts';
import { holdersOf } from './holders.ts';

export function checkRatings(_ledger, { story, match, matches, replay, profiles, leaderboard }) {
  if (story.settings.rated === false) return;
  if (replay.turns.some(({ vacant }) => vacant) || match.players.some(({ holders }) => holders))
    return checkHandedOver(match, profiles);
  const moves = replay.turns.flatMap((turn) => turn.moves).filter(({ source }) => source === 'player');
  const movers = new Set(moves.map(({ seat }) => seat)).size;
  const removed = replay.turns.flatMap((turn) => turn.removed);
  const leavers = removed.map(({ seat }) => seat);
  const someResigned = removed.some(({ reason }) => reason === 'resigned');
  expect(match.rated, 'it is rated if two had a move played, or one resigned').toBe(movers > 1 || someResigned);
  const seats = matches.flatMap(({ rated, players }) => (rated ? players : []));
  for (const { id, ratings } of profiles) {
    const own = seats.filter(({ playerId }) => playerId === id);
    const { matches = 0, rating = 1000 } = ratings.words ?? {};
    expect(matches, 'each match is counted once').toBe(own.length);
    expect(
      own.reduce((sum, { ratingChange }) => sum + ratingChange, 1000),
      'the matches show the changes',
    ).toBe(rating);
  }
  expect(leaderboard, 'each is on the leaderboard once').toHaveLength(
    new Set(seats.map(({ playerId }) => playerId)).size,
  );
  for (const { seat, ratingChange } of matches.length === 1 ? seats : [])
    expect(1000 + ratingChange, 'nobody is rated against a new rating').toBe(
      ratingOf(skillAfter({ ...match.result, leavers, contested: movers > 1 }, [], seat)),
    );
}

function checkHandedOver({ rated, players }, profiles) {
  const ratingsOf = ({ playerId }) => ({
    matches: 0,
    rating: 1000,
    ...profiles.find(({ id }) => id === playerId).ratings.words,
  });
  for (const player of rated ? players : []) {
    const [first, ...substitutes] = holdersOf(player).map(ratingsOf);
    expect(first.matches, "each match is counted once for a seat's first holder").toBe(1);
    expect(ratingsOf(player).rating, 'the match shows the change').toBe(1000 + player.ratingChange);
    for (const { matches, rating } of substitutes) {
      expect(first.rating, 'the one who left gains nothing').toBeLessThanOrEqual(1000);
      expect(matches, 'a substitute is counted once at most').toBeLessThanOrEqual(1);
      expect(rating, 'a substitute cannot lose').toBeGreaterThanOrEqual(1000);
    }
  }
}
