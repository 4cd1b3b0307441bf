import { playTurn, setUp } from '../../core/engine/turn.ts';
import { z } from '../../core/index.ts';
import werewolf from '../../examples/werewolf.ts';
import { words } from './games.ts';
import { ok } from './world.ts';

/** `words`, in which each seat brings a deck that only it sees. */
export const decks = {
  ...words,
  schemas: {
    ...words.schemas,
    entry: z.object({ deck: z.array(z.string()).min(2), sleeve: z.string().default('plain') }),
    grant: z.int(),
  },
  setup(options, seats, dice, entrants) {
    const { state } = words.setup(options, seats, dice);
    return { state: { ...state, decks: entrants.map(({ entry }) => entry?.deck ?? null) }, events: [] };
  },
  view: ({ said, decks }, viewer) => ({ said, deck: decks[viewer] ?? null }),
};

/** A started Werewolf match of seven, with its players by role. */
export async function village(world, settings) {
  const match = await world.match({ game: werewolf.id, seats: 7, ...settings });
  const cast = { wolf: [], seer: [], villager: [] };
  for (const [seat, player] of match.players.entries()) {
    cast[(await player.view(match.id)).state.players[seat].role].push(Object.assign(player, { seat }));
  }
  return { ...match, wolves: cast.wolf, seer: cast.seer[0], villagers: cast.villager };
}

export async function toDeadline(world, id) {
  await world.pass(Date.parse((await world.anyone.view(id)).deadline) - world.clock.now());
}

export const chatOf = async (player, path, query = '') => ok(await player.get(`${path}/chat${query}`)).items;

/** A seed that deals `role` to seat 0 of Werewolf, and lets that seat live through a first night of bots. */
export function seedDealing(role, seats = 7) {
  for (let n = 0; ; n++) {
    const scenario = { game: werewolf, options: {}, seats, seed: n.toString(16).padStart(64, '0') };
    const { state, toMove } = setUp(scenario);
    const night = playTurn(scenario, state, { turn: 1, sealed: new Map(), bots: toMove });
    if (state.roles[0] === role && night.playing.includes(0)) return scenario.seed;
  }
}
