import { expect } from 'vitest';
import { ENDPOINTS } from '../../functions/app/features.ts';
import { EDITS_KEPT } from '../../functions/match/ballot/edit-log.ts';
import { say } from '../support/games.ts';
import { Encounter } from './encounter.ts';
import { SUSPECT_HANDLE } from './probes.ts';
import { BACKEND } from './story.ts';

// What is recorded for support must cost other players nothing, or they could read it from their allowance. So this
// story compares charges and calls to the store as well. The host sends each turn's last move, and so resolves it.

const ROUTES = ENDPOINTS.filter(
  ({ method, path, auth }) => auth !== 'service' && method === 'get' && /^\/v1\/(me|matches|players)/.test(path),
);

/** Each runs in an open turn, and only in the world where it differs. */
export const SUPPORT_RECORDS = {
  async "another seat's edit log"({ move, suspect }) {
    for (let edit = 0; edit <= 2 * EDITS_KEPT; edit++) await move(suspect, { ready: false, revision: edit + 1 });
  },

  async 'that another seat has seen the turn'({ stage, act, suspect }, { turn }) {
    await act(suspect, 'GET', '');
    expect((await stage.world.dump()).filter(({ sk }) => sk.startsWith('seen#'))).toContainEqual(
      expect.objectContaining({ pk: `player#${suspect.id}`, turn }),
    );
  },

  async "another seat's refused move"({ stage, suspect, matchId }, { turn }) {
    const { body } = await stage.send(suspect, 'PUT', `/v1/matches/${matchId}/turns/${turn}/move`, {
      move: say('taboo'),
    });
    expect(body.code).toBe('illegal-move');
  },

  async "a report of one's message, and its closing"({ act, send, suspect, matchId }, { messageId }) {
    await act(suspect, 'POST', `/chat/${messageId}/report`, { reason: 'Rude' });
    const path = `/v1/service/reports/${matchId}.${messageId}`;
    await send(BACKEND, 'GET', path);
    await send(BACKEND, 'POST', `${path}/close`, { why: 'It is not rude' });
  },

  async "the staff's lookups"({ send, host, matchId }, { turn }) {
    await send(BACKEND, 'POST', '/v1/service/player-searches', { query: SUSPECT_HANDLE });
    await send(BACKEND, 'GET', `/v1/service/players/${host.id}?why=Suspected`);
    for (const seat of [0, 1])
      await send(BACKEND, 'GET', `/v1/service/matches/${matchId}/turns/${turn}/seats/${seat}?reveal=true`);
  },

  "another player's mute": ({ send, suspect }) =>
    send(BACKEND, 'PUT', `/v1/service/players/${suspect.id}/mute`, { reason: 'Insults' }),
};

export function playSupportRecords(differing) {
  return Encounter.play(async (encounter) => {
    const { stage, create, join, act, move, look, playTurn, host, suspect } = encounter;
    const outsiders = [host, await stage.outsider('spectator')];
    const spy = stage.recordCosts();
    await create({ seats: 2, options: { turns: 2 } });
    await join(suspect);
    const { id: messageId } = await act(host, 'POST', '/chat', { text: 'Hello' });
    // The second turn is secret, and the last.
    for (const turn of [1, 2]) {
      for (const name of differing) await SUPPORT_RECORDS[name](encounter, { turn, messageId });
      await move(suspect);
      await look(`turn ${turn}`, ROUTES, outsiders);
      await playTurn(host);
    }
    await look('finished', ROUTES, outsiders);
    spy.mockRestore();
  });
}
