import { z } from 'zod';
import { playerSchema } from '../../../http/schemas.ts';
import { assignInvitation } from '../../../match/lobby/invitations.ts';
import { HOUR, SECOND } from '../../../platform/clock.ts';
import { hashOf, idFrom, newId } from '../../../platform/ids.ts';
import { ignoring, problemKind, unknownVersion } from '../../../platform/problem.ts';
import { consumeRateLimit } from '../../../platform/rate-limit.ts';
import type { Needs, Services } from '../../../platform/services.ts';
import { refuseIfBanned } from '../../../players/bans.ts';
import { createPlayer, type Player, readPlayer, updatePlayer } from '../../../players/players.ts';
import type { Proof } from '../../../players/sessions.ts';
import type { Item, Key } from '../../../store/store.ts';
import { trackAddressCopy } from '../deliveries/address-copies.ts';
import { enqueueDelivery, type MailedInvitation } from '../deliveries/deliveries.ts';
import { type Channel, type EmailChannel, findChannel } from './channels.ts';
import { allowMail, type MailRequest, requireMail } from './mail-requests.ts';
import { mailboxId, reserveNewPlayerId } from './mailboxes.ts';
import { startListening } from './new-listeners.ts';
import {
  addEmail,
  type ChannelRequest,
  confirm,
  confirmedChannelsOf,
  ensureEmailChannel,
  refuseBannedAddress,
} from './registration.ts';

export const badEmailCode = problemKind(
  401,
  'invalid-email-code',
  'This link has expired, or is not whole. Open the newest mail, or ask for a new link with POST /v1/email-codes.',
);

/** At least the rate limit's window, so that the owner still has a working link if a stranger uses up the limit. */
export const SIGN_IN_LIFE = HOUR;

/** Signs in as the player of a channel, for as long as they keep that channel. */
interface ChannelGrant extends Pick<EmailChannel, 'playerId' | 'epoch'> {
  channelId: string;
  confirms?: boolean;
  /** Set for the link of a mail about a match, and for an invitation that has found its account. */
  playOnly?: true;
  /** Where the player was going. It is kept here, so that a stranger who asks for a mail can put no text in it. */
  next?: string;
}

export type NewProfile = Pick<MailedInvitation, 'name' | 'timeZone' | 'locale'>;

/** Signs in as whoever has the address when the code is used. If nobody has, an account is made with `newPlayerId`. */
interface InvitationGrant extends NewProfile {
  address: string;
  newPlayerId: string;
  /** The invitation that the mail was for, while its match keeps it. */
  seat?: { matchId: string; invitationId: string };
}

type Grant = ChannelGrant | InvitationGrant;

/** Stored under the hash of its code. */
interface EmailCode extends Item {
  grant: Grant;
  issuedAt: number;
  expiresAt: number;
}

export function grantOf({ playerId, id: channelId, epoch }: EmailChannel): ChannelGrant {
  return { playerId, channelId, epoch };
}

export async function issueEmailCode(
  { table, clock }: Needs<'table' | 'clock'>,
  grant: Grant,
  expiresAt: number,
): Promise<string> {
  // The web app skips the sign-in if a match's link starts with the id of the player whom it has signed in.
  const code = ('playerId' in grant && grant.playOnly ? grant.playerId : '') + newId() + newId();
  const ttl = Math.ceil(expiresAt / SECOND);
  if ('address' in grant) await trackAddressCopy({ table, clock }, grant.address, codeKey(code));
  await table.create<EmailCode>({ ...codeKey(code), grant, issuedAt: clock.now(), expiresAt, ttl });
  return code;
}

export interface SignInRequest {
  address: string;
  next?: string;
  resendConfirmation?: boolean;
}

/** Does the same work for any address, so that neither the reply nor its timing reveals who has an account. */
export async function requestSignInMail(
  services: Services,
  request: MailRequest,
  { address, next, resendConfirmation }: SignInRequest,
): Promise<void> {
  requireMail(services.config);
  await allowMail(services, request, address, 'signInMailsPerMailboxPerHour');
  if (resendConfirmation) {
    await consumeRateLimit(services, 'confirmationsPerMailboxPerHour', address);
    await enqueueDelivery(services, idFrom(request.id, 'confirmation'), { kind: 'repeat-confirmation', address });
  }
  await enqueueDelivery(services, request.id, { kind: 'sign-in', address, next });
}

/** What a code would do. */
export const previewSchema = z
  .object({
    purpose: z
      .enum(['sign-in', 'confirmation', 'match', 'invitation'])
      .describe(
        'Only `sign-in` gives a session that may do more than play. An invitation to an address that has an account, and a confirmation that is done, count as `match`',
      ),
    player: z.union([playerSchema, z.null()]).describe('Whom it signs in. Null if it would make an account'),
    address: z.string().optional().describe('For that new account'),
    name: z.string().optional().describe('Proposed for that new account'),
    next: z.string().optional().describe('The `next` with which a sign-in link was asked for'),
  })
  .meta({ id: 'EmailCodePreview' });

