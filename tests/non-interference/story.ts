import { expect } from 'vitest';
import { ENDPOINTS } from '../../functions/app/features.ts';
import { MAIL_HOLD } from '../../functions/match/ballot/closure.ts';
import { MINUTE, SECOND } from '../../functions/platform/clock.ts';
import { isReceipt } from '../support/replies.ts';
import { ok } from '../support/world.ts';
import { masquerade } from './game.ts';
import { probe, probeByMail, SUSPECT_HANDLE } from './probes.ts';
import { SECRETS } from './secrets.ts';
import { createStage, SERVICE_KEY } from './stage.ts';

// One match, from its lobby to both of its possible ends, which with campaign.ts causes every type of notice. A new
// type needs a step that causes it. The outsiders are the seer, who moves at night but learns nothing, the victim, who dies in the
// first night, a spectator, a stranger with no token, the backend and the staff.

/** The scenes in which a finished match has revealed its roles, entries, seed and players. */
export const AFTER_FINISH = /^finished/;

export const BACKEND = { token: SERVICE_KEY, isBackend: true };

export class Story {
  cast = {};
  succeeded = new Set();

  constructor(table, differing, isProbed) {
    Object.assign(this, table, { differing, isProbed });
  }

  async play() {
    await this.gather();
    await this.lobby();
    await this.night();
    await this.day();
    await this.stage.andUndo(() => this.end('aborted', () => this.abort()));
    await this.end('finished', () => this.agreeDraw());
  }

  get path() {
    return `/v1/matches/${this.matchId}`;
  }

  get players() {
    return ['ann', 'ben', 'cal', 'dan', 'eve', 'seer', 'victim'].map((part) => this.cast[part]);
  }

  /** Those whose real ids the outsiders know. */
  get suspects() {
    return [this.cast.suspect, this.cast.dan];
  }

  get wolves() {
    return this.players.filter(({ entry }) => entry.role === 'wolf');
  }

  send = async (...request) => ok(await this.stage.send(...request));
  act = (player, method, path, body) => this.send(player, method, this.path + path, body);
  say = (player, text, audience) => this.act(player, 'POST', '/chat', { text, ...audience });
  move = (player, { seat }, { note, ...fields } = {}) =>
    this.act(player, 'PUT', `/turns/${this.turn}/move`, { move: { seat, note }, ...fields });
  reply = async (player, text) => this.stage.receive(await this.stage.compose(this.stage.formsOf(player).at(-1), text));

  /** A reply with the number that the player's mail gives to the move against `target`. */
  replyAgainst = async (player, target) => {
    const mail = this.stage.formsOf(player).at(-1);
    const { name } = (await this.act(player, 'GET', '')).players[target.seat];
    const [, number] = [...mail.text.matchAll(/^ *(\d+)\. \w+ (.+)$/gm)].find((line) => line[2] === name);
    return this.stage.compose(mail, number);
  };

  /** Fails if the move is refused, since the worlds would then not differ. */
  sealByMail = async (incoming) => {
    await this.stage.receive(await incoming);
    expect(this.stage.world.mail.findLast(isReceipt).subject).toMatch(/was received$/);
  };

  async gather() {
    const { cast } = this;
    const tamper = ({ item }) => {
      for (const name of item?.sk === 'match' && item.game === masquerade.id ? this.differing : [])
        SECRETS[name].tamper?.(item, cast);
    };
    this.stage = await createStage({ game: this.game, config: this.config, tamper });
    for (const name of ['seer', 'victim']) cast[name] = await this.stage.outsider(name);
    for (const name of ['ann', 'ben', 'eve', 'understudy', 'guest']) cast[name] = await this.stage.world.player(name);
    for (const name of ['cal', 'dan']) cast[name] = await this.stage.correspondent(name);
    this.outsiders = [...(await this.recruit()), { ...BACKEND, outsider: 'staff' }];
    const roles = { seer: 'seer', cal: 'wolf', dan: 'wolf' };
    for (const player of this.players) player.entry = { role: roles[player.name] ?? 'villager', charm: 'luck' };
    cast.suspect = cast.ann;
    await this.send(cast.suspect, 'PATCH', '/v1/me', { handle: SUSPECT_HANDLE });
    await this.runHooks('cast', cast);
  }

  /** Completes the cast, and returns its outsiders. */
  async recruit() {
    const { cast } = this;
    cast.spectator = await this.stage.outsider('spectator');
    // The backend is told who has each seat, so at an anonymous table it is no outsider.
    const backend = this.settings.anonymous ? [] : [{ ...BACKEND, outsider: 'backend' }];
    return [cast.seer, cast.victim, cast.spectator, { outsider: 'stranger' }, ...backend];
  }

  async lobby() {
    const { stage, cast, act, say } = this;
    stage.scene = 'lobby';
    const request = { game: masquerade.id, seats: 10, entry: cast.seer.entry, ...this.settings };
    const { id, joinCode } = await this.send(cast.seer, 'POST', '/v1/matches', request);
    Object.assign(this, { matchId: id, joinCode });
    await this.listen(this.outsiders);
    const join = (player) => act(player, 'POST', '/join', { entry: player.entry });
    for (const player of this.players) await join(player);
    for (const part of ['seer', 'ann', 'ben']) await say(cast[part], `Hello from ${part}`);
    await this.#invite();
    await this.runHooks('lobby');
    await this.look();

    // An outsider has tried a host's routes. Now an insider is the host.
    await act(cast.seer, 'POST', '/leave');
    await join(cast.seer);
    await act(cast.ann, 'POST', '/start');
    await this.learnSeats();
  }

