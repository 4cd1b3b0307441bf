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

/** In milliseconds. Calls that share a time limit must all start within this, so that each has the whole limit. */
const SHARED_START = 10;

export class RulesTimeout extends RulesFault {}

// V8 can interrupt what an inspector evaluates, along with whatever that calls. The session is in-process, and opens no
// port. `vm` has a timeout too, but starts a thread for each call, which halves a busy server's throughput.
const inspector = new Session();
inspector.connect();
const ENTRY = 'turnsealBoundedCall';

interface Call<Outcome> {
  game: Game;
  work(game: Game): Outcome;
  /** Gives the work's value or throws its error. Absent if the work was interrupted, or has not run. */
  outcome?(): Outcome;
}

/**
 * Runs work that calls a game's rules or schemas. It throws if they take too long, or answer with a promise. V8 can
 * only interrupt by wall time, so `work` runs again if the process had too little of the CPU, and must be pure.
 */
export function bounded<Outcome>(game: Game, work: (game: Game) => Outcome): Outcome {
  const call = { game, work };
  const before = recentCpuUsage();
  interruptAfter(RULES_TIME_LIMIT, () => run(call));
  return outcomeOf(call, before);
}

const waiting: (Call<unknown> & { end(before: NodeJS.CpuUsage): void })[] = [];

/**
 * Like `bounded`, but waits for the end of the event loop's turn. Setting a time limit costs far more than checking a
 * move, so the calls that arrive together share one.
 */
export function boundedInBatch<Outcome>(game: Game, work: (game: Game) => Outcome): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    function end(before: NodeJS.CpuUsage): void {
      try {
        resolve(outcomeOf(call, before));
      } catch (error) {
        reject(error);
      }
    }
    const call = { game, work, end };
    if (waiting.push(call) === 1) setImmediate(runBatch);
  });
}

/** Only the last call to start can be interrupted. Those after it wait for the next batch. */
function runBatch(): void {
  const before = recentCpuUsage();
  let started = 0;
  interruptAfter(RULES_TIME_LIMIT + SHARED_START, () => {
    const lastStart = performance.now() + SHARED_START;
    for (const call of waiting) {
      started += 1;
      run(call);
      if (performance.now() > lastStart) return;
    }
  });
  for (const call of waiting.splice(0, started)) call.end(before);
  if (waiting.length > 0) setImmediate(runBatch);
}

let reading = { at: performance.now(), usage: process.cpuUsage() };

function recentCpuUsage(): NodeJS.CpuUsage {
  const at = performance.now();
  if (at - reading.at > READING_LIFE) reading = { at, usage: process.cpuUsage() };
  return reading.usage;
}

/** An interrupted call is tried again if it was starved. `before` is the CPU usage from before its first try. */
function outcomeOf<Outcome>(call: Call<Outcome>, before: NodeJS.CpuUsage): Outcome {
  if (!call.outcome) {
    const { user, system } = process.cpuUsage(before);
    const share = (user + system) / 1000 / RULES_TIME_LIMIT;
    if (share < FAIR_SHARE) interruptAfter(Math.min(LONGEST_RETRY, RULES_TIME_LIMIT / share), () => run(call));
  }
  if (call.outcome) return call.outcome();
  throw new RulesTimeout(`The rules of ${call.game.id} ran for over ${RULES_TIME_LIMIT / SECOND} seconds.`);
}

function run<Outcome>(call: Call<Outcome>): void {
  try {
    const value = call.work(synchronous(call.game));
    call.outcome = () => value;
  } catch (error) {
    call.outcome = () => {
      throw error;
    };
  }
}

function interruptAfter(timeout: number, work: () => void): void {
  Reflect.set(globalThis, ENTRY, work);
  // An inspector session on the same thread is synchronous: the work is done when `post` returns.
  const evaluation = { expression: `${ENTRY}()`, timeout };
  inspector.post('Runtime.evaluate', evaluation);
  Reflect.set(globalThis, ENTRY, undefined);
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
