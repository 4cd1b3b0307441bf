import { expect } from 'vitest';
import { SECOND } from '../../functions/platform/clock.ts';
import { say } from '../support/games.ts';
import { subscribe } from '../support/notifications.ts';
import { compose, handOver, replyingWorld } from '../support/replies.ts';
import { outcome } from '../support/world.ts';
import { Campaign } from './campaign.ts';
import { secondsOf } from './story.ts';

const HOLD_SECONDS = 60;

const turnAskedFor = ({ text }) => Number(/^#~# .* turn (\d+)/.exec(text)?.[1]);

/** Any other event may move a clock, and then stores what each bank has paid so far. */
const LEAVES_CLOCKS_ALONE = /^(wait|mail|handle|move|draft|withdraw)/;

/** A campaign of slow turns, in which moves also come by mail. Each is handled some time after it has arrived. */
export class Correspondence extends Campaign {
  /** By address, the latest mail that asks for a move. */
  #forms = new Map();
  /** The replies that have arrived, and have yet to be handled. */
  #arrived = [];
  #replies = 0;

  openWorld(settings) {
    const mailer = async (mail) => {
      this.world.mail.push(mail);
      if (turnAskedFor(mail)) this.#forms.set(mail.to, mail);
    };
    return replyingWorld({ ...settings, mailer });
  }

  async newPlayer() {
    const player = await super.newPlayer();
    const address = `${player.id.toLowerCase()}@example.com`;
    await subscribe(this.world, player, address);
    return { ...player, address };
  }

  async check(event) {
    this.model?.chargeBanks();
    const endsBan = this.people.some(({ bannedUntil }) => bannedUntil <= this.now);
    for (const reply of LEAVES_CLOCKS_ALONE.test(event) && !endsBan ? [] : this.#arrived)
      reply.drawn.mostDrawn = this.model.drawnBy(reply.seat).mostDrawn;
    const { turn, deadline, lastTurn } = await this.world.anyone.view(this.id);
    if (this.model && turn !== this.model.turn)
      expect(lastTurn.trigger, 'a slow turn that ends by its deadline is held').not.toBe('deadline');
    const closedAt = this.now;
    if (secondsOf(deadline) <= this.now) await this.#hold();
    await super.check(event, closedAt);
  }

  /** The model's stopwatch stands still, so the hold may cost no seat anything, in this turn or the next. */
  async #hold() {
    const { world, model, dice } = this;
    model.wasHeld = true;
    // A reply arrives some milliseconds into its second, so an event of that second which closes the turn comes first.
    for (const reply of this.#arrived) reply.isLate ||= reply.incoming.arrivedAt >= world.clock.now();
    const seconds = dice.pick([0, 1, 20, HOLD_SECONDS - 1]);
    await world.pass(seconds * SECOND);
    const seat = dice.pick(model.seats);
    if (!seat.person.isBanned) {
      const reply = await seat.person.move(this.id, model.turn, say('late'));
      expect(outcome(reply), 'the hold is only for mail').toBe('409 turn-closed');
    }
    await this.mail(seat, { isLate: true });
    while (this.#arrived.length > 0 && dice.roll(6) > 1) await this.handle();
    await world.pass((HOLD_SECONDS - 1 - seconds) * SECOND);
    expect((await world.anyone.view(this.id)).turn, 'the hold lasts a minute').toBe(model.turn);
    await world.pass(SECOND);
    expect((await world.anyone.view(this.id)).lastTurn, 'and no longer').toMatchObject({
      turn: model.turn,
      trigger: 'deadline',
    });
  }

  waitForLastSeconds(seat) {
    const { deadline } = this.view;
    return this.wait(seat, deadline ? Math.max(0, secondsOf(deadline) - this.now - this.dice.roll(3)) : 1);
  }

  async mail(seat, { isLate = false } = {}) {
    await this.world.pass();
    const form = this.#forms.get(seat.person.address);
    if (!form) return;
    const incoming = await compose(this.world, form, '1');
    // The time of its arrival is what tells a mail's move from the seat's others.
    incoming.arrivedAt += ++this.#replies;
    isLate ||= turnAskedFor(form) !== this.model.turn;
    this.#arrived.push({ seat, incoming, isLate, drawn: this.model.drawnBy(seat) });
  }

  /** Takes any of the replies that have arrived, and most often the latest. */
  async handle() {
    if (this.#arrived.length === 0) return;
    const index = this.dice.pick([-1, -1, this.dice.roll(this.#arrived.length) - 1]);
    const [{ seat, incoming, isLate, drawn }] = this.#arrived.splice(index, 1);
    const arrivedAt = incoming.arrivedAt / SECOND;
    // The model has new seats for each turn, and for each newcomer.
    const counts =
      !isLate && this.model.seats.includes(seat) && !this.isBannedNow(seat.person) && !(seat.editedAt > arrivedAt);
    this.world.clock.jump(-1);
    const receipt = await handOver(this.world, incoming);
    expect(/was received$/.test(receipt?.subject), `a reply counts by its arrival: ${receipt?.text}`).toBe(counts);
    if (counts)
      this.model.edit(seat, { ...(!seat.isReady && drawn), hasMove: true, isReady: true, editedAt: arrivedAt });
  }
}
