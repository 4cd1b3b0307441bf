import { expect, vi } from 'vitest';
import { traceMove } from '../../functions/features/staff/move-trace.ts';
import { isOver } from '../../functions/match/ballot/ballot.ts';
import { DAY, MINUTE } from '../../functions/platform/clock.ts';
import { storeInMemory } from '../../functions/store/sqlite/in-memory.ts';
import { hook, notifyingWorld, subscribe } from '../support/notifications.ts';
import { REPLY_DOMAIN } from '../support/replies.ts';
import { ok } from '../support/world.ts';
import { addressOf, Correspondents } from './correspondents.ts';
import * as company from './feature-checks.ts';
import { checkFigures } from './figure-check.ts';
import { laterFormats } from './formats.ts';
import { checkLists, checkReliability } from './history-checks.ts';
import { fixIds } from './ids.ts';
import * as mailChecks from './mail-checks.ts';
import { Players } from './players.ts';
import * as promises from './promises.ts';
import { checkRatings } from './rating-check.ts';
import { newLedger } from './requests.ts';
import { VERSIONS } from './rules.ts';
import * as rulingChecks from './ruling-checks.ts';
import { Scheduler } from './scheduler.ts';
import * as seatChecks from './seat-checks.ts';
import { storyOf } from './stories.ts';
import * as traceChecks from './trace-checks.ts';

// The crash simulation checks the five promises of docs/architecture.md#promises.
//
// Three processes share one table, and a seed decides the order of every call, answer, wake-up and action. Processes
// die before and after writes. Writes land twice, or long after their caller timed out. Replies are lost, and wake-ups
// are dropped, delayed and repeated. Some seeds also record outages, and some run with the limits on. In a seed that
// plays a deploy, half of the processes write formats that the others must leave alone.
//
// Players race for seats in up to three matches. They subscribe, move, revise, withdraw, vote, chat, rename, take
// vacations and resign. Then they leave, and the sweep alone must end each match. Its replay, chat, names, ratings and
// notifications are compared with all that the players were told. `stories.ts` says what each seed plays.

let firstRun;

/**
 * Call this before relying on what a seed plays. A library that is loaded on first use takes a time that no seed
 * decides, so the first simulation in a process may take its steps in another order.
 */
export function warmUp() {
  firstRun ??= simulate(0, { store: storeInMemory() });
  return firstRun;
}

/** Plays up to three matches of the same people under faults, lets them end unattended, and throws if a promise was broken. */
export async function simulate(seed, { edit, store, ...given } = {}) {
  fixIds(seed);
  const story = { ...storyOf(seed), ...given };
  const { seats, resolve, listens, byMail } = story;
  // Each process picks an item for its figures at random. Here they all race for one.
  if (story.savesFigures) vi.spyOn(Math, 'random').mockReturnValue(0);
  const world = await notifyingWorld({
    store,
    games: VERSIONS.slice(0, 1),
    live: true,
    config: { limits: story.limits ?? false, replyDomain: byMail && REPLY_DOMAIN },
  });
  const scheduler = new Scheduler(world, { ...story, seed, edit });

  const [people, spares] = [[], []];
  while (people.length <= seats + (story.settings.gameMaster ? 1 : 0)) people.push(await world.player());
  while (spares.length < story.newcomers) spares.push(await world.player());
  const everyone = [...people, ...spares];
  for (const listener of listens ? people.slice(0, story.newcomers > 0 ? 2 : 1) : []) await hook(listener);
  for (const person of byMail ? everyone : []) await subscribe(world, person, addressOf(person));
  const settings = { game: 'words', seats, resolve, rated: true, ...story.settings };
  const Table = byMail ? Correspondents : Players;
  const tables = ['first', 'second', 'third']
    .slice(0, story.matches)
    .map((key) => new Table(scheduler, newLedger(), { ...story, key, people, spares, settings }));
  for (const table of tables) scheduler.start(() => table.play());
  await scheduler.run(story.tempo);
  // Sweeps under faults then have the matches run their outbox tasks at the same time.
  for (let minute = 0; minute < (story.matches > 1 ? 5 : 0); minute++) {
    world.clock.jump(MINUTE);
    scheduler.sweep();
    await scheduler.run(story.tempo);
  }

  // The players have gone, and so has every wake-up. Promise 4 is that the sweep alone ends each match.
  const formats = story.deploying ? laterFormats(story.deploying) : undefined;
  world.restart({ ...world.settings, formats, ...(story.upgrades && { games: VERSIONS }) });
  const read = async (path, reader = world.anyone) => ok(await reader.get(path));
  const readAll = (pathOf, reader) => Promise.all(tables.map(({ path }) => read(pathOf(path), reader)));
  await world.pass(2 * MINUTE);
  const midway = story.actions.includes('rename') ? await readAll((path) => path) : [];
  await world.pass(60 * DAY);
  const items = await world.dump();
  const ballots = items.filter(({ sk }) => sk === 'ballot');
  expect(
    ballots.map((ballot) => [isOver(ballot), ballot.dueAt]),
    'each match ends unattended, with no work left',
  ).toEqual(tables.map(() => [true, undefined]));

  expect(
    items.filter(({ sk }) => sk.startsWith('move#')),
    'no large move is left behind',
  ).toEqual([]);

  const matches = await readAll((path) => path);
  await checkLists(matches, everyone);
  const shared = {
    story,
    hostId: people[0].id,
    rivalId: people[1].id,
    midway,
    webhooks: [...world.webhooks],
    mail: world.mail,
    matches,
    hosted: (await read('/v1/me/matches', people[0])).items.map(({ id }) => id),
    profiles: await Promise.all(everyone.map(({ id }) => read(`/v1/players/${id}`))),
    leaderboard: (await read('/v1/games/words/leaderboard')).items,
    logs: world.logs,
    repeats: scheduler.repeats,
  };
  const ends = [];
  for (const [index, { ledger, path }] of tables.entries()) {
    const match = shared.matches[index];
    const chatOf = async ({ playerId }) =>
      (
        await read(
          `${path}/chat?limit=100`,
          everyone.find(({ id }) => id === playerId),
        )
      ).items;
    const end = {
      ...shared,
      match,
      turns: (await read(`${path}/turns?limit=100`)).items,
      rulings: (await read(`${path}/rulings?limit=100`, people[0])).items,
    };
    // A match that its master has aborted has no replay, and an anonymous one never says who had its seats.
    const checks = { ...rulingChecks, checkNoFailure: promises.checkNoFailure };
    if (match.status === 'finished') {
      end.replay = await read(`${path}/replay`);
      end.chats = await Promise.all(match.players.map(chatOf));
      end.traces = await tracesOf(world, match, end.replay);
      Object.assign(checks, promises, seatChecks, company, traceChecks, { checkRatings });
      // `checkMoves` is among these, and takes the place of the one that knows only requests.
      if (byMail) Object.assign(checks, mailChecks);
    }
    for (const check of Object.values(checks)) check(ledger, end);
    ends.push({ ledger, ...end });
  }
  checkReliability(ends, shared.profiles);
  if (story.savesFigures) await checkFigures(world, ends, scheduler);
  return ends[0];
}

async function tracesOf({ services }, { id, seats }, { turns }) {
  const traces = [];
  for (const { turn } of turns.slice(1))
    for (let seat = 0; seat < seats; seat++) traces.push(await traceMove(services, id, { turn, seat }));
  return traces;
}
