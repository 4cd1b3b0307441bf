import { retryOnConflict } from '../../platform/retry.ts';
import type { Needs } from '../../platform/services.ts';
import type { Table } from '../../platform/table.ts';
import type { Item, Key } from '../../store/store.ts';

/** The settings that `turnseal admin` must share with the server, kept in the table so that nobody has to repeat them. */
export interface Deployment extends Item {
  version: number;
  /** The highest shard count ever used, so that lowering the setting leaves no match in a shard that is never read. */
  dueShards: number;
  /** As JSON. */
  config: string;
  /** Each `game@rulesVersion` that a running match may use. Absent until `warnOfMissingRules` first runs. */
  rules?: string[];
  /** By game: when `serve` was last told to accept an edit to its rules. It checks no earlier turn. */
  rulesAcceptedAt?: Record<string, number>;
}

export const DEPLOYMENT_KEY: Key = { pk: 'deployment', sk: 'deployment' };

export function findDeployment(table: Table): Promise<Deployment | undefined> {
  return table.get<Deployment>(DEPLOYMENT_KEY);
}

export function recordDeployment(services: Needs<'table' | 'config'>): Promise<Deployment> {
  const { table } = services;
  const config = JSON.stringify(services.config);
  return retryOnConflict(async () => {
    const stored = await findDeployment(table);
    const dueShards = Math.max(table.dueShards, stored?.dueShards ?? 0);
    if (stored?.dueShards === dueShards && stored.config === config) return stored;
    const deployment: Deployment = {
      ...stored,
      ...DEPLOYMENT_KEY,
      version: (stored?.version ?? 0) + 1,
      dueShards,
      config,
    };
    return (await table.replace(deployment)) ? deployment : undefined;
  });
}

/** Records that the operator has edited the rules of these games in place, and means it. */
export async function acceptChangedRules(
  services: Needs<'table' | 'config' | 'clock'>,
  games: string[],
): Promise<void> {
  const accepted = Object.fromEntries(games.map((id) => [id, services.clock.now()]));
  await retryOnConflict(async () => {
    const stored = await recordDeployment(services);
    const rulesAcceptedAt = { ...stored.rulesAcceptedAt, ...accepted };
    return (await services.table.replace({ ...stored, version: stored.version + 1, rulesAcceptedAt })) || undefined;
  });
}

/**
 * For an import. What `source` says of rules belongs with its matches. The settings stay the target's own, and are the
 * source's only until a server first runs there.
 */
export async function inheritDeployment(table: Table, source: Deployment | undefined): Promise<void> {
  await retryOnConflict(async () => {
    const stored = await findDeployment(table);
    const deployment: Deployment = {
      ...source,
      ...DEPLOYMENT_KEY,
      version: (stored?.version ?? 0) + 1,
      dueShards: Math.max(table.dueShards, stored?.dueShards ?? 0),
      config: stored?.config ?? source?.config ?? '{}',
    };
    return (await table.replace(deployment)) || undefined;
  });
}
