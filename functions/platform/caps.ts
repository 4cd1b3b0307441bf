import type { Change, Item, Key } from '../store/store.ts';
import { MINUTE } from './clock.ts';
import { newId } from './ids.ts';
import type { Problem } from './problem.ts';
import { retryOnConflict } from './retry.ts';
import type { Needs } from './services.ts';

/** A reservation left by a crash expires after this time, which is longer than any request. */
const RESERVATION_LIFE = MINUTE;

/** Tracks the additions that are in progress, so that concurrent requests cannot exceed a cap. */
interface Reservations extends Item {
  /** How many reservations were ever made. */
  made: number;
  /** Each is `id until nonce`. */
  reservations?: Set<string>;
}

export interface Cap {
  /** The key of the item that stores the reservations. Its kind is `seating`. */
  key: Key;
  most: number;
  /** The ids that count towards the cap. It may include stale ids, as long as `hasRoom` is true for the list. */
  held(hasRoom: (ids: string[]) => boolean): Promise<string[]>;
  refusal(): Problem;
}

/** Runs `add`, which stores the thing with this id. Throws `cap.refusal()` if other ids already fill the cap. */
export async function withinCap<Added>(
  services: Needs<'table' | 'clock'>,
  cap: Cap,
  id: string,
  add: () => Promise<Added>,
): Promise<Added> {
  const toRelease = await retryOnConflict(() => reserve(services, cap, id));
  try {
    return await add();
  } finally {
    // An unreleased reservation expires anyway, so an error here must not fail a request that has done its work.
    await services.table.update<Reservations>(cap.key, [['exclude', 'reservations', toRelease]]).catch(() => false);
  }
}

/** Returns the reservations to release later (this one and any expired ones), or undefined after a lost race. */
async function reserve(
  { table, clock }: Needs<'table' | 'clock'>,
  cap: Cap,
  id: string,
): Promise<Set<string> | undefined> {
  // Read the reservations before `cap.held`, so that an earlier request appears in at least one of the two.
  const stored = await table.get<Reservations>(cap.key);
  const reservations = [...(stored?.reservations ?? [])];
  const expired = reservations.filter((entry) => Number(entry.split(' ')[1]) <= clock.now());
  const reserved = reservations.filter((entry) => !expired.includes(entry)).map((entry) => entry.split(' ')[0]);
  const roomBeside = (held: string[]): number => cap.most + 1 - new Set([id, ...reserved, ...held]).size;
  const room = roomBeside(await cap.held((held) => roomBeside(held) > 0));
  if (room <= 0) throw cap.refusal();

  const mine = new Set([`${id} ${clock.now() + RESERVATION_LIFE} ${newId()}`]);
  const changes: Change<Reservations>[] = [
    ['increment', 'made'],
    ['include', 'reservations', mine],
  ];
  const isReserved = stored
    ? await table.update<Reservations>(cap.key, changes, [['made', '<', stored.made + room]])
    : await table.create<Reservations>({ ...cap.key, made: 1, reservations: mine });
  return isReserved ? new Set([...mine, ...expired]) : undefined;
}
