import { expect } from 'vitest';
import { ok, outcome } from '../support/world.ts';
import { checkNoFailure } from './promises.ts';

const idsOf = (list) => [...new Set(list.map(({ id }) => id))];

/** Compares what the people of a challenge were told with how it stands. It then lets the rest of them in. */
export async function checkChallenges(
  { world, ledger },
  told,
  { path, inviteCode, host, sleeper, friends, strangers },
) {
  checkNoFailure(ledger, world);
  const match = ok(await host.get(path));
  const standing = ok(await host.get(`${path}/invitations`)).items;
  const noticesOf = (type) => world.webhooks.filter((call) => call.type === type);
  expect(idsOf(noticesOf('match.invited')), 'an invitation is announced once').toHaveLength(1);
  expect(match.heldSeats, 'each invitation holds a seat').toBe(standing.length);

  const invitees = [];
  for (const player of [sleeper, ...friends, ...strangers]) {
    const own = (list) => list.filter(({ to, playerId }) => (to ?? playerId) === player.id);
    const [invitations, withdrawals, declines, joins] = [
      told.invitations,
      told.withdrawals,
      told.declines,
      told.joins,
    ].map(own);
    const isSeated = Boolean(ok(await player.get(`${path}?inviteCode=${inviteCode}`)).you);
    const held = standing.filter(({ to }) => to.id === player.id);
    const refusals = noticesOf('invitation.declined').filter(({ data }) => data.invitation.to === player.id);
    const isAcknowledged = (list) => list.some(({ status }) => status < 300);

    if (isAcknowledged(joins)) expect(isSeated, 'an acknowledged join stands').toBe(true);
    if (withdrawals.length === 0)
      for (const { status } of joins.filter(({ accepts }) => accepts))
        expect(status, 'an invitation that stands can be accepted').toBe(200);
    if (isAcknowledged([...declines, ...withdrawals]))
      expect(held, 'a decline or a withdrawal frees the seat').toEqual([]);
    if (refusals.length > 0) expect(held, 'a host who is told of a decline has the seat back').toEqual([]);
    // A refusal would show the host who is in an anonymous match, so there a player may be invited after they have joined.
    if (isSeated && !match.anonymous) expect(held, 'no seat is held for someone who has one').toEqual([]);
    if (isAcknowledged(invitations) && !isSeated && withdrawals.length + refusals.length === 0)
      expect(held, 'an invitation stands, unless its sender withdraws it or is told of its end').toHaveLength(1);
    expect(idsOf(refusals).length, 'a host is told only of a decline, and once').toBeLessThanOrEqual(declines.length);

    const listed = ok(await player.get('/v1/me/invitations')).items.map(({ id }) => id);
    if (isAcknowledged(invitations)) expect(listed, 'a player lists what stands').toEqual(isSeated ? [] : idsOf(held));
    if (held.length > 0 && !isSeated) invitees.push(player);
  }

  const free = match.seats - match.players.filter(({ playerId }) => playerId).length;
  const join = async (player, body) => outcome(await player.post(`${path}/join`, body));
  for (let unheld = free - standing.length; unheld > 0; unheld--)
    expect(await join(await world.player(), { inviteCode }), 'anyone may take a seat that is not held').toBe('200');
  expect(await join(await world.player(), { inviteCode }), 'no stranger takes a held seat').toBe('409 match-full');
  for (const invitee of invitees) expect(await join(invitee), 'a held seat waits for its player').toBe('200');
}
