import { expect } from 'vitest';

/**
 * What the settings allow in one turn, in seconds. It is a stopwatch and a few sums, and knows nothing of how the server
 * stores deadlines. It gives a range for each seat, which is a single value unless the seat takes a vacation.
 */
export class TurnModel {
  /** How long the clock has run. Pauses and outages stop it. */
  used = 0;
  hadOutage = false;

  /** `people` is by seat, and outlasts the turn. */
  constructor({ turn, secretTurn, turnSeconds, revealSeconds, timeBank, players }, people, now) {
    Object.assign(this, { turn, isSecret: secretTurn, timeBank });
    this.free = turnSeconds + (turn > 1 ? revealSeconds : 0);
    this.seats = players.map(({ bankSeconds, missedTurns }, seat) => ({
      person: people[seat],
      bank: bankSeconds ?? 0,
      missed: missedTurns,
      vacations: people[seat].vacation?.until > now ? [people[seat].vacation] : [],
      leastDrawn: 0,
      mostDrawn: 0,
    }));
  }

  /** The least time that a seat gets in this turn. */
  least({ person, bank }) {
    return this.free + (person.isBanned || this.isSecret ? 0 : bank);
  }

  most(seat) {
    return this.least(seat) + (seat.person.isBanned ? 0 : this.#forVacations(seat));
  }

  #forVacations({ vacations }) {
    return vacations.reduce((sum, { since, until }) => sum + 2 * (until - since), 0);
  }

  /** Call this after each event. What a bank has paid is a high-water mark, so nothing refunds it. */
  chargeBanks() {
    for (const seat of this.seats.filter(({ isReady }) => !isReady)) {
      seat.mostDrawn = Math.max(seat.mostDrawn, this.used - this.free);
      if (seat.person.isBanned || this.hadOutage) continue;
      seat.leastDrawn = Math.max(seat.leastDrawn, this.used - this.free - this.#forVacations(seat));
    }
  }

  /** Checks the time left that a seat which has yet to move is shown. */
  expectOwnClock(seat, left) {
    const total = this.used + left;
    expect(total, 'a seat has all the time that the settings give').toBeGreaterThanOrEqual(this.least(seat));
    expect(total, 'a seat has no more time than the settings allow').toBeLessThanOrEqual(this.most(seat));
    expect(total, 'a seat keeps the time that it was shown').toBeGreaterThanOrEqual(seat.shown ?? 0);
    seat.shown = total;
  }

  /** Checks the bank that a seat is shown to have left. */
  expectBank(seat, left) {
    const after = (drawn) => Math.max(0, seat.bank - drawn);
    expect(left, 'a bank shows what has been spent').toBeLessThanOrEqual(after(seat.leastDrawn));
    expect(left, 'a bank shows all that is left').toBeGreaterThanOrEqual(after(seat.mostDrawn));
  }

  /** Checks the time left in a turn that is open. */
  expectTurnClock(left) {
    const holders = this.seats.filter(({ isReady }) => this.isSecret || !isReady);
    const most = Math.max(this.free, ...holders.map((seat) => this.most(seat)));
    expect(left, 'a turn does not outlive its deadline').toBeGreaterThan(0);
    expect(this.used + left, 'no seat holds a turn beyond its allowance').toBeLessThanOrEqual(most);
  }

  /** Checks the seats as the next turn opens. */
  expectEnd(players) {
    for (const [index, seat] of this.seats.entries()) {
      const { bankSeconds, missedTurns } = players[index];
      const promised = Math.max(this.least(seat), seat.shown ?? 0);
      if (!seat.isReady) expect(this.used, 'a turn waits for the time that it showed').toBeGreaterThanOrEqual(promised);
      expect(this.#possibleMisses(seat), 'a miss is counted only for time that the seat had').toContain(missedTurns);
      if (!this.timeBank) continue;
      expect(bankSeconds, 'spent time stays spent').toBeLessThanOrEqual(this.#bankAfter(seat, seat.leastDrawn));
      expect(bankSeconds, 'a bank pays only for running time').toBeGreaterThanOrEqual(
        this.#bankAfter(seat, seat.mostDrawn),
      );
    }
  }

  #possibleMisses({ missed, hasMove, lostDeadline }) {
    if (this.isSecret) return [missed];
    if (hasMove) return [0];
    if (lostDeadline) return [missed];
    return this.hadOutage ? [missed, missed + 1] : [missed + 1];
  }

  #bankAfter({ bank, isReady }, drawn) {
    if (this.isSecret) return bank;
    const { incrementSeconds, maxSeconds } = this.timeBank;
    return Math.min(maxSeconds, Math.max(0, bank - drawn) + (isReady ? incrementSeconds : 0));
  }
}