  /** The spectator is invited in both ways, and one seat is left for the outsiders to offer. */
  async #invite() {
    const { cast, act } = this;
    await act(cast.ann, 'POST', '/invitations', { playerId: cast.guest.id });
    await act(cast.guest, 'POST', '/decline', {});
    await act(cast.ann, 'POST', '/invitations', { address: cast.spectator.address });
    this.invitationIds = [(await act(cast.ann, 'POST', '/invitations', { playerId: cast.spectator.id })).id];
  }

  async learnSeats() {
    await this.runHooks('start');
    for (const player of this.players) player.seat = (await this.act(player, 'GET', '')).you.seat;
  }

  async night() {
    const { stage, cast } = this;
    [stage.scene, this.turn] = ['night', 1];
    await this.move(this.wolves[0], cast.victim);
    await stage.whileHolding(cast.seer, this.path, () => this.runHooks('night'));
    await this.look();

    stage.scene = 'votes in the night';
    if (this.settings.vacations) {
      await this.send(cast.dan, 'PUT', '/v1/me/vacation', { until: new Date(stage.world.clock.now() + MINUTE) });
      await stage.world.pass(2 * MINUTE);
      // The seats now have different deadlines.
      await this.look(this.outsiders.filter(({ outsider }) => outsider === 'staff'));
    }
    await this.#carry('extend', { seconds: 60, deadline: (await this.view()).deadline });
    await this.#carry('pause');
    await stage.world.pass(MINUTE);
    await this.#carry('resume');
    await this.endNight();
  }

  async day() {
    const { stage, cast } = this;
    [stage.scene, this.turn] = ['day', (await this.view()).turn];
    // A chat notice starts a cooldown, so a secret message comes when none is running, and a public one after it.
    await stage.world.pass(45 * MINUTE);
    await stage.whileHolding(cast.victim, this.path, () => this.runHooks('day'));
    await this.say(cast.ann, 'It was not ann');
    // The staff can now read the messages round this one.
    const { id } = await this.say(cast.ben, 'It was not ben');
    await this.act(cast.victim, 'POST', `/chat/${id}/report`, {});
    await this.look();
  }

  abort() {
    return this.send(BACKEND, 'POST', `${this.path.replace('/v1', '/v1/service')}/abort`);
  }

  /** A draw finishes the match without playing its sealed moves. */
  async agreeDraw() {
    for (const player of this.players) if (player !== this.cast.victim) await this.act(player, 'PUT', '/votes/draw');
  }

  async end(scene, endMatch) {
    this.stage.scene = scene;
    await endMatch();
    await this.act(this.cast.ann, 'POST', '/rematch', {});
    await this.look();
  }

  /** Four of seven carry a vote. */
  async #carry(kind, body) {
    for (const part of ['ben', 'cal', 'dan', 'eve']) await this.act(this.cast[part], 'PUT', `/votes/${kind}`, body);
  }

  async listen(outsiders) {
    for (const outsider of outsiders.filter(({ isBackend }) => !isBackend)) {
      await this.stage.follow(outsider, { matchId: this.matchId, ready: true });
      if (outsider.token) await this.stage.follow(outsider, {});
    }
  }

  /** By default, until the hold for mail has ended too. */
  async passDeadline(beyond = MAIL_HOLD) {
    const { world } = this.stage;
    await world.pass(Date.parse((await this.view()).deadline) + beyond - world.clock.now());
  }

  /** The outsiders also look while the first night is closed, and held for mail. */
  async endNight() {
    const { stage, cast } = this;
    await this.passDeadline(-SECOND);
    await this.runHooks('lastSecond');
    await stage.world.pass(SECOND);
    stage.scene = 'hold';
    await stage.whileHolding(cast.seer, this.path, () => this.runHooks('hold'));
    await this.look();
    await stage.world.pass(MAIL_HOLD);
  }

  view() {
    return this.act({}, 'GET', '');
  }

  async runHooks(hook, given = this) {
    for (const name of this.secrets) await SECRETS[name][hook]?.(given, this.differing.includes(name));
  }

  /** The outsiders try every route, with the ids that they know: two players' real ones, and what the match shows. */
  async look(outsiders = this.outsiders) {
    const { dan, eve, seer, victim } = this.cast;
    const match = await this.view();
    await this.stage.world.services.figures.save();
    const { items } = await this.act(victim, 'GET', '/chat');
    const latest = items.findLast(({ playerId }) => playerId !== seer.id);
    const known = {
      match,
      playerIds: [...new Set([...this.suspects.map(({ id }) => id), latest.playerId])],
      messageIds: [latest.id],
      seats: [dan.seat, eve.seat],
      invitationIds: this.invitationIds,
      joinCode: this.joinCode,
    };
    // Everyone sees which seat a ban falls on, and the staff give it by a real id.
    const unmasks = ({ operationId }) => this.settings.anonymous && operationId === 'serviceBanPlayer';
    const routes = ENDPOINTS.filter((route) => this.isProbed(route, this.stage.scene) && !unmasks(route));
    for (const route of await probe(this.stage, routes, outsiders, known)) this.succeeded.add(route);
    await probeByMail(this.stage, outsiders);
  }
}
