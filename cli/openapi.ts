import { writeFile } from 'node:fs/promises';
import { type GameOptions, loadGames } from '../functions/packaging/game-file.ts';
import { commandWithGames } from './game-flags.ts';

export const openApiCommand = commandWithGames('openapi')
  .description('write the OpenAPI document, with the types of your games')
  .option('--out <file>', 'where to write it (default: standard output)')
  .action(async (flags: GameOptions & { out?: string }) => {
    const { current } = await loadGames(flags.games, flags.builtIns);
    const yaml = (await import('../tools/openapi/document.ts')).openApiYaml(current);
    if (flags.out) await writeFile(flags.out, yaml);
    else process.stdout.write(yaml);
  });
