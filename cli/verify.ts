import { Option } from 'commander';
import type { Result } from '../core/engine/game.ts';
import { verifyTurnByTurn } from '../core/engine/replay.ts';
import { loadGames } from '../functions/packaging/game-file.ts';
import type { GameFlags } from './game-flags.ts';
import { commandWithGames } from './game-flags.ts';
import type { ReplaySource } from './replays/file.ts';
import { replayInFile } from './replays/file.ts';
import { replayOnServer, saveReplay } from './replays/server.ts';
import { inOneLine, print } from './terminal.ts';

interface Flags extends GameFlags {
  save?: string;
  token?: string;
}

export const verifyCommand = commandWithGames('verify')
  .description("check a replay's seed against its commitment, and play every turn again")
  .argument('<replay>', 'a file, saved from GET /v1/matches/{id}/replay, or the link of a finished match')
  .option('--save <file>', "with a link: keep the match's replay in this file")
  .addOption(new Option('--token <token>', "with a link: a player's token, for a private match").env('TURNSEAL_TOKEN'))
  .action(async (replay: string, flags: Flags) => {
    const { heading, turns: recorded } = await sourceOf(replay, flags);
    const check = verifyTurnByTurn(heading, (await loadGames(flags.games, flags.builtIns)).all);
    let step = check.next();
    for await (const turn of recorded) {
      if (step.done) break;
      step = check.next(turn);
    }
    while (!step.done) step = check.next(undefined);
    if (!step.value.valid) throw new Error(inOneLine(`${flags.save ?? replay}: ${step.value.message}`));
    const { game, rulesVersion, turns, result, seedCommitment } = step.value;
    print(inOneLine(`Verified: ${game}, rules version ${rulesVersion}, to turn ${turns}. ${summary(result)}`));
    print(`Seed commitment: ${seedCommitment} (it should be the one that the match showed from the start)`);
  });

async function sourceOf(replay: string, { save, token }: Flags): Promise<ReplaySource> {
  if (!/^https?:\/\//.test(replay)) {
    if (save) throw new Error('Give --save with the link of a match, not with a file.');
    return replayInFile(replay);
  }
  const source = await replayOnServer(replay, token);
  if (!save) return source;
  await saveReplay(source, save);
  return replayInFile(save);
}

function summary({ draw, winners, reason }: Result): string {
  if (draw) return `A draw (${reason}).`;
  if (winners.length === 0) return `Nobody won (${reason}).`;
  return `${winners.length === 1 ? 'Seat' : 'Seats'} ${winners.join(', ')} won (${reason}).`;
}
