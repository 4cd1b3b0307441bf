import type { TurnsealError } from 'turnseal/client';

/** For errors that only a bug in this app, or a stale copy of it, can cause. */
const UNEXPECTED = 'That did not work. Reload the page, and try again.';
const SERVER_ERROR = 'The server has trouble just now. Try again in a moment.';

/** The message that a player sees for each error code of the API. */
export const ERROR_MESSAGES: Record<TurnsealError['code'], string> = {
  'account-deleted': 'That account was deleted.',
  'already-joined': 'That player has a seat in this match already, or has had one.',
  banned: 'This account is banned.',
  'channel-not-found': 'That address, device or webhook has been removed.',
  'draw-needs-two': 'A draw needs two people who agree. Play on, or resign.',
  'extension-limit': 'This turn cannot be made any longer. You can vote to pause.',
  'fresh-sign-in-required':
    'The mailed link that signed you in only lets you play. For this, sign in on your account page.',
  'game-master': 'You are the game master of this match, so you cannot take a seat in it.',
  'game-not-found': 'This server no longer offers that game.',
  'guests-off': 'This server has no guest accounts. Sign in to play.',
  'handle-taken': 'Someone has that handle, or one that looks like it. Choose another.',
  'idempotency-key-reused': UNEXPECTED,
  'identity-required': 'Your account needs that way to sign in. Add another one first.',
  'identity-taken': 'That sign-in belongs to another account.',
  'illegal-move': 'The rules do not allow that move.',
  'internal-error': SERVER_ERROR,
  'invalid-email-code': 'This link has expired or was cut off. Open the newest mail, or ask for a new link.',
  'invalid-id-token': 'The sign-in was not accepted. Try again.',
  'invalid-link-code': 'That code is wrong, used or expired. Get a new one on the device that is signed in.',
  'invalid-request': UNEXPECTED,
  'invalid-service-key': UNEXPECTED,
  'invite-required': 'This match is private. Ask one of its players for the newest invitation link.',
  'join-code-not-found': 'No match is waiting under that code. Check it, or ask for the newest one.',
  kicked: 'The host removed you from this match.',
  'mail-off': 'This server sends no mail.',
  'mailbox-not-found': 'This link was cut off. Copy all of it from the mail.',
  'match-full': 'This match has no seat left: each is taken, or held for someone who is invited.',
  'match-not-finished': 'The replay is ready once the match has finished.',
  'match-not-found': 'There is no such match. Check the link.',
  'match-not-started': 'The match has not started yet.',
  'match-over': 'The match has ended.',
  'match-paused': 'The match is paused. Vote to resume it first.',
  'turn-held': 'The turn has just closed, and waits for moves by mail. Try again in a minute.',
  'match-stalled': 'The rules failed on this turn. Every move is kept, and play resumes after a fix.',
  'match-started': 'The match has just started.',
  'may-not-talk': 'The rules do not let you write there now.',
  muted: 'You are muted, so you can play but cannot write to other players.',
  'report-not-found': 'That report is no longer kept.',
  'message-not-found': 'That message has been erased.',
  'moves-unlisted': UNEXPECTED,
  'network-error': 'The server cannot be reached. Check the connection, and try again.',
  'no-agreed-draw': 'This game has no draws.',
  'no-amendments': 'This match takes no amendments.',
  'no-vote': 'You have no vote while a bot plays for you, or your seat is on offer. Make a move first.',
  'not-game-master': 'Only the game master can make rulings.',
  'not-host': 'Only the host can do that.',
  'not-json': UNEXPECTED,
  'not-playing': 'You are out of this match.',
  'not-seated': 'You have no seat in this match.',
  'nothing-to-decide': 'You have no move this turn.',
  'nothing-to-rule': 'That would change nothing: the match has just changed. Look again.',
  'oidc-off': 'This server no longer offers that way to sign in.',
  'pause-limit': 'This match has used all its time for pauses. You can ask for more time in a turn.',
  'player-blocked': 'You have blocked someone in this match. You can undo that in your account.',
  'player-not-found': 'That player has deleted their account.',
  'provider-unavailable': 'The sign-in service cannot be reached. Try again in a moment.',
  'push-off': 'This server cannot notify that device.',
  'rate-limited': 'That was too much too soon.',
  'reliability-too-low': 'This match asks for a higher reliability than yours.',
  'reply-too-large': UNEXPECTED,
  'ruling-limit': 'That is more rulings than this turn or this match can take.',
  'seat-held': 'You have had a seat in this match, so you cannot take another.',
  'seat-just-taken': 'You took this seat in this turn. You can hand it over from the next one.',
  'service-off': UNEXPECTED,
  'stale-deadline': 'The deadline has just changed. Look again.',
  'stale-revision': 'You changed the move on another device.',
  'stale-sign-in':
    'This account has locked out a lost device, and the provider did not show that you have just signed in. Use a code from a device that is signed in, or a link by mail.',
  'too-few-players': 'The game needs more players to start.',
  'too-large': 'That is too long to send.',
  'too-many-blocks': 'You cannot block any more players. Unblock someone in your account first.',
  'too-many-channels': 'You cannot add any more ways to be told. Remove one first.',
  'too-many-matches': 'You are in as many matches as a player can be. Finish or leave one first.',
  'too-many-searches':
    'You have as many searches with these settings as a player can. Stop one, or wait for it to start.',
  'turn-closed': 'It reached the server after the turn had ended.',
  'turn-not-found': UNEXPECTED,
  'turn-not-open': UNEXPECTED,
  unauthenticated: 'You are signed out. Sign in to go on.',
  unavailable: SERVER_ERROR,
  'unexpected-reply': 'Something other than the server answered. If this is a public network, sign in to it first.',
  'unknown-version': 'The server cannot open this just now. Try again later.',
  'vacation-limit': 'You do not have that many days of vacation left.',
  'vote-not-allowed': 'This match does not allow that vote now.',
  'webhook-not-found': 'That webhook has been removed.',
};

