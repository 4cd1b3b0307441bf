import { accountsFeature } from '../features/accounts/index.ts';
import { challengesFeature } from '../features/challenges/index.ts';
import { chatFeature } from '../features/chat/index.ts';
import type { Feature, Jobs, Tasks } from '../features/feature.ts';
import { liveFeature } from '../features/live/index.ts';
import { matchmakingFeature } from '../features/matchmaking/index.ts';
import { notificationsFeature } from '../features/notifications/index.ts';
import { operationsFeature } from '../features/operations/index.ts';
import { profilesFeature } from '../features/profiles/index.ts';
import { ratingsFeature } from '../features/ratings/index.ts';
import { repliesFeature } from '../features/replies/index.ts';
import { serviceFeature } from '../features/service/index.ts';
import { staffFeature } from '../features/staff/index.ts';
import { matchFeature } from '../match/index.ts';
import type { Formats } from '../platform/formats.ts';
import type { Services } from '../platform/services.ts';
import { DEFAULT_DUE_SHARDS, Table } from '../platform/table.ts';
import type { Store } from '../store/store.ts';
import { exportRoute } from './export-route.ts';

const LISTED = [
  operationsFeature,
  accountsFeature,
  profilesFeature,
  matchFeature,
  matchmakingFeature,
  challengesFeature,
  chatFeature,
  ratingsFeature,
  notificationsFeature,
  repliesFeature,
  serviceFeature,
  staffFeature,
  liveFeature,
];

/** The app. Everything below is gathered from this list. */
export const FEATURES: readonly Feature[] = LISTED;

const EXPORT_PARTS = FEATURES.flatMap((feature) => feature.export.parts);

export const ENDPOINTS = [...FEATURES.flatMap(({ routes }) => routes), exportRoute(EXPORT_PARTS)];

export const FORMATS: Formats = merged(FEATURES.map(({ formats }) => formats));

// These two lines fail to compile if a kind of job, or a type of outbox task, has no handler in any feature.
export const JOBS: Jobs = merged<Jobs, Handled<'jobs'>>(FEATURES.map(({ jobs }) => jobs));
export const TASKS: Tasks = merged<Tasks, Handled<'tasks'>>(FEATURES.map(({ tasks }) => tasks));

/** Erases what each feature holds of a deleted player. Idempotent. */
export async function eraseFromFeatures(services: Services, playerId: string): Promise<void> {
  for (const { erase } of FEATURES) await erase(services, playerId);
}

/** The table, with the formats of every feature's items. */
export function openTable(store: Store, dueShards = DEFAULT_DUE_SHARDS): Table {
  return new Table(store, dueShards, FORMATS);
}

/** The keys that any listed feature has in its `jobs`, or in its `tasks`. */
type Handled<Part extends string, Each = (typeof LISTED)[number]> =
  Each extends Record<Part, infer Handlers> ? keyof Handlers : never;

/** Throws if two features claim the same kind, since one would silently replace the other. */
function merged<Whole, Kind extends keyof Whole = keyof Whole>(
  parts: (Partial<Whole> | undefined)[],
): Pick<Whole, Kind> {
  const kinds = parts.flatMap((part) => Object.keys(part ?? {}));
  const repeated = kinds.find((kind, index) => kinds.indexOf(kind) < index);
  if (repeated) throw new TypeError(`Two features declare the kind ${repeated}.`);
  return Object.assign({}, ...parts);
}
