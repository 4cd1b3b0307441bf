/** The host of a match with `gameMaster`. Each ruling's note is its Idempotency-Key, so each can be traced. */
export class Master {
  constructor({ scheduler, ledger, requests, path, rulings, patience }, person) {
    Object.assign(this, { scheduler, ledger, requests, path, rulings, patience, person });
  }

  async preside() {
    for (let made = 0; made < this.patience; ) {
      const { body: match } = await this.requests.insist(this.person, 'GET', this.path);
      if (match.status === 'waiting') continue;
      if (['finished', 'cancelled'].includes(match.status)) return;
      const ruling = this.#choose(match, ++made);
      if (this.scheduler.chance(30)) this.scheduler.start(() => this.#send(ruling));
      await this.#send(ruling);
    }
  }

  #choose({ status, seats }, number) {
    const { dice } = this.scheduler;
    // An early abort would leave nothing to check.
    const types = this.rulings.filter((type) => type !== 'abort' || number > this.patience / 2);
    const type = status === 'paused' && this.scheduler.chance(60) ? 'resume' : dice.pick(types);
    const fields = {
      extend: { seconds: number },
      vacate: { seat: dice.roll(seats) - 1 },
      amend: { amendment: { secret: `amendment-${number}.` } },
    };
    return { type, note: `Ruling ${number}`, ...fields[type] };
  }

  #send(ruling) {
    const request = [this.person, 'POST', `${this.path}/rulings`, ruling, { 'idempotency-key': ruling.note }];
    return this.requests.try(this.ledger.rulings, { ...ruling }, ...request);
  }
}
