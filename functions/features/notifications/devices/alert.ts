import { turnDeadline } from '../../../match/ballot/deadline.ts';
import type { Snapshot } from '../../../match/ballot/snapshot.ts';
import { gameNameOf } from '../../../match/record/rules.ts';
import { DAY, SECOND } from '../../../platform/clock.ts';
import { idFrom } from '../../../platform/ids.ts';
import type { Answer } from '../../../platform/senders.ts';
import type { Needs, ResolverServices } from '../../../platform/services.ts';
import type { DeviceChannel } from '../channels/channels.ts';
import type { Notice } from '../deliveries/deliveries.ts';
import { retryHintIn, Undelivered } from '../deliveries/undelivered.ts';
import { readerOf, titleOf, wordingOf } from '../wording/notice-words.ts';

/** What a device is sent. It shows on a locked screen, so it holds no state, no move and nobody's words. */
export interface Alert {
  title: string;
  body: string;
  data: { type: Notice['type']; matchId: string };
  /** A newer alert with the same tag replaces an older. Push services can read it, so it is not the match's id. */
  tag: string;
  /** How long a push service may keep it for a device that is off. */
  seconds: number;
}

/** Sends one, and throws unless it was taken or the device is no more. */
export type AlertSender = (
  services: ResolverServices,
  device: DeviceChannel,
  alert: Alert,
) => Promise<'taken' | 'gone'>;

/** The longest that Firebase keeps a message. */
const LONGEST_LIFE = 28 * DAY;
/** For news that belongs to no open turn. */
const USUAL_LIFE = DAY;

/** Undefined if there is nothing worth a buzz. */
export async function alertOf(
  services: Needs<'table' | 'ttlCache' | 'clock' | 'games'>,
  notice: Notice,
  snapshot: Snapshot,
  playerId: string,
): Promise<Alert | undefined> {
  const { match, ballot } = snapshot;
  const reader = await readerOf(services, snapshot, playerId);
  if (notice.type === 'turn.opened' && !reader.hasToMove) return undefined;
  const { headline, sentences } = wordingOf(notice, snapshot, reader);
  const life =
    ballot?.phase === 'open' && notice.type !== 'player.out' ? turnDeadline(ballot) - services.clock.now() : USUAL_LIFE;
  return {
    title: clipped(titleOf(gameNameOf(services, match), match, reader), 150),
    body: clipped([`${headline.charAt(0).toUpperCase()}${headline.slice(1)}.`, ...sentences].join(' '), 400),
    data: { type: notice.type, matchId: match.id },
    tag: idFrom('alert', match.id),
    seconds: Math.max(1, Math.floor(Math.min(life, LONGEST_LIFE) / SECOND)),
  };
}

/** Trying again helps with an outage, a throttle, or credentials that the operator can mend. */
export function refusalOf(answer: Answer, now: number, reason?: string): Undelivered {
  const { status } = answer;
  const isFinal = status >= 400 && status < 500 && ![401, 403, 408, 429].includes(status);
  return new Undelivered(reason && /^\w{1,60}$/.test(reason) ? reason : `HTTP ${status}`, {
    isFinal,
    ...retryHintIn(answer, now),
  });
}

/** Every service takes about 4 KB, which this keeps to even if each character takes six bytes of JSON. */
function clipped(text: string, characters: number): string {
  return [...text].slice(0, characters).join('');
}