/** Read-only: the code is not redeemed. */
export async function previewEmailCode(services: Services, code: string): Promise<z.infer<typeof previewSchema>> {
  const { stored, grant } = await readCode(services, code);
  if ('address' in grant) return { purpose: 'invitation', player: null, address: grant.address, name: grant.name };
  const { player, channel } = await holderOf(services, stored, grant);
  const confirms = grant.confirms && channel.status === 'pending';
  const purpose = confirms ? 'confirmation' : onlyPlays(stored) ? 'match' : 'sign-in';
  return { purpose, player: { id: player.id, name: player.name }, next: grant.next };
}

/** A code is reusable until it expires, since mail scanners open links. `profile` is for a new account. */
export async function redeemEmailCode(services: Services, code: string, profile: NewProfile): Promise<Proof> {
  const { stored, grant: found } = await readCode(services, code);
  const isNewcomer = 'address' in found;
  const grant = isNewcomer ? grantOf(await createInvitedPlayer(services, found, profile)) : found;
  const { player, channel } = await holderOf(services, stored, grant);
  if (isNewcomer || grant.confirms) await confirm(services, channel);
  // An earlier request may have died just after it confirmed the address.
  else if ('address' in stored.grant) await startListening(services, player.id);
  if ('address' in stored.grant) {
    const { seat } = stored.grant;
    if (seat) await assignInvitation(services, seat, player.id).catch(ignoring(unknownVersion));
    await bind(services, stored, grant);
  }
  return { playerId: player.id, via: channel.id, playOnly: onlyPlays(stored) || undefined };
}

/**
 * Only a sign-in mail gives the whole account. People forward invitations and mail about matches, and a confirmation
 * may have gone to a mistyped address. Version 0.1 did not mark the codes of its matches, but they last longer.
 */
function onlyPlays({ grant, issuedAt, expiresAt }: EmailCode): boolean {
  return 'address' in grant || Boolean(grant.playOnly || grant.confirms) || expiresAt - issuedAt > SIGN_IN_LIFE;
}

/**
 * Adds an invitation's address to a player, unless another account has it. The invitation may have been forwarded, so
 * the address is confirmed like any other, by a mail of its own. Idempotent.
 */
export async function adoptAddress(services: Services, request: ChannelRequest, code: string): Promise<Channel> {
  const { stored, grant } = await readCode(services, code);
  if ('address' in grant) return addEmail(services, request, grant.address);
  if (grant.playerId !== request.playerId) throw badEmailCode('That address belongs to another account.');
  return (await holderOf(services, stored, grant)).channel;
}

/** Once an invitation's address is confirmed, its `grant` is to sign in to the first account that confirmed it. */
async function readCode(
  services: Needs<'table' | 'clock'>,
  code: string,
): Promise<{ stored: EmailCode; grant: Grant }> {
  const stored = await services.table.get<EmailCode>(codeKey(code.trim()));
  if (!stored || stored.expiresAt <= services.clock.now()) throw badEmailCode();
  const [known] = 'address' in stored.grant ? await confirmedChannelsOf(services, mailboxId(stored.grant.address)) : [];
  return { stored, grant: known ? grantOf(known) : stored.grant };
}

async function holderOf(
  services: Needs<'table' | 'ttlCache'>,
  { issuedAt }: EmailCode,
  { playerId, channelId, epoch }: ChannelGrant,
): Promise<{ player: Player; channel: EmailChannel }> {
  const [player, channel] = await Promise.all([
    readPlayer(services, playerId),
    findChannel(services, playerId, channelId),
  ]);
  const isRevoked = issuedAt <= (player?.revokedAt ?? 0);
  if (!player || isRevoked || channel?.type !== 'email' || channel.epoch !== epoch) throw badEmailCode();
  refuseIfBanned(player);
  return { player, channel };
}

/** Binds an invitation's code to an account for good, so that it can never make a second one. */
async function bind({ table }: Needs<'table'>, stored: EmailCode, grant: ChannelGrant): Promise<void> {
  await table.update<EmailCode>(stored, [['set', 'grant', { ...grant, playOnly: true }]]);
}

async function createInvitedPlayer(
  services: Services,
  invited: InvitationGrant,
  { name = invited.name, timeZone = invited.timeZone, locale = invited.locale }: NewProfile,
): Promise<EmailChannel> {
  const { newPlayerId, address } = invited;
  if (!services.config.guests) throw badEmailCode();
  await refuseBannedAddress(services, address);
  const playerId = await reserveNewPlayerId(services, address, newPlayerId);
  if (!(await createPlayer(services, playerId, name))) throw badEmailCode();
  await updatePlayer(services, playerId, { timeZone, locale });
  return ensureEmailChannel(services, { playerId }, address);
}

function codeKey(code: string): Key {
  return { pk: `email-code#${hashOf(code)}`, sk: 'code' };
}
