import { z } from 'zod';
import { words } from '../../../support/games.ts';
import { hook, newMail, notifyingWorld, subscribe } from '../../../support/notifications.ts';
import { ok } from '../../../support/world.ts';

/** `words`, with amendments, and a recap that says whose view it was made from. */
export const told = {
  ...words,
  schemas: { ...words.schemas, amendment: z.object({ secret: z.string() }) },
  amend: (state) => ({ state, events: [] }),
  describeTurn: ({ seat }) => [`As seen by ${seat}.`],
};

/** A match with day-long turns, whose people all listen by mail and by webhook. Mia is its master, if it has one. */
export async function campaign({ names = ['Ada', 'Bo', 'Cy'], games = [told], host, ...settings } = {}) {
  const world = await notifyingWorld({ games, ...host });
  const nameById = new Map();
  async function person(name) {
    const player = await world.player(name);
    nameById.set(player.id, name);
    await hook(player);
    await subscribe(world, player, `${name}@example.com`);
    return player;
  }
  const mia = await person('Mia');
  const [di, ed] = [await person('Di'), await person('Ed')];
  const players = [];
  for (const name of names) players.push(await person(name));
  const creator = settings.gameMaster ? mia : players[0];
  const request = { game: 'words', seats: names.length, turnSeconds: 86_400, ...settings };
  const { id } = ok(await creator.post('/v1/matches', request));
  const path = `/v1/matches/${id}`;
  for (const player of players) ok(await player.post(`${path}/join`));

  /** What has come since this was last called. `mail` is by name, and `heard` has the names for each type. */
  async function news(wait = 0) {
    await world.pass(wait);
    const all = await newMail(world);
    const calls = world.webhooks.splice(0).map((call) => ({ ...call, name: nameById.get(call.data.playerId) }));
    const heard = {};
    for (const { type, name } of calls) heard[type] = [...(heard[type] ?? []), name].sort();
    return {
      calls,
      heard,
      subjects: all.map(({ to, subject }) => `${to.split('@')[0]}: ${subject.split(': ').at(-1)}`).sort(),
      mail: Object.fromEntries(all.map((mail) => [mail.to.split('@')[0], mail])),
      dataOf: (name, type) => calls.find((call) => call.name === name && call.type === type).data,
    };
  }

  /** Runs `during` while no mail or webhook gets through. */
  async function withOutage(during) {
    const { settings } = world;
    const mailer = () => Promise.reject(new Error('Down'));
    world.restart({ ...settings, mailer, callWebhook: async () => ({ status: 503 }) });
    await during();
    await world.pass();
    world.restart(settings);
  }

  const act = async (request) => ok(await request) && news();
  return { world, id, path, players, mia, di, ed, news, act, withOutage, opening: await news() };
}
