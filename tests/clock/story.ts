import { expect } from 'vitest';
import { banPlayer, unbanPlayer } from '../../functions/features/accounts/sanctions.ts';
import { traceMove } from '../../functions/features/staff/move-trace.ts';
import { postponeDeadline } from '../../functions/match/play/interventions.ts';
import { loadMatch } from '../../functions/match/record/match.ts';
import { DAY, iso, SECOND } from '../../functions/platform/clock.ts';
import { readFigures } from '../../functions/platform/daily-figures.ts';
import { heartbeat } from '../../functions/platform/uptime.ts';
import { say, withWords, words } from '../support/games.ts';
import { createWorld, ok } from '../support/world.ts';
import { AttendanceModel } from './attendance.ts';
import { TurnModel } from './model.ts';

const everyFourthIsSecret = { ...words, secretTurn: ({ said }) => said.length % 4 === 3, viewEvent: () => undefined };
export const secondsOf = (time) => Date.parse(time) / SECOND;

/** When the next heartbeat is promised, so that no wait counts as an outage. */
const NEVER = 10_000 * DAY;

/** In an empty seat. It does as little as a banned player. */
const NOBODY = { isNobody: true, isBanned: true };

/** A match in which each event happens both on the server and in the model. A new kind of event is a method here. */
export class Story {
  attendance = new AttendanceModel();
  #edits = 0;
  #checks = 0;
  /** After an outage, until the resolver has caught up. */
  #isBehind = false;

  static async start(dice, settings) {
    const story = new this();
    const world = await story.openWorld(withWords(everyFourthIsSecret));
    story.world = world;
    // Requests take no time here, so that every moment is a whole second.
    const send = world.request.bind(world);
    world.request = (...call) => {
      world.clock.jump(-1);
      return send(...call);
    };
    await heartbeat(world.services, NEVER);
    const fixed = { game: 'words', seats: 3, options: { turns: 1000 }, missedTurnLimit: null };
    const request = { ...fixed, turnSeconds: settings.schedule ? undefined : 10, ...settings };
    const host = await story.newPlayer();
    const { id, expiresAt } = ok(await host.post('/v1/matches', request));
    const path = `/v1/matches/${id}`;
    const players = settings.gameMaster ? [] : [host];
    while (players.length < (settings.startNow ? 0 : 3)) {
      players.push(await story.newPlayer());
      ok(await players.at(-1).post(`${path}/join`));
    }
    const people = Array(3).fill(NOBODY);
    for (const player of players) people[(await player.view(id)).you.seat] = player;
    const master = settings.gameMaster && host;
    Object.assign(story, { dice, id, path, people, master, expiresAt });
    await story.check();
    return story;
  }

  openWorld(settings) {
    return createWorld(settings);
  }

  newPlayer() {
    return this.world.player();
  }

  get now() {
    return this.world.clock.now() / SECOND;
  }

  /** Compares what everyone is shown with the model. A turn that has been held for mail closed before now. */
  async check(_event, closedAt = this.now) {
    this.model?.chargeBanks();
    const wasStopped = this.view?.deadline === null;
    this.view = await this.world.anyone.view(this.id);
    const { turn, players, deadline } = this.view;
    if (turn !== this.model?.turn) {
      expect(turn, 'one turn ends at a time').toBe((this.model?.turn ?? 0) + 1);
      this.model?.expectEnd(players);
      if (this.model) {
        this.attendance.countTurn(this.model, players, secondsOf(this.view.lastTurn.deadline));
        if (wasStopped) this.model.startClock(closedAt);
        this.model.expectClosing(await this.#trace(0), closedAt);
      }
      this.model = new TurnModel(this.view, this.people, this.now);
    } else if (wasStopped && deadline) this.model.startClock(this.now);
    await this.#checkBans();
    await this.#checkOpenTrace(this.model.seats[this.#checks++ % players.length]);
    if (!deadline) return;
    this.model.expectTurnClock(secondsOf(deadline) - this.now);
    for (const seat of this.model.seats.filter(({ person }) => !person.isBanned)) {
      const { you } = await seat.person.view(this.id);
      if (seat.isWaitedFor && !seat.isReady) this.model.expectOwnClock(seat, secondsOf(you.deadline) - this.now);
      this.#checkPublicClock(seat, you, players[you.seat].clock);
    }
  }

  /** A ban that ends as its turn does was in force for all of that turn. */
  async #checkBans() {
    for (const seat of this.model.seats.filter(({ person }) => person.bannedUntil)) {
      const isBanned = this.isBannedNow(seat.person);
      const { status } = await seat.person.get('/v1/me/blocks');
      expect(status, 'a timed ban ends at its time').toBe(isBanned ? 403 : 200);
      if (!isBanned) this.#setBan(seat, false);
    }
  }

