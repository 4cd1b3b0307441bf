import { expect, test } from 'vitest';
import { z } from '../../../../core/index.ts';
import marches from '../../../../examples/marches/game.ts';
import auction from '../../../../examples/starter/game.ts';
import werewolf from '../../../../examples/werewolf.ts';
import { HOUR } from '../../../../functions/platform/clock.ts';
import { toDeadline, village } from '../../../support/hosted-games.ts';
import { createWorld, ok, outcome } from '../../../support/world.ts';

const spell = (sentence) => sentence.map(({ text, seat }) => text ?? `<${seat}>`).join('');

async function storyOf(reader, path, turn, query = '') {
  const { items } = ok(await reader.get(`${path}/story?fromTurn=${turn}&limit=1${query}`));
  return items[0].sentences?.map(spell) ?? null;
}

async function promptOf(player, path) {
  const { task, moves } = ok(await player.get(`${path}/prompt`));
  return { task: task && spell(task), labels: moves.map(({ label }) => spell(label)) };
}

/** Plays the first turn of the starter's game, with `changes` to its rules. Seat 0 wins it. */
async function playAuction(changes, move = {}) {
  const world = await createWorld({ games: [{ ...auction, ...changes }] });
  const match = await world.match({ game: 'auction', seats: 2 });
  ok(await match.players[0].move(match.id, 1, { coins: 3, ...move }));
  ok(await match.players[1].move(match.id, 1, { coins: 1, ...move }));
  return { world, ...match };
}

test('each reader is told the night as they saw it, and the replay tells all of it', async () => {
  const world = await createWorld({ games: [werewolf] });
  const { id, path, wolves, seer, villagers } = await village(world);
  const [[wolf], [victim, sleeper]] = [wolves, villagers];
  ok(await wolf.move(id, 1, { seat: victim.seat }));
  ok(await seer.move(id, 1, { seat: wolf.seat }));
  await toDeadline(world, id);

  const [hunt, meal] = [`<${wolf.seat}> hunted <${victim.seat}>.`, `The wolves ate <${victim.seat}>, a villager.`];
  expect(await storyOf(sleeper, path, 1)).toEqual([meal]);
  expect(await storyOf(world.anyone, path, 1)).toEqual([meal]);
  expect(await storyOf(wolves[1], path, 1)).toEqual([hunt, meal]);
  expect(await storyOf(seer, path, 1)).toEqual([`<${seer.seat}> learnt that <${wolf.seat}> is a wolf.`, meal]);
  expect(outcome(await seer.get(`${path}/story?replay=true`))).toBe('409 match-not-finished');

  ok(await seer.move(id, 2, { seat: wolf.seat }));
  ok(await wolf.move(id, 2, { seat: seer.seat }));
  await world.pass(HOUR);
  expect((await storyOf(sleeper, path, 2)).toSorted()).toEqual(
    [
      'The village could not agree, and banished nobody.',
      `<${seer.seat}> voted against <${wolf.seat}>.`,
      `<${wolf.seat}> voted against <${seer.seat}>.`,
    ].toSorted(),
  );
  expect(await storyOf(world.anyone, path, 1, '&replay=true')).toEqual([
    `<${seer.seat}> watched <${wolf.seat}>.`,
    hunt,
    meal,
  ]);
});

test('a prompt says what the turn asks of that seat, and is empty for a seat with no move', async () => {
  const world = await createWorld({ games: [werewolf] });
  const { path, wolves, seer, villagers } = await village(world);
  expect(await promptOf(wolves[0], path)).toEqual({
    task: 'You are a wolf. Choose your prey.',
    labels: [seer, ...villagers].map(({ seat }) => `Hunt <${seat}>`).toSorted(),
  });
  expect((await promptOf(seer, path)).task).toBe('You are the seer. Learn a role.');
  expect(await promptOf(villagers[0], path)).toEqual({ task: null, labels: [] });
  expect(outcome(await (await world.player('Eve')).get(`${path}/prompt`))).toBe('403 not-seated');
});

test('a game that cannot list its moves labels the stored one', async () => {
  const world = await createWorld({ games: [marches] });
  const { id, path, players } = await world.match({ game: 'marches', seats: 2 });
  ok(await players[0].move(id, 1, { orders: [] }));
  expect((await promptOf(players[0], path)).labels).toEqual(['No orders']);
  expect((await promptOf(players[1], path)).labels).toEqual([]);
});

