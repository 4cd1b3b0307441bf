/** What each player's reliability must say of the match, once it has ended. */
export class AttendanceModel {
  /** By player id. */
  counts = new Map();
  /** Those of all seats, whatever their excuse. */
  misses = 0;

  count({ id }, { turns = 0, missed = 0 }) {
    const before = this.counts.get(id) ?? { turns: 0, missed: 0 };
    this.counts.set(id, { turns: before.turns + turns, missed: before.missed + missed });
  }

  /**
   * `players` are the seats as the next turn opens. The turn's model has checked their `missedTurns`, so a miss there was
   * not caused by an outage. An offer of the seat and a vacation excuse it too.
   */
  countTurn({ seats, isSecret }, players, deadline) {
    for (const { number, person, hasMove, missed, isVacant, vacations } of seats) {
      const isAway = vacations.some(({ since, until }) => since <= deadline && deadline < until);
      const isAbsent = players[number].missedTurns > missed && !isVacant && !isAway;
      this.misses += Number(players[number].missedTurns > missed);
      this.count(person, isSecret ? {} : { turns: Number(Boolean(hasMove) || isAbsent), missed: Number(isAbsent) });
    }
  }
}
