import { createHash } from 'node:crypto';
import { expect } from 'vitest';
import { DAY } from '../../functions/platform/clock.ts';
import { hook, notifyingWorld } from '../notifications/support.ts';
import { isWrite } from '../support/faults.ts';
import { fixRandomBytes } from '../support/random.ts';
import { ok } from '../support/world.ts';
import { newLedger, Players } from './players.ts';
import * as promises from './promises.ts';
import { Scheduler } from './scheduler.ts';

const FAULTS = ['die-before', 'die-after', 'twice', 'late'];
const EDITS = ['move', 'move', 'move', 'move', 'move', 'draft', 'withdraw'];

/** Each seed has a mix of its own, since a mix of everything would end each match before much could go wrong. */
const MIXES = [
  EDITS,
  [...EDITS, ...EDITS, 'resign'],
  [...EDITS, 'extend', 'extend', 'extend'],
  [...EDITS, 'pause', 'pause', 'pause'],
  [...EDITS, 'draw', 'draw', 'draw', 'draw'],
];

const BANK = { turnSeconds: 5, timeBank: { seconds: 40, incrementSeconds: 3, maxSeconds: 45 } };
const CLOCKS = [{}, {}, {}, {}, BANK, { turnSeconds: 10, vacations: true }, { ...BANK, vacations: true }];

function randomFault(call, scheduler) {
  return scheduler.chance(isWrite(call) ? 15 : 2) ? scheduler.dice.pick(FAULTS) : undefined;
}

/** Plays one match under faults, lets it end unattended, and throws if a promise was broken. */
export async function simulate(seed, { faultOf = randomFault, edit, store, ...scenario } = {}) {
  // Ids decide the order of an index, so they too must follow from the seed.
  let ids = 0;
  fixRandomBytes(16, () => createHash('md5').update(`${seed} ${ids++}`).digest());
  const world = await notifyingWorld({ store, live: true });
  const scheduler = new Scheduler(world, { seed, faultOf, edit });
  const { dice } = scheduler;
  const {
    seats = dice.pick([2, 3]),
    resolve = dice.pick(['when-ready', 'when-ready', 'when-ready', 'at-deadline']),
    actions = MIXES[seed % MIXES.length],
    patience = 12,
    tempo = dice.pick([100, 400, 1500]),
    listens = seed % 3 === 0,
    follows = seed % 2 === 1,
    clocks = CLOCKS[seed % CLOCKS.length],
  } = scenario;

  const people = [];
  while (people.length <= seats) people.push(await world.player());
  if (listens) await hook(people[0]);
  const ledger = newLedger();
  const settings = { game: 'words', seats, resolve, rated: true, ...clocks };
  const players = new Players(scheduler, ledger, {
    people,
    settings,
    actions: clocks.vacations ? [...actions, 'leave', 'return'] : actions,
    patience,
    follows,
  });
  scheduler.start(() => players.play());
  await scheduler.run(tempo);

  // The players have gone, and so has every wake-up. Promise 4 is that the sweep alone ends the match.
  await world.pass(60 * DAY);
  const ballots = (await world.dump()).filter(({ sk }) => sk === 'ballot');
  const webhooks = [...world.webhooks];
  expect(
    ballots.map(({ phase, dueAt }) => [phase, dueAt]),
    'the match ends unattended, with no work left',
  ).toEqual([['finished', undefined]]);

  const end = {
    match: ok(await world.anyone.get(players.path)),
    replay: ok(await world.anyone.get(`${players.path}/replay`)),
    hosted: ok(await people[0].get('/v1/me/matches')).items.map(({ id }) => id),
    profiles: await Promise.all(people.map(async ({ id }) => ok(await world.anyone.get(`/v1/players/${id}`)))),
    leaderboard: ok(await world.anyone.get('/v1/games/words/leaderboard')).items,
    webhooks: listens ? webhooks : undefined,
    logs: world.logs,
  };
  for (const check of Object.values(promises)) check(ledger, end);
  return { ledger, ...end };
}
