import { isPromise } from 'node:util/types';
import { createContext, Script } from 'node:vm';
import type { Game } from '../../core/engine/game.ts';
import { OPTIONAL, REQUIRED } from '../../core/engine/members.ts';
import { RulesFault } from '../../core/engine/soundness.ts';
import { SECOND } from './clock.ts';

/** The longest that one call into a game may hold the process. A whole turn, with its bots, is one call. */
export const RULES_TIME_LIMIT = 2 * SECOND;

export class RulesTimeout extends RulesFault {}

// A script is the one thing that Node can interrupt, along with whatever it calls. This isolates nothing.
const context = createContext({ work: undefined });
const script = new Script('work()');

/** Runs work that calls a game's rules or schemas. It throws if they take too long, or answer with a promise. */
export function bounded<Outcome>(game: Game, work: (game: Game) => Outcome): Outcome {
  context.work = () => work(synchronous(game));
  try {
    return script.runInContext(context, { timeout: RULES_TIME_LIMIT, displayErrors: false });
  } catch (error) {
    if (Reflect.get(Object(error), 'code') !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new RulesTimeout(`The rules of ${game.id} ran for over ${RULES_TIME_LIMIT / SECOND} seconds.`);
  } finally {
    context.work = undefined;
  }
}

const checked = new WeakMap<Game, Game>();

function synchronous(game: Game): Game {
  const known = checked.get(game);
  if (known) return known;
  const copy: Game = Object.create(game);
  for (const name of [...REQUIRED, ...OPTIONAL]) {
    const member = game[name];
    if (!member) continue;
    const value = (...args: unknown[]): unknown => {
      const answer: unknown = Reflect.apply(member, game, args);
      if (!isPromise(answer)) return answer;
      // Unhandled, its rejection would end the process.
      answer.catch(() => {});
      throw new RulesFault(`${name} returned a promise. Rules cannot be async.`);
    };
    Object.defineProperty(copy, name, { value });
  }
  checked.set(game, copy);
  return copy;
}
