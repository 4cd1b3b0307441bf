import type { Frame, Script, Step } from './script.ts';

export type { Frame, Perspective, Step } from './script.ts';

// The messages between the workbench's page and its server. These types are not public API.

export interface PlayRequest extends Script {
  /** An id. By default, the file's first game. */
  game?: string;
}

export interface PlayReply {
  games: { id: string; name: string }[];
  game?: {
    id: string;
    rulesVersion: number;
    name: string;
    endings?: Record<string, string>;
    /** JSON Schemas. */
    schemas: Record<'move' | 'view', object>;
    takesEntrants: boolean;
  };
  steps: Step[];
  frame?: Frame;
  /** Sample entrants, generated from the game's schemas, for the author to start from. */
  someEntrants?: unknown;
  warnings: string[];
  errors: { title: string; stack: string }[];
}
