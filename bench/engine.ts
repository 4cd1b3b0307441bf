import { randomBytes } from 'node:crypto';
import type { Game } from '../core/engine/game.ts';
import { parseStrictly } from '../core/engine/parse.ts';
import { playTurn, setUp } from '../core/engine/turn.ts';
import { battleRoyale } from '../core/games/battle-royale/index.ts';
import { type Figure, median } from './figures.ts';
import { moveOf, OPTIONS, range, SEATS } from './load/workload.ts';
import { moveAction, peerGame, usualPeerGame } from './peer/boardgame-game.ts';
import { fromPeer } from './peer/packages.ts';

const { CreateGameReducer, InitializeGame, ProcessGameConfig } = fromPeer('boardgame.io/internal');

const ROUNDS = 100;
const SLICES = 13;
const seats = range(SEATS);

function playOurs(): void {
  const game: Game = battleRoyale;
  const options = game.schemas.options.parse(OPTIONS);
  const scenario = { game, options, seats: SEATS, seed: randomBytes(32).toString('hex') };
  let { state } = setUp(scenario);
  for (let turn = 1; turn <= ROUNDS; turn++) {
    const sealed = new Map<number, unknown>();
    for (const seat of seats) {
      const { value, errors } = parseStrictly(game.schemas.move, moveOf(seat, turn));
      if (errors || game.whyIllegal(state, seat, value)) throw new Error('A move was refused.');
      sealed.set(seat, value);
    }
    ({ state } = playTurn(scenario, state, { turn, sealed }));
  }
}

function playPeers(definition: object): void {
  const game = ProcessGameConfig(definition);
  const reducer = CreateGameReducer({ game });
  let state = InitializeGame({ game, numPlayers: SEATS });
  for (let turn = 1; turn <= ROUNDS; turn++) {
    for (const seat of seats) state = reducer(state, moveAction(seat, moveOf(seat, turn)));
  }
  if (state.G.arena.round !== ROUNDS + 1) throw new Error('The peer refused a move.');
}

function roundsPerSecond(play: () => void, seconds: number): number {
  const startedAt = performance.now();
  let rounds = 0;
  for (; performance.now() - startedAt < seconds * 1000; rounds += ROUNDS) play();
  return (1000 * rounds) / (performance.now() - startedAt);
}

/** Alternates the contenders in short slices, so that a drift in the machine's speed affects them equally. */
function interleavedRates(plays: (() => void)[]): number[] {
  for (const play of plays) roundsPerSecond(play, 1);
  const slices = range(SLICES).map(() => plays.map((play) => roundsPerSecond(play, 0.25)));
  return plays.map((_, side) => median(slices.map((rates) => Number(rates[side]))));
}

export default async function engine(): Promise<Figure[]> {
  const [ours = 0, unwrapped = 0, usual = 0] = interleavedRates([
    playOurs,
    () => playPeers(peerGame),
    () => playPeers(usualPeerGame),
  ]);
  return [
    { name: 'Turnseal', value: ours, unit: 'rounds/s' },
    { name: "the peer's reducer", value: usual, unit: 'rounds/s' },
    { name: "the peer's reducer, state unwrapped", value: unwrapped, unit: 'rounds/s' },
    { name: 'Turnseal over the peer', value: ours / usual, unit: '×', atLeast: 50 },
    { name: 'Turnseal over the peer, state unwrapped', value: ours / unwrapped, unit: '×', atLeast: 50 },
  ];
}
