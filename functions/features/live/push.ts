import { claimReadinessPush } from '../../match/ballot/ballot-store.ts';
import { isInvited } from '../../match/ballot/held-seats.ts';
import { type Snapshot, statusOf } from '../../match/ballot/snapshot.ts';
import { storedSnapshotOf } from '../../match/play/settle.ts';
import { hasTakenPart } from '../../match/record/current.ts';
import { loadMatch, matchIdOf, participantsOf } from '../../match/record/match.ts';
import { matchNotFound } from '../../match/record/problems.ts';
import type { SeatView } from '../../match/views/match-schema.ts';
import { presentSeats } from '../../match/views/seats.ts';
import { iso } from '../../platform/clock.ts';
import { errorFields } from '../../platform/log.ts';
import { metered } from '../../platform/metering.ts';
import { isProblem } from '../../platform/problem.ts';
import type { ChangeEvent, Subscription } from '../../platform/sockets.ts';
import { isShownTo } from '../chat/chat.ts';
import { readMessage } from '../chat/messages.ts';
import { presentMessage } from '../chat/view.ts';
import { recheckAccess } from './access.ts';
import { followersOf, isPlayerTopic, type LiveServices, payerOf, send, viewTextFor } from './followers.ts';
import { type ReadTimes, textOf } from './messages.ts';

/** In a larger match, readiness is pushed only as each tenth of the movers becomes ready. */
const MAX_SEATS_UNBATCHED = 12;

type Edit = Extract<ChangeEvent, { kind: 'edit' }>;

/** One push of a match: its followers, and the snapshot that their messages are built from. */
interface Round {
  services: LiveServices;
  followers: Subscription[];
  snapshot: Snapshot;
  times: ReadTimes;
}

/**
 * Pushes a topic's change events to its followers in one round, and returns the number of followers. Never throws,
 * since a lost push only delays a client.
 */
export async function push(shared: LiveServices, topic: string, events: readonly ChangeEvent[]): Promise<number> {
  const services = metered(shared);
  try {
    const followers = await followersOf(services, topic);
    services.tab.billTo('pushWorkPerHour', followers.map(payerOf));
    if (isPlayerTopic(topic)) await pushNotices(services, followers, events);
    else await pushMatch(services, matchIdOf({ pk: topic }), followers, events);
    return followers.length;
  } catch (error) {
    if (!isProblem(error, matchNotFound)) services.log.error('A push failed', { pk: topic, ...errorFields(error) });
    return 0;
  } finally {
    await services.tab.settle();
  }
}

async function pushNotices(
  services: LiveServices,
  followers: Subscription[],
  events: readonly ChangeEvent[],
): Promise<void> {
  const texts = events.flatMap((event) =>
    event.kind === 'notice' ? JSON.stringify({ type: 'notice', notice: event.notice }) : [],
  );
  await toEach(followers, async (follower) => {
    if (!(await recheckAccess(services, follower))) return;
    for (const text of texts) await send(services, follower.socketId, text);
  });
}

async function pushMatch(
  services: LiveServices,
  matchId: string,
  all: Subscription[],
  events: readonly ChangeEvent[],
): Promise<void> {
  const edits = events.filter((event) => event.kind === 'edit');
  const chat = events.filter((event) => event.kind === 'chat');
  const needView = new Set(
    events.some(({ kind }) => kind === 'match') ? all : edits.flatMap((edit) => otherDevices(all, edit)),
  );
  const needReadiness = new Set(all.filter((follower) => !needView.has(follower) && wantsReadiness(follower, edits)));
  const concerned = all.filter((follower) => chat.length > 0 || needView.has(follower) || needReadiness.has(follower));
  if (concerned.length === 0) return;

  const at = iso(services.clock.now());
  const match = await loadMatch(services, matchId);
  const snapshot = await storedSnapshotOf(services, match);
  const times = { at, readBy: iso(services.clock.now()) };
  const round = (followers: Subscription[]): Round => ({ services, followers, snapshot, times });
  const isSettingUp = snapshot.ballot?.turn === 0 && statusOf(snapshot) === 'active';
  if (!isSettingUp) await pushViews(round([...needView]));
  await pushReadiness(round([...needReadiness]));
  for (const { number } of chat) await pushChat(round(all), number);
}

