import { toast } from './toast.ts';

// The app and the console share buttons, forms and loaders, but each words the server's errors for its own readers.

type ErrorHandler = (error: unknown) => string;

let handler: ErrorHandler = plainMessageOf;

/** A page calls this once, before it renders. */
export function setErrorHandler(own: ErrorHandler): void {
  handler = own;
}

/** Hands an error to the page's handler, and returns the message to show. */
export function reportFailure(error: unknown): string {
  return handler(error);
}

export function plainMessageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs a user's action, and shows a toast if it fails. */
export async function runAction(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    toast(reportFailure(error));
  }
}
