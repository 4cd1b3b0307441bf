import type { Feature } from '../feature.ts';
import { eraseChat } from './erasure.ts';
import { chatExport } from './export.ts';
import { chatRoutes } from './routes.ts';

export const chatFeature = {
  routes: chatRoutes,
  formats: { chat: [], report: [], spoke: [] },
  erase: eraseChat,
  export: chatExport,
} satisfies Feature;
