// A games file is bundled with what it imports, and no other file goes with it.

export const FILE_ADVICE =
  "A game is deployed with only what it imports. Import JSON (import map from './map.json'), and put any other data in a module that exports it.";

const CODES = ['ENOENT', 'ERR_ACCESS_DENIED', 'MODULE_NOT_FOUND', 'ERR_MODULE_NOT_FOUND'];

/** Whether bundled code failed because it looked for a file, or for its own folder. */
export function isFileRead(error: unknown): boolean {
  if (error instanceof ReferenceError) return /^__(dir|file)name is not defined/.test(error.message);
  return CODES.includes(Object(error).code);
}
