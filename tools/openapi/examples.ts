import { commitmentOf } from '../../core/engine/dice.ts';
import type { Scenario } from '../../core/engine/game.ts';
import { moveBytesFor } from '../../core/engine/limits.ts';
import type { ResolvedTurn } from '../../core/engine/record.ts';
import { playTurn, setUp } from '../../core/engine/turn.ts';
import { battleRoyale } from '../../core/games/battle-royale/index.ts';
import type { MatchView, SeatView } from '../../functions/match/views/match-schema.ts';

// The second turn of a two-player Battle Royale, as seat 0 sees it.

const ada = { id: 'Zq3n0cW1t8kVbJ5yHd7RxA', name: 'Ada' };
const matchId = 'pL4uE9sYw2NfK6gTz0aMhQ';
const inviteCode = 'c8DvR1oXi5BjU3eSn7WqFw';
const move = { type: 'attack', target: 1 };
const scenario: Scenario = {
  game: battleRoyale,
  options: battleRoyale.schemas.options.parse({}),
  seats: 2,
  seed: '5e'.repeat(32),
};
const played = playTurn(scenario, setUp(scenario).state, { turn: 1, sealed: new Map([[0, move]]), bots: [1] });

const lastTurn: Omit<ResolvedTurn, 'state'> = {
  turn: 1,
  trigger: 'ready',
  deadline: '2027-01-02T03:00:00.000Z',
  resolvedAt: '2027-01-01T03:04:05.678Z',
  moves: played.moves,
  removed: [],
  events: played.events,
  rulesVersion: battleRoyale.rulesVersion,
};
const state = scenario.game.view(played.state, null);
const playing: Omit<SeatView, 'seat' | 'playerId' | 'name' | 'bot' | 'ready'> = {
  toMove: true,
  status: 'playing',
  missedTurns: 0,
  away: false,
  vacant: false,
  bankSeconds: null,
  vacationUntil: null,
  ratingChange: null,
};

const match: MatchView = {
  id: matchId,
  game: battleRoyale.id,
  title: null,
  rulesVersion: battleRoyale.rulesVersion,
  options: scenario.options,
  seats: 2,
  bots: 1,
  heldSeats: 0,
  minReliability: null,
  moveBytes: moveBytesFor(2),
  botLevel: 'normal',
  hostId: ada.id,
  gameMasterId: null,
  gameMasterName: null,
  rulingCount: 0,
  createdAt: '2027-01-01T03:00:00.000Z',
  visibility: 'public',
  resolve: 'when-ready',
  turnSeconds: 86400,
  schedule: null,
  revealSeconds: 0,
  timeBank: null,
  vacations: false,
  slow: false,
  missedTurnLimit: 3,
  onMissedLimit: 'forfeit',
  allowedVotes: ['pause', 'resume', 'extend', 'draw'],
  rated: false,
  anonymous: false,
  practice: false,
  inviteCode,
  joinUrl: `https://play.example.com/#/matches/${matchId}?inviteCode=${inviteCode}`,
  status: 'active',
  expiresAt: null,
  botsAt: null,
  turn: 2,
  deadline: '2027-01-02T03:04:05.678Z',
  secretTurn: false,
  runsToDeadline: false,
  pausedUntil: null,
  pausedByMaster: false,
  players: [
    { seat: 0, playerId: ada.id, name: ada.name, bot: false, ready: false, ...playing },
    { seat: 1, playerId: null, name: 'Bot 1', bot: true, ready: true, ...playing },
  ],
  state,
  lastTurn,
  votes: [],
  you: { seat: 0, move: null, ready: false, revision: null, deadline: '2027-01-02T03:04:05.678Z' },
  result: null,
  rematchId: null,
  seedCommitment: commitmentOf(scenario.seed),
  seed: null,
};

/** Keyed by schema name. */
export const EXAMPLES: Record<string, unknown> = {
  Match: match,
  Turn: { ...lastTurn, state },
  Receipt: { turn: 1, seat: 0, move, ready: true, revision: 1, acceptedAt: lastTurn.resolvedAt },
  Result: { ranks: [2, 1, 2, 4], winners: [1], draw: false, reason: 'last-standing' },
  SignedIn: { player: ada, token: `${ada.id}.${'x'.repeat(44)}`, expiresAt: null, needsName: false, playOnly: false },
};