/** The editing player's subscriptions, or none if their only subscription belongs to the session that made the edit. */
function otherDevices(followers: Subscription[], { playerId, sessionId }: Edit): Subscription[] {
  const own = followers.filter(({ session }) => session?.playerId === playerId);
  return own.length === 1 && own[0]?.session?.id === sessionId ? [] : own;
}

function wantsReadiness({ ready, session }: Subscription, edits: Edit[]): boolean {
  return (
    ready === true && edits.some(({ playerId, changesReadiness }) => changesReadiness && playerId !== session?.playerId)
  );
}

async function pushViews(round: Round): Promise<void> {
  const { services, snapshot, times } = round;
  const textFor = (follower: Subscription): Promise<string> => viewTextFor(services, follower, snapshot, times);
  // All spectators get the same view and there may be many, so build it once. A former player's shows their real name,
  // and an invited player's says that they are.
  let spectatorText: Promise<string> | undefined;
  await sendToFollowers(round, (follower) => {
    const playerId = follower.session?.playerId;
    if (hasTakenPart(snapshot.match, playerId) || isInvited(snapshot, { playerId, inviteCode: follower.inviteCode }))
      return textFor(follower);
    spectatorText ??= textFor(follower);
    return spectatorText;
  });
}

async function pushReadiness(round: Round): Promise<void> {
  const { services, followers, snapshot, times } = round;
  const { match, ballot } = snapshot;
  if (followers.length === 0 || ballot?.phase !== 'open' || ballot.secret) return;
  const movers = (await presentSeats(services, snapshot, undefined)).filter(({ toMove }) => toMove);
  const ready = movers.filter((mover) => mover.ready);
  const tenths = Math.floor((10 * ready.filter(isHuman).length) / movers.filter(isHuman).length);
  if (match.seats > MAX_SEATS_UNBATCHED && !(await claimReadinessPush(services, ballot, tenths || 0))) return;
  const text = textOf({
    type: 'ready',
    matchId: match.id,
    ...times,
    turn: ballot.turn,
    seats: ready.map(({ seat }) => seat),
  });
  await sendToFollowers(round, async () => text);
}

function isHuman({ bot }: SeatView): boolean {
  return !bot;
}

async function pushChat(round: Round, number: number): Promise<void> {
  const { services, snapshot } = round;
  const { match } = snapshot;
  const sent = await readMessage(services, match.id, number);
  if (!sent) return;
  const textFor = async (viewerId: string): Promise<string> =>
    textOf({ type: 'chat', matchId: match.id, message: await presentMessage(services, snapshot, sent, viewerId) });
  // Only the author may see a different text: in an anonymous match, it shows their real name.
  const [own, others] = [await textFor(sent.from), await textFor('')];
  const seated = new Set(participantsOf(match));
  await sendToFollowers(round, async ({ session }) => {
    const playerId = session?.playerId ?? '';
    if (!seated.has(playerId) || !(await isShownTo(services, snapshot, sent, playerId))) return undefined;
    return playerId === sent.from ? own : others;
  });
}

/** Every message about a match is sent through here, so that each follower's access is rechecked first. */
function sendToFollowers(
  { services, followers, snapshot }: Round,
  textFor: (follower: Subscription) => Promise<string | undefined>,
): Promise<void> {
  return toEach(followers, async (follower) => {
    const text = (await recheckAccess(services, follower, snapshot)) && (await textFor(follower));
    if (text) await send(services, follower.socketId, text);
  });
}

/** A failure for one follower does not stop the others. The first error is thrown at the end. */
async function toEach(followers: Subscription[], work: (follower: Subscription) => Promise<void>): Promise<void> {
  const failure = (await Promise.allSettled(followers.map(work))).find((outcome) => outcome.status === 'rejected');
  if (failure) throw failure.reason;
}
