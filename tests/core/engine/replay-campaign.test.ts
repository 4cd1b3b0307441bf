import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { verifyReplay, z } from '../../../core/index.ts';
import empire, { v1 } from '../../../examples/empire/game.ts';
import { runCommand } from '../../support/command.ts';
import { temporaryFolder } from '../../support/server.ts';
import { createWorld, ok } from '../../support/world.ts';

// Goal: a campaign's replay verifies, and no change to its amendments, upgrades or holders does. Method: play Empire
// through the HTTP app, and then tamper with the replay that it exports.

const BOTH = [v1, empire];
const REINFORCE = { type: 'reinforce', seat: 1, ships: 7 };
const AWARD = { type: 'award', seat: 0, star: 'Cursa' };

/**
 * Seat 3 is a bot's. Turn 2 is amended. Seat 2 is offered in turn 2, goes unplayed in turn 3, and is taken in turn 4.
 * Version 2 is deployed during turn 3, which is amended too, as is turn 5. Seat 1 resigns in turn 5. Turn 6 is the last.
 */
async function playCampaign(deployed = BOTH) {
  const world = await createWorld({ games: [v1] });
  const [master, ada, bo, cy, dee] = await Promise.all(['Mo', 'Ada', 'Bo', 'Cy', 'Dee'].map((it) => world.player(it)));
  const settings = { game: 'empire', seats: 4, bots: 1, gameMaster: true, options: { turns: 6 } };
  const { id, inviteCode } = ok(await master.post('/v1/matches', settings));
  const path = `/v1/matches/${id}`;
  for (const player of [ada, bo, cy]) ok(await player.post(`${path}/join`, { inviteCode }));
  const amend = async (amendment) => ok(await master.post(`${path}/rulings`, { type: 'amend', amendment }));
  async function move(...players) {
    for (const player of players) {
      const { turn, state, you } = await player.view(id);
      const { name: from } = state.stars.find(({ owner }) => owner === you.seat);
      ok(await player.move(id, turn, { orders: [{ ships: 1, from, to: 'Wezen' }] }));
    }
    await world.deliver();
  }

  await move(ada, bo, cy);
  await amend(REINFORCE);
  await move(cy);
  ok(await cy.put(`${path}/vacancy`));
  await move(ada, bo);
  await move(ada);
  await amend(AWARD);
  world.restart({ games: deployed });
  await move(bo);
  ok(await dee.post(`${path}/join`, { inviteCode }));
  await move(ada, bo, dee);
  await amend({ ...REINFORCE, seat: 0 });
  ok(await bo.post(`${path}/resign`));
  await move(ada, dee);
  await amend(REINFORCE);
  await move(ada, dee);
  return ok(await ada.get(`${path}/replay`));
}

let campaign;
async function replayAfter(change = () => {}) {
  campaign ??= await playCampaign();
  const replay = structuredClone(campaign);
  change(replay);
  return replay;
}

const set = (object, fields) => Object.assign(object, fields);
const holder = (replay, place) => replay.players[2].holders[place];

test('a campaign with amendments, a substitute and an upgrade verifies', async () => {
  const replay = await replayAfter();
  expect(replay.formatVersion).toBe(3);
  expect(replay.turns.map(({ rulesVersion }) => rulesVersion)).toEqual([1, 1, 1, 1, 2, 2, 2]);
  expect(replay.turns[3]).toMatchObject({ trigger: 'ready', vacant: [2], amendments: [AWARD], upgradedTo: 2 });
  expect(verifyReplay(replay, BOTH)).toMatchObject({
    valid: true,
    rulesVersion: 1,
    upgrades: [{ afterTurn: 3, rulesVersion: 2 }],
    amendedTurns: [2, 3, 5],
    turns: 6,
  });
});

test('a match that went through two versions at once verifies, with the options of the later one', async () => {
  const options = empire.schemas.options.extend({ bonus: z.int().default(2) });
  const third = { ...empire, rulesVersion: 3, schemas: { ...empire.schemas, options }, upgrade: (state) => state };
  const replay = await playCampaign([...BOTH, third]);
  expect(verifyReplay(replay, [...BOTH, third]).upgrades).toEqual([{ afterTurn: 3, rulesVersion: 3 }]);
  expect(verifyReplay(replay, [v1, third]).message).toMatch('needs rules version 2 of empire after turn 3');
});

