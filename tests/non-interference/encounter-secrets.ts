import { expect } from 'vitest';
import { DAY } from '../../functions/platform/clock.ts';

// What a challenge or a profile could give away. Each is a short story, which is played with `differs` false and true.

async function block({ send, suspect, host, create, invite, look, stage }, differs, settings) {
  if (differs) await send(suspect, 'PUT', `/v1/me/blocks/${host.id}`);
  await create({ seats: 4, ...settings });
  for (const whom of [{ playerId: suspect.id }, { address: suspect.address }]) await invite(whom);
  await look('invited');
  await stage.world.pass(14 * DAY);
  await look('expired');
}

/** The player behind the alias moves, forfeits, and sees the match aborted. */
async function playBehindAlias({ host, other, look, playTurn, abort, act }, player) {
  await playTurn(host, other, player);
  await playTurn();
  await look('in play');
  await playTurn(host, other);
  expect((await act({}, 'GET', '')).players.map(({ status }) => status)).toContain('forfeited');
  await look('forfeited');
  await abort();
  await look('aborted');
}

export const ENCOUNTER_SECRETS = {
  'whether an invitee has blocked the challenger': (encounter, differs) => block(encounter, differs),

  'whether an invitee has blocked a challenger who moves first': (encounter, differs) =>
    block(encounter, differs, { startNow: true }),

  // The account is also invited by its id, or has a seat, since either might be taken for a repeat.
  async 'whether a mailed address has an account'({ create, invite, join, look, send, suspect, understudy }, differs) {
    for (const player of differs ? [suspect, understudy] : [])
      await send(player, 'DELETE', `/v1/me/channels/${player.channelId}`);
    await create({ seats: 6 });
    await join(understudy);
    await invite({ playerId: suspect.id });
    for (const { address } of [suspect, understudy]) await invite({ address });
    await look('invited');
  },

  async 'who is behind an alias'(encounter, differs) {
    const { create, invite, join, look, suspect, understudy, other, act, host } = encounter;
    const player = differs ? understudy : suspect;
    await create({ seats: 4, anonymous: true, missedTurnLimit: 1 });
    await join(player);
    for (const whom of [{ playerId: suspect.id }, { address: suspect.address }]) {
      const { id } = await invite(whom);
      await look('lobby');
      await act(host, 'DELETE', `/invitations/${id}`);
    }
    await join(other);
    await act(host, 'POST', '/start');
    await playBehindAlias(encounter, player);
  },

  async 'whether an invitee took a seat that was on offer in an anonymous match'(encounter, differs) {
    const { create, invite, join, look, suspect, understudy, other, act, stage } = encounter;
    const leavers = [other, await stage.world.player('leaver')];
    await create({ anonymous: true });
    for (const player of leavers) await join(player);
    for (const player of leavers) await act(player, 'PUT', '/vacancy');
    await invite({ playerId: suspect.id });
    await join(differs ? understudy : suspect);
    await look('taken');
  },

  // A forfeit is counted at once, while the match goes on.
  async 'who moved or missed in a secret turn'(encounter, differs) {
    const { create, join, playTurn, look, abort, send, host, suspect, understudy, other } = encounter;
    await create({ seats: 4, missedTurnLimit: 2 });
    for (const player of [suspect, understudy, other]) await join(player);
    await playTurn(host, understudy, other);
    await playTurn(...(differs ? [suspect, understudy] : []));
    await playTurn(host, understudy, other);
    await look('forfeited');
    expect((await send({}, 'GET', `/v1/players/${suspect.id}`)).reliability.abandoned).toBe(1);
    await abort();
    await look('aborted');
  },

  async 'a draft that an agreed draw leaves unplayed'(
    { create, join, move, playTurn, act, look, host, suspect },
    differs,
  ) {
    await create({ seats: 2 });
    await join(suspect);
    for (let turn = 1; turn <= 2; turn++) await playTurn(host, suspect);
    if (differs) await move(suspect, { ready: false });
    for (const player of [host, suspect]) await act(player, 'PUT', '/votes/draw');
    await look('finished');
  },
};
