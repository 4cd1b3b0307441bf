import type { Change, Item, Key } from '../store/store.ts';
import { MINUTE } from './clock.ts';
import { newId } from './ids.ts';
import type { Problem } from './problem.ts';
import { retryOnConflict } from './retry.ts';
import type { Needs } from './services.ts';

/** Longer than any request, after which a reservation that a crash left behind no longer counts. */
const RESERVATION_LIFE = MINUTE;

/** Counts what is in the middle of being added, so that requests side by side cannot pass a cap. */
interface Reservations extends Item {
  /** How many reservations were ever made. */
  made: number;
  /** Each is `id until nonce`. */
  reservations?: Set<string>;
}

export interface Cap {
  /** Of the kind `seating`. */
  key: Key;
  most: number;
  /** The ids of what counts now. It may give too many, as long as `hasRoom` is true of them. */
  held(hasRoom: (ids: string[]) => boolean): Promise<string[]>;
  refusal(): Problem;
}

/** Runs `add`, which stores the thing with this id, or throws the cap's refusal if the others fill it. */
export async function withRoom<Added>(
  services: Needs<'table' | 'clock'>,
  cap: Cap,
  id: string,
  add: () => Promise<Added>,
): Promise<Added> {
  const spent = await retryOnConflict(() => reserve(services, cap, id));
  try {
    return await add();
  } finally {
    // A reservation that cannot be given back lapses, so this must not fail a request that has done its work.
    await services.table.update<Reservations>(cap.key, [['exclude', 'reservations', spent]]).catch(() => false);
  }
}

/** Returns what to give back afterwards: this reservation, and any that have lapsed. */
async function reserve(
  { table, clock }: Needs<'table' | 'clock'>,
  cap: Cap,
  id: string,
): Promise<Set<string> | undefined> {
  // Read first: an earlier request then shows as a reservation, or has finished and shows as held.
  const seating = await table.get<Reservations>(cap.key);
  const reservations = [...(seating?.reservations ?? [])];
  const lapsed = reservations.filter((entry) => Number(entry.split(' ')[1]) <= clock.now());
  const reserved = reservations.filter((entry) => !lapsed.includes(entry)).map((entry) => entry.split(' ')[0]);
  const roomBeside = (held: string[]): number => cap.most + 1 - new Set([id, ...reserved, ...held]).size;
  const room = roomBeside(await cap.held((held) => roomBeside(held) > 0));
  if (room <= 0) throw cap.refusal();

  const mine = new Set([`${id} ${clock.now() + RESERVATION_LIFE} ${newId()}`]);
  const changes: Change<Reservations>[] = [
    ['increment', 'made'],
    ['include', 'reservations', mine],
  ];
  const isReserved = seating
    ? await table.update<Reservations>(cap.key, changes, [['made', '<', seating.made + room]])
    : await table.create<Reservations>({ ...cap.key, made: 1, reservations: mine });
  return isReserved ? new Set([...mine, ...lapsed]) : undefined;
}
