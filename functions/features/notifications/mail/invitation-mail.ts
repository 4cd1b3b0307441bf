import { waitsForPlayers } from '../../../match/ballot/ballot.ts';
import { peekAt } from '../../../match/ballot/current-match.ts';
import type { Snapshot } from '../../../match/ballot/snapshot.ts';
import { blockedBy } from '../../../match/lobby/blocks.ts';
import { seatHeldBy } from '../../../match/record/current.ts';
import { findMatch, isMaster, isParticipant, type Match } from '../../../match/record/match.ts';
import { rulesOf } from '../../../match/record/rules.ts';
import { DAY } from '../../../platform/clock.ts';
import { newId } from '../../../platform/ids.ts';
import type { ResolverServices } from '../../../platform/services.ts';
import { findPlayer } from '../../../players/players.ts';
import { issueEmailCode } from '../channels/email-codes.ts';
import { hasSeatToOffer } from '../channels/invitations.ts';
import { mailboxId, mailboxOf } from '../channels/mailboxes.ts';
import { confirmedChannelsOf } from '../channels/registration.ts';
import type { Delivery, Invitation } from '../deliveries/deliveries.ts';
import { withTitle } from '../wording/reader.ts';
import { lengthInWords, localTime } from '../wording/words.ts';
import { appLink, sendMail } from './send-mail.ts';

/** The offer of a seat has no end of its own, unlike a lobby. */
const SUBSTITUTE_LINK_LIFE = 14 * DAY;

/** Sends nothing if the invitation is no longer of use, or is not wanted. */
export async function mailInvitation(
  services: ResolverServices,
  delivery: Delivery,
  invitation: Invitation,
): Promise<void> {
  const { matchId, from, address, name, timeZone, locale } = invitation;
  const [found, sender, mailbox, channels] = await Promise.all([
    findMatch(services, matchId),
    findPlayer(services, from),
    mailboxOf(services, address),
    confirmedChannelsOf(services, mailboxId(address)),
  ]);
  const snapshot = found && (await peekAt(services, found));
  if (!snapshot || !hasSeatToOffer(snapshot) || !sender || sender.ban || mailbox.optedOut) return;
  const { match, ballot } = snapshot;
  const guest = channels[0] && (await findPlayer(services, channels[0].playerId));
  if (guest && (isParticipant(match, guest.id) || (await blockedBy(services, guest.id)).has(from))) return;
  // Whoever has held a seat knows its secrets, whichever of the address's accounts they used.
  if (ballot && channels.some(({ playerId }) => seatHeldBy(match, playerId) !== null)) return;
  // The mail holds the current invite code, which must not reach a player who was removed while the mail waited.
  if (!isParticipant(match, from) || (guest && match.kicked.includes(guest.id))) return;

  const isForSubstitute = ballot !== undefined && !waitsForPlayers(ballot);
  const expiresAt = isForSubstitute ? services.clock.now() + SUBSTITUTE_LINK_LIFE : match.expiresAt;
  // Where guests are off, a stranger must first sign in with the operator's provider.
  const signsIn = guest !== undefined || services.config.guests;
  const grant = { newPlayerId: newId(), address, name, timeZone, locale };
  const query = {
    ...(signsIn && { emailCode: await issueEmailCode(services, grant, expiresAt) }),
    inviteCode: match.inviteCode,
  };
  const game = rulesOf(services, match);
  const until = localTime(expiresAt, guest?.timeZone ?? timeZone ?? match.schedule?.timeZone);
  const isNamed = !match.anonymous || isMaster(match, from);
  const inviting = isNamed ? `${sender.name} invites you` : 'You are invited';
  await sendMail(services, delivery.id, address, {
    subject: `${inviting} to ${isForSubstitute ? 'take over a seat in' : 'play'} ${withTitle(game.name, match)}`,
    thread: matchId,
    paragraphs: [
      game.description,
      ...(isForSubstitute ? [substitutionOf(snapshot)] : []),
      ...(isMaster(match, from) ? [`${sender.name} is the game master, and does not play.`] : []),
      `The match has ${match.seats} seats. ${paceOf(match)} Join by ${until}.`,
    ],
    links: [{ label: 'See the match, and join', url: appLink(services.config, `/matches/${matchId}`, query) }],
    footnote: signsIn
      ? 'Whoever has the link can play as you, so do not forward this mail. If you do not want to play, you need do nothing.'
      : 'If you do not want to play, you need do nothing.',
  });
}

function substitutionOf({ match, ballot }: Snapshot): string {
  const offer = `The match is in turn ${ballot?.turn}, and needs a substitute. You would play on from another player's position, unless someone takes the seat first.`;
  return match.rated ? `${offer} The match is rated, and a substitute cannot lose rating.` : offer;
}

function paceOf({ schedule, turnSeconds }: Match): string {
  if (schedule) return `Turns end at ${schedule.times.join(', ')} (${schedule.timeZone}).`;
  return `A turn lasts up to ${lengthInWords(turnSeconds ?? 0)}.`;
}
