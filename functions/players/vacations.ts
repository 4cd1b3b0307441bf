import { DAY, iso, MINUTE } from '../platform/clock.ts';
import { invalidField, problemKind } from '../platform/problem.ts';
import { retryOnConflict } from '../platform/retry.ts';
import type { Needs } from '../platform/services.ts';
import type { Item, Key } from '../store/store.ts';
import { playerPartition } from './players.ts';

/** The allowance for any period of 365 days. */
export const VACATION_DAYS = 30;

const YEAR = 365 * DAY;
const MAX_VACATIONS_KEPT = 100;

/** The resolver takes over updating the player's matches after this delay, which is longer than any request. */
const FAN_OUT_DELAY = MINUTE;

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

/** Stays due until its last change has been applied to the player's matches. */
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

/** The milliseconds of allowance that are neither used in the last year nor booked. */
export function vacationLeft(vacations: Vacation[], now: number): number {
  const used = vacations.map(({ since, until }) => Math.max(0, until - Math.max(since, now - YEAR)));
  return used.reduce((left, length) => left - length, VACATION_DAYS * DAY);
}

/** Starts a vacation, or changes the end of the current one. Without `until`, the current vacation ends now. */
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
    const past = stored?.spells.filter((vacation) => vacation.until > now - YEAR && vacation.until <= now) ?? [];
    const current = stored?.spells.find((vacation) => vacation.until > now);
    const since = current?.since ?? now;
    const latest = since + vacationLeft(past, now);
    if (until !== undefined && until > latest) {
      throw vacationLimit(`You have ${VACATION_DAYS} days in any year, which leaves you until ${iso(latest)}.`);
    }
    const spells = merged(current || until ? [...past, { since, until: until ?? now }] : past);
    const version = (stored?.version ?? 0) + 1;
    const booked: VacationHistory = { ...stored, ...keyOf(playerId), version, spells, dueAt: now + FAN_OUT_DELAY };
    return (await services.table.replace(booked)) ? booked : undefined;
  });
}

/** Limits the list's length by merging the two oldest vacations. Their total time stays the same. */
function merged(vacations: Vacation[]): Vacation[] {
  const [first, second, ...rest] = vacations;
  if (!first || !second || vacations.length <= MAX_VACATIONS_KEPT) return vacations;
  return [{ since: second.since - (first.until - first.since), until: second.until }, ...rest];
}
