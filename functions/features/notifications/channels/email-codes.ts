import { z } from 'zod';
import { playerSchema } from '../../../http/schemas.ts';
import { SECOND } from '../../../platform/clock.ts';
import { hashOf, newId } from '../../../platform/ids.ts';
import { problemKind } from '../../../platform/problem.ts';
import type { Needs, Services } from '../../../platform/services.ts';
import { createPlayer, type Player, readPlayer, updatePlayer } from '../../../players/players.ts';
import type { Proof } from '../../../players/sessions.ts';
import type { Item, Key } from '../../../store/store.ts';
import { enqueueDelivery, type Invitation } from '../deliveries/deliveries.ts';
import { type EmailChannel, findChannel } from './channels.ts';
import { allowMail, type MailRequest, requireMail } from './mail-requests.ts';
import { mailboxId, reserveNewPlayerId } from './mailboxes.ts';
import { confirm, confirmedChannelsOf, ensureEmailChannel, type Requester } from './registration.ts';

export const badEmailCode = problemKind(
  401,
  'invalid-email-code',
  'This link has expired, or is not whole. Open the newest mail, or ask for a new link with POST /v1/email-codes.',
);

/** Signs in as the player of a channel, for as long as they keep that channel. */
interface ChannelGrant extends Pick<EmailChannel, 'playerId' | 'epoch'> {
  channelId: string;
  confirms?: boolean;
  /** Set for a link in a mail about a match, since people forward such mail. */
  playOnly?: true;
}

/** Signs in as whoever has the address when the code is used. If nobody has, an account is made with `newPlayerId`. */
interface InvitationGrant extends Pick<Invitation, 'address' | 'name' | 'timeZone'> {
  newPlayerId: string;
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
  const code = newId() + newId();
  const ttl = Math.ceil(expiresAt / SECOND);
  await table.create<EmailCode>({ ...codeKey(code), grant, issuedAt: clock.now(), expiresAt, ttl });
  return code;
}

/** Does the same work for any address, so that neither the reply nor its timing reveals who has an account. */
export async function requestSignInMail(services: Services, request: MailRequest, address: string): Promise<void> {
  requireMail(services.config);
  await allowMail(services, request, address, 'signInMailsPerMailboxPerHour');
  await enqueueDelivery(services, request.id, { kind: 'sign-in', address });
}

/** What a code would do. */
export const previewSchema = z
  .object({
    purpose: z
      .enum(['sign-in', 'confirmation', 'match', 'invitation'])
      .describe('An invitation to an address that has an account counts as `match`'),
    player: z.union([playerSchema, z.null()]).describe('Whom it signs in. Null if it would make an account'),
    address: z.string().optional().describe('For that new account'),
    name: z.string().optional().describe('Proposed for that new account'),
  })
  .meta({ id: 'EmailCodePreview' });

/** Read-only: the code is not redeemed. */
export async function previewEmailCode(services: Services, code: string): Promise<z.infer<typeof previewSchema>> {
  const { stored, grant } = await readCode(services, code);
  if ('address' in grant) return { purpose: 'invitation', player: null, address: grant.address, name: grant.name };
  const { player, channel } = await holderOf(services, stored, grant);
  const confirms = grant.confirms && channel.status === 'pending';
  const purpose = confirms ? 'confirmation' : grant.playOnly ? 'match' : 'sign-in';
  return { purpose, player: { id: player.id, name: player.name } };
}

/** A code is reusable until it expires, since mail scanners open links. `name` is for an invitation's new account. */
export async function redeemEmailCode(services: Services, code: string, name?: string): Promise<Proof> {
  const { stored, grant: found } = await readCode(services, code);
  const grant =
    'address' in found ? { ...grantOf(await createInvitedPlayer(services, found, name)), confirms: true } : found;
  if ('address' in stored.grant) await bind(services, stored, grant);
  const { player, channel } = await holderOf(services, stored, grant);
  if (grant.confirms) await confirm(services, channel);
  return { playerId: player.id, via: channel.id, playOnly: grant.playOnly };
}

/** Adds an invitation's address to a player as a confirmed channel, unless another account has it. Idempotent. */
export async function adoptAddress(services: Services, requester: Requester, code: string): Promise<EmailChannel> {
  const { stored, grant: found } = await readCode(services, code);
  const grant = 'address' in found ? grantOf(await ensureEmailChannel(services, requester, found.address)) : found;
  if (grant.playerId !== requester.playerId) throw badEmailCode('That address belongs to another account.');
  // The code predates this channel, so an earlier revocation on the account does not apply to the code.
  const { channel } = await holderOf(services, { issuedAt: services.clock.now() }, grant);
  await confirm(services, channel);
  if ('address' in stored.grant) await bind(services, stored, grant);
  return channel.status === 'pending' ? { ...channel, status: 'active' } : channel;
}

/** Once an invitation's address is confirmed, its `grant` is to sign in to the first account that confirmed it. */
async function readCode(
  services: Needs<'table' | 'clock'>,
  code: string,
): Promise<{ stored: EmailCode; grant: Grant }> {
  const stored = await services.table.get<EmailCode>(codeKey(code.trim()));
  if (!stored || stored.expiresAt <= services.clock.now()) throw badEmailCode();
  const [known] = 'address' in stored.grant ? await confirmedChannelsOf(services, mailboxId(stored.grant.address)) : [];
  return { stored, grant: known ? { ...grantOf(known), playOnly: true } : stored.grant };
}

async function holderOf(
  services: Needs<'table' | 'ttlCache'>,
  { issuedAt }: Pick<EmailCode, 'issuedAt'>,
  { playerId, channelId, epoch }: ChannelGrant,
): Promise<{ player: Player; channel: EmailChannel }> {
  const [player, channel] = await Promise.all([
    readPlayer(services, playerId),
    findChannel(services, playerId, channelId),
  ]);
  const isRevoked = issuedAt <= (player?.revokedAt ?? 0);
  if (!player || isRevoked || channel?.type !== 'email' || channel.epoch !== epoch) throw badEmailCode();
  return { player, channel };
}

/** Binds an invitation's code to an account for good, so that it can never make a second one. */
async function bind({ table }: Needs<'table'>, stored: EmailCode, grant: ChannelGrant): Promise<void> {
  await table.update<EmailCode>(stored, [['set', 'grant', { ...grant, playOnly: true }]]);
}

async function createInvitedPlayer(
  services: Services,
  invited: InvitationGrant,
  name = invited.name,
): Promise<EmailChannel> {
  const { newPlayerId, address, timeZone } = invited;
  if (!services.config.guests) throw badEmailCode();
  const playerId = await reserveNewPlayerId(services, address, newPlayerId);
  if (!(await createPlayer(services, playerId, name))) throw badEmailCode();
  await updatePlayer(services, playerId, { timeZone });
  return ensureEmailChannel(services, { playerId }, address);
}

function codeKey(code: string): Key {
  return { pk: `email-code#${hashOf(code)}`, sk: 'code' };
}
