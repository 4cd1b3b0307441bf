import { expect } from 'vitest';
import { receiveReply } from '../../functions/features/replies/receive.ts';
import { SECOND } from '../../functions/platform/clock.ts';
import { Players } from './players.ts';
import { notation } from './rules.ts';

/** The turn for which a mail asks for a move. NaN if it asks for none. */
const turnOf = ({ text = '' }) => Number(/^#~# .* turn (\d+)/.exec(text)?.[1]);

export const addressOf = ({ id }) => `${Buffer.from(id).toString('hex')}@example.com`;

/** Players in slow turns, who send most of their moves as replies to the mail that they get. */
export class Correspondents extends Players {
  async act(player, match, action) {
    const { scheduler } = this;
    const isHeld = Date.parse(match.deadline) <= scheduler.now;
    if (action === 'dawdle' && match.deadline)
      await scheduler.sleep(Date.parse(match.deadline) - scheduler.now - scheduler.dice.roll(30 * SECOND) + 5 * SECOND);
    // A mailed move's revision is the time of its arrival, so a device that also moves must count in the same way.
    const revision = scheduler.now;
    if (action === 'reply' || action === 'dawdle' || (action === 'move' && !isSeated(player, this.ledger)))
      await this.#reply(player, match);
    else await super.act(player, match, action, revision);
    // Otherwise a hold or a pause would use up their patience.
    if (isHeld || !match.deadline) await scheduler.sleep(30 * SECOND);
  }

  /** Some replies hold an illegal move, and some answer an old mail. The player does not wait for the receipt. */
  async #reply(player, { turn, you: { seat } }) {
    const { scheduler, ledger } = this;
    const inbox = () => scheduler.world.mail.filter((mail) => mail.to === addressOf(player) && turnOf(mail) > 0);
    for (let naps = 0; naps < 6 && !(turnOf(inbox().at(-1) ?? {}) >= turn); naps++) await scheduler.sleep(20 * SECOND);
    if (inbox().length === 0) return;
    const mail = scheduler.chance(15) ? scheduler.dice.pick(inbox()) : inbox().at(-1);
    const reply = {
      playerId: player.id,
      seat,
      turn: turnOf(mail),
      sentAt: scheduler.now,
      arrivals: [],
      receiptIds: [],
    };
    const word = scheduler.chance(8) ? 'taboo' : this.wordFor(player, { ...reply, revision: reply.sentAt });
    ledger.mailed.push(Object.assign(reply, { word, move: this.moveOf(word, reply.sentAt) }));
    const headers = [
      `From: ${mail.to}`,
      `To: ${mail.replyTo}`,
      `Date: ${new Date(reply.sentAt).toUTCString()}`,
      `Message-ID: <${ledger.mailed.length}@example.com>`,
    ];
    const raw = Buffer.from([...headers, '', notation.print(reply.move), '', `> ${mail.subject}`, ''].join('\r\n'));
    scheduler.start(() => this.#post(reply, { raw, sender: mail.to, recipients: [mail.replyTo] }));
    await scheduler.sleep(scheduler.dice.pick([0, 2, 10]) * SECOND);
  }

  /** Mail may overtake mail, both on its way and after its arrival. It may be handed over twice, at once or later. */
  async #post(reply, incoming) {
    const { scheduler } = this;
    const delay = () => scheduler.sleep(scheduler.dice.roll(scheduler.dice.pick([1, 1, 10, 40, 100]) * SECOND));
    if (scheduler.chance(30)) await delay();
    // A queue keeps the time of arrival. Over SMTP, each attempt is another arrival.
    const arrivedAt = scheduler.chance(75) ? scheduler.now : undefined;
    if (scheduler.chance(30)) scheduler.start(() => delay().then(() => this.#handOver(reply, incoming, arrivedAt)));
    await delay();
    if (scheduler.chance(30)) scheduler.start(() => this.#handOver(reply, incoming, arrivedAt));
    await this.#handOver(reply, incoming, arrivedAt);
  }

  /** Tries any process, until one returns. */
  async #handOver(reply, incoming, arrivedAt) {
    const { scheduler } = this;
    const attempt = async ({ services }) => {
      reply.firstTriedAt ??= scheduler.now;
      reply.arrivals.push(arrivedAt ?? scheduler.now);
      // A refusal does not say which reply it is for, but it has the id of the delivery that the attempt wakes.
      const send = (wakeUps) => {
        for (const { pk, sk } of wakeUps) if (sk === 'delivery') reply.receiptIds.push(pk.split('#')[1]);
        return services.wakeUps.send(wakeUps);
      };
      try {
        await receiveReply({ ...services, wakeUps: { send } }, { ...incoming, arrivedAt: reply.arrivals.at(-1) });
        return true;
      } catch (error) {
        expect(error.kind?.status, `a mail is put off only while the server is unavailable: ${error.stack}`).toBe(503);
      }
    };
    while (!(await scheduler.inProcess(attempt))) await scheduler.sleep(scheduler.dice.roll(5 * SECOND));
    reply.handledAt ??= scheduler.now;
  }
}

/** By the last view that the player was given. */
function isSeated({ id }, { replies }) {
  return Boolean(replies.findLast(({ playerId, body }) => playerId === id && body?.players).body.you);
}
