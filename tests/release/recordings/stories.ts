import { randomBytes } from 'node:crypto';
import { builtInGames } from '../../../core/games/index.ts';
import { openTable } from '../../../functions/app/features.ts';
import { webPushKeys } from '../../../functions/features/notifications/devices/web-push-keys.ts';
import { holdSlots } from '../../../functions/hosts/lambda/hold-slots.ts';
import { DAY, HOUR, iso, MINUTE } from '../../../functions/platform/clock.ts';
import { kindOf } from '../../../functions/platform/formats.ts';
import { heartbeat } from '../../../functions/platform/uptime.ts';
import { keyed, linkCodeOf } from '../../support/accounts.ts';
import { allSay, handOver, mastered } from '../../support/campaigns.ts';
import { say } from '../../support/games.ts';
import { HOOK, hook, linkIn, newMail, subscribe } from '../../support/notifications.ts';
import { seated } from '../../support/records.ts';
import { reply } from '../../support/replies.ts';
import { backendOf } from '../../support/staff.ts';
import { intercepted } from '../../support/store.ts';
import { ok, playATurn } from '../../support/world.ts';
import { FIRST_GAMES, GAMES } from './game.ts';
import { NEXT_HEARTBEAT } from './sequel.ts';

// What the recorder plays. A story fills a store, and writes the script that `playOn` follows when it opens that store.

export class Script {
  reads = [];
  requests = [];
  replies = [];
  /** By name, the matches that must finish. */
  matches = {};

  read({ name = 'The backend', token }, ...paths) {
    this.reads.push(...paths.map((path) => ({ who: name, token, path })));
  }

  send({ token }, method, path, body, extra) {
    this.requests.push({ token, method, path, body, ...extra });
  }
}

const game = 'tally';

const SCENES = [pastMatches, campaigns, emptySeat, accounts, moderation, builtInMatches, lobbies, mail, unfinishedWork];

/** Leaves an item of every kind but `part`, and stops with work of every kind undone. */
export async function everything(world, script) {
  world.restart({ ...world.settings, games: FIRST_GAMES });
  const [ada, bo, cy] = [await world.player('Ada'), await world.player('Bø 🎲'), await world.player('Cy')];
  const cast = { world, script, ada, bo, cy, backend: backendOf(world) };
  for (const scene of SCENES) await scene(cast);
  await world.services.figures.save();
}

async function finished(players, settings) {
  const match = await seated(players, { game, options: settings?.rated ? {} : { turns: 1 }, ...settings });
  while ((await players[0].view(match.id)).status === 'active') await allSay(match.id, players);
  return match;
}

async function pastMatches({ world, script, ada, bo, cy, backend }) {
  const rated = await finished([ada, bo, cy], { rated: true });
  ok(await ada.post(`${rated.path}/rematch`, {}));
  const { player } = ok(await backend.post('/v1/service/sessions', { externalId: '42', name: 'Di' }));
  const players = [player, cy].map(({ id }) => ({ playerId: id }));
  const served = ok(await backend.post('/v1/service/matches', { game, players, metadata: { round: 1 } }, keyed()));
  ok(await backend.post(`/v1/service/matches/${served.id}/abort`, { by: 'Sam', why: 'A ticket' }));
  await world.pass(MINUTE);
  // An outage.
  await heartbeat(world.services, 0);
  world.clock.jump(HOUR);
  await heartbeat(world.services, NEXT_HEARTBEAT);
  script.read(ada, '/v1/me/matches?status=finished&summary=true', `/v1/me/opponents/${bo.id}`, `/v1/players/${bo.id}`);
  script.read(bo, '/v1/me/rematches', `/v1/games/${game}/leaderboard`, `/v1/players/${ada.id}/rating-history`);
  script.read(backend, '/v1/service/results', '/v1/service/figures');
  script.matches.rated = { id: rated.id };
}

/** One has ended, and one is in play. Each has had a handover, a vacant seat, an amendment and an upgrade. */
async function campaigns({ world, script, backend }) {
  const both = [];
  for (const settings of [
    { options: { turns: 3 }, anonymous: true },
    { options: { turns: 6 }, timeBank: { seconds: 3600 }, vacations: true },
  ]) {
    const match = await mastered(world, { game, ...settings });
    await allSay(match.id, match.players, 'one');
    match.players[1] = await handOver(world, match, match.players[1]);
    ok(await match.players[2].put(`${match.path}/vacancy`));
    ok(await match.rule('amend', { amendment: { seat: 0, bonus: 7 }, note: 'For style' }));
    both.push(match);
  }
  world.restart({ ...world.settings, games: GAMES });
  for (const match of both) ok(await match.players[0].move(match.id, 2, say('two')));
  await world.pass(DAY + 2 * MINUTE);

  const [ended, { id, path, master, players, rule }] = both;
  await allSay(ended.id, ended.players.slice(0, 2), 'three');
  await world.pass(DAY + 2 * HOUR);
  const { turn, you } = await players[0].view(id);
  ok(await players[0].move(id, turn, say('draft'), { ready: false }));
  await players[0].move(id, turn, say('taboo'));
  ok(await players[0].move(id, turn, say('long '.repeat(500))));
  const newcomer = await handOver(world, both[1], players[1], 'Eve');
  ok(await newcomer.move(id, turn, say('draft'), { ready: false }));
  ok(await newcomer.put('/v1/me/vacation', { until: iso(world.clock.now() + 2 * DAY) }));
  ok(await rule('amend', { amendment: { seat: 1, bonus: 3 } }));
  ok(await rule('extend', { seconds: 600 }));
  ok(await newcomer.put(`${path}/votes/draw`));
  const invitee = await world.player('Fay');
  ok(await master.post(`${path}/invitations`, { playerId: invitee.id }));
  ok(await rule('pause'));
  script.send(invitee, 'POST', `${path}/join`, { seat: 2 });
  script.read(players[0], path, `${path}/turns`);
  script.read(newcomer, path);
  script.read(master, `${path}/rulings`);
  script.read(backend, `/v1/service/matches/${id}/turns/${turn}/seats/${you.seat}`);
  Object.assign(script.matches, { 'ended campaign': { id: ended.id }, campaign: { id } });
}

