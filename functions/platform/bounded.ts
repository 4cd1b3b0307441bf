import { Session } from 'node:inspector';
import { isPromise } from 'node:util/types';
import type { Game } from '../../core/engine/game.ts';
import { OPTIONAL, REQUIRED } from '../../core/engine/members.ts';
import { RulesFault } from '../../core/engine/soundness.ts';
import { SECOND } from './clock.ts';

/** The CPU time that one call into a game may use. A whole turn, with its bots, is one call. */
const RULES_TIME_LIMIT = 2 * SECOND;

/** The longest wait for a second try. It also ends rules that block without using the CPU. */
const LONGEST_RETRY = 8 * SECOND;

/** A call that got less than this share of its limit as CPU time was starved or suspended. */
const FAIR_SHARE = 0.9;

/** Reading the CPU time before every call would cost a busy server 4%, so a reading serves for this many milliseconds. */
const READING_LIFE = 20;

export class RulesTimeout extends RulesFault {}

// V8 can interrupt what an inspector evaluates, along with whatever that calls. The session is in-process, and opens no
// port. `vm` has a timeout too, but starts a thread for each call, which halves a busy server's throughput.
const inspector = new Session();
inspector.connect();
const ENTRY = 'turnsealBoundedCall';

/**
 * Runs work that calls a game's rules or schemas. It throws if they take too long, or answer with a promise. V8 can
 * only interrupt by wall time, so `work` runs again if the process had too little of the CPU, and must be pure.
 */
export function bounded<Outcome>(game: Game, work: (game: Game) => Outcome): Outcome {
  const before = recentCpuUsage();
  const outcome = runFor(RULES_TIME_LIMIT, game, work) ?? retryIfStarved(before, game, work);
  if (outcome) return outcome();
  throw new RulesTimeout(`The rules of ${game.id} ran for over ${RULES_TIME_LIMIT / SECOND} seconds.`);
}

let reading = { at: performance.now(), usage: process.cpuUsage() };

function recentCpuUsage(): NodeJS.CpuUsage {
  const at = performance.now();
  if (at - reading.at > READING_LIFE) reading = { at, usage: process.cpuUsage() };
  return reading.usage;
}

function retryIfStarved<Outcome>(
  before: NodeJS.CpuUsage,
  game: Game,
  work: (game: Game) => Outcome,
): (() => Outcome) | undefined {
  const { user, system } = process.cpuUsage(before);
  const share = (user + system) / 1000 / RULES_TIME_LIMIT;
  return share < FAIR_SHARE ? runFor(Math.min(LONGEST_RETRY, RULES_TIME_LIMIT / share), game, work) : undefined;
}

/** Returns a function that gives the work's value or throws its error, or undefined if the work was interrupted. */
function runFor<Outcome>(timeout: number, game: Game, work: (game: Game) => Outcome): (() => Outcome) | undefined {
  let outcome: (() => Outcome) | undefined;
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
  const evaluation = { expression: `${ENTRY}()`, timeout };
  inspector.post('Runtime.evaluate', evaluation);
  Reflect.set(globalThis, ENTRY, undefined);
  return outcome;
}

const checked = new WeakMap<Game, Game>();

/** The game, made to throw if one of its functions answers with a promise. `bounded` does this to its own game. */
export function synchronous(game: Game): Game {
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
