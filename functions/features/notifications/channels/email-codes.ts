import { SECOND } from '../../../platform/clock.ts';
import { hashOf, newId } from '../../../platform/ids.ts';
import { problemKind } from '../../../platform/problem.ts';
import type { Needs, Services } from '../../../platform/services.ts';
import { createPlayer, readPlayer, updatePlayer } from '../../../players/players.ts';
import type { Item, Key } from '../../../store/store.ts';
import { dispatch, type Invitation } from '../outbox/deliveries.ts';
import { type EmailChannel, findChannel } from './channels.ts';
import { allowMail, type MailRequest, requireMail } from './mail-requests.ts';
import { mailboxId } from './mailboxes.ts';
import { confirm, confirmedChannelsOf, emailChannel } from './subscribing.ts';

export const badEmailCode = problemKind(
  401,
  'invalid-email-code',
  'This link has expired, or is not whole. Open the newest mail, or ask for a new link with POST /v1/email-codes.',
);

/** Signs in as the player of a channel, for as long as they keep that channel. */
interface ChannelGrant extends Pick<EmailChannel, 'playerId' | 'epoch'> {
  channelId: string;
  confirms?: boolean;
}

/** Signs in as whoever has the address by then. If nobody has, it makes an account with this id. */
interface InvitationGrant extends Pick<Invitation, 'address' | 'name' | 'timeZone'> {
  newPlayerId: string;
}

/** Stored under the hash of its code. */
interface EmailCode extends Item {
  grant: ChannelGrant | InvitationGrant;
  issuedAt: number;
  expiresAt: number;
}

export function grantOf({ playerId, id: channelId, epoch }: EmailChannel): ChannelGrant {
  return { playerId, channelId, epoch };
}

export async function issueEmailCode(
  { table, clock }: Needs<'table' | 'clock'>,
  grant: EmailCode['grant'],
  expiresAt: number,
): Promise<string> {
  const code = newId() + newId();
  const ttl = Math.ceil(expiresAt / SECOND);
  await table.create<EmailCode>({ ...codeKey(code), grant, issuedAt: clock.now(), expiresAt, ttl });
  return code;
}

/** It does the same work for any address, so neither its answer nor its speed shows whether one has an account. */
export async function requestSignInMail(services: Services, request: MailRequest, address: string): Promise<void> {
  requireMail(services.config);
  await allowMail(services, request, address, 'signInMailsPerMailboxPerHour');
  await dispatch(services, request.id, { kind: 'sign-in', address });
}

/** Returns the id of the player whom the code signs in. A code works until it expires, since mail scanners open links. */
export async function redeemEmailCode(services: Services, code: string): Promise<string> {
  const stored = await services.table.get<EmailCode>(codeKey(code));
  if (!stored || stored.expiresAt <= services.clock.now()) throw badEmailCode();
  const grant = 'address' in stored.grant ? await accept(services, stored, stored.grant) : stored.grant;

  const [player, channel] = await Promise.all([
    readPlayer(services, grant.playerId),
    findChannel(services, grant.playerId, grant.channelId),
  ]);
  const isRevoked = stored.issuedAt <= (player?.revokedAt ?? 0);
  if (!player || isRevoked || channel?.type !== 'email' || channel.epoch !== grant.epoch) throw badEmailCode();
  if (grant.confirms) await confirm(services, channel);
  return player.id;
}

/** Binds an invitation's code to an account for good, so that it can never make a second one. */
async function accept(
  services: Needs<'table' | 'cache' | 'clock' | 'config'>,
  stored: EmailCode,
  invited: InvitationGrant,
): Promise<ChannelGrant> {
  const [known] = await confirmedChannelsOf(services, mailboxId(invited.address));
  const grant = known ? grantOf(known) : { ...grantOf(await enrol(services, invited)), confirms: true };
  await services.table.update<EmailCode>(stored, [['set', 'grant', grant]]);
  return grant;
}

async function enrol(
  services: Needs<'table' | 'cache' | 'clock' | 'config'>,
  invited: InvitationGrant,
): Promise<EmailChannel> {
  const { newPlayerId, name, address, timeZone } = invited;
  if (!services.config.guests || !(await createPlayer(services, newPlayerId, name))) throw badEmailCode();
  await updatePlayer(services, newPlayerId, { timeZone });
  return emailChannel(services, newPlayerId, address);
}

function codeKey(code: string): Key {
  return { pk: `email-code#${hashOf(code)}`, sk: 'code' };
}
