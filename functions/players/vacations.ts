import { DAY, iso, MINUTE } from '../platform/clock.ts';
import { invalidField, problemKind } from '../platform/problem.ts';
import { retryOnConflict } from '../platform/retry.ts';
import type { Needs } from '../platform/services.ts';
import type { Item, Key } from '../store/store.ts';
import { playerPartition } from './players.ts';

/** In any year. */
export const VACATION_DAYS = 30;

const YEAR = 365 * DAY;
const SPELLS_KEPT = 100;

/** Longer than any request. */
const TIME_TO_TELL = MINUTE;

export const vacationLimit = problemKind(
  409,
  'vacation-limit',
  `A player has ${VACATION_DAYS} days of vacation in any year. Ask for an earlier return.`,
);

/** One vacation. An early return brings `until` forward. */
export interface Vacation {
  since: number;
  until: number;
}

/** It is due until the player's matches have been told of its last change. */
export interface VacationHistory extends Item {
  version: number;
  /** Oldest first. */
  spells: Vacation[];
}

function keyOf(playerId: string): Key {
  return { pk: playerPartition(playerId), sk: 'vacation' };
}

export function readVacations({ table }: Needs<'table'>, playerId: string): Promise<VacationHistory | undefined> {
  return table.get<VacationHistory>(keyOf(playerId));
}

/** What is neither used in the last year nor booked. */
export function vacationLeft(spells: Vacation[], now: number): number {
  const used = spells.map(({ since, until }) => Math.max(0, until - Math.max(since, now - YEAR)));
  return used.reduce((left, length) => left - length, VACATION_DAYS * DAY);
}

/** Starts a vacation, or moves the end of the one that has begun. With no `until`, that ends now. */
export function bookVacation(
  services: Needs<'table' | 'clock'>,
  playerId: string,
  until: number | undefined,
): Promise<VacationHistory> {
  return retryOnConflict(async () => {
    const stored = await readVacations(services, playerId);
    const now = services.clock.now();
    if (until !== undefined && until <= now)
      throw invalidField('until', `Expected a time after now, which is ${iso(now)}`);
    const past = stored?.spells.filter((spell) => spell.until > now - YEAR && spell.until <= now) ?? [];
    const current = stored?.spells.find((spell) => spell.until > now);
    const since = current?.since ?? now;
    const latest = since + vacationLeft(past, now);
    if (until !== undefined && until > latest) {
      throw vacationLimit(`You have ${VACATION_DAYS} days in any year, which leaves you until ${iso(latest)}.`);
    }
    const spells = merged(current || until ? [...past, { since, until: until ?? now }] : past);
    const version = (stored?.version ?? 0) + 1;
    const booked: VacationHistory = { ...stored, ...keyOf(playerId), version, spells, dueAt: now + TIME_TO_TELL };
    return (await services.table.replace(booked)) ? booked : undefined;
  });
}

/** Keeps the list short, and the time that it counts the same. */
function merged(spells: Vacation[]): Vacation[] {
  const [first, second, ...rest] = spells;
  if (!first || !second || spells.length <= SPELLS_KEPT) return spells;
  return [{ since: second.since - (first.until - first.since), until: second.until }, ...rest];
}
