import type { Adopted } from './adopt.ts';
import type { Exported } from './export.ts';
import type { Imported } from './import.ts';
import type { Removals } from './removals.ts';

export function exportText(file: string, { items, wasRunning }: Exported): string {
  const lines = [
    `${file} holds ${items.toLocaleString('en')} items. Seeds, sealed moves and keys are among them, so keep it private.`,
    wasRunning &&
      'A server was using the store lately, and the file lacks what it takes from now on. To move with no loss, stop it and export again.',
  ];
  return lines.filter(Boolean).join('\n');
}

export function importText({ items, servedUntil, exportedAt, removals }: Imported): string {
  return [
    `Imported ${items.toLocaleString('en')} items. Open turns get the time since ${servedUntil} back.`,
    removalsText(removals, exportedAt),
  ].join('\n');
}

export function adoptText({ servedUntil, removals }: Adopted): string {
  return [
    `The table is in service. Open turns get the time since ${servedUntil} back.`,
    removalsText(removals, servedUntil),
  ].join('\n');
}

const REMOVAL_NAMES: Record<Exclude<keyof Removals, 'missingAccounts'>, string> = {
  accounts: 'deleted accounts',
  sessions: 'ended sessions',
  identities: 'removed identities',
  channels: 'removed addresses, webhooks and devices',
  unsubscriptions: 'channels that were turned off',
  messages: 'removed messages',
  names: 'changed names',
  bans: 'bans given or lifted',
  mutes: 'mutes given or lifted',
};

function removalsText(removals: Removals | null, since: string): string {
  if (!removals) return `If players deleted anything at the source after ${since}, it is back here.`;
  const { missingAccounts, ...repeated } = removals;
  const counts: Record<string, number> = repeated;
  const lines = [
    'Repeated from the old store:',
    ...Object.entries(REMOVAL_NAMES).map(([field, name]) => `  ${name}: ${counts[field]}`),
    missingAccounts > 0 && `Accounts that it lacks with no record of a deletion: ${missingAccounts}`,
    `All else is as it was at ${since}, such as matches, ratings and blocks.`,
  ];
  return lines.filter(Boolean).join('\n');
}
