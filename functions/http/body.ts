import type { HonoRequest } from 'hono';
import { invalidField, problemKind } from '../platform/problem.ts';

export const MAX_BODY_BYTES = 64 * 1024;
const MAX_DEPTH = 32;

export const notJson = problemKind(400, 'not-json', 'Send the body as JSON, in UTF-8.');
export const tooLarge = problemKind(413, 'too-large', `Send a body of at most ${MAX_BODY_BYTES} bytes.`);

// The decoder also drops a byte-order mark.
const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Reads a body as JSON, whatever its Content-Type. An empty body, or `null`, is `{}`. */
export async function readJson(request: HonoRequest): Promise<unknown> {
  const bytes = await readBytes(request).catch(() => {
    throw notJson('The body ended early. Send it again, whole.');
  });
  if (!bytes) throw tooLarge();
  // Generated C# clients send null for a body that is left out.
  return parseJson(bytes) ?? {};
}

export function parseJson(bytes: Uint8Array): unknown {
  let json: unknown;
  try {
    json = JSON.parse(utf8.decode(bytes).trim() || '{}');
  } catch (error) {
    throw notJson(`${notJson.detail} ${error instanceof SyntaxError ? error.message : 'This is not UTF-8'}.`);
  }
  checkStorable(json, []);
  return json;
}

/** Returns undefined if the body is too large. */
async function readBytes(request: HonoRequest): Promise<Uint8Array | undefined> {
  const declared = request.header('content-length');
  if (declared !== undefined) {
    if (Number(declared) > MAX_BODY_BYTES) return undefined;
    const bytes = new Uint8Array(await request.arrayBuffer());
    return bytes.length > MAX_BODY_BYTES ? undefined : bytes;
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of request.raw.body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Refuses values that would overflow a parser's stack, or that storage would not return unchanged. */
function checkStorable(value: unknown, path: string[]): void {
  const refuse = (message: string): Error => invalidField(path.join('.').slice(0, 200), message);
  if (typeof value === 'string' && /\p{Surrogate}/u.test(value))
    throw refuse('Expected Unicode text, with no lone surrogate');
  if (typeof value === 'number' && !Number.isFinite(value)) throw refuse('Expected a finite number');
  if (typeof value !== 'object' || value === null) return;
  if (path.length === MAX_DEPTH) throw refuse(`Expected nesting at most ${MAX_DEPTH} deep`);
  for (const [key, inner] of Object.entries(value)) checkStorable(inner, [...path, key]);
}