/** It has started, and waits for its last player. */
async function emptySeat({ world, script }) {
  const schedule = { timeZone: 'Europe/London', times: ['18:00'], days: ['mon', 'thu'] };
  const { id, path } = await mastered(world, { game, title: 'The long count', startNow: true, schedule, bots: 1 });
  const [early, late] = [await world.player('Rae'), await world.player('Sy')];
  ok(await early.post(`${path}/join`, { seat: 0 }));
  ok(await early.move(id, 1, say('early')));
  script.read(early, path);
  script.send(late, 'POST', `${path}/join`, { seat: 1 });
  script.matches['with an empty seat'] = { id };
}

async function accounts({ world, script, ada, bo, cy }) {
  ok(await ada.patch('/v1/me', { handle: 'ada_l', timeZone: 'Europe/London' }));
  await subscribe(world, ada, 'ada@example.com');
  await subscribe(world, bo, 'bo@example.com');
  await hook(cy);
  const idle = await world.player('Flo');
  ok(await idle.post('/v1/me/channels', { type: 'fcm', token: 'a-token-of-no-device' }));
  ok(await idle.put(`/v1/me/blocks/${cy.id}`));
  await webPushKeys(world.services);
  script.read(ada, '/v1/me', '/v1/me/channels', '/v1/me/sessions');
  script.read(idle, '/v1/me/blocks', '/v1/me/channels', '/v1/players?handle=ada_l');
}

async function moderation({ world, script, ada, cy, backend }) {
  const [rude, gone] = [await world.player('Gus'), await world.player('Hal')];
  await subscribe(world, gone, 'hal@example.com');
  const { id, path } = await seated([cy, rude, ada], { game });
  const message = ok(await rude.post(`${path}/chat`, { text: 'Rubbish!' }));
  ok(await cy.post(`${path}/chat/${message.id}/report`, { reason: 'Rude' }));
  const signed = { reason: 'Rude', seconds: 7 * 86_400, by: 'Sam', why: 'A report' };
  ok(await backend.put(`/v1/service/players/${rude.id}/mute`, signed));
  ok(await gone.delete('/v1/me'));
  ok(await backend.put(`/v1/service/players/${gone.id}/ban`, signed));
  await world.pass(MINUTE);
  ok(await backend.put(`/v1/service/players/${rude.id}/ban`, signed));
  script.read(cy, path, `${path}/chat`);
  script.read(backend, '/v1/service/audit', '/v1/service/reports', `/v1/service/players/${rude.id}`);
  script.matches['with a ban'] = { id };
}

async function builtInMatches({ world, script }) {
  const players = [await world.player('Ida'), await world.player('Jo')];
  for (const name of new Set(builtInGames.map(({ id }) => id))) {
    const { id, path } = await seated(players, { game: name, turnSeconds: 86_400 });
    await playATurn(id, players);
    await playATurn(id, players.slice(0, 1));
    script.read(players[0], path);
    script.matches[name] = { id };
  }
}

async function lobbies(cast) {
  const { world, script, ada, bo, cy } = cast;
  const retry = keyed();
  const settings = { game, seats: 4, visibility: 'private' };
  const { id, joinCode } = ok(await ada.post('/v1/matches', settings, retry));
  for (const invitee of [{ playerId: bo.id }, { playerId: cy.id }, { address: 'kim@example.com' }])
    ok(await ada.post(`/v1/matches/${id}/invitations`, invitee));
  ok(await cy.post('/v1/matches', { game, seats: 2, visibility: 'public' }));
  const [seeker, rival] = [await world.player('Lu'), await world.player('Max')];
  const search = { game, seats: 2, rated: true };
  const found = ok(await seeker.post('/v1/quick-match', search, keyed()));
  script.read(ada, `/v1/matches/${id}/invitations`, '/v1/matches');
  script.read(bo, '/v1/me/invitations', `/v1/join-codes/${joinCode}`);
  script.send(ada, 'POST', '/v1/matches', settings, retry);
  script.send(bo, 'POST', `/v1/matches/${id}/join`, {});
  script.send(rival, 'POST', '/v1/quick-match', search);
  script.send(seeker, 'PUT', `/v1/matches/${found.id}/turns/1/move`, { move: say('found') });
  script.matches['quick match'] = { id: found.id };
  cast.lobbyId = id;
}

