import type { Restored } from '../../functions/hosts/local/data/restore.ts';

export function restoreText(folder: string, backup: string, { asOf, deletedAgain, replaced }: Restored): string {
  const lines = [
    `${folder} now holds a checked copy of ${backup}.`,
    asOf && `Its data is from ${asOf}. Open turns get the time since then back.`,
    deletedAgain > 0 && `Accounts that were deleted since then, and stay deleted: ${deletedAgain}`,
    replaced && `What it replaced is in ${replaced}. Restore that to undo this, or delete it.`,
  ];
  return lines.filter(Boolean).join('\n');
}
