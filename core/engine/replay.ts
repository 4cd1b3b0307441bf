import { z } from 'zod';
import { commitmentOf, seededDice } from './dice.ts';
import { playableEntrants } from './entrants.ts';
import type { Game, Result, Scenario } from './game.ts';
import { checkHandovers, checkHolders, checkHoldersAtEnd, checkVacancies } from './holders.ts';
import { brief, firstDifference, throughJson } from './json.ts';
import { listErrors, parseStrictly } from './parse.ts';
import { playableOptions } from './playable.ts';
import { ranksOf } from './ranking.ts';
import { replaySchema, resolvedTurnSchema } from './record.ts';
import { amendmentsIn, checkAmended, gameOf, MissingRules, upgradesIn } from './replay-rules.ts';
import { type Orders, type PlayedTurn, placesInDraw, playTurn, setUp } from './turn.ts';
import { upgraded } from './upgrade.ts';

export type Verdict =
  | {
      valid: true;
      game: string;
      /** The version that the match started on. */
      rulesVersion: number;
      /** Each later version that it moved to, and after which turn. */
      upgrades: { afterTurn: number; rulesVersion: number }[];
      /** The turns in which a game master amended it. */
      amendedTurns: number[];
      seedCommitment: string;
      turns: number;
      result: Result;
    }
  /** `turn` is the first that differs or whose rules are not loaded, or null if the replay could not be run at all. */
  | { valid: false; turn: number | null; message: string };

// Timestamps are not checked: they do not affect play, and some tools rewrite them when they save JSON.
const turnSchema = resolvedTurnSchema.omit({ deadline: true, resolvedAt: true });
const untimedSchema = replaySchema.extend({ turns: z.array(z.unknown()) });
type ResolvedTurn = z.infer<typeof turnSchema>;
type Replay = z.infer<typeof untimedSchema>;

/** How far a match has been played again: its last turn, and the rules of the next. */
interface Position {
  scenario: Scenario;
  last: PlayedTurn;
}

const headerSchema = z.object({ format: replaySchema.shape.format, formatVersion: z.unknown().optional() });

/** Checks a parsed replay's seed against its commitment, and plays every turn again. It never throws. */
export function verifyReplay(input: unknown, games: readonly Game[]): Verdict {
  const check = verifyTurnByTurn(input, games);
  let step = check.next();
  for (let turn = 0; !step.done; turn++) step = check.next(Object(input).turns[turn]);
  return step.value;
}

/**
 * `verifyReplay` for a replay that is too long to hold in memory. It ignores the turns in `input`. Call `next()` once
 * to start, then `next(turn)` for each turn, and then `next(undefined)`.
 */
export function* verifyTurnByTurn(input: unknown, games: readonly Game[]): Generator<void, Verdict, unknown> {
  let turn: number | null = null;
  try {
    const replay = parseReplay(input);
    const game = gameOf(replay.game, replay.rulesVersion, games);
    turn = 0;
    const start = scenarioOf(replay, game);
    const upgrades = [];
    const amendedTurns = [];
    let position: Position | undefined;
    while (true) {
      const record = recordOf(yield, turn, replay, position?.scenario.game ?? game);
      checkVacancies(replay.players, record.vacant ?? [], position?.last.playing ?? []);
      const played = position ? playAgain(record, position, replay) : setUp(start);
      position = positionAfter(record, played, position?.scenario ?? start, games);
      if (record.upgradedTo) upgrades.push({ afterTurn: turn, rulesVersion: record.upgradedTo });
      if (played.amendments) amendedTurns.push(turn);
      if (position.last.result) break;
      turn += 1;
    }
    if ((yield) !== undefined) {
      turn += 1;
      throw new Error('the match has ended, but the replay goes on.');
    }
    compare({ result: replay.result }, { result: position.last.result });
    checkHoldersAtEnd(replay.players, turn);
    const { rulesVersion, seedCommitment, result } = replay;
    return { valid: true, game: game.id, rulesVersion, upgrades, amendedTurns, seedCommitment, turns: turn, result };
  } catch (error) {
    const why = error instanceof Error ? error.message : String(error);
    const differs = turn !== null && !(error instanceof MissingRules);
    return { valid: false, turn, message: differs ? `Turn ${turn} differs: ${why}` : why };
  }
}

/**
 * The format in which to export a match with this result. It is the newest, unless the match is an agreed draw that was
 * stored with format 1's ranks: only a replay of format 1 verifies with those.
 */
export function replayFormatOf({ reason, ranks }: Result): 1 | 2 {
  return reason === 'agreed-draw' && firstDifference(ranks, ranksOf(ranks.map((rank) => -rank))) ? 1 : 2;
}

/** Format 1 gives the places of an agreed draw as its ranks. The turn's removals are repeated to use up the same rolls. */
function format1Ranks(scenario: Scenario, before: unknown, turn: number, { removed, state }: PlayedTurn): number[] {
  const dice = seededDice(scenario.seed, turn);
  const gone = removed.map(({ seat }) => seat);
  if (gone.length > 0) scenario.game.remove(before, gone, dice);
  return placesInDraw(scenario, state, dice);
}

function parseReplay(input: unknown): Replay {
  const header = headerSchema.safeParse(input);
  if (!header.success)
    throw new Error('This is not a replay: expected a JSON object with "format": "turnseal-replay".');
  if (!replaySchema.shape.formatVersion.safeParse(header.data.formatVersion).success) {
    throw new Error(`The replay's formatVersion is ${brief(header.data.formatVersion)}; this Turnseal reads 1 to 3.`);
  }
  const { data, error } = untimedSchema.safeParse(input);
  if (data) return data;
  throw new Error(`The replay is malformed at ${faultIn(error)}`);
}