/** Ada's move has come by mail, and Bø has yet to answer. */
async function mail({ world, script, ada, bo, backend }) {
  await newMail(world);
  const { id, path } = await seated([ada, bo], { game });
  const sent = await newMail(world);
  const mailTo = (name) => sent.findLast(({ to, replyTo }) => to === `${name}@example.com` && replyTo);
  await reply(world, mailTo('ada'), 'say posted');
  const { to, replyTo, subject } = mailTo('bo');
  script.read(ada, path);
  script.read(backend, `/v1/service/matches/${id}/turns/1/seats/0`);
  script.replies.push({ mail: { to, replyTo, subject }, text: 'say late' });
  script.matches['by mail'] = { id };
}

/** Sends a request to a process that dies just before it deletes an item of this kind. */
async function dyingAt(world, kind, { token }, method, path, body) {
  const store = intercepted(world.store, (call, send) =>
    call.operation === 'delete' && kindOf(call.key) === kind ? Promise.reject(new Error('Killed')) : send(),
  );
  const { app } = world.instance({ ...world.settings, table: openTable(store) });
  await world.request(method, path, { token, body, app });
}

async function unfinishedWork({ world, script, ada, bo, cy, backend, lobbyId }) {
  const [ned, oz] = [await world.player('Ned'), await world.player('Oz')];
  for (const _ of ['first', 'second']) await finished([ned, oz], { rated: true });
  await world.pass();
  const config = { ...world.settings.config, webhookUrl: HOOK };
  const mailer = async (sent) =>
    sent.to === 'bo@example.com' ? Promise.reject(new Error('Down')) : world.mail.push(sent);
  world.restart({ ...world.settings, config, mailer, callWebhook: async () => ({ status: 500 }) });
  // These turns share a mail, which fails.
  await openTurnsTogether(world, [bo, ned]);
  const followed = await seated([cy, ned], { game });
  await world.pass();
  ok(await cy.move(followed.id, 1, say('first')));
  ok(await cy.move(followed.id, 1, say('second')));
  ok(await ned.move(followed.id, 1, say('third')));
  const socket = world.connect();
  await socket.open();
  await socket.send({ action: 'subscribe', matchId: followed.id, token: cy.token });
  await holdSlots(world.services, 1)();

  // This turn is closed, and held for replies.
  const held = await seated([ned, oz], { game, turnSeconds: 600 });
  ok(await ned.move(held.id, 1, say('held')));
  await world.pass(10 * MINUTE + 5000);
  ok(await world.anyone.post('/v1/email-codes', { address: 'ada@example.com' }));
  await world.pass();
  const { emailCode } = linkIn(world.mail.findLast(({ subject }) => subject === 'Your sign-in link'));
  script.send({}, 'POST', '/v1/sessions', { emailCode });
  script.send({}, 'POST', '/v1/sessions', { linkCode: await linkCodeOf(bo) });
  // The mails of these turns still wait, and one turn is seen.
  const [seen] = await openTurnsTogether(world, [ada, ned]);
  await ada.view(seen.id);

  // The resolver does nothing from here on, but for the first pass of a deletion.
  const unrated = await finished([ned, oz], { rated: true });
  ok(await oz.delete('/v1/me'));
  await deliverOnly(world, 'deletion');
  ok(await cy.post(`/v1/matches/${lobbyId}/decline`, {}));
  await hook(ned);
  ok(await backend.put(`/v1/service/players/${(await world.player('Pat')).id}/ban`, {}));
  await dyingAt(world, 'renewal', await world.player('Quin'), 'POST', '/v1/me/channels', {
    type: 'webhook',
    url: HOOK,
  });
  await dyingAt(world, 'announcement', bo, 'POST', '/v1/me/channels', { type: 'webhook', url: HOOK });
  script.read(backend, '/v1/service/attention');
  script.read(ned, `/v1/matches/${held.id}`);
  Object.assign(script.matches, { followed: { id: followed.id }, held: { id: held.id }, unrated: { id: unrated.id } });
}

async function openTurnsTogether(world, players) {
  const matches = [await seated(players, { game }), await seated(players, { game })];
  for (const { id } of matches) await allSay(id, players);
  await world.pass();
  return matches;
}

async function deliverOnly(world, kind) {
  world.queue = world.queue.filter(({ sk }) => sk === kind);
  await world.deliver();
}

/** Its first turn is too large for one item. Only moves that do not compress make one so, which is why this is large. */
export async function parts(world, script) {
  const { id, players } = await world.match({ game, seats: 8, missedTurnLimit: null, options: { turns: 5 } });
  for (const player of players) ok(await player.move(id, 1, say(randomBytes(23_900).toString('base64'))));
  // By then the moves' own items have gone.
  await world.pass(2 * DAY + 2 * HOUR);
  ok(await players[0].move(id, 4, say('sealed')));
  script.matches.parts = { id };
}