/** Messages for validation errors, by field path. They replace API messages that mention other fields or formats. */
export const FIELD_MESSAGES: Record<string, string> = {
  bots: 'Leave a seat for a person.',
  code: 'A join code has 7 letters and digits, and no A, E or U. Check it.',
  name: 'Give a name of up to 64 characters, with something in it that shows.',
  note: 'Write up to 1,000 characters, with something in them that shows, or leave it empty.',
  rated: 'A rated match needs two players or more, no bots, and rules that the game allows to be rated.',
  seats: 'This game cannot be played with that many seats.',
  startNow: 'With hidden names, only a game master can start now: your seat would show who you are.',
  text: 'Write up to 1,000 characters, with something in them that shows.',
  title: 'Give a title of up to 80 characters, with something in it that shows, or leave it empty.',
  until: 'Choose a day in the future.',
  url: 'Give a public address that starts with https://.',
};

const DELIVERY_FAILURES: [RegExp, string][] = [
  [/^(Bounced|EENVELOPE)/, 'the mail was refused'],
  [/^(ENOTFOUND|EAI_AGAIN)/, 'its name was not found'],
  [/^NOT_PUBLIC/, 'its address is not public'],
  [/CERT|TLS|SSL|SIGNATURE/, 'its certificate is not trusted'],
  [/^ETIMEDOUT/, 'no answer came in time'],
  [/^(ECONN|E\w+UNREACH|ESOCKET|EPIPE)/, 'the connection failed'],
];

/** Explains why an email, a push or a webhook call was not delivered. */
export function describeDeliveryFailure(reason: string): string {
  if (reason.startsWith('HTTP ')) return `the answer was ${reason}`;
  return DELIVERY_FAILURES.find(([pattern]) => pattern.test(reason))?.[1] ?? 'this server could not send it';
}
