import type { EmailChannel } from '../functions/features/notifications/channels/channels.ts';
import { channelKey } from '../functions/features/notifications/channels/channels.ts';
import { grantOf, issueEmailCode } from '../functions/features/notifications/channels/email-codes.ts';
import { DAY, SECOND } from '../functions/platform/clock.ts';
import type { Billed } from './bill.ts';
import { Browser } from './browser.ts';
import { Fleet, noUsage } from './fleet.ts';
import { signUp } from './load/players.ts';
import { moveOf, OPTIONS, range } from './load/workload.ts';
import { VISITS } from './visits.ts';

const INSTANCES = 60;
const SEATS = 4;
const TURNS = 30;

export interface Habits {
  /** How many matches each player has. Several share a schedule, so their turns open together, at the deadline. */
  matches?: number;
  /** The kind of every visit. By default, a player's first to each match is `first`, and the others are short. */
  always?: 'first' | 'long';
  isMailed?: boolean;
}

/**
 * Four players play whole matches of daily turns, with one recorded visit for each move. They come at even intervals,
 * and the last when nine tenths of the turn have passed, which is after the reminder.
 */
export async function usageOfDailyMatches({ matches = 1, always, isMailed = false }: Habits): Promise<Billed> {
  const fleet = new Fleet(INSTANCES);
  const players = [];
  for (const seat of range(SEATS)) players.push(await newPlayer(fleet, seat, isMailed));
  const bytesBefore = await fleet.bytesStored();
  fleet.usage = noUsage();

  const isScheduled = matches > 1;
  const tokens = players.map(({ token }) => token);
  const matchIds: string[] = [];
  for (const _ of range(matches)) matchIds.push(await startDailyMatch(fleet, tokens, isScheduled));
  const startedAt = fleet.now;
  let connectedMinutes = 0;
  for (let turn = 1; turn <= TURNS; turn++) {
    const openedAt = isScheduled ? startedAt + (turn - 1) * DAY : fleet.now;
    for (const [seat, { browser }] of players.entries()) {
      await fleet.passWithSweeps(openedAt + (0.9 * DAY * (seat + 1)) / SEATS - fleet.now);
      const usual = seat === SEATS - 1 && !isScheduled ? 'last' : 'returning';
      const visit = VISITS[turn === 1 ? 'first' : (always ?? usual)];
      for (const matchId of matchIds)
        connectedMinutes += await browser.replay(visit, { matchId, turn, move: moveOf(seat, turn, SEATS) });
    }
  }
  await fleet.passWithSweeps(DAY);
  return { ...fleet.usage, connectedMinutes, bytesStored: (await fleet.bytesStored()) - bytesBefore };
}

/** An address that is not confirmed gets no turn mail, but can have a link like the one in that mail. */
async function newPlayer(fleet: Fleet, seat: number, isMailed: boolean): Promise<{ token: string; browser: Browser }> {
  const token = await signUp(fleet.send);
  const [playerId = ''] = token.split('.');
  const address = `seat${seat}@example.com`;
  const { id } = await fleet.send<{ id: string }>('POST', '/v1/me/channels', token, { type: 'email', address });
  await fleet.pass(0);
  const confirmation = /emailCode=([^&\s]+)/.exec(fleet.mail)?.[1];
  if (isMailed) await fleet.send('POST', '/v1/sessions', undefined, { emailCode: confirmation });

  const channel = await fleet.table.get<EmailChannel>(channelKey(playerId, id));
  if (!channel) throw new Error('The address was not added.');
  const services = { table: fleet.table, clock: { now: () => fleet.now, sleep: async () => undefined } };
  const emailCode = await issueEmailCode(services, { ...grantOf(channel), playOnly: true }, fleet.now + 60 * DAY);
  return { token, browser: new Browser(fleet, `192.0.2.${seat + 1}`, emailCode) };
}

async function startDailyMatch(fleet: Fleet, [host, ...guests]: string[], isScheduled: boolean): Promise<string> {
  const timeOfDay = new Date(fleet.now).toISOString().slice(11, 16);
  const clock = isScheduled
    ? { schedule: { timeZone: 'UTC', times: [timeOfDay] }, resolve: 'at-deadline' }
    : { turnSeconds: DAY / SECOND };
  const settings = { game: 'battle-royale', seats: SEATS, options: { ...OPTIONS, maxRounds: TURNS }, ...clock };
  const { id } = await fleet.send<{ id: string }>('POST', '/v1/matches', host, settings);
  for (const token of guests) await fleet.send('POST', `/v1/matches/${id}/join`, token);
  return id;
}
