import { vi } from 'vitest';
import { ENDPOINTS } from '../../functions/app/features.ts';

/** Replaces a route's handler with `handle(call, original)`. */
export function wrap(operationId, handle) {
  const route = ENDPOINTS.find((route) => route.operationId === operationId);
  const original = route.handle;
  vi.spyOn(route, 'handle').mockImplementation((call) => handle(call, original));
}
