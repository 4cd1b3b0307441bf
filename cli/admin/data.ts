import { type Command, Option } from 'commander';
import { systemClock } from '../../functions/platform/clock.ts';
import { print, printError } from '../../functions/platform/terminal.ts';
import type { Target } from '../../tools/admin/connect.ts';
import { restoreText } from '../../tools/admin/data-text.ts';
import type { OldStoreFlags } from '../../tools/transfer/old-store.ts';
import { adoptText, exportText, importText } from '../../tools/transfer/text.ts';

type Flags = Target & { json?: boolean };

const TERMINAL = { clock: systemClock, printLine: printError };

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

  admin
    .command('export <file>')
    .description('write a whole data folder or table to a new file, which holds its secrets')
    .action((file: string) => exportTo(admin.opts<Flags>(), file));

  withOldStoreFlags(admin.command('import <file>'))
    .description('fill an empty data folder or table from an export')
    .action((file: string, old: OldStoreFlags) => importFrom(admin.opts<Flags>(), file, old));

  withOldStoreFlags(admin.command('adopt'))
    .description('put a restored table in service, after deleting again what players have deleted since')
    .action((old: OldStoreFlags) => adopt(admin.opts<Flags>(), old));
}

function withOldStoreFlags(command: Command): Command {
  const options = [
    new Option('--old-table <name>', 'the table that served players last, whose deletions are repeated'),
    new Option('--old-data <dir>', 'or the data folder that did').conflicts('oldTable'),
    new Option('--missing-accounts <choice>', 'for accounts that it lacks with no record of a deletion').choices([
      'keep',
      'delete',
    ]),
    new Option('--accept-lost-deletions', 'go on with no old store, although deleted data may come back').conflicts([
      'oldTable',
      'oldData',
      'missingAccounts',
    ]),
  ];
  return options.reduce((before, option) => before.addOption(option), command);
}

async function exportTo(flags: Flags, file: string): Promise<void> {
  const { exportStore } = await import('../../tools/transfer/export.ts');
  const exported = await exportStore(flags, file, TERMINAL);
  print(flags.json ? JSON.stringify(exported, null, 2) : exportText(file, exported));
}

async function importFrom(flags: Flags, file: string, old: OldStoreFlags): Promise<void> {
  const { importStore } = await import('../../tools/transfer/import.ts');
  const imported = await importStore(flags, file, old, TERMINAL);
  print(flags.json ? JSON.stringify(imported, null, 2) : importText(imported));
}

async function adopt(flags: Flags, old: OldStoreFlags): Promise<void> {
  const { adoptTable } = await import('../../tools/transfer/adopt.ts');
  const adopted = await adoptTable(flags, old, TERMINAL);
  print(flags.json ? JSON.stringify(adopted, null, 2) : adoptText(adopted));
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
  const { data, table, region, dynamodbEndpoint, json } = admin.opts<Flags>();
  if (table ?? region ?? dynamodbEndpoint) {
    throw new Error(
      `Only a data folder can be ${action} this way. A deployed table has point-in-time recovery, and \`turnseal admin export\`.`,
    );
  }
  return { data, json };
}
