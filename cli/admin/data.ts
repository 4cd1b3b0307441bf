import type { Command } from 'commander';
import { print, printError } from '../../functions/platform/terminal.ts';
import type { Target } from '../../tools/admin/connect.ts';
import { restoreText } from '../../tools/admin/data-text.ts';

/** The commands that copy a whole store. */
export function addDataCommands(admin: Command): void {
  admin
    .command('backup <dir>')
    .description('copy a data folder to a new one, while its server runs or not')
    .action((target: string) => backup(admin, target));

  admin
    .command('restore <dir>')
    .description("replace a stopped server's data with a backup, and keep what it replaces")
    .action((source: string) => restore(admin, source));
}

async function backup(admin: Command, target: string): Promise<void> {
  const { data, json } = folderFlags(admin, 'backed up');
  const { backUp } = await import('../../functions/hosts/local/data/backup.ts');
  await backUp(data, target, printError);
  print(json ? JSON.stringify({ backup: target }, null, 2) : `${target} is a checked copy of ${data}.`);
}

async function restore(admin: Command, source: string): Promise<void> {
  const { data, json } = folderFlags(admin, 'restored');
  const { restoreFolder } = await import('../../functions/hosts/local/data/restore.ts');
  const restored = await restoreFolder(data, source, printError);
  print(json ? JSON.stringify(restored, null, 2) : restoreText(data, source, restored));
}

function folderFlags(admin: Command, action: string): { data: string; json?: boolean } {
  const { data, table, region, dynamodbEndpoint, json } = admin.opts<Target & { json?: boolean }>();
  if (table ?? region ?? dynamodbEndpoint) {
    throw new Error(`Only a data folder can be ${action} this way. A deployed table has point-in-time recovery.`);
  }
  return { data, json };
}
