import { readFile } from 'node:fs/promises';
import type { Result } from '../core/engine/game.ts';
import { verifyReplay } from '../core/engine/replay.ts';
import { loadGames } from '../functions/platform/game-file.ts';
import type { GameFlags } from './game-flags.ts';
import { commandWithGames } from './game-flags.ts';

export const verifyCommand = commandWithGames('verify')
  .description("check a replay's seed against its commitment, and play every turn again")
  .argument('<file>', 'a replay, saved from GET /v1/matches/{id}/replay')
  .action(async (file: string, flags: GameFlags) => {
    const verdict = verifyReplay(await readJson(file), (await loadGames(flags.games, flags.builtIns)).all);
    if (!verdict.valid) throw new Error(`${file}: ${verdict.message}`);
    const { game, rulesVersion, turns, result, seedCommitment } = verdict;
    console.log(`Verified: ${game}, rules version ${rulesVersion}, to turn ${turns}. ${summary(result)}`);
    console.log(`Seed commitment: ${seedCommitment} (it should be the one that the match showed from the start)`);
  });

async function readJson(file: string): Promise<unknown> {
  const bytes = await readFile(file).catch((error: NodeJS.ErrnoException) => {
    throw new Error(`Cannot read ${file}: ${error.code === 'ENOENT' ? 'there is no such file' : error.message}.`);
  });
  try {
    return JSON.parse(new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes));
  } catch (error) {
    const why = error instanceof SyntaxError ? `it is not JSON (${error.message})` : 'it is not UTF-8 or UTF-16 text';
    throw new Error(`${file}: This is not a replay: ${why.replace(/\s+/g, ' ')}.`);
  }
}

/** Windows PowerShell's `>` writes UTF-16. With no byte-order mark, JSON's first character shows it by a zero byte. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff || second === 0) return 'utf-16le';
  return first === 0xfe || first === 0 ? 'utf-16be' : 'utf-8';
}

function summary({ draw, winners, reason }: Result): string {
  if (draw) return `A draw (${reason}).`;
  if (winners.length === 0) return `Nobody won (${reason}).`;
  return `${winners.length === 1 ? 'Seat' : 'Seats'} ${winners.join(', ')} won (${reason}).`;
}
