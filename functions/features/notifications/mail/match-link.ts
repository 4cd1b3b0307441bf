import { turnDeadline } from '../../../match/ballot/deadline.ts';
import type { Snapshot } from '../../../match/ballot/snapshot.ts';
import { DAY } from '../../../platform/clock.ts';
import type { Needs } from '../../../platform/services.ts';
import type { EmailChannel } from '../channels/channels.ts';
import { grantOf, issueEmailCode } from '../channels/email-codes.ts';
import { appLink } from './send-mail.ts';

/** Counted from the deadline, so that a link outlasts its turn or its lobby however long that is. */
const LINK_LIFE = 7 * DAY;

/** A link that signs the channel's player in to play, and opens the match. */
export async function matchLink(
  services: Needs<'table' | 'clock' | 'config'>,
  channel: EmailChannel,
  { match, ballot }: Snapshot,
): Promise<string> {
  const deadline = ballot?.phase === 'open' ? turnDeadline(ballot) : match.phase === 'waiting' ? match.expiresAt : 0;
  const lastsFrom = Math.max(services.clock.now(), deadline);
  // A cancelled lobby leaves no match to see, so the link leads to the player's other matches.
  const path = match.phase === 'cancelled' ? '/sign-in' : `/matches/${match.id}`;
  const emailCode = await issueEmailCode(services, { ...grantOf(channel), playOnly: true }, lastsFrom + LINK_LIFE);
  return appLink(services.config, path, { emailCode });
}
