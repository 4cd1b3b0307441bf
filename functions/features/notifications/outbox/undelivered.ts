/** The other end did not take a message. The reason is logged and shown to the player, so it holds no address. */
export class Undelivered extends Error {
  /** Trying again cannot help. */
  readonly isFinal: boolean;

  constructor(reason: string, isFinal = false) {
    super(reason);
    this.isFinal = isFinal;
  }
}

/** Such as `ECONNREFUSED` or `MessageRejected`. A transport's own message may quote an address or a URL. */
export function codeOf(error: unknown): string {
  if (!(error instanceof Error)) return 'Error';
  if (error.name === 'AbortError' || error.name === 'TimeoutError') return 'ETIMEDOUT';
  // `fetch` wraps what went wrong.
  if (error.name === 'TypeError' && error.cause) return codeOf(error.cause);
  return error.name === 'Error' && 'code' in error ? String(error.code) : error.name;
}

/** For `catch`, around a call that got no answer. */
export function unreachable(error: unknown): never {
  throw new Undelivered(codeOf(error));
}
