import { expect } from 'vitest';
import { iso, SECOND } from '../../functions/platform/clock.ts';
import { ok } from '../support/world.ts';
import { Story, secondsOf } from './story.ts';

/** A story in which seats change hands too, and a master may rule. */
export class Campaign extends Story {
  /** When the master's pause ends by itself. */
  #pausedUntil = 0;
  /** Each is `{id, person, sender}`, and may have ended. */
  #invitations = [];

  get #isPausedByMaster() {
    return this.now < this.#pausedUntil;
  }

  async check(...given) {
    await super.check(...given);
    const { view, model } = this;
    const shown = view.players.map(({ vacant, missedTurns, bankSeconds }) => [vacant, missedTurns, bankSeconds ?? 0]);
    expect(shown, 'each seat shows its offer, and the misses and bank of its player').toEqual(
      model.seats.map(({ isVacant, missed, bank }) => [isVacant, missed, bank]),
    );
    expect(view.pausedByMaster, "only the master or time ends the master's pause").toBe(this.#isPausedByMaster);
    expect(view.expiresAt, 'a match expires only while a seat is empty').toBe(
      model.hasEmptySeat ? this.expiresAt : null,
    );
    if (model.hasEmptySeat)
      expect([view.status, view.deadline], 'an empty seat stops the clock').toEqual(['active', null]);
    else expect(view.status, 'otherwise only a pause does').toBe(view.deadline ? 'active' : 'paused');
  }

  /** Until the turn or its pause ends. */
  async waitOut(seat) {
    if (!this.model.hasEmptySeat) await this.wait(seat, Infinity);
  }

  async expire() {
    while (this.now < secondsOf(this.expiresAt) - 1) {
      await this.wait(undefined, secondsOf(this.expiresAt) - this.now - 1);
      await this.check();
    }
    await this.world.pass(SECOND);
    const ballot = (await this.world.dump()).find(({ sk }) => sk === 'ballot');
    expect(ballot.phase, 'it is cancelled with no request').toBe('aborted');
    expect(await this.world.anyone.view(this.id)).toMatchObject({ status: 'cancelled', cancelReason: 'unfilled' });
  }

  async offer(seat) {
    if (seat.person.isBanned) return;
    const reply = await seat.person.put(`${this.path}/vacancy`);
    if (seat.isNew && !seat.isVacant && !this.model.hasEmptySeat)
      return expect(reply.body.code).toBe('seat-just-taken');
    ok(reply);
    seat.isVacant = true;
  }

  async keep(seat) {
    if (seat.person.isBanned) return;
    ok(await seat.person.delete(`${this.path}/vacancy`));
    if (seat.isVacant) this.model.keep(seat);
  }

  /** If that seat is not vacant, the newcomer takes any that is. */
  async take(wanted) {
    const seat = [wanted, ...this.model.seats].find(({ isVacant }) => isVacant);
    if (!seat) return;
    const person = (await this.#heldFor()) ?? (await this.newPlayer());
    if (this.view.vacations && this.dice.roll(3) === 1) {
      person.vacation = { since: this.now, until: this.now + 300 };
      ok(await person.put('/v1/me/vacation', { until: iso(person.vacation.until * SECOND) }));
    }
    const { you } = ok(await person.post(`${this.path}/join`, { seat: seat.number }));
    if (person.vacation && you.deadline)
      expect(secondsOf(you.deadline), 'a newcomer does not run out on vacation').toBeGreaterThan(person.vacation.until);
    this.people[seat.number] = person;
    this.model.handOver(seat, person, this.now);
  }

  async #heldFor() {
    for (const { person } of this.view.heldSeats > 0 ? this.#invitations : [])
      if (!person.isBanned && (await person.view(this.id)).invited) return person;
  }

  async invite(seat) {
    const sender = this.master || seat.person;
    const { seats, hasEmptySeat } = this.model;
    const free = seats.filter(({ isVacant, person }) => (hasEmptySeat ? person.isNobody : isVacant)).length;
    if (sender.isBanned || free <= this.view.heldSeats) return;
    const person = await this.newPlayer();
    const { id } = await this.#leavingClocksAlone(() =>
      sender.post(`${this.path}/invitations`, { playerId: person.id }),
    );
    this.#invitations.push({ id, person, sender });
  }

  async decline() {
    const { person } = this.#invitations.pop() ?? {};
    if (person && !person.isBanned && !this.people.includes(person))
      await this.#leavingClocksAlone(() => person.post(`${this.path}/decline`, {}));
  }

  async withdrawInvitation() {
    const { id, sender } = this.#invitations.pop() ?? {};
    if ([this.master, ...this.people].includes(sender ?? null) && !sender.isBanned)
      await this.#leavingClocksAlone(() => sender.delete(`${this.path}/invitations/${id}`));
  }

  /** The model allows a range to a seat that has had a vacation, so this compares the views too. */
  async #leavingClocksAlone(request) {
    const body = ok(await request());
    await this.world.pass();
    const { heldSeats, ...before } = this.view;
    expect(await this.world.anyone.view(this.id), 'an invitation moves no clock').toMatchObject(before);
    return body;
  }

  async vacate(seat) {
    if (!this.master || seat.isVacant) return;
    ok(await this.#rule({ type: 'vacate', seat: seat.number }));
    seat.isVacant = true;
  }

  async pauseOrResume() {
    const [voter] = this.model.voters;
    if (!this.#isPausedByMaster && !this.model.hasEmptySeat) return super.pauseOrResume();
    const kind = this.#isPausedByMaster ? 'resume' : 'pause';
    if (voter) expect((await voter.put(`${this.path}/votes/${kind}`)).status, 'no vote starts this clock').toBe(409);
  }

  async pauseAsMaster() {
    if (!(await this.#ruleOnClock({ type: 'pause' }))) return;
    this.#pausedUntil = secondsOf((await this.world.anyone.view(this.id)).pausedUntil);
  }

  async pauseOrResumeAsMaster() {
    if (this.view.deadline) return this.pauseAsMaster();
    if (await this.#ruleOnClock({ type: 'resume' })) this.#pausedUntil = 0;
  }

  async extendAsMaster() {
    const seconds = this.dice.pick([1, 7, 30]);
    if (await this.#ruleOnClock({ type: 'extend', seconds })) this.model.give(seconds);
  }

  /** False if there is no master, or no clock yet. */
  async #ruleOnClock(ruling) {
    if (!this.master) return false;
    const { status } = await this.#rule(ruling);
    expect(status, 'the master rules on the clock once every seat is taken').toBe(this.model.hasEmptySeat ? 409 : 201);
    return status === 201;
  }

  #rule(ruling) {
    return this.master.post(`${this.path}/rulings`, ruling);
  }
}
