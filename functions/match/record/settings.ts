import { z } from 'zod';
import type { Catalogue } from '../../../core/engine/catalogue.ts';
import { BOT_LEVELS, type Game } from '../../../core/engine/game.ts';
import { MAX_SEATS, TURN_SECONDS } from '../../../core/engine/limits.ts';
import { parseStrictly } from '../../../core/engine/parse.ts';
import { hexDigestSchema } from '../../../core/engine/record.ts';
import { optionalText } from '../../http/schemas.ts';
import { bounded } from '../../platform/bounded.ts';
import { invalidField, invalidFields } from '../../platform/problem.ts';
import { entrySchema } from './entrants.ts';
import { mayBeRated } from './options.ts';
import { type Schedule, scheduleSchema } from './schedule.ts';

const bankSeconds = z.int().min(0).max(TURN_SECONDS.max);

const timeBankSchema = z
  .strictObject({
    seconds: bankSeconds.describe("What each seat's bank starts with"),
    incrementSeconds: bankSeconds.default(0).describe('Added for each turn in which the seat is ready'),
    maxSeconds: bankSeconds.optional().describe('The most that a bank holds. By default, `seconds`'),
  })
  .meta({ id: 'NewTimeBank', description: 'Time that a seat draws on when it takes longer than a turn gives free' });

type TimeBank = Required<z.infer<typeof timeBankSchema>>;

export const VOTE_KINDS = ['pause', 'resume', 'extend', 'draw'] as const;
export type VoteKind = (typeof VOTE_KINDS)[number];

export const MAX_TITLE_LENGTH = 80;

export const onMissedLimitSchema = z.enum(['forfeit', 'bot', 'substitute']);

export const newMatchSchema = z
  .strictObject({
    game: z.string().max(40),
    title: optionalText(MAX_TITLE_LENGTH).describe('Shown to everyone who can see the match'),
    seats: z.int().min(1).max(MAX_SEATS).describe('Counts bots too'),
    bots: z
      .int()
      .min(0)
      .max(MAX_SEATS - 1)
      .default(0)
      .describe('Bots take the last seats'),
    botLevel: z.enum(BOT_LEVELS).optional().describe('By default `normal`. It goes for stand-ins too'),
    options: z.unknown().optional().describe("The game's options: see its schemas"),
    turnSeconds: z.int().min(TURN_SECONDS.min).max(TURN_SECONDS.max).optional().describe("By default, the game's"),
    schedule: scheduleSchema.optional(),
    revealSeconds: z.int().min(0).max(3600).default(0).describe('Added to each turn after the first'),
    timeBank: timeBankSchema.optional(),
    vacations: z.boolean().optional().describe('Turns wait for players who are on vacation'),
    visibility: z.enum(['public', 'private']).default('public'),
    resolve: z.enum(['when-ready', 'at-deadline']).default('when-ready'),
    missedTurnLimit: z
      .int()
      .min(1)
      .max(1000)
      .nullable()
      .default(3)
      .describe('Turns missed in a row; null for no limit'),
    onMissedLimit: onMissedLimitSchema
      .default('forfeit')
      .describe('With "bot", one plays until the player moves again. With "substitute", the seat is offered to others'),
    allowedVotes: z
      .array(z.enum(VOTE_KINDS))
      .max(2 * VOTE_KINDS.length)
      .nullish()
      .describe('By default, all. Players who may vote to pause may also vote to resume'),
    gameMaster: z.boolean().optional().describe('You take no seat, and may make rulings'),
    startNow: z.boolean().optional().describe('Starts with the empty seats vacant. The first turn waits for them'),
    rated: z
      .boolean()
      .default(false)
      .describe("Needs one of the game's `ratedOptions`, two players or more, and no bots"),
    minReliability: z
      .int()
      .min(0)
      .max(100)
      .nullish()
      .describe('The least reliability, in percent, of those who may join'),
    anonymous: z.boolean().optional().describe('Other players have aliases until the match has finished'),
    entry: entrySchema,
    seed: hexDigestSchema.optional().describe('Makes a repeatable practice match, for exactly one human'),
  })
  .meta({ id: 'NewMatch' });
export type NewMatch = z.infer<typeof newMatchSchema>;

