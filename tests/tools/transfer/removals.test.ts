import { expect, test } from 'vitest';
import { banPlayer, setMute, unbanPlayer } from '../../../functions/features/accounts/sanctions.ts';
import { openGate } from '../../../functions/features/operations/gate.ts';
import { newAuditKey, writeAudit } from '../../../functions/features/staff/audit.ts';
import { scheduleScrub } from '../../../functions/hosts/local/scrub.ts';
import { DAY, HOUR } from '../../../functions/platform/clock.ts';
import { adoptTable } from '../../../tools/transfer/adopt.ts';
import { importStore } from '../../../tools/transfer/import.ts';
import { secondDevice } from '../../support/accounts.ts';
import { startIssuer } from '../../support/issuer.ts';
import { channelsOf, hook, subscribe } from '../../support/notifications.ts';
import { textOf } from '../../support/store.ts';
import { ok, outcome } from '../../support/world.ts';
import { exported, itemsAt, newPlace, quietly, restoredCopyOf, stop, watched, worldAt } from './support.ts';

async function serving(kind = 'table', settings = {}) {
  const place = await newPlace(kind);
  const world = await worldAt(place, { onErased: (pass) => scheduleScrub(world.services, pass), ...settings });
  if (place.table) await openGate(world.services.table, place.table);
  const adopt = (copy, flags) => adoptTable(copy, { oldTable: place.table, ...flags }, quietly(world.clock));
  return { place, world, adopt };
}

const meAt = async (world, { token }) => outcome(await world.caller(token).get('/v1/me'));

test('what players and staff removed after the restore point is removed again, and counted', async () => {
  const issuer = await startIssuer();
  const { place, world, adopt } = await serving('table', {
    config: { oidc: { issuer: issuer.url, audience: 'game' } },
  });
  const { path, players } = await world.match({ game: 'words', seats: 4, turnSeconds: 86_400 });
  const [ada, deleted, banned, pardoned] = players;
  const phone = await secondDevice(world, ada);
  const address = await subscribe(world, ada, 'removed@example.com');
  const muted = await subscribe(world, ada, 'muted@example.com');
  const webhook = await hook(ada);
  const idToken = await issuer.token({ sub: 'ada', aud: 'game' });
  const identity = ok(await ada.post('/v1/me/identities', { idToken }));
  ok(await deleted.post(`${path}/chat`, { text: 'removed with its author' }));
  ok(await banned.post(`${path}/chat`, { text: 'removed by staff' }));
  await banPlayer(world.services, pardoned.id);
  ok(await ada.patch('/v1/me', { name: 'A removed name', handle: 'removed' }));
  await world.pass();
  const copy = await restoredCopyOf(place);

  ok(await phone.delete('/v1/me/sessions/current'));
  for (const { id } of [address, webhook]) ok(await ada.delete(`/v1/me/channels/${id}`));
  ok(await ada.delete(`/v1/me/identities/${identity.id}`));
  const { secret } = (await world.dump()).find(({ sk, id }) => sk === 'mailbox' && id === muted.id);
  ok(await world.anyone.post(`/v1/unsubscribe/${muted.id}.${secret}`));
  ok(await deleted.delete('/v1/me'));
  const message = (await world.dump()).find(({ speech }) => speech?.from === banned.id);
  await world.services.table.update(message, [['remove', 'speech']]);
  await banPlayer(world.services, banned.id, 'Abuse', world.clock.now() + 2 * DAY + HOUR);
  const entry = { ...newAuditKey(world.clock.now()), action: 'ban', by: 'Sam', playerId: banned.id };
  await writeAudit(world.services, entry);
  ok(await ada.patch('/v1/me', { name: 'Ada', handle: null }));
  await setMute(world.services, ada.id, { at: world.clock.now() });
  await unbanPlayer(world.services, pardoned.id);
  await world.pass(2 * DAY);
  await stop(world);

  expect((await adopt(copy)).removals).toEqual({
    accounts: 1,
    // The phone's, and the one that the link to the removed address had opened.
    sessions: 2,
    identities: 1,
    channels: 2,
    unsubscriptions: 1,
    messages: 1,
    names: 1,
    bans: 2,
    mutes: 1,
    missingAccounts: 0,
  });
  expect(textOf(await itemsAt(copy))).not.toMatch(/removed|Player 1/);
  const after = await worldAt(copy, { now: world.clock.now() });
  await after.pass();
  const answers = await Promise.all([ada, phone, deleted, banned, pardoned].map((caller) => meAt(after, caller)));
  expect(answers).toEqual(['200', '401 unauthenticated', '401 unauthenticated', '403 banned', '200']);
  expect(await channelsOf(after.caller(ada.token))).toMatchObject([{ id: muted.id, status: 'unsubscribed' }]);
  expect(after.mail).toEqual([]);
  expect(ok(await after.anyone.get(path)).turn).toBe(1);
  expect(await after.services.table.get(entry)).toMatchObject(entry);
  await after.pass(2 * HOUR);
  expect(await meAt(after, banned)).toBe('200');
});