test('the story is paged, and a private one needs the invite code', async () => {
  const world = await createWorld({ games: [auction] });
  const { id, path, players } = await world.match({ game: 'auction', seats: 2, bots: 1, visibility: 'private' });
  ok(await players[0].move(id, 1, { coins: 0 }));
  const first = ok(await players[0].get(`${path}/story?limit=1`));
  const second = ok(await players[0].get(`${path}/story?limit=1&cursor=${first.nextCursor}`));
  expect([first.items, second.items[0].turn, second.nextCursor]).toEqual([[{ turn: 0, sentences: [] }], 1, null]);
  expect(ok(await players[0].get(`${path}/story?fromTurn=2`)).items).toEqual([]);
  expect(outcome(await world.anyone.get(`${path}/story`))).toBe('403 invite-required');
});

test('a lobby has no story and no prompt', async () => {
  const world = await createWorld({ games: [auction] });
  const ada = await world.player('Ada');
  const path = `/v1/matches/${ok(await ada.post('/v1/matches', { game: 'auction', seats: 2 })).id}`;
  expect(ok(await ada.get(`${path}/story`)).items).toEqual([]);
  expect(await promptOf(ada, path)).toEqual({ task: null, labels: [] });
});

test("text that a player typed cannot pass for a player's name", async () => {
  const boast = '\uE0001\uE000 \uE0011\uE001 <1>';
  const changes = {
    schemas: { ...auction.schemas, move: z.object({ coins: z.int(), boast: z.string().optional() }) },
    viewMove: undefined,
    describeTurn: ({ moves, nameOf }) => moves.map(({ seat, move }) => `${nameOf(seat)}: ${move.boast}`),
  };
  const { world, path } = await playAuction(changes, { boast });
  const { items } = ok(await world.anyone.get(`${path}/story?fromTurn=1`));
  expect(items[0].sentences[0]).toEqual([{ seat: 0 }, { text: `: ${boast}` }]);
});

test.each([
  [
    'throw',
    () => {
      throw new Error('The purse holds 7');
    },
  ],
  ['are async', async () => 'Soon'],
  ['are an object', () => ({ text: 'Hi' })],
  ['are too long', () => 'a'.repeat(5000)],
  ['name a seat that does not exist', (first, second) => (first.nameOf ?? second.nameOf ?? second)(9)],
])('words that %s are left out, and the match goes on', async (_, words) => {
  const { world, id, path, players } = await playAuction({ describe: words, describeTask: words, describeMove: words });
  expect(await storyOf(players[0], path, 1)).toBeNull();
  expect(await promptOf(players[0], path)).toEqual({ task: null, labels: [] });
  expect(await players[0].view(id)).toMatchObject({ status: 'active', turn: 2 });
  const logged = JSON.stringify(world.logs);
  expect(logged).toContain('words failed');
  expect(logged).not.toContain('purse holds');
});

test('words that hang are interrupted, and are not run again at once', async () => {
  let calls = 0;
  function describe() {
    calls++;
    for (;;);
  }
  const { id, path, players } = await playAuction({ describe });
  expect(calls).toBe(0);
  expect(await storyOf(players[0], path, 1)).toBeNull();
  calls = 0;
  expect([await storyOf(players[0], path, 1), calls]).toEqual([null, 0]);
  expect(await players[0].view(id)).toMatchObject({ status: 'active', turn: 2 });
});

test('a match is told in the words of its own rules version', async () => {
  const { world, path } = await playAuction({});
  world.restart({ games: [auction, { ...auction, rulesVersion: 2, describe: () => 'Sold!' }] });
  expect(await storyOf(world.anyone, path, 1)).toEqual(['<0> wins the prize.']);
});

test('a game says whether it has words, gives its endings, and marks its seats', async () => {
  const silent = { ...auction, describe: undefined, describeTask: undefined, describeMove: undefined };
  const world = await createWorld({ games: [werewolf, silent] });
  const game = ok(await world.anyone.get('/v1/games/werewolf'));
  expect(game).toMatchObject({ hasWords: true, endings: werewolf.endings });
  expect(game.schemas.events.properties.by['x-seat']).toBe(true);
  expect(ok(await world.anyone.get('/v1/games/auction')).hasWords).toBe(false);
});
