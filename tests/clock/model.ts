import { expect } from 'vitest';

/** A schedule in these tests has a deadline every six hours, on each of its days. */
export const SCHEDULE = { timeZone: 'UTC', times: ['00:00', '06:00', '12:00', '18:00'] };
const GAP = 6 * 3600;

const dayOf = (time) => new Date(time * 1000).toUTCString().slice(0, 3).toLowerCase();

/** The first listed time from `time` on, or with a negative `step`, back from it. */
function scheduledFrom({ days }, time, step = GAP) {
  let moment = Math.ceil(time / step) * step;
  while (days && !days.includes(dayOf(moment))) moment += step;
  return moment;
}

/** A turn gets at least half of the gap that its deadline ends. */
function scheduledEnd(schedule, opensAt, from = opensAt) {
  const end = scheduledFrom(schedule, from);
  const gap = end - scheduledFrom(schedule, end - 1, -GAP);
  return end - opensAt >= gap / 2 ? end : scheduledEnd(schedule, opensAt, end + 1);
}

/**
 * What the settings allow in one turn, in seconds. It is a stopwatch and a few sums, and knows nothing of how the server
 * stores deadlines. It gives a range for each seat, which is a single value unless the seat takes a vacation.
 */
export class TurnModel {
  /** How long the clock has run. Pauses and outages stop it. */
  used = 0;
  hadOutage = false;
  /** For mail, after its deadline. */
  wasHeld = false;

  /** `people` is by seat, and outlasts the turn. */
  constructor(view, people, now) {
    const { turn, secretTurn, timeBank, players } = view;
    Object.assign(this, { turn, isSecret: secretTurn, timeBank, settings: view });
    this.free = this.#fullTurn(now);
    const present = players.filter(({ vacant }) => !vacant).length;
    this.seats = players.map(({ bankSeconds, missedTurns, vacant }, seat) => ({
      number: seat,
      person: people[seat],
      bank: bankSeconds ?? 0,
      missed: missedTurns,
      vacations: people[seat].vacation?.until > now ? [people[seat].vacation] : [],
      leastDrawn: 0,
      mostDrawn: 0,
      isVacant: vacant,
      isWaitedFor: !vacant || present < 2,
    }));
  }

  #fullTurn(now) {
    const { schedule, turnSeconds, revealSeconds } = this.settings;
    return schedule ? scheduledEnd(schedule, now) - now : turnSeconds + (this.turn > 1 ? revealSeconds : 0);
  }

  /** Adds to every seat's free time. */
  give(seconds) {
    this.free += seconds;
    for (const seat of this.seats) seat.shown &&= seat.shown + seconds;
  }

  /** With a schedule, a clock that starts again runs to a listed time. */
  startClock(now) {
    const end = now + this.free - this.used;
    if (this.settings.schedule) this.give(scheduledFrom(this.settings.schedule, end) - end);
  }

  edit(seat, edit) {
    Object.assign(seat, edit);
    if (edit.hasMove && !this.isSecret) this.keep(seat);
  }

  keep(seat) {
    Object.assign(seat, { isVacant: false, isWaitedFor: true });
  }

  /** A newcomer has a full turn, at least a new bank, and nothing that the former player did or suffered. */
  handOver({ number, bank }, person, now) {
    if (!this.hasEmptySeat) this.give(Math.max(0, this.#fullTurn(now) - (this.free - this.used)));
    const vacations = person.vacation ? [person.vacation] : [];
    const fresh = { missed: 0, vacations, leastDrawn: 0, mostDrawn: 0, isVacant: false, isWaitedFor: true };
    this.seats[number] = { ...fresh, number, person, bank: Math.max(bank, this.timeBank?.seconds ?? 0), isNew: true };
  }

  get hasEmptySeat() {
    return this.seats.some(({ person }) => person.isNobody);
  }

  /** Those who are not banned. A vacant seat has a vote only if no other is left. */
  get voters() {
    const allowed = this.seats.filter(({ person }) => !person.isBanned);
    const present = allowed.filter(({ isVacant }) => !isVacant);
    return (present.length > 0 ? present : allowed).map(({ person }) => person);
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
    for (const seat of this.seats.filter(({ isReady }) => !isReady)) Object.assign(seat, this.drawnBy(seat));
  }

  /** What the seat's bank has paid by now, unless the seat is ready. */
  drawnBy(seat) {
    const over = this.used - this.free;
    const mayBeSpared = seat.person.isBanned || this.hadOutage || !seat.isWaitedFor;
    return {
      leastDrawn: Math.max(seat.leastDrawn, mayBeSpared ? 0 : over - this.#forVacations(seat)),
      mostDrawn: Math.max(seat.mostDrawn, over),
    };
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
    const holders = this.seats.filter(({ isReady, isWaitedFor }) => this.isSecret || (isWaitedFor && !isReady));
    if (this.settings.resolve === 'when-ready') expect(holders, 'a turn ends when it waits for nobody').not.toEqual([]);
    const most = Math.max(this.free, ...holders.map((seat) => this.most(seat)));
    expect(left, 'a turn does not outlive its deadline').toBeGreaterThan(0);
    expect(this.used + left, 'no seat holds a turn beyond its allowance').toBeLessThanOrEqual(most);
  }

  /** Checks the seats as the next turn opens. */
  expectEnd(players) {
    for (const [index, seat] of this.seats.entries()) {
      const { bankSeconds, missedTurns, vacant } = players[index];
      const promised = Math.max(this.least(seat), seat.shown ?? 0);
      if (seat.isWaitedFor && !seat.isReady)
        expect(this.used, 'a turn waits for the time that it showed').toBeGreaterThanOrEqual(promised);
      expect(this.#possibleMisses(seat), 'a miss is counted only for time that the seat had').toContain(missedTurns);
      const isAtLimit = !this.isSecret && missedTurns >= (this.settings.missedTurnLimit ?? Infinity);
      expect(vacant, 'an offer stands, and the limit of missed turns makes one').toBe(seat.isVacant || isAtLimit);
      if (!this.timeBank) continue;
      expect(bankSeconds, 'spent time stays spent').toBeLessThanOrEqual(this.#bankAfter(seat, seat.leastDrawn));
      expect(bankSeconds, 'a bank pays only for running time').toBeGreaterThanOrEqual(
        this.#bankAfter(seat, seat.mostDrawn),
      );
    }
  }

  /** Checks what the staff are told of how the turn closed. */
  expectClosing({ closedAt, closedBy, deadline }, now) {
    const isComplete = this.seats.every(({ isReady, isWaitedFor }) => isReady || !isWaitedFor);
    const byReadiness = isComplete && !this.wasHeld && !this.isSecret && this.settings.resolve === 'when-ready';
    const left = byReadiness ? Math.max(0, this.free - this.used) : 0;
    expect([closedBy, Date.parse(closedAt), Date.parse(deadline)], 'a trace says when and why a turn closed').toEqual([
      byReadiness ? 'ready' : 'deadline',
      now * 1000,
      (now + left) * 1000,
    ]);
  }

  #possibleMisses({ missed, hasMove, lostDeadline, isWaitedFor }) {
    if (this.isSecret) return [missed];
    if (hasMove) return [0];
    if (lostDeadline || !isWaitedFor) return [missed];
    return this.hadOutage ? [missed, missed + 1] : [missed + 1];
  }

  #bankAfter({ bank, isReady }, drawn) {
    if (this.isSecret) return bank;
    const { incrementSeconds, maxSeconds } = this.timeBank;
    return Math.min(maxSeconds, Math.max(0, bank - drawn) + (isReady ? incrementSeconds : 0));
  }
}
