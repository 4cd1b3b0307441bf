import { expect } from 'vitest';

/** `expect.poll`, with time enough for a busy machine. */
export const eventually = (read) => expect.poll(read, { timeout: 60_000 });
