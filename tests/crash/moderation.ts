import { expect } from 'vitest';
import { DAY, MINUTE } from '../../functions/platform/clock.ts';
import { DELETION_LIFE, STAND_IN_NAME } from '../../functions/players/players.ts';
import { say } from '../support/games.ts';
import { hook, startMatch } from '../support/notifications.ts';
import { textOf } from '../support/store.ts';
import { ok } from '../support/world.ts';
import { checkAudit } from './audit-check.ts';
import { openStory } from './small-story.ts';

// Two players insult a third, who reports them. The staff remove messages, close reports, mute and reset names, and may
// give up on any of it. Meanwhile one of the two, the leaver, has a move refused and deletes their account.

const NAMES = ['Reporter', 'Stayer', 'Leaver'];

export async function playModeration(seed, given = {}) {
  const { world, scheduler, dice, ledger, requests, backend } = await openStory(seed, given);
  const { id, path, players } = await startMatch(world, (player) => hook(player), { names: NAMES });
  const [reporter, stayer, leaver] = players;
  const messages = [];
  for (const author of [stayer, leaver, stayer, leaver, stayer]) {
    const text = `Insult ${messages.length}`;
    const post = [author, 'POST', `${path}/chat`, { text }, { 'idempotency-key': `${messages.length}` }];
    const sent = ok(await author.post(post[2], post[3], { headers: post[4] }));
    ok(await reporter.post(`${path}/chat/${sent.id}/report`, { reason: 'Rude' }));
    messages.push({ id: `${id}.${sent.id}`, text, author, post, reportPath: `${path}/chat/${sent.id}/report` });
  }

  function act(action, subject, method, route, fields) {
    const by = `Staff ${ledger.staffActions.length}`;
    const body = { by, why: `A note on ${subject.name ?? 'a message'}`, ...fields };
    const entry = { action, subject, by };
    scheduler.start(() => requests.try(ledger.staffActions, entry, backend, method, `/v1/service/${route}`, body));
  }
  for (const message of messages) {
    if (scheduler.chance(70)) act('remove-message', message, 'POST', `messages/${message.id}/remove`);
    if (scheduler.chance(50)) act('close-report', message, 'POST', `reports/${message.id}/close`);
    // A device that never heard the answer sends its message, or its report, again.
    scheduler.start(() => requests.try([], {}, ...message.post));
    scheduler.start(() => requests.try([], {}, reporter, 'POST', message.reportPath, {}));
  }
  for (const player of [stayer, leaver]) {
    act('mute', player, 'PUT', `players/${player.id}/mute`, { reason: `A reason for ${player.name}` });
    act('reset-name', player, 'POST', `players/${player.id}/reset-name`);
  }
  scheduler.start(() => requests.insist(leaver, 'PUT', `${path}/turns/1/move`, { move: say('taboo') }));
  scheduler.start(async () => {
    for (let steps = dice.roll(20); steps > 0; steps--) await scheduler.wait();
    await requests.insist(leaver, 'DELETE', '/v1/me');
  });
  scheduler.sweep();
  await scheduler.run(10);
  world.restart();
  await world.pass(5 * MINUTE);

  const shown = await checkMessages(world, backend, { path, messages, reporter, stayer, ledger });
  const { mute, name } = ok(await backend.get(`/v1/service/players/${stayer.id}`));
  function tookEffect({ action, subject }) {
    if (action === 'close-report') return shown.get(subject).closedAt !== null;
    // An erasure removes the leaver's messages too.
    if (subject === leaver || subject.author === leaver) return undefined;
    if (action === 'remove-message') return shown.get(subject).removedAt !== null;
    return action === 'mute' ? mute !== undefined : name === STAND_IN_NAME;
  }
  for (const sent of ledger.staffActions.filter(({ status }) => status === 204))
    expect(tookEffect(sent), `an acknowledged ${sent.action} stands`).not.toBe(false);
  await checkAudit(backend, ledger, tookEffect);
  await checkErasure(world, leaver);
  return { ...ledger, tookEffect };
}

/** Returns each message's report, as the staff see it. */
async function checkMessages(world, backend, { path, messages, reporter, stayer, ledger }) {
  const shown = new Map();
  const readable = [textOf(await world.dump())];
  for (const reader of [reporter, stayer]) readable.push((await reader.get(`${path}/chat`)).text);
  for (const message of messages) {
    const { reports, conversation } = ok(await backend.get(`/v1/service/reports/${message.id}`));
    expect(reports, 'a report that is sent again is stored once').toHaveLength(1);
    shown.set(message, reports[0]);
    readable.push(JSON.stringify(conversation));
  }
  for (const message of messages) {
    const removal = ledger.staffActions.find(
      ({ action, subject }) => action === 'remove-message' && subject === message,
    );
    const isGone = message.author !== stayer || removal?.status === 204 || (removal && shown.get(message).removedAt);
    expect(
      readable.map((text) => text.includes(message.text)),
      `a removed message can be read nowhere, and any other everywhere: ${message.text}`,
    ).toEqual(readable.map(() => !isGone));
  }
  return shown;
}

async function checkErasure(world, { id, name }) {
  async function expectNone(rule, isLeft) {
    expect((await world.dump()).filter(isLeft), rule).toEqual([]);
  }
  await expectNone('nothing names a deleted player, not even a note of the staff', (item) =>
    textOf(item).includes(name),
  );
  await expectNone('their refused moves are erased', ({ pk, sk }) => pk.includes(id) && sk.startsWith('refused-move#'));
  // A delivery that is tried again after the first passes of the erasure is left for a later one.
  await world.pass(DELETION_LIFE);
  await expectNone('and so is their list of notices', ({ list }) => list === `notices#${id}`);
  await world.pass(31 * DAY);
  const isAudit = ({ pk }) => pk === 'audit';
  await expectNone(
    'once their record is no longer kept, only the audit log lists anything under their id',
    (item) => !isAudit(item) && `${item.pk} ${item.list} ${item.authorId}`.includes(id),
  );
}