function faultIn({ issues: [issue] }: z.ZodError, ...within: (string | number)[]): string {
  return `${[...within, ...(issue?.path ?? [])].join('.')}: ${issue?.message}`;
}

function scenarioOf({ seed, seedCommitment, seats, options, players, entrants }: Replay, game: Game): Scenario {
  if (commitmentOf(seed) !== seedCommitment.toLowerCase()) throw new Error('the seed does not match its commitment.');
  if (players.length !== seats || players.some(({ seat }, index) => seat !== index)) {
    throw new Error(`players must list each of the ${seats} seats, in order.`);
  }
  checkHolders(players);
  return {
    game,
    seats,
    seed,
    options: playableOptions(game, seats, options),
    entrants: playableEntrants(game, seats, entrants),
  };
}

function recordOf(given: unknown, turn: number, { formatVersion }: Replay, game: Game): ResolvedTurn {
  if (given === undefined) throw new Error('it is missing: the replay stops before the match has ended.');
  const { data: record, error } = turnSchema.safeParse(given);
  if (error) throw new Error(`it is malformed at ${faultIn(error, 'turns', turn)}`);
  if (record.turn !== turn) throw new Error(`it is missing: turn ${record.turn} stands in its place.`);
  if ((record.trigger === 'start') !== (turn === 0)) throw new Error('turn 0, and no other, has the trigger "start".');
  if (formatVersion < 3 && (record.vacant?.length || record.amendments?.length || record.upgradedTo !== undefined)) {
    throw new Error(`a replay of format ${formatVersion} holds no vacant seat, amendment or upgrade.`);
  }
  if (record.rulesVersion !== undefined && record.rulesVersion !== game.rulesVersion) {
    throw new Error(
      `it names rules version ${record.rulesVersion}, but the match was on version ${game.rulesVersion}.`,
    );
  }
  return record;
}

function playAgain(record: ResolvedTurn, { scenario, last }: Position, replay: Replay): PlayedTurn {
  const { game } = scenario;
  checkHandovers(replay.players, record.turn, last.playing);
  const before = throughJson(last.state);
  const played = playTurn(scenario, before, ordersIn(record, last, replay, game));
  // A match that has a result, though its rules give none, ended in an agreed draw.
  if (replay.formatVersion === 1 && played.result && !game.result(played.state))
    played.result.ranks = format1Ranks(scenario, before, record.turn, played);
  return played;
}

/** What the players decided, checked as the server would have checked it. */
function ordersIn(record: ResolvedTurn, before: PlayedTurn, { players }: Replay, game: Game): Orders {
  const { turn, trigger, removed, vacant = [] } = record;
  const playing = new Set(before.playing);
  for (const { seat } of removed) {
    if (!playing.delete(seat)) throw new Error(`seat ${seat} is removed, but was not playing.`);
  }
  if (trigger === 'resignation' && removed.length === 0)
    throw new Error('nobody resigned, though its trigger says so.');

  if (trigger === 'draw' && game.agreedDraw === false) throw new Error('this game has no draws by vote.');
  if (trigger === 'ready' && before.secret && players.filter(({ bot }) => !bot).length > 1)
    throw new Error('a secret turn with two people or more runs to its deadline.');
  const sealed = new Map<number, unknown>();
  for (const { seat, move, source } of record.moves) {
    if (!before.toMove.includes(seat)) throw new Error(`seat ${seat} has a move, but was not to move.`);
    if (source === 'default') {
      if (trigger === 'ready' && !vacant.includes(seat))
        throw new Error(`seat ${seat} has a default move, though everyone was ready.`);
      continue;
    }
    // A bot's move in a player's seat is allowed, since a bot stands in for a player who is away.
    if (source === 'player' && players[seat]?.bot) throw new Error(`seat ${seat} is a bot's, but has a player's move.`);
    const { value, errors } = parseStrictly(game.schemas.move, move);
    const why = errors ? listErrors(errors) : game.whyIllegal(before.state, seat, value);
    if (why !== undefined) throw new Error(`the move ${brief(move)} of seat ${seat} is illegal. ${why}`);
    sealed.set(seat, value);
  }
  return { turn, sealed, removed, draw: trigger === 'draw', amendments: amendmentsIn(record, game) };
}

/** Takes a turn that was played again through the upgrade that its record names, and compares the two. */
function positionAfter(record: ResolvedTurn, played: PlayedTurn, before: Scenario, games: readonly Game[]): Position {
  checkAmended(record, played);
  const upgrades = upgradesIn(record, played, before, games);
  const scenario = upgrades.at(-1) ?? before;
  const last = upgraded(played, upgrades);
  compareTurn(scenario.game, record, last);
  return { scenario, last };
}

function compareTurn(game: Game, record: ResolvedTurn, played: PlayedTurn): void {
  const { removed, events, state } = record;
  // A bot's move is replayed from the record, like a player's, so that improving a bot breaks no replay.
  const moves = record.moves.map((made) => (made.source === 'bot' ? { ...made, source: 'player' } : made));
  compare(
    { removed, moves, events, state },
    { removed: played.removed, moves: played.moves, events: played.events, state: game.view(played.state, null) },
  );
}

function compare(recorded: unknown, replayed: unknown): void {
  const difference = firstDifference(recorded, throughJson(replayed));
  if (!difference) return;
  const { path, left, right } = difference;
  throw new Error(`at ${path} the replay has ${brief(left)}, but the rules give ${brief(right)}.`);
}
