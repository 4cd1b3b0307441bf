import type { Seat } from '../../../core/engine/game.ts';
import { isoOrNull } from '../../platform/clock.ts';
import type { Needs } from '../../platform/services.ts';
import { findPlayer, type Member } from '../../players/players.ts';
import { isReady, isVacant } from '../ballot/ballot.ts';
import { bankOf, clockOf, vacationUntil } from '../ballot/deadline.ts';
import { identityFor, isAway, membersIn, type Snapshot } from '../ballot/snapshot.ts';
import { holdersOf, missesOf } from '../record/current.ts';
import { lineupOf } from '../record/lineup.ts';
import { botName, isBot, seatOf } from '../record/match.ts';
import type { SeatView } from './match-schema.ts';

/** The `players` of a match's view. */
export async function presentSeats(
  services: Needs<'table' | 'ttlCache' | 'clock'>,
  snapshot: Snapshot,
  viewerId: string | undefined,
): Promise<SeatView[]> {
  const viewer = seatOf(snapshot.match, viewerId);
  const occupants = await occupantsOf(services, snapshot, viewerId);
  return occupants.map((occupant) => presentSeat(snapshot, occupant, viewer, services.clock.now()));
}

type Occupant = Pick<SeatView, 'seat' | 'playerId' | 'name' | 'bot' | 'holders'>;

/** In seat order. A lobby's empty seats are left out. */
export async function occupantsOf(
  services: Needs<'table' | 'ttlCache' | 'clock'>,
  snapshot: Snapshot,
  viewerId: string | undefined,
): Promise<Occupant[]> {
  const { match } = snapshot;
  const members = await membersIn(services, snapshot);
  function shown(realId: string, member: Member | null | undefined): Pick<Occupant, 'playerId' | 'name'> {
    const { id, name } = identityFor(snapshot, viewerId, { id: realId, member });
    return { playerId: name === null ? null : id, name };
  }
  const occupants = lineupOf(match).map(({ seat, playerId, bot }): Occupant => {
    if (playerId === null) return { seat, playerId, name: bot ? botName(match, seat) : null, bot };
    return { seat, ...shown(playerId, members[seat]), bot };
  });

  for (const occupant of match.handovers ? occupants : []) {
    const holders = holdersOf(match, occupant.seat);
    if (holders.length < 2) continue;
    occupant.holders = await Promise.all(
      holders.map(async ({ playerId, ...turns }) => {
        const member = turns.toTurn === null ? members[occupant.seat] : await findPlayer(services, playerId);
        return { ...shown(playerId, member), ...turns };
      }),
    );
  }
  return occupants;
}

function presentSeat(
  snapshot: Snapshot,
  { seat, playerId, name, bot, holders }: Occupant,
  viewer: Seat | null,
  now: number,
): SeatView {
  const { match, ballot, last } = snapshot;
  const isHidden = ballot?.secret === true && seat !== viewer;
  const departure = ballot?.resigned?.includes(seat)
    ? 'resigned'
    : last?.departed.find((gone) => gone.seat === seat)?.reason;
  const status = departure ?? ((last?.playing.includes(seat) ?? true) ? 'playing' : 'eliminated');
  const toMove =
    ballot?.phase !== 'aborted' && status === 'playing' && (isHidden || (last?.toMove.includes(seat) ?? false));
  const clock = ballot && toMove && !isHidden ? clockOf(ballot, seat) : undefined;
  return {
    seat,
    playerId,
    name,
    bot,
    toMove,
    ready: toMove && !isHidden && (isBot(match, seat) || (ballot !== undefined && isReady(ballot, seat))),
    status,
    missedTurns: missesOf(match, last, seat),
    away: status === 'playing' && isAway(match, last, seat),
    vacant: isVacant(ballot, seat),
    holders,
    bankSeconds: bot ? null : (bankOf(match, last, seat) ?? null),
    clock: clock && { runsOutAt: isoOrNull(clock.runsOutAt), bankSeconds: clock.bankSeconds },
    vacationUntil: isoOrNull(vacationUntil(ballot, seat, now)),
    ratingChange: ballot?.ratingChanges?.[seat] ?? null,
  };
}
