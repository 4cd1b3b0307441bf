import { setImmediate } from 'node:timers/promises';
import { seededDice } from '../../core/engine/dice.ts';
import { wake } from '../../functions/app/resolver.ts';
import { kindOf } from '../../functions/platform/formats.ts';
import { sweep } from '../../functions/platform/sweep.ts';
import { laterFormats, sendAsOlder } from './formats.ts';
import { VERSIONS } from './rules.ts';

const PROCESSES = 3;

/**
 * Runs a world's processes one step at a time, in an order that a seed decides. A step is a call reaching the store,
 * its answer coming back, a wake-up arriving or a player acting. `faultOf(call)` may name a fault for a call:
 *
 * - `die-before`, `die-after`: the process dies, with all it was doing.
 * - `twice`: the write lands, its answer is lost, and the SDK sends it again.
 * - `late`: the caller times out, and the write lands afterwards.
 *
 * While `deploying`, each new process is as likely to be of a later release as of this one. With `upgrades`,
 * each that starts after `releaseRules()` has one, two or all of the versions of the rules. With `savesFigures`,
 * a process saves its daily figures after each piece of work, as a host does.
 */
export class Scheduler {
  hadFault = false;
  /** The writes that were sent twice. Each is `{kind, at}`. */
  repeats = [];
  #steps = [];
  #actors = 0;
  #processes = [];
  #failure;
  #hasReleasedRules = false;

  constructor(world, { seed, faultOf, deploying, upgrades, savesFigures, edit = (call) => call }) {
    Object.assign(this, { world, faultOf, deploying, upgrades, savesFigures, edit });
    this.dice = seededDice('5e'.repeat(32), seed);
    while (this.#processes.length < PROCESSES) this.#processes.push(this.#spawn());
  }

  get now() {
    return this.world.clock.now();
  }

  chance(percent) {
    return this.dice.roll(100) <= percent;
  }

  /** Starts something that `run` waits for. */
  start(actor) {
    this.#actors++;
    actor()
      .catch((error) => {
        this.#failure ??= error;
      })
      .finally(() => this.#actors--);
  }

  /** Lets others go first. */
  wait() {
    return new Promise((resolve) => this.#later(resolve));
  }

  /** While everyone sleeps, the clock runs ahead. */
  sleep(milliseconds) {
    return new Promise((take) =>
      this.#steps.push({ take, notBefore: this.now + milliseconds, weight: 30, isSleep: true }),
    );
  }

  /** Does `work` in any process. Undefined if the process dies first. */
  inProcess(work) {
    const process = this.dice.pick(this.#processes);
    const done = Promise.race([work(process), process.death]);
    if (this.savesFigures)
      this.start(() => done.then(() => Promise.race([process.services.figures.save(), process.death])));
    return done;
  }

  releaseRules() {
    this.#hasReleasedRules = this.upgrades;
  }

  sweep() {
    this.start(() => this.inProcess(({ services }) => sweep(services)));
  }

  /** Steps until every actor has ended and every write has landed. A step takes up to `tempo` milliseconds. */
  async run(tempo) {
    const { clock } = this.world;
    let sweptAt = clock.now();
    while (!this.#failure) {
      // A move waits one turn of the event loop for its batch, before it calls the store.
      await setImmediate().then(setImmediate);
      const ripe = this.#steps.filter(({ notBefore }) => notBefore <= clock.now());
      if (ripe.length === 0 && this.#actors === 0) return;
      if (ripe.length > 0) await this.#takeOne(ripe, tempo);
      else if (this.#steps.some(({ isSleep }) => isSleep))
        clock.jump(Math.min(sweptAt + 60_000, ...this.#steps.map(({ notBefore }) => notBefore)) - clock.now());
      else continue;
      if (clock.now() - sweptAt < 60_000 || this.#actors === 0) continue;
      sweptAt = clock.now();
      this.sweep();
    }
    throw this.#failure;
  }

  #takeOne(ripe, tempo) {
    const step = this.dice.pick(ripe.flatMap((step) => Array(step.weight).fill(step)));
    this.#steps.splice(this.#steps.indexOf(step), 1);
    this.world.clock.jump(this.dice.roll(tempo));
    return step.take();
  }

  /** One step in ten is slow, and may be overtaken by whole turns. */
  #later(take, notBefore = 0) {
    this.#steps.push({ take, notBefore, weight: this.chance(10) ? 1 : 30 });
  }

  #spawn() {
    const process = { alive: true };
    const formats = this.deploying && this.chance(50) ? laterFormats(this.deploying) : undefined;
    process.death = new Promise((resolve) => {
      process.die = () => {
        if (process.alive) this.#processes[this.#processes.indexOf(process)] = this.#spawn();
        process.alive = false;
        resolve();
      };
    });
    const intercept = (call, send) =>
      new Promise((resolve, reject) => {
        const checked = this.deploying && !formats ? () => sendAsOlder(this.world.store, call, send) : send;
        const answer = (settle) => (value) => this.#later(() => process.alive && settle(value));
        this.#later(() => this.#land(process, this.edit(call), checked, answer(resolve), answer(reject)));
      });
    const wakeUps = { send: async (all) => all.forEach((wakeUp) => void this.#post(wakeUp)) };
    const inBackground = (work) => this.start(() => Promise.race([work(), process.death]));
    const settings = { ...this.world.settings, formats, intercept, wakeUps, inBackground };
    if (this.#hasReleasedRules) settings.games = VERSIONS.slice(0, this.dice.pick([1, 2, 2, 3, 3]));
    return Object.assign(process, this.world.instance(settings));
  }

  async #land(process, call, send, resolve, reject) {
    // A call that the store will not take fails the run, so that it cannot pass for one of the faults.
    const heard = () => send().then(resolve);
    const fault = this.faultOf(call, this);
    if (fault === undefined) return heard();
    this.hadFault = true;
    if (fault === 'twice' && call.key) this.repeats.push({ kind: kindOf(call.key), at: this.now });
    if (fault === 'twice' || fault === 'die-after') await send();
    if (fault === 'twice') return this.#later(heard);
    if (fault !== 'late') return process.die();
    this.#steps.push({ take: send, notBefore: 0, weight: 1 });
    reject(new Error('The call timed out.'));
  }

  /** A wake-up comes never, once or twice, and up to half a minute late. */
  #post(wakeUp) {
    for (let copies = this.dice.pick([0, 1, 1, 2]); copies > 0; copies--) {
      const deliver = () => this.start(() => this.inProcess(({ services }) => wake(services, wakeUp)));
      this.#later(deliver, wakeUp.dueAt + (this.chance(30) ? this.dice.roll(30_000) : 0));
    }
  }
}
