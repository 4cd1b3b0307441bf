import { expect } from 'vitest';
import { LONGEST_MAIL_WAIT } from '../../functions/match/play/seen-turns.ts';
import { HOUR, MINUTE } from '../../functions/platform/clock.ts';
import { notifyingWorld, subscribe } from '../support/notifications.ts';
import { ok } from '../support/world.ts';
import { fixIds } from './ids.ts';
import { Scheduler } from './scheduler.ts';
import { mildFault, randomFault } from './stories.ts';

// The crash simulation, for turn mails that are merged.
//
// A player has six matches open together, and sees one of them. All the mails are overdue when three processes start on
// them, so they race to take one another along, while processes die and wake-ups come twice or never. Each of the other
// five turns must be told under one Message-ID, and a mail may be repeated only after a crash.

/** Returns how many matches each mail told of. */
export async function playMergedMail(seed, faultOf = randomFault) {
  fixIds(seed);
  const world = await notifyingWorld();
  const [ada, bo] = [await world.player(), await world.player()];
  await subscribe(world, ada, 'ada@example.com');
  const ids = [];
  while (ids.length < 6) {
    ids.push(ok(await ada.post('/v1/matches', { game: 'words', seats: 2, turnSeconds: 86_400 })).id);
    ok(await bo.post(`/v1/matches/${ids.at(-1)}/join`));
  }
  await ada.view(ids.shift());
  await world.pass(MINUTE);
  world.clock.jump(LONGEST_MAIL_WAIT);

  const scheduler = new Scheduler(world, { seed, faultOf });
  for (let minute = 0; minute < 5; minute++) {
    scheduler.sweep();
    await scheduler.run(20);
    world.clock.jump(MINUTE);
  }
  await world.pass(HOUR);

  const matchesIn = ({ text }) => [...text.matchAll(/#\/matches\/([^?]+)/g)].map(([, id]) => id).sort();
  const told = new Map(world.mail.map((mail) => [mail.messageId, matchesIn(mail)]));
  expect([...told.values()].flat().sort(), `seed ${seed}: each turn is in one mail`).toEqual(ids.toSorted());
  for (const mail of world.mail)
    expect(matchesIn(mail), `seed ${seed}: a repeat is the same mail`).toEqual(told.get(mail.messageId));
  if (faultOf === mildFault) expect(world.mail, `seed ${seed}: only a crash repeats a mail`).toHaveLength(told.size);
  return [...told.values()].map(({ length }) => length);
}
