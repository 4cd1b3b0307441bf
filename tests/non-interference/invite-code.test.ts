import { expect, test } from 'vitest';
import { ENDPOINTS } from '../../functions/app/features.ts';
import { ok } from '../support/world.ts';
import { probe } from './probes.ts';
import { createStage } from './stage.ts';

test('no route, socket, mail or webhook gives the new codes to a kicked player, or to their new account', async () => {
  const stage = await createStage();
  const send = async (...request) => ok(await stage.send(...request));
  const [pest, disguise] = [await stage.outsider('pest'), await stage.outsider('disguise')];
  const host = await stage.world.player('host');
  const lobby = { game: 'words', seats: 3, visibility: 'private', turnSeconds: 86_400 };
  const { id: matchId, inviteCode, joinCode } = await send(host, 'POST', '/v1/matches', lobby);
  const path = `/v1/matches/${matchId}`;
  await send(pest, 'POST', `${path}/join`, { inviteCode });
  for (const outsider of [pest, disguise]) {
    await stage.follow(outsider, { matchId, inviteCode });
    await stage.follow(outsider, {});
  }

  const match = await send(host, 'POST', `${path}/kick`, { playerId: pest.id });
  const message = await send(host, 'POST', `${path}/chat`, { text: `The new link is ${match.joinUrl}` });
  await probe(stage, ENDPOINTS, [pest, disguise], {
    match,
    inviteCode,
    joinCode,
    playerIds: [host.id],
    messageIds: [message.id],
  });
  await send(host, 'POST', `${path}/cancel`);

  const seen = JSON.stringify(stage.records);
  const codes = [inviteCode, joinCode, match.inviteCode, match.joinCode];
  expect(codes.map((code) => seen.includes(code))).toEqual([true, true, false, false]);
});

test.each([{}, { startNow: true }])(
  'only those with a seat are given the codes of a public match: %j',
  async (settings) => {
    const stage = await createStage();
    const send = async (...request) => ok(await stage.send(...request));
    const [invitee, spectator] = [await stage.outsider('invitee'), await stage.outsider('spectator')];
    const outsiders = [invitee, spectator, { outsider: 'stranger' }];
    const host = await stage.world.player('host');
    const match = await send(host, 'POST', '/v1/matches', {
      game: 'words',
      seats: 3,
      turnSeconds: 86_400,
      ...settings,
    });
    const path = `/v1/matches/${match.id}`;
    for (const outsider of outsiders) await stage.follow(outsider, { matchId: match.id });
    await stage.follow(invitee, {});
    await send(host, 'POST', `${path}/invitations`, { playerId: invitee.id });

    const known = { match, playerIds: [host.id] };
    const hasSeen = () =>
      [match.inviteCode, match.joinCode].map((code) => JSON.stringify(stage.records).includes(code));
    const [joining, others] = [true, false].map((joins) =>
      ENDPOINTS.filter(({ operationId }) => (operationId === 'joinMatch') === joins),
    );
    await probe(stage, others, outsiders, known);
    expect(hasSeen()).toEqual([false, false]);
    await probe(stage, joining, outsiders, known);
    expect(hasSeen()).toEqual([true, true]);
  },
);
