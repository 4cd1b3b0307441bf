import { DAY, HOUR, MINUTE, SECOND } from './clock.ts';
import { type Problem, problemKind } from './problem.ts';

interface Limit {
  most: number;
  /** Absent for a cap on how many may exist at once. Windows are fixed, and start on the UTC minute, hour or day. */
  window?: number;
  /** Completes "The limit is 100 …". */
  of: string;
}

/** Every limit that an operator can change, by its name in `GET /v1/server`. docs/limits.md lists them all. */
export const LIMITS = {
  signUpsPerAddressPerHour: { most: 2000, window: HOUR, of: 'new accounts an hour from one address' },
  codeAttemptsPerAddressPerHour: { most: 2000, window: HOUR, of: 'sign-in attempts an hour from one address' },
  linkCodesPerHour: { most: 60, window: HOUR, of: 'link codes an hour' },
  requestsPerMinute: { most: 6000, window: MINUTE, of: 'requests a minute for each player' },
  requestsPerAddressPerMinute: { most: 6000, window: MINUTE, of: 'requests a minute with no token from one address' },
  workPerHour: { most: 200_000, window: HOUR, of: 'units of work an hour for each player' },
  workPerAddressPerHour: { most: 100_000, window: HOUR, of: 'units of work an hour with no token from one address' },
  pushWorkPerHour: {
    most: 75_000,
    window: HOUR,
    of: 'units of work an hour for what is sent to one player or address',
  },
  reserveRequestsPerHour: { most: 600, window: HOUR, of: 'requests an hour once the allowance of work is spent' },
  reserveSignOutsPerHour: { most: 20, window: HOUR, of: 'sign-outs an hour once the allowance of work is spent' },
  chatMessagesPerMinute: { most: 60, window: MINUTE, of: 'chat messages a minute' },
  chatMessagesPerHour: { most: 600, window: HOUR, of: 'chat messages an hour' },
  chatReportsPerHour: { most: 60, window: HOUR, of: 'reports an hour' },
  challengesPerHour: { most: 100, window: HOUR, of: 'challenges an hour for each player' },
  challengesPerOpponentPerHour: { most: 10, window: HOUR, of: 'challenges an hour from one player to another' },
  challengeNoticesPerHour: { most: 30, window: HOUR, of: 'notices of challenges an hour to one player' },
  wrongJoinCodesPerAddressPerHour: { most: 60, window: HOUR, of: 'wrong join codes an hour from one address' },
  wrongJoinCodesPerHour: { most: 10_000, window: HOUR, of: 'wrong join codes an hour on this server' },
  mailRequestsPerAddressPerHour: { most: 300, window: HOUR, of: 'mails asked for an hour from one address' },
  invitationsPerDay: { most: 100, window: DAY, of: 'invitations a day for each player' },
  invitationsPerMailboxPerDay: { most: 20, window: DAY, of: 'invitations a day to one mailbox' },
  confirmationsPerMailboxPerHour: { most: 5, window: HOUR, of: 'confirmation mails an hour to one mailbox' },
  signInMailsPerMailboxPerHour: { most: 5, window: HOUR, of: 'sign-in mails an hour to one mailbox' },
  accountMailsPerHour: { most: 10, window: HOUR, of: 'mails an hour to one address about changes to an account' },
  repliesPerHour: { most: 120, window: HOUR, of: 'replies by mail an hour for each player' },
  unconfirmedMailsPerDay: { most: 2000, window: DAY, of: 'invitations and confirmations a day from this server' },
  socketsPerAddressPerHour: { most: 10_000, window: HOUR, of: 'new sockets an hour from one address' },
  socketMessagesPerMinute: { most: 120, window: MINUTE, of: 'messages a minute on one socket' },
  socketsPerAddress: { most: 1000, of: 'open sockets from one address' },
  socketsPerPlayer: { most: 50, of: 'open sockets for each player' },
  heldPollsPerAddress: { most: 500, of: 'held requests from one address' },
  heldPollsPerPlayer: { most: 50, of: 'held requests for each player' },
  openMatches: { most: 200, of: 'open matches for each player' },
} satisfies Record<string, Limit>;

export type LimitName = keyof typeof LIMITS;

export const LIMIT_NAMES = Object.keys(LIMITS) as LimitName[];

/** The limits that count within a window. */
export type RateName = {
  [Name in LimitName]: (typeof LIMITS)[Name] extends { window: number } ? Name : never;
}[LimitName];

/** The part of the configuration that this file reads. */
interface Limiting {
  limits: boolean | Partial<Record<LimitName, number>>;
}

export const rateLimited = problemKind(429, 'rate-limited', 'You have reached a limit. Wait for Retry-After seconds.');

/** Infinity when limits are off. */
export function limitOf({ limits }: Limiting, name: LimitName): number {
  if (limits === false) return Number.POSITIVE_INFINITY;
  return (limits === true ? undefined : limits[name]) ?? LIMITS[name].most;
}

/** For `GET /v1/server`: null where there is no limit. */
export function statedLimits(config: Limiting): Record<string, number | null> {
  return Object.fromEntries(LIMIT_NAMES.map((name) => [name, config.limits ? limitOf(config, name) : null]));
}

export function windowEnd(name: RateName, now: number): number {
  const { window } = LIMITS[name];
  return (Math.floor(now / window) + 1) * window;
}

export function rateLimitError(config: Limiting, name: RateName, now: number): Problem {
  const retryAfterSeconds = Math.ceil((windowEnd(name, now) - now) / SECOND);
  const detail = `The limit is ${limitOf(config, name)} ${LIMITS[name].of}. Try again in ${retryAfterSeconds} s.`;
  return rateLimited(detail, { retryAfterSeconds });
}
