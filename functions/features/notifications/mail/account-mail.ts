import { blockedBy } from '../../../match/lobby/blocks.ts';
import { findMatch, type Match } from '../../../match/record/match.ts';
import { rulesOf } from '../../../match/record/rules.ts';
import { newId } from '../../../platform/ids.ts';
import type { ResolverServices } from '../../../platform/services.ts';
import { findPlayer } from '../../../players/players.ts';
import { recordingFailure } from '../channels/channels.ts';
import { grantOf, issueEmailCode, SIGN_IN_LIFE, type SignInRequest } from '../channels/email-codes.ts';
import { mailboxId, mailboxOf } from '../channels/mailboxes.ts';
import { confirmedChannelsOf } from '../channels/registration.ts';
import type { Delivery, Invitation } from '../deliveries/deliveries.ts';
import { lengthInWords, localTime } from '../wording/words.ts';
import type { Link } from './content.ts';
import { appLink, sendMail } from './send-mail.ts';

// Mail that a request asks for. Each function sends nothing if its mail is no longer needed.

/** If more accounts share one address, only those that confirmed it first get a link. */
const MAX_SIGN_IN_LINKS = 10;

export async function mailSignIn(
  services: ResolverServices,
  delivery: Delivery,
  { address, next }: SignInRequest,
): Promise<void> {
  const now = services.clock.now();
  if (now >= delivery.createdAt + SIGN_IN_LIFE) return;
  const links: Link[] = [];
  const channels = (await confirmedChannelsOf(services, mailboxId(address))).slice(0, MAX_SIGN_IN_LINKS);
  for (const channel of channels) {
    const player = await findPlayer(services, channel.playerId);
    if (!player) continue;
    const emailCode = await issueEmailCode(services, { ...grantOf(channel), next }, now + SIGN_IN_LIFE);
    links.push({ label: `Sign in as ${player.name}`, url: appLink(services.config, '/sign-in', { emailCode }) });
  }
  if (links.length === 0) return;
  await recordingFailure(services, channels, () =>
    sendMail(services, delivery.id, address, {
      subject: 'Your sign-in link',
      paragraphs: ['Open this on the device where you want to play.'],
      links,
      footnote: 'It works for an hour, for anyone who has it. If you did not ask for it, you need do nothing.',
    }),
  );
}

export async function mailInvitation(
  services: ResolverServices,
  delivery: Delivery,
  invitation: Invitation,
): Promise<void> {
  const { matchId, from, address, name, timeZone } = invitation;
  const [match, sender, mailbox, [known]] = await Promise.all([
    findMatch(services, matchId),
    findPlayer(services, from),
    mailboxOf(services, address),
    confirmedChannelsOf(services, mailboxId(address)),
  ]);
  if (match?.phase !== 'waiting' || !sender || sender.ban || mailbox.optedOut) return;
  const guest = known && (await findPlayer(services, known.playerId));
  if (guest && (match.playerIds.includes(guest.id) || (await blockedBy(services, guest.id)).has(from))) return;
  // The mail holds the current invite code, which must not reach a player who was removed while the mail waited.
  if (!match.playerIds.includes(from) || (guest && match.kicked.includes(guest.id))) return;

  // Where guests are off, a stranger must first sign in with the operator's provider.
  const signsIn = guest !== undefined || services.config.guests;
  const grant = { newPlayerId: newId(), address, name, timeZone };
  const query = {
    ...(signsIn && { emailCode: await issueEmailCode(services, grant, match.expiresAt) }),
    inviteCode: match.inviteCode,
  };
  const game = rulesOf(services, match);
  const closes = localTime(match.expiresAt, guest?.timeZone ?? timeZone ?? match.schedule?.timeZone);
  await sendMail(services, delivery.id, address, {
    subject: match.anonymous
      ? `You are invited to play ${game.name}`
      : `${sender.name} invites you to play ${game.name}`,
    thread: matchId,
    paragraphs: [game.description, `The match has ${match.seats} seats. ${paceOf(match)} Join by ${closes}.`],
    links: [{ label: 'See the match, and join', url: appLink(services.config, `/matches/${matchId}`, query) }],
    footnote: signsIn
      ? 'Whoever has the link can play as you, so do not forward this mail. If you do not want to play, you need do nothing.'
      : 'If you do not want to play, you need do nothing.',
  });
}

function paceOf({ schedule, turnSeconds }: Match): string {
  if (schedule) return `Turns end at ${schedule.times.join(', ')} (${schedule.timeZone}).`;
  return `A turn lasts up to ${lengthInWords(turnSeconds ?? 0)}.`;
}
