import { expect } from 'vitest';

/** People with no seat, who race for each vacant one that a player sees. */
export class Newcomers {
  /** The vacancies that have been raced for. */
  #raced = new Set();

  constructor(table, people) {
    Object.assign(this, { table, idle: [...people] });
  }

  /** Two race, and one of them may ask for two seats at once. */
  notice({ turn, players }) {
    const { scheduler } = this.table;
    for (const { seat, playerId } of players.filter(({ vacant }) => vacant)) {
      const vacancy = [turn, seat, playerId].join();
      // Some offers are left for a while, so that their players may keep them.
      if (this.#raced.has(vacancy) || scheduler.chance(40)) continue;
      this.#raced.add(vacancy);
      for (const person of this.idle.splice(0, 2)) {
        const seats = scheduler.dice.pick([[seat], [undefined], [seat, (seat + 1) % players.length]]);
        scheduler.start(() => this.#race(person, seats));
      }
    }
  }

  async #race(person, seats) {
    const { scheduler, requests, path } = this.table;
    // A list that is read during a join finds a pointer to a match in which its reader has no seat yet.
    const list = async () => (await requests.insist(person, 'GET', '/v1/me/matches?awaiting=true')).body;
    if (scheduler.chance(50)) scheduler.start(() => list().then(list));
    const outcomes = await Promise.all(seats.map((seat) => this.table.join(person, { seat })));
    if (!outcomes.includes(true)) return void this.idle.push(person);

    const view = async () => (await requests.insist(person, 'GET', path)).body;
    const [before, { items, unreadable = [] }, after] = [await view(), await list(), await view()];
    if (after.you && after.turn === before.turn && after.status === 'active')
      expect([...items.map(({ id }) => id), ...unreadable], 'a newcomer finds the match in their list').toContain(
        after.id,
      );
    await this.table.takeTurns(person);
  }
}
