import { z } from 'zod';
import { DAY, isoOrNull, SECOND } from '../../../platform/clock.ts';
import * as sanctions from '../../accounts/sanctions.ts';
import { idSchema, reasonSchema, type Staff, staffAction } from '../action.ts';
import type { AuditSubject } from '../audit.ts';
import { playerFileOf } from '../player-file.ts';
import { searchPlayers } from '../player-search.ts';

const onPlayer = z.strictObject({ id: idSchema });

const sanction = onPlayer.extend({
  reason: reasonSchema,
  seconds: z
    .int()
    .min(1)
    .max((3650 * DAY) / SECOND)
    .nullish()
    .describe('How long it lasts. By default, until it is lifted'),
});

const change = { audit: 'change', about: ({ id }: { id: string }): AuditSubject => ({ playerId: id }) } as const;

function termsOf({ id, ...terms }: { id: string }): object {
  return terms;
}

function endOf({ clock }: Staff, seconds: number | null | undefined): number | undefined {
  return seconds ? clock.now() + seconds * SECOND : undefined;
}

export const findPlayers = staffAction({
  name: 'find',
  input: z.strictObject({
    query: z.string().trim().min(1).max(400).describe("An id, a handle, a mail address, or your backend's id for them"),
  }),
  audit: 'lookup',
  // The query is not logged, since no erasure could find it there.
  about: (_, found?: Awaited<ReturnType<typeof searchPlayers>>) => ({ playerId: found?.items[0]?.id }),
  run: (staff, { query }) => searchPlayers(staff, query),
});

export const showPlayer = staffAction({
  ...change,
  name: 'player',
  input: onPlayer,
  audit: 'lookup',
  run: (staff, { id }) => playerFileOf(staff, id),
});

export const ban = staffAction({
  ...change,
  name: 'ban',
  input: sanction,
  details: termsOf,
  async run(staff, { id, reason, seconds }) {
    const until = endOf(staff, seconds);
    return { ...(await sanctions.banPlayer(staff, id, reason ?? undefined, until)), until: isoOrNull(until) };
  },
});

export const unban = staffAction({
  ...change,
  name: 'unban',
  input: onPlayer,
  run: (staff, { id }) => sanctions.unbanPlayer(staff, id),
});

export const mute = staffAction({
  ...change,
  name: 'mute',
  input: sanction,
  needsWhy: true,
  details: termsOf,
  async run(staff, { id, reason, seconds }) {
    const until = endOf(staff, seconds);
    const { name } = await sanctions.setMute(staff, id, { at: staff.clock.now(), until, reason: reason ?? undefined });
    return { id, name, until: isoOrNull(until) };
  },
});

export const unmute = staffAction({
  ...change,
  name: 'unmute',
  input: onPlayer,
  needsWhy: true,
  run: async (staff, { id }) => ({ id, name: (await sanctions.setMute(staff, id, null)).name }),
});

export const resetName = staffAction({
  ...change,
  name: 'reset-name',
  input: onPlayer.extend({ handle: z.boolean().optional().describe('Take their handle away too') }),
  needsWhy: true,
  details: termsOf,
  async run(staff, { id, handle }) {
    const player = await sanctions.resetName(staff, id, { handle });
    return { id, name: player.name, handle: player.handle ?? null };
  },
});