/** A request for a match, checked and with its defaults filled in. */
export interface MatchSettings
  extends Omit<
    NewMatch,
    'options' | 'turnSeconds' | 'schedule' | 'seed' | 'entry' | 'timeBank' | 'title' | 'allowedVotes' | 'minReliability'
  > {
  title?: string;
  minReliability?: number;
  /** Absent if all are. */
  allowedVotes?: VoteKind[];
  rulesVersion: number;
  /** As JSON, which DynamoDB stores unchanged. */
  options: string;
  /** Exactly one of `turnSeconds` and `schedule` is null. */
  turnSeconds: number | null;
  schedule: Schedule | null;
  timeBank?: TimeBank;
  practice: boolean;
  /** Absent on the rated matches of version 0.2, which rate nobody unless two people had a move played. */
  ratesEarlyResignations?: true;
  /** The game has `talk`, so its rules say who may write where. Stored so that chat can know this without the rules. */
  hasRooms?: true;
}

export function settingsOf(games: Catalogue, request: NewMatch): MatchSettings {
  const {
    options: given = {},
    turnSeconds,
    schedule,
    seed,
    anonymous,
    botLevel = 'normal',
    timeBank,
    vacations,
    entry,
    title,
    allowedVotes,
    gameMaster,
    startNow,
    minReliability,
    ...plain
  } = request;
  const { seats, bots, rated } = request;
  const game = requireGame(games, request.game);
  if (seats < game.seats.min || seats > game.seats.max) {
    throw invalidField('seats', `Expected ${game.seats.min} to ${game.seats.max} for ${game.id}`);
  }
  if (bots >= seats) throw invalidField('bots', `Expected at most ${seats - 1}, since a person must have a seat`);
  if (schedule && turnSeconds) throw invalidField('schedule', 'Expected a schedule or turnSeconds, not both');
  if (seed && seats - bots !== 1) throw invalidField('seed', `Expected exactly one human: set bots to ${seats - 1}`);
  if (vacations && anonymous) {
    throw invalidField('vacations', 'Expected false in an anonymous match, since a vacation would show who is who');
  }
  if (startNow && anonymous && !gameMaster) {
    throw invalidField(
      'startNow',
      'Expected false in an anonymous match, since the one taken seat would show who is who',
    );
  }
  if (gameMaster && seed) throw invalidField('seed', 'Expected none, since a game master must not know the secrets');
  if (gameMaster && (entry ?? null) !== null)
    throw invalidField('entry', 'Expected none, since a game master has no seat');

  const options = bounded(game, (rules) => parseOptions(rules, given, seats));
  const hasBots = bots > 0 || request.onMissedLimit === 'bot';
  if (rated && (hasBots || seats < 2))
    throw invalidField('rated', 'Expected two seats or more, and no bots in a rated match');
  if (rated && !mayBeRated(game, options)) {
    const allowed = game.ratedOptions ? `one of the ratedOptions of GET /v1/games/${game.id}` : 'the default options';
    throw invalidField('rated', `Expected ${allowed} in a rated match`);
  }

  return {
    ...plain,
    rulesVersion: game.rulesVersion,
    options: JSON.stringify(options),
    turnSeconds: schedule ? null : (turnSeconds ?? game.turnSeconds),
    schedule: schedule ?? null,
    practice: seed !== undefined,
    ...(botLevel !== 'normal' && { botLevel }),
    ...(rated && { ratesEarlyResignations: true }),
    ...(anonymous && { anonymous }),
    ...(vacations && { vacations }),
    ...(title && { title: title.trim() }),
    ...(allowedVotes && { allowedVotes: VOTE_KINDS.filter((kind) => allowedVotes.includes(kind)) }),
    ...(gameMaster && { gameMaster }),
    ...(startNow && { startNow }),
    ...(minReliability && { minReliability }),
    ...(timeBank && { timeBank: filledIn(timeBank) }),
    ...(game.talk && { hasRooms: true }),
  };
}

function filledIn({ seconds, incrementSeconds, maxSeconds = seconds }: z.infer<typeof timeBankSchema>): TimeBank {
  if (maxSeconds < seconds)
    throw invalidField('timeBank.maxSeconds', `Expected at least ${seconds}, as a bank starts with`);
  return { seconds, incrementSeconds, maxSeconds };
}

function parseOptions(game: Game, given: unknown, seats: number): unknown {
  const { value: options, errors } = parseStrictly(game.schemas.options, given, ['options']);
  if (errors) throw invalidFields(errors);
  const unplayable = game.whyUnplayable?.(options, seats);
  if (unplayable) throw invalidField('options', String(unplayable));
  return options;
}

/** The game that the `game` field of a request names. */
export function requireGame(games: Catalogue, id: string): Game {
  const game = games.find(id);
  if (game) return game;
  throw invalidField('game', `Expected one of ${games.current.map((known) => known.id).join(', ')}`);
}
