import { say } from '../../../support/games.ts';
import { ok } from '../../../support/world.ts';

/** A started match of `words`, with times in seconds from when its first turn opened. */
export async function timed(world, settings) {
  const match = await world.match({ game: 'words', options: { turns: 20 }, ...settings });
  const { id, players } = match;
  const start = world.clock.now();
  const secondsOf = (time) => time && Math.round((Date.parse(time) - start) / 1000);
  return {
    ...match,
    secondsOf,
    until: (seconds) => world.pass(start + seconds * 1000 - world.clock.now()),
    move: async (seat, fields) =>
      ok(await players[seat].move(id, (await players[seat].view(id)).turn, say('yes'), fields)),
    async vote(kind, seats, body) {
      for (const seat of seats) ok(await players[seat].put(`${match.path}/votes/${kind}`, body));
    },
    async clocks() {
      const views = await Promise.all(players.map((player) => player.view(id)));
      const [{ turn, deadline, players: seats }] = views;
      return {
        turn,
        deadline: secondsOf(deadline),
        own: views.map(({ you }) => secondsOf(you.deadline)),
        banks: seats.map(({ bankSeconds }) => bankSeconds),
        missed: seats.map(({ missedTurns }) => missedTurns),
      };
    },
  };
}
