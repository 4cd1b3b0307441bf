import { Command } from 'commander';
import { print } from '../functions/platform/terminal.ts';
import { createProject } from '../tools/new-project.ts';

export const newCommand = new Command('new')
  .description('make a project with a game, its test, its board and a CDK app')
  .argument('<dir>', 'a folder that is empty, or does not exist yet')
  .action(async (folder: string) => {
    await createProject(folder);
    print(`Made a project in ${folder}. In that folder, run:\n\n  npm install\n  npm run dev\n`);
  });
