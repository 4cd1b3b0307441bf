import { z } from 'zod';
import type { Game, Seat } from '../../../core/engine/game.ts';
import { seatSchema } from '../../../core/engine/record.ts';
import { beforeUpgrade } from '../../../core/engine/upgrade.ts';
import { type Prompt, promptOf, replayTurnOf, seenTurnOf, storyOf } from '../../../core/engine/words.ts';
import { pageOfAll } from '../../http/paging.ts';
import { errorFields } from '../../platform/log.ts';
import { Problem } from '../../platform/problem.ts';
import type { Needs } from '../../platform/services.ts';
import { sealedMoveOf } from '../ballot/large-moves.ts';
import type { Snapshot } from '../ballot/snapshot.ts';
import { onRulesOf } from '../record/current.ts';
import type { Match } from '../record/match.ts';
import { askRules } from '../record/rules.ts';
import type { Turn } from '../record/turns.ts';

// A game's words are made only on request, never while a turn resolves, so a fault in them cannot stall a match.

type Services = Needs<'games' | 'cache' | 'clock' | 'log'>;

const MAX_LABELLED_MOVES = 1000;

const partSchema = z
  .object({ text: z.string().optional(), seat: seatSchema.optional() })
  .describe("Either text, or a seat whose player's name goes here")
  .meta({ id: 'SentencePart' });

export const storySchema = z
  .object({
    turn: z.int(),
    sentences: z.array(z.array(partSchema)).nullable().describe('Null if the game has none, or they failed'),
  })
  .meta({ id: 'Story' });

export const promptSchema = z
  .object({
    turn: z.int(),
    task: z.array(partSchema).nullable().describe('What this turn asks of you, if the game says'),
    moves: z
      .array(z.object({ move: z.unknown(), label: z.array(partSchema) }))
      .describe(`The game's labels for your stored move, and for up to ${MAX_LABELLED_MOVES} legal ones`),
  })
  .meta({ id: 'Prompt' });

export function presentStory(
  services: Services,
  match: Match,
  { turn, previous }: { turn: Turn; previous: Turn | undefined },
  reader: Seat | null | 'replay',
): z.infer<typeof storySchema> {
  const sentences = askForWords(services, onRulesOf(match, turn), `story ${reader}`, (game) => {
    const told = beforeUpgrade(turn);
    const seen = reader === 'replay' ? replayTurnOf(game, told, previous) : seenTurnOf(game, told, previous, reader);
    return storyOf(game, match.seats, seen);
  });
  return { turn: turn.turn, sentences: sentences ?? null };
}

export async function presentPrompt(
  services: Services & Needs<'table'>,
  { match, ballot, last }: Snapshot,
  seat: Seat,
): Promise<z.infer<typeof promptSchema>> {
  const own = await sealedMoveOf(services, ballot, seat);
  const ownJson = JSON.stringify(own);
  function ask(game: Game): Prompt {
    const legal = (game.describeMove && game.legalMoves?.(last?.state, seat)) ?? [];
    const { items } = pageOfAll({ limit: MAX_LABELLED_MOVES }, 'moves', legal);
    const isListed = items.some((move) => JSON.stringify(move) === ownJson);
    const stored = own === undefined || isListed ? [] : [own];
    return promptOf(game, match.seats, last?.state, seat, [...items, ...stored]);
  }
  const prompt = ballot?.moves[seat] && askForWords(services, match, `prompt ${seat}`, ask);
  return { turn: ballot?.turn ?? 0, task: null, moves: [], ...prompt };
}

/** Undefined if the words fail, because a client can do without them. */
export function askForWords<Words>(
  services: Services,
  match: Match,
  question: string,
  ask: (game: Game) => Words,
): Words | undefined {
  try {
    return askRules(services, match, question, ask);
  } catch (error) {
    if (error instanceof Problem) throw error;
    services.log.error("The game's words failed, so a reply has none", { matchId: match.id, ...errorFields(error) });
    return undefined;
  }
}
