import pLimit from 'p-limit';
import { eraseFromFeatures } from '../../functions/app/features.ts';
import { beginDeletion } from '../../functions/features/accounts/deletion.ts';
import type { Message } from '../../functions/features/chat/messages.ts';
import { type Mailbox, setOptedOut } from '../../functions/features/notifications/channels/mailboxes.ts';
import { isErased, recordErased } from '../../functions/features/operations/erased-accounts.ts';
import { auditOf, writeAudit } from '../../functions/features/staff/audit.ts';
import { deletedPlayerIds } from '../../functions/hosts/local/scrub.ts';
import { kindOf } from '../../functions/platform/formats.ts';
import { banOf } from '../../functions/players/bans.ts';
import { deletionKey, type Player, playerIdOf, playerKey, readPlayer } from '../../functions/players/players.ts';
import { pagesOf, type StoredItem } from '../../functions/store/store.ts';
import { type AccountRemovals, repeatAccountRemovals } from './account-removals.ts';
import type { OldStoreFlags } from './old-store.ts';
import type { Place } from './place.ts';
import { beginStep, type Terminal } from './progress.ts';
import { repeatBan, repeatSanctions, type Sanctions } from './sanctions.ts';

// A store is often restored because items were lost from it. So an item's absence from the old store proves nothing,
// and a removal is repeated only if the old store shows that someone asked for it.

/** How many of each were repeated. */
export interface Removals extends AccountRemovals, Sanctions {
  accounts: number;
  messages: number;
  /** Those that the old store lacks with no record of a deletion. `missingAccounts` says what became of them. */
  missingAccounts: number;
}

const CONCURRENCY = 32;
const PAGE_SIZE = 500;
const EXAMPLES = 5;

/** Repeats in `copy` what was removed from `old` after the copy was made. It only reads `old`. Idempotent. */
export async function repeatRemovals(
  copy: Place,
  old: Place,
  flags: OldStoreFlags,
  terminal: Terminal,
  beforePage?: () => Promise<void>,
): Promise<Removals> {
  const tally: Removals = {
    accounts: 0,
    sessions: 0,
    identities: 0,
    channels: 0,
    unsubscriptions: 0,
    messages: 0,
    names: 0,
    bans: 0,
    mutes: 0,
    missingAccounts: 0,
  };
  async function forEachItem(step: string, visit: (item: StoredItem) => Promise<unknown> | undefined): Promise<void> {
    const count = beginStep(terminal, step);
    for await (const page of pagesOf(copy.store, { from: 'everything', pageSize: PAGE_SIZE })) {
      await beforePage?.();
      await pLimit(CONCURRENCY).map(page, visit);
      count(page.length);
    }
  }

  // The copy may be restored in its turn, and must then know of these.
  for await (const playerId of deletedPlayerIds(old)) await recordErased(copy, playerId);
  const isMissing = async (playerId: string): Promise<boolean> =>
    !(await old.table.get(playerKey(playerId))) &&
    !(await isErased(copy, playerId)) &&
    !(await old.table.get(deletionKey(playerId)));

  const examples: string[] = [];
  await forEachItem('Looking for each account in the old store', async (item) => {
    if (kindOf(item) !== 'profile' || !(await isMissing(playerIdOf(item)))) return;
    if (++tally.missingAccounts <= EXAMPLES) examples.push(playerIdOf(item));
  });
  if (tally.missingAccounts > 0 && !flags.missingAccounts) throw undecided(tally.missingAccounts, examples);

  async function repeatForAccount(player: Player): Promise<void> {
    const later = await old.table.get<Player>(player);
    if (!later) {
      if (flags.missingAccounts === 'keep' && (await isMissing(player.id))) return;
      await repeatDeletion(copy, old, player.id);
      tally.accounts++;
      return;
    }
    await repeatAccountRemovals(copy, old, { player, later }, tally);
    await repeatSanctions(copy, { player, later }, tally);
  }

  async function repeatForMessage(message: StoredItem): Promise<void> {
    const later = await old.table.get<Message>(message);
    if (!later || later.speech || later.id !== message.id) return;
    await copy.store.put({ ...message, speech: undefined, removedAt: later.removedAt }, []);
    tally.messages++;
  }

  async function repeatForMailbox(mailbox: StoredItem): Promise<void> {
    const later = await old.table.get<Mailbox>(mailbox);
    if (later?.optedOut) await setOptedOut(copy, later.id, true);
  }

  // The audit log goes on saying who did what is repeated here.
  for await (const entry of auditOf(old, {})) await writeAudit(copy, entry);
  await forEachItem('Repeating what was removed from accounts', async (item) => {
    const player = kindOf(item) === 'profile' && (await readPlayer(copy, playerIdOf(item)));
    if (player) await repeatForAccount(player);
  });
  await forEachItem('Repeating the removals of messages', (item) => {
    if (kindOf(item) === 'chat' && item.speech) return repeatForMessage(item);
    return kindOf(item) === 'mailbox' && !item.optedOut ? repeatForMailbox(item) : undefined;
  });
  return tally;
}

/** The server then takes the player out of their matches. */
async function repeatDeletion(copy: Place, old: Place, playerId: string): Promise<void> {
  const ban = await banOf(old, playerId);
  if (ban) await repeatBan(copy, playerId, ban);
  await recordErased(copy, playerId);
  await beginDeletion(copy, playerId);
  await eraseFromFeatures(copy, playerId);
}

function undecided(count: number, examples: string[]): Error {
  return new Error(
    `The old store lacks ${count} of the accounts, such as ${examples.join(', ')}, and has no record of their deletion. Check that it is the right store. If it lost them by a fault, give --missing-accounts keep. If their players deleted them under an earlier release, which kept no record, give --missing-accounts delete.`,
  );
}
