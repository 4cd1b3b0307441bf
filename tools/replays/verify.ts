import type { Game } from '../../core/engine/game.ts';
import { type Verdict, verifyTurnByTurn } from '../../core/engine/replay.ts';
import { type ReplaySource, replayInFile } from './file.ts';
import { replayOnServer, saveReplay } from './server.ts';

/** These apply only when the replay is given as a match's link. */
export interface DownloadOptions {
  /** A file to keep the replay in. */
  save?: string;
  token?: string;
}

/** Checks the replay in a file, or at a match's link, one turn at a time. */
export async function verifyReplayAt(
  replay: string,
  games: readonly Game[],
  options: DownloadOptions,
): Promise<Verdict> {
  const { heading, turns } = await sourceOf(replay, options);
  const check = verifyTurnByTurn(heading, games);
  let step = check.next();
  for await (const turn of turns) {
    if (step.done) break;
    step = check.next(turn);
  }
  while (!step.done) step = check.next(undefined);
  return step.value;
}

async function sourceOf(replay: string, { save, token }: DownloadOptions): Promise<ReplaySource> {
  if (!/^https?:\/\//.test(replay)) {
    if (save) throw new Error('Give --save with the link of a match, not with a file.');
    return replayInFile(replay);
  }
  const source = await replayOnServer(replay, token);
  if (!save) return source;
  await saveReplay(source, save);
  return replayInFile(save);
}
