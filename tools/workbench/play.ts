import { z } from 'zod';
import { seededDice } from '../../core/engine/dice.ts';
import { takesEntrants } from '../../core/engine/game.ts';
import { RulesFault } from '../../core/engine/soundness.ts';
import { sampleEntrants } from '../../core/simulation/entrants.ts';
import { playScript } from '../../core/simulation/script.ts';
import { matchSeed } from '../../core/simulation/seed.ts';
import type { PlayReply, PlayRequest } from '../../core/simulation/workbench.ts';
import { bounded } from '../../functions/platform/bounded.ts';
import { messageOf } from '../../functions/platform/log.ts';
import type { Sources } from './sources.ts';

/** Plays a script under the limits that a server sets. Nothing is kept from one request to the next. */
export function play({ catalogue, errors: loadErrors }: Sources, request: PlayRequest): PlayReply {
  const errors = loadErrors.map((error) => ({ title: error.message, stack: stackOf(error.cause) }));
  const games = catalogue?.current ?? [];
  const game = games.find(({ id }) => id === request.game) ?? games[0];
  const reply = {
    games: games.map(({ id, name }) => ({ id, name })),
    steps: request.steps,
    warnings: catalogue?.warnings ?? [],
    errors,
  };
  if (!game) return reply;

  const { steps, frame, failure, wordsFailure } = playScript(request, (work) => bounded(game, work));
  if (failure)
    errors.push({ title: `Turn ${failure.turn} failed: ${messageOf(failure.error)}`, stack: stackOf(failure.error) });
  if (wordsFailure)
    errors.push({ title: `The words failed: ${messageOf(wordsFailure.error)}`, stack: stackOf(wordsFailure.error) });
  const { id, rulesVersion, name, endings } = game;
  const schemas = {
    move: z.toJSONSchema(game.schemas.move, { io: 'input', unrepresentable: 'any' }),
    view: z.toJSONSchema(game.schemas.view, { io: 'output', unrepresentable: 'any' }),
  };
  const dice = seededDice(matchSeed(request.seed, 0), 0, 'entrants');
  return {
    ...reply,
    game: { id, rulesVersion, name, endings, schemas, takesEntrants: takesEntrants(game) },
    steps,
    frame,
    someEntrants: bounded(game, (rules) => sampleEntrants(rules, frame?.seats ?? game.seats.min, {}, dice)),
  };
}

/** Omits the stack of a `RulesFault` or a failed build, because its frames do not point into the author's code. */
function stackOf(error: unknown): string {
  return error instanceof Error && !(error instanceof RulesFault) && !('warnings' in error) ? (error.stack ?? '') : '';
}
