import { Session } from 'node:inspector';
import { isPromise } from 'node:util/types';
import type { Game } from '../../core/engine/game.ts';
import { OPTIONAL, REQUIRED } from '../../core/engine/members.ts';
import { RulesFault } from '../../core/engine/soundness.ts';
import { SECOND } from './clock.ts';

/** The longest that one call into a game may block the process. A whole turn, with its bots, is one call. */
const RULES_TIME_LIMIT = 2 * SECOND;

export class RulesTimeout extends RulesFault {}

// V8 can interrupt what an inspector evaluates, along with whatever that calls. The session is in-process, and opens no
// port. `vm` has a timeout too, but starts a thread for each call, which halves a busy server's throughput.
const inspector = new Session();
inspector.connect();
const ENTRY = 'turnsealBoundedCall';

/** Runs work that calls a game's rules or schemas. It throws if they take too long, or answer with a promise. */
export function bounded<Outcome>(game: Game, work: (game: Game) => Outcome): Outcome {
  let outcome = (): Outcome => {
    throw new RulesTimeout(`The rules of ${game.id} ran for over ${RULES_TIME_LIMIT / SECOND} seconds.`);
  };
  Reflect.set(globalThis, ENTRY, () => {
    try {
      const value = work(synchronous(game));
      outcome = () => value;
    } catch (error) {
      outcome = () => {
        throw error;
      };
    }
  });
  // An inspector session on the same thread is synchronous: the work is done when `post` returns.
  const evaluation = { expression: `${ENTRY}()`, timeout: RULES_TIME_LIMIT };
  inspector.post('Runtime.evaluate', evaluation);
  Reflect.set(globalThis, ENTRY, undefined);
  return outcome();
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
      // An unhandled rejection would end the process.
      answer.catch(() => {});
      throw new RulesFault(`${name} returned a promise. Rules cannot be async.`);
    };
    Object.defineProperty(copy, name, { value });
  }
  checked.set(game, copy);
  return copy;
}
