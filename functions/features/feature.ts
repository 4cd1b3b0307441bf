import type { MiddlewareHandler } from 'hono';
import type { Endpoint } from '../http/endpoint.ts';
import type { OutboxTask, Task } from '../match/ballot/ballot.ts';
import type { Snapshot } from '../match/ballot/snapshot.ts';
import type { MatchJobServices } from '../match/jobs.ts';
import type { FeatureExport } from '../platform/export-parts.ts';
import type { Formats } from '../platform/formats.ts';
import type { ResolverServices, Services } from '../platform/services.ts';
import type { Job } from '../platform/wake-ups.ts';

/** All that the app needs to know of a feature. app/features.ts lists them. */
export interface Feature {
  routes: readonly Endpoint[];
  /** Middleware that runs around the routes, keyed by path pattern. */
  middleware?: Record<string, MiddlewareHandler>;
  /** Every kind of item that the feature stores. The table refuses to write an undeclared kind. */
  formats: Formats;
  jobs?: Partial<Jobs>;
  tasks?: Partial<Tasks>;
  /**
   * Erases the feature's data about a deleted player outside the player's partition, which is deleted afterwards. Must
   * be idempotent, and is retried if it throws. The field is required, so that no feature can forget to erase.
   */
  erase(services: Services, playerId: string): Promise<void>;
  /** The feature's part of `GET /v1/me/export`. The field is required, so that no feature can forget to export. */
  export: FeatureExport;
}

/** The `erase` of a feature that stores nothing to erase. Add a comment that says why wherever you use it. */
export async function nothingToErase(): Promise<void> {}

/** The `export` of a feature that stores nothing to show a player. Give the reason for each kind of item. */
export function nothingToExport(leftOut: FeatureExport['leftOut']): FeatureExport {
  return { parts: [], leftOut };
}

/** The services that a job receives. A few jobs start work in other features, which they cannot import. */
export interface JobServices extends ResolverServices, MatchJobServices {
  /** Runs every feature's `erase`. */
  eraseFromFeatures(playerId: string): Promise<void>;
}

/** A handler for each kind of wake-up. Each must be idempotent. */
export type Jobs = {
  [Kind in Job['kind']]: (services: JobServices, job: Job & { kind: Kind }) => Promise<void>;
};

/** A handler for each type of outbox task. Each must be idempotent, even when two copies run at once. */
export type Tasks = {
  [Type in Task['type']]: (services: Services, snapshot: Snapshot, task: OutboxTask<Type>) => Promise<void>;
};
