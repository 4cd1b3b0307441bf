import { z } from 'zod';
import { say, words } from './games.ts';
import { ok } from './world.ts';

/** `words`, in which a seat sees only its own words. An amendment puts words in a seat's mouth. */
export const diaries = {
  ...words,
  schemas: { ...words.schemas, amendment: z.object({ seat: z.int(), word: z.string() }) },
  amend(state, { seat, word }, dice) {
    const latest = state.said.at(-1).with(seat, word);
    return { state: { ...state, said: state.said.with(-1, latest) }, events: [{ seat, roll: dice.roll(1000) }] };
  },
  view: ({ said }, viewer) => ({ diary: viewer === null ? null : said.map((turn) => turn[viewer]) }),
  viewMove: () => null,
};

/** A started match with a game master. */
export async function mastered(world, { game = 'words', seats = 3, ...settings } = {}) {
  const master = await world.player('Master');
  const { id, inviteCode } = ok(await master.post('/v1/matches', { game, seats, gameMaster: true, ...settings }));
  const path = `/v1/matches/${id}`;
  const players = [];
  while (!settings.startNow && players.length < seats - (settings.bots ?? 0)) {
    players.push(await world.player(`Player ${players.length}`));
    ok(await players.at(-1).post(`${path}/join`, { inviteCode }));
  }
  const rule = (type, fields, extra) => master.post(`${path}/rulings`, { type, ...fields }, extra);
  return { id, path, inviteCode, master, players, rule };
}

/** Each of these players says a word in the open turn. */
export async function allSay(id, players, word = 'yes') {
  const { turn } = await players[0].view(id);
  for (const player of players) ok(await player.move(id, turn, say(word)));
}

/** The player offers their seat, and a new one takes it. */
export async function handOver(world, { path, inviteCode }, player, name = 'Sub') {
  const { you } = ok(await player.put(`${path}/vacancy`));
  const substitute = await world.player(name);
  ok(await substitute.post(`${path}/join`, { seat: you.seat, inviteCode }));
  return substitute;
}
