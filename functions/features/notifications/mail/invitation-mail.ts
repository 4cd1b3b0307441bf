import { peekAt } from '../../../match/ballot/current-match.ts';
import { freeSeatsIn, holdsSeats, isFilling } from '../../../match/ballot/held-seats.ts';
import { blockedBy } from '../../../match/lobby/blocks.ts';
import { inboxEntryOf, standingInvitation } from '../../../match/lobby/inbox.ts';
import { seatHeldBy } from '../../../match/record/current.ts';
import { inviteCodeOf } from '../../../match/record/invitations.ts';
import { findMatch, isMaster, isParticipant } from '../../../match/record/match.ts';
import { rulesOf } from '../../../match/record/rules.ts';
import { DAY } from '../../../platform/clock.ts';
import { newId } from '../../../platform/ids.ts';
import type { ResolverServices } from '../../../platform/services.ts';
import { findPlayer } from '../../../players/players.ts';
import { issueEmailCode } from '../channels/email-codes.ts';
import { mailboxId, mailboxOf } from '../channels/mailboxes.ts';
import { confirmedChannelsOf } from '../channels/registration.ts';
import type { Delivery, MailedInvitation } from '../deliveries/deliveries.ts';
import { substitutionOf, termsOf } from '../wording/invitation-words.ts';
import { withTitle } from '../wording/reader.ts';
import { localTime } from '../wording/time-words.ts';
import { translatorFor } from '../wording/translator.ts';
import { appLink, sendMail } from './send-mail.ts';

/** The offer of a seat has no end of its own, unlike a lobby. */
const SUBSTITUTE_LINK_LIFE = 14 * DAY;

/** Sends nothing if the invitation is no longer of use, or is not wanted. */
export async function mailInvitation(
  services: ResolverServices,
  delivery: Delivery,
  invitation: MailedInvitation,
): Promise<void> {
  const { matchId, invitationId, from, address, name, timeZone, locale } = invitation;
  const [found, sender, mailbox, channels] = await Promise.all([
    findMatch(services, matchId),
    findPlayer(services, from),
    mailboxOf(services, address),
    confirmedChannelsOf(services, mailboxId(address)),
  ]);
  const snapshot = found && (await peekAt(services, found));
  if (!snapshot || freeSeatsIn(snapshot) === 0 || !sender || sender.ban || mailbox.optedOut) return;
  const { match, ballot } = snapshot;
  const standing = invitationId ? standingInvitation(snapshot, invitationId) : undefined;
  if (invitationId && !standing && holdsSeats(snapshot)) return;
  const guest = channels[0] && (await findPlayer(services, channels[0].playerId));
  if (guest && (isParticipant(match, guest.id) || (await blockedBy(services, guest.id)).has(from))) return;
  // Whoever has held a seat knows its secrets, whichever of the address's accounts they used.
  if (ballot && channels.some(({ playerId }) => seatHeldBy(match, playerId) !== null)) return;
  // The mail holds the current invite code, which must not reach a player who was removed while the mail waited.
  if (!isParticipant(match, from) || (guest && match.kicked.includes(guest.id))) return;

  if (guest && standing?.playerId === guest.id) await services.table.create(inboxEntryOf(snapshot, standing, guest.id));

  const isForSubstitute = !isFilling(snapshot);
  const expiresAt = isForSubstitute ? services.clock.now() + SUBSTITUTE_LINK_LIFE : match.expiresAt;
  // Where guests are off, a stranger must first sign in with the operator's provider.
  const signsIn = guest !== undefined || services.config.guests;
  const grant = {
    newPlayerId: newId(),
    address,
    name,
    timeZone,
    locale,
    seat: standing && { matchId, invitationId: standing.id },
  };
  const query = {
    ...(signsIn && { emailCode: await issueEmailCode(services, grant, expiresAt) }),
    inviteCode: standing ? inviteCodeOf(match, standing) : match.inviteCode,
  };
  const game = rulesOf(services, match);
  const translator = translatorFor(services, guest?.locale ?? locale);
  const { say, join } = translator;
  const date = localTime(expiresAt, {
    ...translator,
    timeZone: guest?.timeZone ?? timeZone ?? match.schedule?.timeZone,
  });
  const subject = isForSubstitute ? 'invitation.toSubstitute' : 'invitation.toPlay';
  const title = withTitle(game.name, match, translator);
  const isNamed = !match.anonymous || isMaster(match, from);
  await sendMail(services, delivery.id, address, {
    translator,
    subject: isNamed ? say(subject, { match: title, name: sender.name }) : say(`${subject}Anonymous`, { match: title }),
    thread: matchId,
    paragraphs: [
      game.description,
      ...(isForSubstitute ? [substitutionOf(snapshot, translator)] : []),
      ...(isMaster(match, from) ? [say('invitation.master', { name: sender.name })] : []),
      join([...termsOf(match, translator), say('invitation.joinBy', { date })]),
    ],
    links: [{ label: say('invitation.link'), url: appLink(services.config, `/matches/${matchId}`, query) }],
    footnote: join([...(signsIn ? [say('invitation.doNotForward')] : []), say('invitation.footnote')]),
  });
}
