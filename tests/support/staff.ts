import { listReports } from '../../functions/features/staff/actions/reports.ts';

export const SERVICE_KEY = 'a-service-key-of-at-least-32-characters';

/** Settings for a world that has `/v1/service`. */
export const withBackend = { serviceKeys: async () => SERVICE_KEY };

/** The process of a `turnseal admin` command. */
export function staffOf(world, settings = world.settings, signature = {}) {
  return {
    ...world.instance(settings).services,
    signature: { by: 'Sam', why: 'A ticket', via: 'admin', ...signature },
  };
}

export async function openReports(world) {
  return (await listReports.perform({ ...world.services, signature: {} }, { limit: 200 })).items;
}

export function backendOf(world) {
  return world.caller(SERVICE_KEY);
}
