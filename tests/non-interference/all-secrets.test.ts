import { expect, test, vi } from 'vitest';
import { ENDPOINTS } from '../../functions/app/features.ts';
import { serverMessageSchema } from '../../functions/features/live/messages.ts';
import { payloadSchema } from '../../functions/features/notifications/deliveries/payload.ts';
import { expectNoLeak } from './leaks.ts';
import { isForStaff } from './probes.ts';
import { SECRETS } from './secrets.ts';
import { playStory, secretsAt } from './tables.ts';

// Non-interference: two worlds play the same story and differ only in secrets, so all that an outsider gets must be
// the same in both. Here many secrets differ at once. each-secret.long.test.ts tries them one at a time, which says
// which one leaks, and also checks those that outlast the finish.
//
// The story is a match of Werewolf, and then a campaign: see story.ts and campaign.ts. secrets.ts lists the secrets,
// and who may know each. The outsiders call every route that the app declares, answer their mail, and look while a
// closed turn is held for replies. Their replies, headers, held requests, socket messages, pushes, mail and webhooks
// are compared. Only the encryption of a push is taken off first. Timing is not compared.
//
// The test also fails if a route of a match or a player never succeeds, or if no story causes some type of notice.

/** These answer a socket's own messages, or stand in for a view that is too large. */
const NOT_PUSHED = ['pong', 'error', 'changed'];

/** The routes that can show something of a match, or of who plays it. */
const OF_A_MATCH = /\/(matches\/|join-codes|invitations|opponents|players)/;

const IN_MAIL = {
  'a report': /"names":/,
  'a recap': /^- The wolves ate/m,
  'a numbered list': /^ *1\. Watch/m,
  'a button': /href="mailto:move-/,
  'a receipt': /was received$/m,
  'a refusal': /must be a move and nothing else/,
  'a refusal for a turn that has closed': /a turn that has closed/,
  'a refusal for a former player': /A substitute has taken your seat/,
};

/**
 * To be quick, this test calls the routes that are not about matches in one scene alone, and few in the hold. A join
 * code works only in the lobby.
 */
const isProbed = ({ path }, scene) =>
  scene === 'day' ||
  (scene === 'night' && path === '/v1/me/export') ||
  (scene === 'lobby' && path.includes('/join-codes')) ||
  path.includes(scene === 'hold' ? '/matches/{id}/turns/' : '/matches');

/** In a campaign it calls them only where there is something new to learn. */
const isProbedInCampaign = ({ path }, scene) => /\/(matches|export)/.test(path) && /handover|day/.test(scene);

/** Changes each secret that `outsider` may not know. Returns the world in which none differs. */
async function compareWorlds(table, isWanted, outsider) {
  // The staff may know some of these secrets, so staff.test.ts compares what they get. Here each route is only tried.
  const isProbed = (route, scene) =>
    isWanted(route, scene) && (!isForStaff(route) || (table === 'named' && scene === 'day'));
  const secrets = secretsAt(table).filter((name) => !SECRETS[name].knownTo?.[outsider]);
  const plain = await playStory(table, [], isProbed);
  expectNoLeak(plain, await playStory(table, secrets, isProbed), secrets);
  return plain;
}

// An outsider who may know one of the secrets is not compared, so the master and the substitute have a campaign each.
test.each([
  ['named', 'substitute'],
  ['anonymous', 'master'],
])('at the %s tables, the %s and others get the same whatever the secrets are', async (table, outsider) => {
  const handlers = ENDPOINTS.map((route) => [route, vi.spyOn(route, 'handle')]);
  const worlds = [
    await compareWorlds(table, isProbed),
    await compareWorlds(`${table} campaign`, isProbedInCampaign, outsider),
  ];
  const succeeded = new Set(worlds.flatMap((world) => [...world.succeeded]));
  const records = worlds.flatMap((world) => world.records);

  // At the named tables the backend is an outsider, and takes the place of the campaign's master.
  const open = handlers.filter(([{ auth, operationId }]) =>
    table === 'named' ? operationId !== 'makeRuling' : auth !== 'service',
  );
  const idsWhere = (test) => open.filter(test).map(([{ operationId }]) => operationId);
  expect(
    idsWhere(([, handler]) => handler.mock.calls.length === 0),
    'routes that refused every request unread: give them an example, or a value in probes.ts',
  ).toEqual([]);
  expect(
    idsWhere(([{ path, operationId }]) => OF_A_MATCH.test(path) && !succeeded.has(operationId)),
    'routes of a match that never answered an outsider with success: see probes.ts, or add to a story what they need',
  ).toEqual([]);

  const typesBy = (channel, typeOf = ({ type }) => type) =>
    new Set(records.filter((record) => record.channel === channel).map(({ content }) => typeOf(content)));
  const notices = new Set(payloadSchema.shape.type.options);
  for (const seen of [typesBy('webhook'), typesBy('device'), typesBy('notice socket', ({ notice }) => notice?.type)])
    expect(
      [...notices].filter((type) => !seen.has(type)),
      'notices that no story causes',
    ).toEqual([]);
  const pushed = new Set([...typesBy('match socket'), ...typesBy('notice socket'), ...NOT_PUSHED]);
  const messages = serverMessageSchema.options.map(({ shape }) => shape.type.value);
  expect(
    messages.filter((type) => !pushed.has(type)),
    'socket messages that no story causes',
  ).toEqual([]);
  expect(typesBy('mail', ({ subject }) => subject).size, 'kinds of mail').toBeGreaterThanOrEqual(notices.size);
  const mail = [...typesBy('mail', ({ subject, text, html }) => [subject, text, html].join('\n'))];
  expect(
    Object.keys(IN_MAIL).filter((part) => !mail.some((whole) => IN_MAIL[part].test(whole))),
    "what no outsider's mail holds",
  ).toEqual([]);
});
