import { expect } from 'vitest';
import { ENDPOINTS } from '../../functions/app/features.ts';
import { MAIL_HOLD } from '../../functions/match/ballot/closure.ts';
import { say, words } from '../support/games.ts';
import { ok } from '../support/world.ts';
import { ENCOUNTER_SECRETS } from './encounter-secrets.ts';
import { probe, SUSPECT_HANDLE } from './probes.ts';
import { createStage } from './stage.ts';
import { BACKEND } from './story.ts';

/** Its views hide what was said, and its second turn is secret. */
const whispers = {
  ...words,
  id: 'whispers',
  agreedDraw: true,
  secretTurn: ({ said }) => said.length === 1,
  view: () => ({}),
  viewEvent: () => undefined,
};

/** The routes that tell of invitations, and of a player's record. */
const ROUTES = ENDPOINTS.filter(
  ({ method, path, auth }) =>
    auth !== 'service' &&
    (path.includes('/invitations') ||
      (method === 'get' && /^\/v1\/(players|me\/(opponents|matches)|matches(\/{id})?$)/.test(path))),
);

/** A short match between a host, who is the outsider, and a few others. The host knows the suspect's id and handle. */
export class Encounter {
  static async play(story, differs) {
    const encounter = new Encounter();
    const stage = await createStage({ game: whispers });
    const host = await stage.outsider('host');
    const [suspect, understudy] = [await stage.correspondent('suspect'), await stage.correspondent('understudy')];
    Object.assign(encounter, { stage, host, suspect, understudy, other: await stage.world.player('other') });
    await encounter.send(suspect, 'PATCH', '/v1/me', { handle: SUSPECT_HANDLE });
    await story(encounter, differs);
    expect(stage.world.logs.filter(({ level }) => level === 'error')).toEqual([]);
    return stage;
  }

  send = async (...request) => ok(await this.stage.send(...request));
  act = (player, method, path, body) => this.send(player, method, `/v1/matches/${this.matchId}${path}`, body);
  join = (player) => this.act(player, 'POST', '/join', {});
  invite = (whom) => this.act(this.host, 'POST', '/invitations', whom);
  abort = () => this.send(BACKEND, 'POST', `/v1/service/matches/${this.matchId}/abort`);

  create = async (settings) => {
    const request = { game: whispers.id, seats: 3, turnSeconds: 3600, options: { turns: 9 }, ...settings };
    this.matchId = (await this.send(this.host, 'POST', '/v1/matches', request)).id;
    for (const subscription of [{ matchId: this.matchId }, {}]) await this.stage.follow(this.host, subscription);
  };

  move = async (player, fields) => {
    const { turn } = await this.act(player, 'GET', '?background=true');
    await this.act(player, 'PUT', `/turns/${turn}/move`, { move: say('yes'), ...fields });
  };

  /** These players move, and the turn runs out for any others. */
  playTurn = async (...movers) => {
    const { world } = this.stage;
    const { turn, deadline } = await this.act({}, 'GET', '');
    for (const player of movers) await this.move(player);
    if ((await this.act({}, 'GET', '')).turn === turn)
      await world.pass(Date.parse(deadline) + MAIL_HOLD - world.clock.now());
  };

  look = async (scene, routes = ROUTES, outsiders = [this.host]) => {
    this.stage.scene = scene;
    await this.stage.world.pass();
    const known = { match: await this.act({}, 'GET', ''), playerIds: [this.suspect.id, this.understudy.id] };
    await probe(this.stage, routes, outsiders, known);
  };
}

/** Plays a secret's story both ways. */
export async function worldsOf(secret) {
  return [
    await Encounter.play(ENCOUNTER_SECRETS[secret], false),
    await Encounter.play(ENCOUNTER_SECRETS[secret], true),
  ];
}
