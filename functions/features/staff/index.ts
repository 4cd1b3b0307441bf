import type { Feature } from '../feature.ts';
import { eraseFromAudit } from './audit.ts';
import { staffExport } from './export.ts';
import { staffRoutes } from './routes.ts';

/** What an operator can see and do. `turnseal admin` calls the same actions, and the console serves these routes. */
export const staffFeature = {
  routes: staffRoutes,
  formats: { audit: [], figures: [] },
  erase: eraseFromAudit,
  export: staffExport,
} satisfies Feature;
