import { turnDeadline } from '../../../match/ballot/deadline.ts';
import type { Snapshot } from '../../../match/ballot/snapshot.ts';
import { gameNameOf } from '../../../match/record/rules.ts';
import type { Ruling } from '../../../match/record/rulings.ts';
import { DAY, SECOND } from '../../../platform/clock.ts';
import { idFrom } from '../../../platform/ids.ts';
import type { WebhookResponse } from '../../../platform/senders.ts';
import type { ResolverServices, Services } from '../../../platform/services.ts';
import type { DeviceChannel } from '../channels/channels.ts';
import { hasChosen } from '../channels/notice-choice.ts';
import type { Notice } from '../deliveries/deliveries.ts';
import { DeliveryError, retryHintIn } from '../deliveries/delivery-error.ts';
import { shouldNotify } from '../deliveries/notices.ts';
import { wordingOf } from '../wording/notice-words.ts';
import { type Reader, readerOf, titleOf } from '../wording/reader.ts';
import { oneLine } from '../wording/words.ts';

/** A push notification. It shows on a locked screen, so it holds no game state, move, chat or note. */
interface Alert {
  title: string;
  body: string;
  data: { type: Notice['type']; matchId: string };
  /**
   * A newer alert replaces an older one with the same tag. Push services can read the tag, so it hides the match id.
   */
  tag: string;
  /** The same for every alert of a match, so that a device can group them. */
  thread: string;
  /** When the news happened, so that a browser can keep the later of two alerts that arrive out of order. */
  at: number;
  /** How long a push service may keep the alert for a device that is offline. */
  seconds: number;
  /**
   * Firebase and Apple keep only an app's latest notification for a phone that is offline, whatever its tag. So they
   * may keep only a call to move, or the end.
   */
  secondsOnPhones: number;
}

type Subject = 'move' | 'clock' | 'vote' | 'chat' | 'rematch' | 'seat' | 'ruling' | 'invitation';

/** An alert replaces only one of the same subject. So only a later call to move, or the end, replaces a call to move. */
const SUBJECTS: Record<Notice['type'], Subject> = {
  'turn.opened': 'move',
  'turn.reminder': 'move',
  'player.out': 'move',
  'match.finished': 'move',
  'match.cancelled': 'move',
  'turn.extended': 'clock',
  'match.paused': 'clock',
  'match.resumed': 'clock',
  'vote.called': 'vote',
  'chat.posted': 'chat',
  'rematch.offered': 'rematch',
  'seat.vacant': 'seat',
  'seat.taken': 'seat',
  'ruling.made': 'ruling',
  'match.invited': 'invitation',
  'invitation.declined': 'invitation',
};

/** A ruling's alert is sent in place of this one's. */
const STANDS_FOR: Record<Ruling['type'], Notice['type']> = {
  pause: 'match.paused',
  resume: 'match.resumed',
  extend: 'turn.extended',
  vacate: 'seat.vacant',
  abort: 'match.cancelled',
  amend: 'ruling.made',
};

/**
 * Sends an alert. Returns `taken` if it was accepted or `gone` if the device no longer exists, and otherwise throws.
 */
export type AlertSender = (
  services: ResolverServices,
  device: DeviceChannel,
  alert: Alert,
) => Promise<'taken' | 'gone'>;

/** The longest that Firebase keeps a message. */
const LONGEST_LIFE = 28 * DAY;
/** The TTL of an alert that belongs to no open turn. */
const USUAL_LIFE = DAY;

/** Undefined for a new turn in which the player has no move to make, and for news that a later call has overtaken. */
export async function alertOf(
  services: Services,
  notice: Notice,
  snapshot: Snapshot,
  device: DeviceChannel,
): Promise<Alert | undefined> {
  const { match, ballot } = snapshot;
  const reader = await readerOf(services, snapshot, device.playerId, notice);
  if (notice.type === 'turn.opened' && !reader.hasToMove) return undefined;
  if (reader.hasToMove && (await isOvertaken(services, notice, snapshot, device))) return undefined;
  const { headline, sentences } = wordingOf(notice, snapshot, reader);
  const life =
    ballot?.phase === 'open' && notice.type !== 'player.out' ? turnDeadline(ballot) - services.clock.now() : USUAL_LIFE;
  const seconds = Math.max(1, Math.floor(Math.min(life, LONGEST_LIFE) / SECOND));
  const type = notice.ruling ? STANDS_FOR[notice.ruling.type] : notice.type;
  const subject = isOfOwnSeat(notice, snapshot, reader) ? 'move' : SUBJECTS[type];
  // News of a new deadline also says "Make your move".
  const isCall = reader.hasToMove && type !== 'match.paused' && subject === 'clock';
  const thread = idFrom('alert', match.id);
  return {
    title: clipped(titleOf(gameNameOf(services, match), match, reader), 150),
    body: clipped(reader.join([openingOf(headline, reader), ...sentences]), 400),
    data: { type: notice.type, matchId: match.id },
    tag: subject === 'move' ? thread : idFrom('alert', match.id, subject),
    thread,
    at: notice.at,
    seconds,
    secondsOnPhones: subject === 'move' || isCall ? seconds : 0,
  };
}

function openingOf(headline: string, { say, language }: Reader): string {
  const capitalizedHeadline = headline.replace(/^./u, (first) => first.toLocaleUpperCase(language()));
  return say('push.headline', { headline, capitalizedHeadline });
}

/** News of the reader's own seat is a call to move, or the end of their match. */
function isOfOwnSeat({ seat }: Notice, { ballot }: Snapshot, reader: Reader): boolean {
  return reader.formerSeat !== null || (seat === reader.seat && ballot?.phase === 'open');
}

/** Whether a player who has a move to make has had a later call than this notice, which is being retried. */
async function isOvertaken(
  services: Services,
  notice: Notice,
  snapshot: Snapshot,
  device: DeviceChannel,
): Promise<boolean> {
  if (notice.type === 'player.out') return true;
  const wasReminded =
    notice.type === 'turn.opened' && snapshot.ballot?.remindBefore === undefined && hasChosen(device, 'turn.reminder');
  return wasReminded && shouldNotify(services, { ...notice, type: 'turn.reminder' }, snapshot, device.playerId);
}

/** The value of `apns-expiration`. Zero asks Apple to try once, and to keep nothing. */
export function apnsExpiration({ secondsOnPhones }: Alert, now: number): string {
  return String(secondsOnPhones && Math.floor(now / SECOND) + secondsOnPhones);
}

/** A refusal is retried after an outage, a timeout, a rate limit, or bad credentials, which the operator can fix. */
export function refusalOf(answer: WebhookResponse, now: number, reason?: string): DeliveryError {
  const { status } = answer;
  const isFinal = status >= 400 && status < 500 && ![401, 403, 408, 429].includes(status);
  return new DeliveryError(reason && /^\w{1,60}$/.test(reason) ? reason : `HTTP ${status}`, {
    isFinal,
    ...retryHintIn(answer, now),
  });
}

/** Push services accept about 4 KB. A clipped alert fits even if each character takes six bytes of JSON. */
function clipped(text: string, characters: number): string {
  return [...oneLine(text)].slice(0, characters).join('');
}
