import type { Frame, Script, Step } from './rehearsal.ts';

export type { Frame, Sight, Step } from './rehearsal.ts';

// What the workbench's page and its server say to each other. Types only, and no export of the package.

export interface PlayRequest extends Script {
  /** An id. By default, the file's first game. */
  game?: string;
}

export interface PlayReply {
  games: { id: string; name: string }[];
  game?: { id: string; name: string; moveSchema: object; takesEntrants: boolean };
  steps: Step[];
  frame?: Frame;
  /** Made up from the game's schemas, for the author to start from. */
  someEntrants?: unknown;
  warnings: string[];
  errors: { title: string; stack: string }[];
}
