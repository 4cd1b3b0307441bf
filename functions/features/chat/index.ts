import type { Feature } from '../feature.ts';
import { eraseChat } from './erasure.ts';
import { chatRoutes } from './routes.ts';

export const chatFeature = {
  routes: chatRoutes,
  formats: { chat: [], report: [], spoke: [] },
  erase: eraseChat,
} satisfies Feature;
