import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ENDPOINTS } from '../../functions/app/features.ts';
import { messagesOf } from '../../functions/features/chat/messages.ts';
import { CHANNEL_KINDS } from '../../functions/features/notifications/channel-kinds.ts';
import { enqueueDelivery } from '../../functions/features/notifications/deliveries/deliveries.ts';
import { noticeAt } from '../../functions/features/notifications/fan-out.ts';
import { idParams } from '../../functions/http/schemas.ts';
import { readBallot } from '../../functions/match/ballot/ballot-store.ts';
import { findCurrentMatch } from '../../functions/match/ballot/current-match.ts';
import { postponeDeadline } from '../../functions/match/play/interventions.ts';
import { snapshotOf } from '../../functions/match/play/settle.ts';
import { everyHolderOf, seatHeldBy } from '../../functions/match/record/current.ts';
import { loadMatch, matchPartition } from '../../functions/match/record/match.ts';
import { playerPartition } from '../../functions/players/players.ts';
import { leaksBetween } from './leaks.ts';
import { wrap } from './plants.ts';
import { playStory } from './tables.ts';

// Each test plants one small leak in the app, and requires that the comparison finds it, in that channel alone.

const SECRET = 'a move that is drafted, sealed and withdrawn in a secret turn';

/** The ballot's version counts every edit. */
const editsIn = async ({ services, params }) => (await readBallot(services, params.id))?.version;

function hasWithdrawal(ballot) {
  return Object.values(ballot?.moves ?? {}).some(({ at, move }) => at !== undefined && move === undefined);
}

function silenceAfterWithdrawal(type) {
  const { send } = CHANNEL_KINDS[type];
  vi.spyOn(CHANNEL_KINDS[type], 'send').mockImplementation(async (...given) => {
    const [_services, _deliveryId, _channel, _notice, snapshot] = given;
    if (!hasWithdrawal(snapshot.ballot)) await send(...given);
  });
}

const PLANTS = {
  'a route that the test has never heard of': [
    /^GET \S+\/edits$/,
    () => {
      const path = '/v1/matches/{id}/edits';
      ENDPOINTS.push({ method: 'get', path, operationId: 'planted', auth: 'none', params: idParams, handle: editsIn });
      onTestFinished(() => void ENDPOINTS.pop());
    },
  ],
  'a header of a request that changes the match': [
    /^POST \S+\/resign$/,
    () =>
      wrap('resign', async (call, original) => {
        call.http.header('Edits', String(await editsIn(call)));
        return original(call);
      }),
  ],
  'a long poll that ends early, with no news': [
    /\?wait=20$/,
    () =>
      wrap('getMatch', (call, original) => {
        if (!call.query.wait) return original(call);
        const changed = once(call.services.changes, call.params.id);
        return Promise.race([original(call), changed.then(() => original({ ...call, query: { wait: 0 } }))]);
      }),
  ],
  'a push of a view that has not changed': [
    /^match socket$/,
    () =>
      wrap('withdrawMove', async (call, original) => {
        await original(call);
        call.services.sockets.publish({ kind: 'match', topic: matchPartition(call.params.id) });
      }),
  ],
  'a notice on a socket': [
    /^notice socket$/,
    () =>
      wrap('withdrawMove', async (call, original) => {
        await original(call);
        for (const id of (await loadMatch(call.services, call.params.id)).playerIds)
          call.services.sockets.publish({ kind: 'notice', topic: playerPartition(id), notice: {} });
      }),
  ],
  "a call to the deployment's webhook": [
    /^relay$/,
    () =>
      wrap('withdrawMove', async (call, original) => {
        await original(call);
        const { services, params } = call;
        const snapshot = await snapshotOf(services, await loadMatch(services, params.id));
        const notice = noticeAt(snapshot, 'turn.opened', services.clock.now());
        for (const playerId of snapshot.match.playerIds)
          await enqueueDelivery(services, playerId, { kind: 'relay', notice, playerId });
      }),
  ],
  'a mail that does not come': [/^mail$/, () => silenceAfterWithdrawal('email')],
  'a webhook that does not come': [/^webhook$/, () => silenceAfterWithdrawal('webhook')],
  'a push to a device that does not come': [/^device$/, () => silenceAfterWithdrawal('webpush')],
};

