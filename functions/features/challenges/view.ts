import { z } from 'zod';
import { playerSchema, timeSchema } from '../../http/schemas.ts';
import { holdsSeats, isFilling } from '../../match/ballot/held-seats.ts';
import type { Snapshot } from '../../match/ballot/snapshot.ts';
import { nameShownTo } from '../../match/lobby/renaming.ts';
import { partiesTo } from '../../match/record/invitations.ts';
import type { Invitation } from '../../match/record/match.ts';
import { iso } from '../../platform/clock.ts';
import type { Services } from '../../platform/services.ts';
import { findPlayer } from '../../players/players.ts';
import { addressOf } from './addresses.ts';

const partySchema = z.union([playerSchema, z.null()]);

export const invitationSchema = z
  .object({
    id: z.string(),
    matchId: z.string(),
    from: partySchema.describe('In an anonymous match, null unless that is you or the game master'),
    to: partySchema.describe('Null for one by mail, and in an anonymous match unless you sent it or got it'),
    byMail: z.boolean(),
    address: z.string().optional().describe('Only for its sender. In lower case, with its domain in ASCII'),
    holdsSeat: z.boolean().describe('False for a substitute, in a match with no host, and after an anonymous start'),
    invitedAt: timeSchema,
    expiresAt: timeSchema.nullable().describe('Null for a substitute'),
  })
  .meta({ id: 'Invitation' });

export async function presentInvitation(
  services: Services,
  snapshot: Snapshot,
  invitation: Invitation,
  viewerId: string,
): Promise<z.infer<typeof invitationSchema>> {
  const { match } = snapshot;
  async function party(playerId: string | null): Promise<z.infer<typeof partySchema>> {
    const player = playerId && (await findPlayer(services, playerId));
    return player ? { id: player.id, name: await nameShownTo(services, viewerId, player) } : null;
  }
  const { from, to } = partiesTo(match, invitation, viewerId);
  const byMail = invitation.mailbox !== undefined;
  return {
    id: invitation.id,
    matchId: match.id,
    from: await party(from),
    to: await party(to),
    byMail,
    address: byMail && invitation.from === viewerId ? await addressOf(services, invitation.id) : undefined,
    holdsSeat: holdsSeats(snapshot),
    invitedAt: iso(invitation.at),
    expiresAt: isFilling(snapshot) ? iso(match.expiresAt) : null,
  };
}