test('what the old table lost by a fault is not removed from the copy, and missing accounts need a choice', async () => {
  const { place, world, adopt } = await serving();
  const [ada, bo] = [await world.player('Ada'), await world.player('Bo')];
  await subscribe(world, ada, 'ada@example.com');
  const copies = [await restoredCopyOf(place), await restoredCopyOf(place)];
  for (const item of await world.dump()) {
    if (item.pk === `player#${bo.id}` || /^(session|channel)#/.test(item.sk)) await world.store.delete(item, []);
  }
  await stop(world);

  await expect(adopt(copies[0])).rejects.toThrow(`lacks 1 of the accounts, such as ${bo.id}`);
  const intact = await restoredCopyOf(place);
  expect((await adopt(copies[0], { missingAccounts: 'keep' })).removals).toMatchObject({
    accounts: 0,
    sessions: 0,
    channels: 0,
    missingAccounts: 1,
  });
  const kept = await worldAt(copies[0]);
  expect([await meAt(kept, ada), await meAt(kept, bo)]).toEqual(['200', '200']);

  await expect(adopt(copies[1])).rejects.toThrow(`was replaced by ${copies[0].table}`);
  await expect(adopt(copies[1], { oldTable: intact.table })).rejects.toThrow('is a copy of');
  await world.store.delete({ pk: 'deployment', sk: 'gate' }, []);
  await adopt(copies[1], { missingAccounts: 'delete' });
  expect(await meAt(await worldAt(copies[1]), bo)).toBe('401 unauthenticated');
});

test('adoption needs an old table that has stopped, and can be run again if it is cut short', async () => {
  const { place, world, adopt } = await serving();
  const ada = await world.player();
  const copy = await restoredCopyOf(place);
  ok(await ada.delete('/v1/me'));
  await expect(adopt(copy, { oldTable: undefined })).rejects.toThrow('--accept-lost-deletions');
  await expect(adopt(copy, { oldTable: copy.table })).rejects.toThrow('cannot be its own old store');
  await expect(adopt(copy)).rejects.toThrow('A server may still be using the old store');
  await expect(adopt(place)).rejects.toThrow('in service already');
  await stop(world);

  const failing = await watched(copy, (_, { TableName, Item }) => !(TableName === copy.table && Item?.sk.S === 'gate'));
  await expect(adopt(failing)).rejects.toThrow('was not adopted');
  await adopt(copy);
  expect(await meAt(await worldAt(copy), ada)).toBe('401 unauthenticated');
});

test('an export of over a day ago is imported only with the old store, or with consent', async () => {
  const { place, world } = await serving('folder');
  const [ada, bo] = [await world.player('Ada'), await world.player('Bo')];
  const file = await exported(place, world.clock);
  ok(await bo.delete('/v1/me'));
  await world.pass(DAY + 2 * HOUR);
  const [careful, careless] = [await newPlace('folder'), await newPlace('folder')];
  const importTo = (to, flags) => importStore(to, file, flags, quietly(world.clock));

  await expect(importTo(careful, {})).rejects.toThrow(/^Nothing was imported.*--old-data/);
  await importTo(careful, { oldData: place.data });
  const target = await worldAt(careful);
  expect([await meAt(target, ada), await meAt(target, bo)]).toEqual(['200', '401 unauthenticated']);
  await importTo(careless, { acceptLostDeletions: true });
  expect(await meAt(await worldAt(careless), bo)).toBe('200');
});
