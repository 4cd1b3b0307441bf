import { expect } from 'vitest';
import { MINUTE } from '../../functions/platform/clock.ts';
import { ok } from '../support/world.ts';
import { isVoid } from './requests.ts';
import { openStory } from './small-story.ts';

/** The spellings in each list are one handle. */
const HANDLES = [
  ['molly', 'M0lly', 'rnoI_ly'],
  ['sam', '5AM'],
];

const spellingsOf = (handle) => HANDLES.find((spellings) => spellings.includes(handle));

/** In each round, everyone takes and drops the same few handles at once, from several devices. */
export async function raceForHandles(seed, { rounds = 4, people = 3, devices = 2, handles = 2, ...given } = {}) {
  const { world, scheduler, dice, requests, newPlayers } = await openStory(seed, given);
  const players = await newPlayers(people);
  const choices = [...HANDLES.slice(0, handles), [null]];
  const asked = [];
  for (let round = 0; round < rounds; round++) {
    const changes = [];
    async function useDevice(player) {
      for (let left = dice.roll(3); left > 0; left--) {
        const handle = dice.pick(dice.pick(choices));
        await requests.try(changes, { handle }, player, 'PATCH', '/v1/me', { handle });
      }
    }
    for (const player of players)
      for (let left = dice.roll(devices); left > 0; left--) scheduler.start(() => useDevice(player));
    await scheduler.run(10);
    // A process may show a profile that is a few seconds old.
    world.restart();
    await checkHandles(world, players, changes);
    asked.push(...changes);
    // A claim that a crash has left behind lapses after a minute.
    world.clock.jump(dice.pick([0, MINUTE]));
  }

  world.clock.jump(MINUTE);
  for (const spellings of HANDLES) {
    const isHeld = players.some(({ handle }) => spellings.includes(handle));
    const { status } = await (await world.player()).patch('/v1/me', { handle: spellings[0] });
    expect(status, 'a handle is free exactly if nobody has it').toBe(isHeld ? 409 : 200);
  }
  return { asked };
}

async function checkHandles(world, players, changes) {
  for (const player of players) {
    const own = changes.filter((change) => change.playerId === player.id && !isVoid(change));
    const kept = own.some(({ status }) => status === 200) ? [] : [player.handle ?? null];
    player.handle = ok(await world.anyone.get(`/v1/players/${player.id}`)).handle;
    expect(
      [...kept, ...own.map(({ handle }) => handle)],
      'an acknowledged handle stands, and no refused one',
    ).toContain(player.handle);
  }
  for (const spellings of HANDLES) {
    const holders = players.filter(({ handle }) => spellingsOf(handle) === spellings).map(({ id }) => id);
    expect(holders.length, 'no two players have one handle').toBeLessThan(2);
    const { body } = await world.anyone.get(`/v1/players?handle=${spellings[0]}`);
    expect(body.id, 'a handle finds its player, and nobody else').toBe(holders[0]);
  }
}
