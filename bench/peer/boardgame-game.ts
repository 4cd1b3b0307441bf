import { randomBytes } from 'node:crypto';
import { type Dice, diceFrom } from '../../core/engine/dice.ts';
import { type Arena, livingSeats, resultOf, viewOf } from '../../core/games/battle-royale/arena.ts';
import { whyIllegal } from '../../core/games/battle-royale/moves.ts';
import { resolveRound, setUpArena } from '../../core/games/battle-royale/round.ts';
import { type Action, actionSchema, optionsSchema } from '../../core/games/battle-royale/schemas.ts';
import { OPTIONS } from '../load/workload.ts';
import { fromPeer } from './packages.ts';

const { ActivePlayers, INVALID_MOVE } = fromPeer('boardgame.io/core');
const { original } = fromPeer('immer');

interface State {
  arena: Arena;
  events: unknown[];
  sealed: Record<string, Action>;
}

interface Context {
  G: State;
  ctx: { numPlayers: number };
  playerID: string;
  random: { Die(sides: number): number };
}

export interface PeerView {
  arena: { round: number };
  ready: string[];
}

function diceOf({ random }: Context): Dice {
  return diceFrom((sides) => random.Die(sides));
}

function seal(context: Context, input: unknown, read: (G: State) => State): unknown {
  const { G, playerID } = context;
  const { arena, sealed } = read(G);
  const { data: move } = actionSchema.safeParse(input);
  if (!move || whyIllegal(arena, Number(playerID), move)) return INVALID_MOVE;
  const moves = { ...sealed, [playerID]: move };
  if (livingSeats(arena).some((seat) => !moves[seat])) return void Object.assign(G, { sealed: moves });

  const bySeat = new Map(Object.entries(moves).map(([seat, action]) => [Number(seat), action]));
  const { state, events } = resolveRound(arena, bySeat, diceOf(context));
  return { arena: state, events, sealed: {} };
}

function movesThatRead(read: (G: State) => State): object {
  const move = (context: Context, input: unknown): unknown => seal(context, input, read);
  return { seal: { move, client: false, redact: true, ignoreStaleStateID: true } };
}

/**
 * Our Battle Royale, with identical rules code, as a boardgame.io game at its fastest settings. It also unwraps the
 * state from Immer's proxies, which makes the rules far quicker to run.
 */
export const peerGame = {
  name: 'battle-royale',
  seed: randomBytes(16).toString('hex'),
  disableUndo: true,
  setup(context: Context): State {
    const { state, events } = setUpArena(optionsSchema.parse(OPTIONS), context.ctx.numPlayers, diceOf(context));
    return { arena: state, events, sealed: {} };
  },
  turn: { activePlayers: ActivePlayers.ALL },
  moves: movesThatRead(original),
  endIf: ({ G }: Context): unknown => resultOf(G.arena) ?? undefined,
  playerView: ({ G, playerID }: Context): unknown => ({
    arena: viewOf(G.arena),
    events: G.events,
    ready: Object.keys(G.sealed),
    move: G.sealed[playerID],
  }),
};

/** The same settings, but the rules read the state through Immer's proxies, as boardgame.io passes it. */
export const usualPeerGame = { ...peerGame, moves: movesThatRead((G) => G) };

export function moveAction(seat: number, move: Action, credentials?: string): unknown {
  return { type: 'MAKE_MOVE', payload: { type: 'seal', args: [move], playerID: String(seat), credentials } };
}