  isBannedNow({ isBanned, bannedUntil }) {
    return Boolean(isBanned) && (this.#isBehind || !(bannedUntil <= this.now));
  }

  #trace(seat) {
    return traceMove(this.world.services, this.id, { turn: this.model.turn, seat });
  }

  async #checkOpenTrace({ number, person }) {
    if (person.isBanned) return;
    const { you, deadline } = await person.view(this.id);
    expect(
      await this.#trace(number),
      "a trace shows the seat's deadline, or in a secret turn the turn's",
    ).toMatchObject({
      deadline: this.model.isSecret ? deadline : you.deadline,
      closedAt: null,
      closedBy: undefined,
    });
  }

  #checkPublicClock(seat, you, clock) {
    if (this.model.isSecret) return expect(clock, 'a clock would show who moves').toBeUndefined();
    if (!clock) return expect([you.deadline, seat.bank], 'one clock is shared').toEqual([this.view.deadline, 0]);
    if (seat.isWaitedFor && !seat.isReady)
      expect(clock.runsOutAt, 'others see the clock that the seat does').toBe(you.deadline);
    const timeLeft = seat.isReady ? Infinity : Math.max(0, secondsOf(clock.runsOutAt) - this.now);
    this.model.expectBank(seat, Math.min(clock.bankSeconds, timeLeft));
  }

  /** Stops at the end of the turn, of a pause or of a ban, so that the model sees each. */
  async wait(_seat, wanted = this.dice.pick([1, 2, 3, 5, 8, 13, 1000])) {
    const { deadline, pausedUntil, expiresAt } = this.view;
    const ends = [
      secondsOf(deadline ?? pausedUntil ?? expiresAt),
      ...this.people.flatMap(({ bannedUntil }) => bannedUntil ?? []),
    ];
    const seconds = Math.min(wanted, Math.min(...ends) - this.now);
    if (deadline) this.model.used += seconds;
    await this.world.pass(seconds * SECOND);
  }

  waitIntoOvertime(seat) {
    return this.wait(seat, this.model.hasEmptySeat ? 8 : Math.max(1, this.model.free + 8 - this.model.used));
  }

  move(seat) {
    return this.#edit(seat, { hasMove: true, isReady: true });
  }

  draft(seat) {
    return this.#edit(seat, { hasMove: true, isReady: false });
  }

  withdraw(seat) {
    return this.#edit(seat, { hasMove: false, isReady: false });
  }

  async #edit(seat, { hasMove, isReady }) {
    if (seat.person.isBanned) return;
    const where = `${this.path}/turns/${this.model.turn}/move`;
    // A mailed move's revision is its time in milliseconds.
    const revision = (this.now + ++this.#edits) * SECOND;
    if (hasMove) ok(await seat.person.put(where, { move: say('yes'), ready: isReady, revision }));
    else ok(await seat.person.delete(`${where}?revision=${revision}`));
    this.model.edit(seat, { hasMove, isReady, editedAt: this.now });
  }

  async pauseOrResume() {
    await this.#pass(this.view.deadline ? 'pause' : 'resume');
  }

  async extend() {
    const { deadline } = this.view;
    if (!deadline || this.model.extensions === 3) return;
    const seconds = this.dice.pick([1, 7, 30]);
    if (!(await this.#pass('extend', { seconds, deadline }))) return;
    this.model.extensions = (this.model.extensions ?? 0) + 1;
    this.model.give(seconds);
  }

  async extendAsOperator(_seat, seconds = 4) {
    const { services } = this.world;
    if (await postponeDeadline(services, await loadMatch(services, this.id), seconds * SECOND))
      this.model.give(seconds);
  }

  /** A majority votes for it. False if nobody can vote. */
  async #pass(kind, body) {
    const { voters } = this.model;
    const majority = voters.slice(0, Math.floor(voters.length / 2) + 1);
    for (const voter of majority) ok(await voter.put(`${this.path}/votes/${kind}`, body));
    return majority.length > 0;
  }

  async leave(seat) {
    const { person } = seat;
    if (person.isBanned || !this.view.vacations) return;
    const until = this.now + this.dice.pick([1, 2, 6, 40, 300]);
    const hasTimeLeft = seat.isWaitedFor && !seat.isReady && this.view.deadline && seat.shown > this.model.used;
    ok(await person.put('/v1/me/vacation', { until: iso(until * SECOND) }));
    if (person.vacation?.until > this.now) return this.#moveReturn(seat, until);
    person.vacation = { since: this.now, until };
    seat.vacations.push(person.vacation);
    seat.drawnAtLeaving = seat.leastDrawn;
    if (!hasTimeLeft) return;
    const { deadline } = (await person.view(this.id)).you;
    expect(secondsOf(deadline), 'a seat does not run out on vacation').toBeGreaterThan(until);
  }

  async comeBack(seat) {
    if (seat.person.isBanned || !(seat.person.vacation?.until > this.now)) return;
    ok(await seat.person.delete('/v1/me/vacation'));
    this.#moveReturn(seat, this.now);
  }

  /** A player who comes back early gives up the time that the longer vacation showed. */
  #moveReturn(seat, until) {
    const { vacation } = seat.person;
    // A seat that left while ready, and then withdrew, may have paid for time away. A longer vacation gives that back.
    if (until > vacation.until)
      seat.leastDrawn = Math.max(seat.drawnAtLeaving ?? 0, seat.leastDrawn - (this.now - vacation.since));
    vacation.until = until;
    seat.shown = undefined;
  }

  async banOrUnban(seat) {
    const { person } = seat;
    if (person.isNobody) return;
    await (person.isBanned ? unbanPlayer : banPlayer)(this.world.services, person.id);
    this.#setBan(seat, !person.isBanned);
  }

  /** It takes the place of any ban that the player has. */
  async banForAWhile(seat) {
    if (seat.person.isNobody) return;
    const until = this.now + this.dice.pick([1, 3, 8, 12, 25, 640]);
    await banPlayer(this.world.services, seat.person.id, undefined, until * SECOND);
    this.#setBan(seat, true, until);
  }

  #setBan(seat, isBanned, bannedUntil) {
    Object.assign(seat.person, { isBanned, bannedUntil });
    seat.shown = undefined;
  }

  /** Ends the match by resignations, and compares each player's reliability and the daily figures with the model. */
  async finish() {
    const { world, model, attendance } = this;
    if (model.hasEmptySeat) return;
    for (const seat of model.seats) if (seat.person.isBanned) await unbanPlayer(world.services, seat.person.id);
    // Otherwise a resignation might leave only seats that have run out, which would then miss the turn.
    await this.extendAsOperator(undefined, model.used + 1);
    const [winner, ...others] = model.seats;
    // If the only awaited seat resigned first, the turn would be played, and the match would end in the next.
    const isAwaited = ({ isReady, isWaitedFor }) => Number(isWaitedFor && !isReady);
    others.sort((one, other) => isAwaited(one) - isAwaited(other));
    for (const { person } of others) ok(await person.post(`${this.path}/resign`));
    if (winner.hasMove && !model.isSecret) attendance.count(winner.person, { turns: 1 });
    await world.pass();
    for (const [id, counts] of attendance.counts) {
      const { reliability } = ok(await world.anyone.get(`/v1/players/${id}`));
      expect(reliability, 'reliability counts the moves, and the misses that had no excuse').toMatchObject(counts);
    }
    await world.services.figures.save();
    const days = await readFigures(world.services, 0);
    const totals = ['turns', 'missedTurns'].map((name) => days.reduce((sum, day) => sum + day[name], 0));
    expect(totals, 'the figures count each turn and each miss').toEqual([model.turn, attendance.misses]);
  }

  /** The server stops. When it is back, a request may arrive before its first heartbeat. */
  async outage(_seat, seconds = this.dice.pick([1, 4, 15, 2000])) {
    const { world, model } = this;
    model.hadOutage = true;
    for (const seat of model.seats.filter(({ isReady }) => this.view.deadline && !isReady)) {
      seat.lostDeadline ||= seat.shown > model.used && seat.shown <= model.used + seconds;
    }
    await world.services.figures.save();
    await heartbeat(world.services, 0);
    world.clock.jump(seconds * SECOND);
    world.restart();
    this.#isBehind = true;
    if (this.dice.pick([true, false])) await this.check();
    await heartbeat(world.services, NEVER);
    this.#isBehind = false;
    if (this.people.some(({ bannedUntil }) => bannedUntil <= this.now)) await world.pass();
  }
}
