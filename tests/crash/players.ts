import { expect } from 'vitest';
import { heartbeat } from '../../functions/platform/uptime.ts';
import { say } from '../support/games.ts';
import { Master } from './master.ts';
import { Newcomers } from './newcomers.ts';
import { Requests } from './requests.ts';

export const EXTENSION_SECONDS = 20;

/** Players on bad connections, who play `words`. Every move is a word of its own, so each can be traced. */
export class Players {
  constructor(scheduler, ledger, { key, people, spares, settings, actions, rulings, patience, follows, isWordy }) {
    Object.assign(this, {
      scheduler,
      ledger,
      key,
      people,
      spares,
      settings,
      actions,
      rulings,
      patience,
      follows,
      isWordy,
    });
    this.requests = new Requests(scheduler, ledger);
    this.newcomers = new Newcomers(this, spares);
  }

  /** The first creates a match, with a double tap. The rest race for its seats, which are one too few. */
  async play() {
    const [host, ...rivals] = this.people;
    const create = async () => {
      const reply = await this.requests.insist(host, 'POST', '/v1/matches', this.settings, {
        'idempotency-key': this.key,
      });
      this.ledger.created.push(reply.body);
      return reply.body.id;
    };
    this.scheduler.start(create);
    const matchId = await create();
    this.path = `/v1/matches/${matchId}`;
    for (const viewer of this.follows ? [...this.people, ...this.spares.slice(0, 2), {}] : [])
      this.scheduler.start(() => this.#follow(viewer, matchId));
    if (this.follows) this.scheduler.start(() => this.#follow(rivals[0]));
    this.scheduler.start(() => (this.settings.gameMaster ? new Master(this, host).preside() : this.takeTurns(host)));
    for (const rival of rivals) this.scheduler.start(() => this.#race(rival));
  }

  /** In a campaign the loser waits for a vacant seat, and may still have a pointer from this race. */
  async #race(rival) {
    if (await this.join(rival)) await this.takeTurns(rival);
    else if (this.spares.length > 0) this.newcomers.idle.unshift(rival);
  }

  /** Subscribes to the match, or to notices. Whatever becomes of that, each push goes in the ledger. */
  async #follow({ id: playerId, token }, matchId) {
    const { scheduler, ledger } = this;
    const socket = scheduler.world.connect();
    scheduler.world.sockets.set(socket.id, (text) => ledger.pushes.push({ text, playerId, ...JSON.parse(text) }));
    await scheduler.wait();
    await scheduler.inProcess((process) => socket.send({ action: 'subscribe', matchId, token, ready: true }, process));
  }

  /** Whether the player was told that they have a seat. */
  async join(player, body) {
    const { status } = await this.requests.persist(
      this.ledger.joins,
      { ...body },
      player,
      'POST',
      `${this.path}/join`,
      body,
    );
    return status === 200;
  }

  async takeTurns(player) {
    const { scheduler } = this;
    let you;
    for (let revision = 0; revision < this.patience; ) {
      const { body: match } = await this.requests.insist(player, 'GET', this.path);
      if (this.spares.length === 0) expect(match.you, 'a player who was seated stays seated').not.toBeNull();
      if (match.status === 'waiting') continue;
      if (['finished', 'cancelled'].includes(match.status)) return;
      if (!match.you) return you && this.#linger(player, { ...match, you }, ++revision);
      you = match.you;
      if (match.players[you.seat].status !== 'playing') return;
      if (match.turn > 0) scheduler.releaseRules();
      this.newcomers.notice(match);
      const action = this.act(player, match, scheduler.dice.pick(this.actions), ++revision);
      // An impatient player acts again while the last request is still on its way.
      if (scheduler.chance(40)) scheduler.start(() => action);
      else await action;
    }
  }

  /** A former player's device sends their last edit again, and then acts as if the seat were still theirs. */
  async #linger(player, match, revision) {
    const { edits } = this.ledger;
    const { seat, turn, revision: sent, word, ready } = edits.findLast(({ playerId }) => playerId === player.id) ?? {};
    if (sent) this.scheduler.start(() => this.#edit(player, { seat, turn, revision: sent, word, ready }));
    await this.act(player, match, this.scheduler.dice.pick(['move', 'draft', 'draft', 'keep']), revision);
    await this.join(player);
  }

  async act(player, match, action, revision) {
    const {
      turn,
      deadline,
      status,
      you: { seat },
    } = match;
    const { ledger, requests, path } = this;
    if (action === 'heartbeat') return this.#heartbeat();
    if (action === 'resign') return requests.try(ledger.resignations, { seat }, player, 'POST', `${path}/resign`);
    if (action === 'rename')
      return requests.try([], {}, player, 'PATCH', '/v1/me', { name: `${this.key} ${seat} ${revision}` });
    if (action === 'chat') {
      const message = {
        text: `Talk ${seat} ${revision}`,
        to: this.scheduler.dice.pick([undefined, seat === 0 ? 1 : 0]),
      };
      const headers = { 'idempotency-key': message.text };
      return requests.try(ledger.talk, { seat, ...message }, player, 'POST', `${path}/chat`, message, headers);
    }
    if (action === 'return') return requests.try(ledger.vacations, { seat }, player, 'DELETE', '/v1/me/vacation');
    if (action === 'leave') {
      const until = new Date(this.scheduler.world.clock.now() + 90_000).toISOString();
      return requests.try(ledger.vacations, { seat, until }, player, 'PUT', '/v1/me/vacation', { until });
    }
    if (['pause', 'extend', 'draw'].includes(action)) {
      const kind = status === 'paused' ? 'resume' : action;
      const body = kind === 'extend' ? { seconds: EXTENSION_SECONDS, deadline } : {};
      return requests.try(ledger.votes, { seat, turn, kind, deadline }, player, 'PUT', `${path}/votes/${kind}`, body);
    }
    if (action === 'abandon') {
      await this.act(player, match, 'draft', revision);
      const reply = await this.act(player, match, 'offer', revision);
      return reply?.status === 200 && this.newcomers.notice(reply.body);
    }
    if (action === 'offer') return requests.try(ledger.offers, { seat, turn }, player, 'PUT', `${path}/vacancy`);
    if (action === 'keep') return requests.try(ledger.keeps, { seat, turn }, player, 'DELETE', `${path}/vacancy`);
    if (action === 'withdraw') return this.#edit(player, { seat, turn, revision });
    const word = this.wordFor(player, { seat, turn, revision });
    return this.#edit(player, { seat, turn, revision, word, ready: action === 'move' });
  }

  wordFor(player, { seat, turn, revision }) {
    return `word-${seat}-${turn}-${revision}-${[...this.people, ...this.spares].indexOf(player)}.`;
  }

  /** In a wordy story, every other move is too large for the ballot. */
  moveOf(word, revision) {
    return this.isWordy && revision % 2 === 0
      ? { ...say(word), aside: `${'ahem '.repeat(420)}${revision}` }
      : say(word);
  }

  #edit(player, edit) {
    const { turn, revision, word, ready } = edit;
    const where = `${this.path}/turns/${turn}/move`;
    const move = word && this.moveOf(word, revision);
    const request = move ? ['PUT', where, { move, ready, revision }] : ['DELETE', `${where}?revision=${revision}`];
    return this.requests.try(this.ledger.edits, { ...edit, move }, player, ...request);
  }

  /** These come so seldom that most gaps between them count as outages, and move the deadline. */
  #heartbeat() {
    return this.scheduler.inProcess(({ services }) => heartbeat(services, 5000).catch(() => undefined));
  }
}