test('a match whose seat was empty at the start, and then changed hands within turn 1, verifies', async () => {
  const world = await createWorld({ games: BOTH });
  const [ada, bo, cy, dee] = await Promise.all(['Ada', 'Bo', 'Cy', 'Dee'].map((name) => world.player(name)));
  const settings = { game: 'empire', seats: 3, startNow: true, options: { turns: 1 } };
  const { id, inviteCode } = ok(await ada.post('/v1/matches', settings));
  const path = `/v1/matches/${id}`;
  ok(await bo.post(`${path}/join`, { inviteCode, seat: 1 }));
  ok(await bo.put(`${path}/vacancy`));
  ok(await cy.post(`${path}/join`, { inviteCode, seat: 1 }));
  ok(await dee.post(`${path}/join`, { inviteCode }));
  for (const player of [ada, cy, dee]) ok(await player.move(id, 1, { orders: [] }));
  const replay = ok(await ada.get(`${path}/replay`));
  expect(replay.players[1].holders).toMatchObject([{ fromTurn: 1, toTurn: 0 }, { fromTurn: 1 }]);
  expect(verifyReplay(replay, BOTH)).toMatchObject({ valid: true });
});

test('a replay verifies though a later version is loaded, or its turns name none', async () => {
  const third = { ...empire, rulesVersion: 3, upgrade: () => null };
  const replay = await replayAfter(({ turns }) => turns.map((turn) => delete turn.rulesVersion));
  expect(verifyReplay(replay, [...BOTH, third]).valid).toBe(true);
});

test('holders whose accounts were deleted verify', async () => {
  const forget = (person) => set(person, { playerId: null, name: null });
  const replay = await replayAfter(({ players }) => [...players, ...players[2].holders].map(forget));
  expect(verifyReplay(replay, BOTH).valid).toBe(true);
});

