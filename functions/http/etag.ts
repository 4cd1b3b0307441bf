import type { HonoRequest } from 'hono';
import { hashOf } from '../platform/ids.ts';

/** Derived from the body alone, so the ETag reveals nothing that the body does not. */
export function etagOf(json: string): string {
  return `"${hashOf(json).slice(0, 27)}"`;
}

export function matchesEtag(request: HonoRequest, etag: string): boolean {
  const known = request.header('if-none-match')?.split(',') ?? [];
  return known.some((tag) => [etag, `W/${etag}`, '*'].includes(tag.trim()));
}
