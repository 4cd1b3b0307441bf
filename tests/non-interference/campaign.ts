import { MINUTE } from '../../functions/platform/clock.ts';
import { masquerade } from './game.ts';
import { BACKEND, Story } from './story.ts';

// The same village under a master, for two nights. The outsiders are the master, the seer, who leaves in the first
// night, the substitute who takes the seer's seat, and the victim. A stranger only listens. At the named table the
// master is the backend.
//
// Besides the hooks of any match, it calls `beforeHandover`, `afterHandover`, `amend` and `secondNight`.

export class Campaign extends Story {
  get players() {
    return [...super.players, this.cast.prey];
  }

  rule = (ruling) => this.send(this.cast.master, 'POST', `${this.#asMaster(this.path)}/rulings`, ruling);

  #asMaster(path) {
    return this.cast.master.isBackend ? path.replace('/v1', '/v1/service') : path;
  }

  async recruit() {
    const { cast, stage } = this;
    cast.prey = await stage.world.player('prey');
    for (const name of ['standIn', 'otherStandIn']) cast[name] = await stage.correspondent(name);
    cast.suspectedStandIn = cast.standIn;
    cast.substitute = await stage.outsider('substitute');
    cast.master = this.settings.anonymous ? await stage.outsider('master') : { ...BACKEND, outsider: 'master' };
    return [cast.master, cast.seer, cast.substitute, cast.victim];
  }

  get suspects() {
    return [this.cast.suspect, this.cast.suspectedStandIn];
  }

  async lobby() {
    const { stage, cast, act, say } = this;
    stage.scene = 'lobby';
    const request = { game: masquerade.id, seats: 8, ...this.settings, ...(cast.master.isBackend && { players: [] }) };
    const created = await this.send(cast.master, 'POST', this.#asMaster('/v1/matches'), request);
    this.matchId = (created.match ?? created).id;
    await this.listen([...this.outsiders, { outsider: 'stranger' }]);
    const join = (player) => act(player, 'POST', '/join', { entry: player.entry });
    for (const player of this.players.slice(0, -1)) await join(player);
    for (const part of ['ann', 'ben']) await say(cast[part], `Hello from ${part}`);
    await this.runHooks('lobby');
    await join(cast.prey);
    await this.learnSeats();
  }

  async night() {
    await this.#firstNight();
    this.stage.scene = 'amendment';
    await this.runHooks('amend');
    // Ben's draft on the last day would clear a miss, which the finished match shows.
    this.turn = 2;
    await this.move(this.cast.ben, { seat: null });
    await this.passDeadline();
    await this.#secondNight();
  }

  async #firstNight() {
    const { stage, cast, act, move } = this;
    [stage.scene, this.turn] = ['before the handover', 1];
    // Whether the second wolf is Dan or Eve is a secret. If it is Dan, his move is dropped.
    for (const wolf of this.wolves) await move(wolf, cast.victim);
    await this.runHooks('beforeHandover');
    await stage.world.pass(MINUTE);
    await this.rule({ type: 'vacate', seat: cast.seer.seat, note: 'The seer has asked to leave' });
    await this.look();

    stage.scene = 'after the handover';
    await this.#takeSeat(cast.substitute, cast.seer);
    await stage.world.pass(MINUTE);
    // No outsider may take these seats now, and so learn their roles.
    for (const player of [cast.dan, cast.eve]) await act(player, 'PUT', '/vacancy');
    cast.dan = { ...(await this.#takeSeat(cast.standIn, cast.dan)), entry: cast.dan.entry };
    await stage.whileHolding(cast.seer, this.path, async () => {
      await this.runHooks('night');
      await this.runHooks('afterHandover');
    });
    await this.look();
    await this.endNight();
  }

  /** Eve's seat has been vacant for two turns, and nearly everyone is one missed turn from the limit. */
  async #secondNight() {
    const { stage, cast, act } = this;
    [stage.scene, this.turn] = ['second night', 3];
    await act(cast.cal, 'PUT', '/vacancy');
    await stage.whileHolding(cast.seer, this.path, async () => {
      await this.move(this.wolves[1], cast.prey);
      await this.runHooks('secondNight');
    });
    await this.look();
    await act(cast.cal, 'DELETE', '/vacancy');
    await this.rule({ type: 'pause' });
    await stage.world.pass(MINUTE);
    await this.rule({ type: 'resume' });
    await this.passDeadline();
  }

  async #takeSeat(newcomer, { seat }) {
    await this.act(newcomer, 'POST', '/join', { seat });
    return Object.assign(newcomer, { seat });
  }

  abort() {
    return this.rule({ type: 'abort' });
  }

  async agreeDraw() {
    for (const part of ['ann', 'ben', 'cal', 'dan', 'substitute'])
      await this.act(this.cast[part], 'PUT', '/votes/draw');
  }
}
