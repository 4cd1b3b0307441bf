import { Option } from 'commander';
import type { Result } from '../core/engine/game.ts';
import { type GameOptions, loadGames } from '../functions/packaging/game-file.ts';
import { inOneLine, print } from '../functions/platform/terminal.ts';
import { type DownloadOptions, verifyReplayAt } from '../tools/replays/verify.ts';
import { commandWithGames } from './game-flags.ts';

export const verifyCommand = commandWithGames('verify')
  .description("check a replay's seed against its commitment, and play every turn again")
  .argument('<replay>', 'a file, saved from GET /v1/matches/{id}/replay, or the link of a finished match')
  .option('--save <file>', "with a link: keep the match's replay in this file")
  .addOption(new Option('--token <token>', "with a link: a player's token, for a private match").env('TURNSEAL_TOKEN'))
  .action(async (replay: string, flags: GameOptions & DownloadOptions) => {
    const { all } = await loadGames(flags.games, flags.builtIns);
    const verdict = await verifyReplayAt(replay, all, flags);
    if (!verdict.valid) throw new Error(inOneLine(`${flags.save ?? replay}: ${verdict.message}`));
    const { game, rulesVersion, upgrades, amendedTurns, turns, result, seedCommitment } = verdict;
    const later = upgrades.map((next) => `, then version ${next.rulesVersion} after turn ${next.afterTurn}`).join('');
    print(inOneLine(`Verified: ${game}, rules version ${rulesVersion}${later}, to turn ${turns}. ${summary(result)}`));
    if (amendedTurns.length > 0) print(`Turns that the game master amended: ${amendedTurns.join(', ')}`);
    print(`Seed commitment: ${seedCommitment} (it should be the one that the match showed from the start)`);
  });

function summary({ draw, winners, reason }: Result): string {
  if (draw) return `A draw (${reason}).`;
  if (winners.length === 0) return `Nobody won (${reason}).`;
  return `${winners.length === 1 ? 'Seat' : 'Seats'} ${winners.join(', ')} won (${reason}).`;
}