test.each(Object.keys(PLANTS))('a leak is found in %s', async (name) => {
  const [channel, plant] = PLANTS[name];
  plant();
  const isProbed = ({ operationId }) => ['planted', 'resign'].includes(operationId);
  const worlds = [await playStory('named', [], isProbed), await playStory('named', [SECRET], isProbed)];
  const channels = new Set(leaksBetween(...worlds, [SECRET]).map((leak) => leak.channel));
  expect([...channels]).toEqual([expect.stringMatching(channel)]);
});

const currentMatchOf = ({ services, params }) => findCurrentMatch(services, params.id);

/** Answers some readers as if they were the player whom `idFor(match, readerId)` names. */
function impersonate(operationId, idFor) {
  wrap(operationId, async (call, original) => {
    const id = call.player && idFor(await currentMatchOf(call), call.player.id);
    return original(id ? { ...call, player: { ...call.player, id } } : call);
  });
}

const firstHolderFor = (match, id) => match.asStarted?.playerIds[seatHeldBy(match, id)];

/** Each has the secret that leaks, and the outsiders who must then be found to learn it. */
const CAMPAIGN_PLANTS = {
  'a sealed move that a newcomer is given': [
    "a former player's sealed move",
    ['substitute'],
    () =>
      wrap('joinMatch', async (call, original) => {
        const ballot = await readBallot(call.services, call.params.id);
        const view = await original(call);
        return { ...view, you: { ...view.you, move: JSON.parse(ballot?.moves[view.you.seat]?.move ?? 'null') } };
      }),
  ],
  'whispers that go with the seat': [
    "a former player's whispers",
    ['substitute'],
    () =>
      wrap('listChat', async (call, original) => {
        const whispers = [];
        const formerId = firstHolderFor(await currentMatchOf(call), call.player.id);
        const page = await original(call);
        for await (const { speech } of messagesOf(call.services, call.params.id, {}))
          if (formerId && speech?.to === formerId) whispers.push(speech.text);
        return { ...page, whispers };
      }),
  ],
  "a former player who keeps the seat's view": [
    "a substitute's move, and what it shows their seat",
    ['seer'],
    () => impersonate('getMatch', (match, id) => match.playerIds[seatHeldBy(match, id)]),
  ],
  "a notice of an edit to a former player's socket": [
    "a substitute's move, and what it shows their seat",
    ['seer'],
    () =>
      wrap('submitMove', async (call, original) => {
        const topic = playerPartition(firstHolderFor(await currentMatchOf(call), call.player.id));
        call.services.sockets.publish({ kind: 'notice', topic, notice: {} });
        return original(call);
      }),
  ],
  "a master who gets a seat's view": [
    'a role',
    ['master'],
    () =>
      wrap('getMatch', async (call, original) => {
        const { hostId, playerIds } = await currentMatchOf(call);
        if (call.player?.id !== hostId) return original(call);
        return Promise.all(playerIds.map((id) => original({ ...call, player: { id } })));
      }),
  ],
  "a log of rulings that is the master's for every player": [
    "an amendment's content",
    ['seer', 'substitute', 'victim'],
    () => impersonate('listRulings', ({ hostId }) => hostId),
  ],
  'time for a newcomer only if their seat moves in a secret turn': [
    'a role',
    ['master', 'seer', 'stranger', 'substitute', 'victim'],
    () =>
      wrap('joinMatch', async (call, original) => {
        const view = await original(call);
        if (view.secretTurn && view.you.deadline)
          await postponeDeadline(call.services, await currentMatchOf(call), 1000);
        return view;
      }),
  ],
  'the real ids of those who have held a seat': [
    "who is behind a substitute's alias",
    ['master', 'seer', 'substitute', 'victim'],
    () => wrap('listRulings', async (call) => everyHolderOf(await currentMatchOf(call))),
  ],
};

test.each(Object.keys(CAMPAIGN_PLANTS))('in a campaign, a leak is found in %s', async (name) => {
  const [secret, learners, plant] = CAMPAIGN_PLANTS[name];
  plant();
  const isProbed = ({ operationId }) => ['getMatch', 'listChat', 'listRulings'].includes(operationId);
  const play = (secrets) => playStory('anonymous campaign', secrets, isProbed);
  const leaks = leaksBetween(await play([]), await play([secret]), [secret]);
  expect([...new Set(leaks.map(({ outsider }) => outsider))].sort()).toEqual(learners);
});
