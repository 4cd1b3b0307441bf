import type { z } from 'zod';
import type { Dice } from '../engine/dice.ts';
import type { Game, Seat } from '../engine/game.ts';
import { brief } from '../engine/json.ts';
import { jsonBytes, MAX_AMENDMENT_BYTES } from '../engine/limits.ts';
import { parseStrictly } from '../engine/parse.ts';
import type { PlayedTurn } from '../engine/turn.ts';
import { madeUpValue } from '../simulation/made-up.ts';
import { checkStorable, parseOrFail } from './contract.ts';
import { Fault } from './fault.ts';

/** What the amendments of all matches came to, so that `checkGame` can tell if `amend` went unchecked. */
export interface AmendmentTally {
  tried: number;
  changedState: number;
}

/** One of `listed`, or else one made up from the schema, parsed. Undefined if there is none to be had. */
export function sampleAmendment(
  game: Game,
  seats: number,
  listed: readonly unknown[] | undefined,
  dice: Dice,
): unknown {
  const schema = game.schemas.amendment;
  if (!schema) return undefined;
  const isValid = (value: unknown): boolean => !parseStrictly(schema, value).errors;
  const valid = listed?.filter(isValid) ?? [];
  const sample = valid.length > 0 ? dice.pick(valid) : madeUpValue(schema, isValid, dice, seats);
  return sample === undefined ? undefined : schema.parse(sample);
}

/** An amendment is stored as a move is. */
export function checkAmendment(schema: z.ZodType, parsed: unknown): void {
  const what = `The amendment ${brief(parsed)}`;
  checkStorable(schema, parsed, what);
  const bytes = jsonBytes(parsed);
  if (bytes > MAX_AMENDMENT_BYTES) throw new Fault(`${what} takes ${bytes} bytes; the limit is ${MAX_AMENDMENT_BYTES}`);
}

export function checkListedAmendments({ id, schemas }: Game, listed: readonly unknown[] = []): void {
  for (const sample of listed) {
    if (!schemas.amendment) throw new Error(`The settings list amendments, but ${id} takes none.`);
    checkAmendment(schemas.amendment, parseOrFail(schemas.amendment, sample, `The amendment ${brief(sample)}`));
  }
}

/** A player who resigned or forfeited has left for good, so nobody would move for their seat. */
export function checkNobodyReturns({ playing }: PlayedTurn, gone: readonly Seat[]): void {
  const back = gone.find((seat) => playing.includes(seat));
  if (back !== undefined) throw new Fault(`amend brought back seat ${back}, which remove had taken out`);
}

export function checkTally({ tried, changedState }: AmendmentTally, areListed: boolean): void {
  if (areListed ? tried > 0 : changedState > 0) return;
  throw new Error(
    areListed
      ? 'Every match ended in its first turn, so amend was not checked.'
      : 'No amendment made up from its schema changed a state, so amend was not checked. List some as amendments in the settings.',
  );
}
