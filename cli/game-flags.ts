import { Command } from 'commander';

/** A command that loads games. */
export function commandWithGames(name: string): Command {
  return new Command(name)
    .option('--games <file>', 'a module of your own games')
    .option('--no-built-ins', 'hide the built-in games');
}