// biome-ignore format: a table
test.each([
  ['a changed amendment', 2, /at events.*ships/, (r) => set(r.turns[2].amendments[0], { ships: 8 })],
  ['a dropped amendment', 2, /at events/, (r) => delete r.turns[2].amendments],
  ['an added amendment', 1, /at events/, (r) => set(r.turns[1], { amendments: [AWARD] })],
  ['an amendment outside its schema', 5, /does not fit its schema\. junk/, (r) => set(r.turns[5].amendments[0], { junk: 1 })],
  ['an amendment of the set-up', 0, /not applied, since the set-up/, (r) => set(r.turns[0], { amendments: [AWARD] })],
  ['an amendment after the end', 6, /not applied, since the match had ended/, (r) => set(r.turns[6], { amendments: [AWARD] })],
  ['a wrong version before the upgrade', 3, /names rules version 2, but the match was on version 1/, (r) => set(r.turns[3], { rulesVersion: 2 })],
  ['a wrong version after it', 4, /names rules version 1/, (r) => set(r.turns[4], { rulesVersion: 1 })],
  ['a start on the later version', 0, /names rules version 1/, (r) => set(r, { rulesVersion: 2 })],
  ['a dropped upgrade', 3, /at state\.fleets/, (r) => delete r.turns[3].upgradedTo],
  ['an early upgrade', 2, /at state\.inbound/, (r) => set(r.turns[2], { upgradedTo: 2 })],
  ['a repeated upgrade', 4, /from rules version 2 to 2, which is not a later one/, (r) => set(r.turns[4], { upgradedTo: 2 })],
  ['an upgrade after the end', 6, /but the match had ended/, (r) => set(r.turns[6], { upgradedTo: 3 })],
  ['a changed state after the upgrade', 3, /at state\.turnsLeft/, (r) => r.turns[3].state.turnsLeft++],
  ['an amendment in format 2', 2, /format 2 holds no/, (r) => set(r, { formatVersion: 2 }) && delete r.turns[2].vacant],
  ['an upgrade in format 1', 1, /format 1 holds no/, (r) => set(r, { formatVersion: 1 }) && set(r.turns[1], { upgradedTo: 2 })],
  ['a vacant seat in format 2', 1, /format 2 holds no/, (r) => set(r, { formatVersion: 2 }) && set(r.turns[1], { vacant: [0] })],
  ['a dropped vacancy', 3, /seat 2 has a default move, though everyone was ready/, (r) => delete r.turns[3].vacant],
  ["a bot's seat that is vacant", 1, /seat 3 is vacant/, (r) => set(r.turns[1], { vacant: [3] })],
  ['a vacant seat that has left', 6, /seat 1 is vacant/, (r) => set(r.turns[6], { vacant: [1] })],
  ['a gap between holders', 0, /no gap and no overlap/, (r) => holder(r, 0).toTurn--],
  ['two holders at once', 0, /no gap and no overlap/, (r) => set(holder(r, 0), { toTurn: null })],
  ['a late first holder', 0, /from the start/, (r) => set(holder(r, 0), { fromTurn: 2 })],
  ['a last holder who is not the player', 0, /must end with its player/, (r) => set(holder(r, 1), { playerId: 'p_other' })],
  ['a last holder who left', 0, /must end with its player/, (r) => set(holder(r, 1), { toTurn: 6 })],
  ['no holder', 0, /must end with its player/, (r) => r.players[2].holders.splice(0)],
  ['a holder of two seats', 0, /a player of another seat/, (r) => set(holder(r, 0), { playerId: r.players[0].playerId })],
  ["holders of a bot's seat", 0, /it is a bot's/, (r) => set(r.players[3], { holders: [{ playerId: null, name: null, fromTurn: 0, toTurn: null }] })],
  ['a handover after the end', 6, /changes hands in turn 7/, (r) => set(holder(r, 0), { toTurn: 6 }) && set(holder(r, 1), { fromTurn: 7 })],
  ['a handover of a seat that has left', 6, /seat 1 changes hands, but was not playing/, (r) => set(r.players[1], { holders: [{ playerId: null, name: null, fromTurn: 0, toTurn: 5 }, { ...r.players[1], fromTurn: 6, toTurn: null }] })],
])('%s fails at turn %i', async (_, turn, why, change) => {
  const verdict = verifyReplay(await replayAfter(change), BOTH);
  expect(verdict).toEqual({ valid: false, turn, message: expect.stringMatching(why) });
  expect(verdict.message).toMatch(`Turn ${turn} differs: `);
});

const withoutAmendments = (game) => ({ ...game, amend: undefined, schemas: { ...game.schemas, amendment: undefined } });

test.each([
  [
    'version 1 alone',
    3,
    /^The replay needs rules version 2 of empire after turn 3\. The versions loaded are: 1\.$/,
    [v1],
  ],
  ['version 2 alone', null, /^The replay needs rules version 1 of empire\. The versions loaded are: 2\.$/, [empire]],
  ['a version 2 with no upgrade', 3, /version 2 has no upgrade/, [v1, { ...empire, upgrade: undefined }]],
  [
    'a version 2 for fewer seats',
    3,
    /version 2 does not take its seats/,
    [v1, { ...empire, seats: { min: 2, max: 3 } }],
  ],
  ['an upgrade that throws', 3, /Turn 3 differs/, [v1, { ...empire, upgrade: (state) => state.no.such }]],
  ['a version 1 with no amendments', 2, /version 1 of empire takes no amendments/, [withoutAmendments(v1), empire]],
  ['a version 2 with no amendments', 5, /version 2 of empire takes no amendments/, [v1, withoutAmendments(empire)]],
])('with %s, the check stops at turn %s', async (_, turn, message, games) => {
  expect(verifyReplay(await replayAfter(), games)).toEqual({
    valid: false,
    turn,
    message: expect.stringMatching(message),
  });
});

test('the verify command says which versions the match used, and which turns were amended', async () => {
  const file = join(await temporaryFolder(), 'campaign.json');
  writeFileSync(file, JSON.stringify(await replayAfter()));
  const { stdout } = await runCommand('verify', file, '--games', 'examples/empire/game.ts');
  expect(stdout).toMatch(/^Verified: empire, rules version 1, then version 2 after turn 3, to turn 6\. /);
  expect(stdout).toMatch('\nTurns that the game master amended: 2, 3, 5\n');
  const lacking = await runCommand('verify', file, '--games', 'examples/empire/v1.ts');
  expect(lacking).toMatchObject({ code: 1, stderr: expect.stringMatching('needs rules version 2') });
});
