import { open, rename } from 'node:fs/promises';
import { z } from 'zod';
import { Caller } from '../smoke/caller.ts';
import type { ReplaySource } from './file.ts';

const pageSchema = z.looseObject({ turns: z.array(z.unknown()), nextTurn: z.int().nullable() });

/** `address` is the API URL of a match or of its replay, or the match's link in the web app. */
export async function replayOnServer(address: string, token?: string): Promise<ReplaySource> {
  const [, base, id] = /^(.*?)\/(?:v1|#)\/matches\/([\w-]+)/.exec(address) ?? [];
  if (!base) throw new Error('Expected the link of a match, such as https://play.example.com/#/matches/ID.');
  const caller = Object.assign(new Caller(base, fetch), { token });
  const invitation = /[?&](inviteCode=[\w-]+)/.exec(address)?.[1] ?? '';
  const pageFrom = async (turn: number): Promise<z.infer<typeof pageSchema>> =>
    (await caller.json(pageSchema, 'GET', `/v1/matches/${id}/replay?fromTurn=${turn}&${invitation}`)).body;

  const { turns: first, nextTurn, ...heading } = await pageFrom(0);
  async function* turns(): AsyncGenerator<unknown> {
    yield* first;
    for (let next = nextTurn; next !== null; ) {
      const page = await pageFrom(next);
      yield* page.turns;
      next = page.turns.length > 0 ? page.nextTurn : null;
    }
  }
  return { heading: { ...heading, turns: [] }, turns: turns() };
}

/** Writes a temporary file and renames it, so that `file` is never incomplete. */
export async function saveReplay({ heading, turns }: ReplaySource, file: string): Promise<void> {
  const draft = await open(`${file}.part`, 'w');
  try {
    let before = JSON.stringify(heading).slice(0, -']}'.length);
    for await (const turn of turns) {
      await draft.appendFile(before + JSON.stringify(turn));
      before = ',';
    }
    await draft.appendFile(']}');
  } finally {
    await draft.close();
  }
  await rename(`${file}.part`, file);
}
