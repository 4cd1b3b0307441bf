import { eraseHandles } from '../../players/handles.ts';
import type { Feature } from '../feature.ts';
import { profilesExport } from './export.ts';
import { profileRoutes } from './routes.ts';

export const profilesFeature = {
  routes: profileRoutes,
  formats: { handle: [], reliability: [] },
  erase: eraseHandles,
  export: profilesExport,
} satisfies Feature;
