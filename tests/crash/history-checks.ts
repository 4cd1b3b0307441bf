import { expect } from 'vitest';
import { ok } from '../support/world.ts';
import { holderIn, seatHeldBy } from './holders.ts';

// Once all of a player's matches have ended, each must be in their lists once, under each filter. Their reliability
// must count it once, and agree with its turns. The turns do not show every excuse for a miss, so that check allows a
// range. The clock model checks the exact counts.

/** An anonymous match that was aborted shows aliases to others for good, so each player is asked for their own seat. */
export async function checkLists(matches, players) {
  for (const player of players) {
    const own = [];
    for (const match of matches)
      if (
        match.gameMasterId === player.id ||
        (match.anonymous ? (await player.view(match.id)).you : isSeated(match, player))
      )
        own.push(match);
    async function expectList(path, isListed) {
      const ids = (list) => list.map(({ id }) => id).sort();
      expect(ids(ok(await player.get(path)).items), `each match is once in ${path}`).toEqual(ids(own.filter(isListed)));
    }
    // This comes first, since it shows only what the sweep has filed. The other lists file what they find.
    await expectList(`/v1/players/${player.id}/matches`, ({ status }) => status === 'finished');
    const mine = '/v1/me/matches?summary=true';
    await expectList(mine, () => true);
    if (own.length === 0) continue;
    await expectList(`${mine}&game=words`, () => true);
    for (const status of ['open', 'finished', 'cancelled'])
      await expectList(`${mine}&status=${status}`, (match) => match.status === status);
    for (const other of players.filter((other) => other !== player && own.some((match) => isSeated(match, other))))
      await expectList(`${mine}&opponent=${other.id}`, (match) => isSeated(match, player) && isSeated(match, other));
  }
}

const isSeated = ({ players }, { id }) => players.some(({ playerId }) => playerId === id);

export function checkReliability(ends, profiles) {
  for (const { id, reliability } of profiles) {
    const shown = ends.map((end) => attendanceIn(end, id));
    const counted = { ...reliability, moved: reliability.turns - reliability.missed };
    for (const field of ['matches', 'moved', 'missed', 'abandoned']) {
      const [least, most] = [0, 1].map((bound) => shown.reduce((sum, counts) => sum + counts[field][bound], 0));
      const rule = `reliability counts each match once, as its turns show it: ${field}`;
      expect(counted[field], rule).toBeGreaterThanOrEqual(least);
      expect(counted[field], rule).toBeLessThanOrEqual(most);
    }
  }
}

/**
 * The least and the most of each count. They differ only where the turns do not tell: a miss may have had an excuse, and
 * a turn that ends the match early does not show its moves.
 */
function attendanceIn({ match, turns, story, ledger }, playerId) {
  const seat = seatHeldBy(match.players, playerId);
  const held =
    seat === undefined
      ? []
      : turns.filter(
          ({ turn, trigger }) =>
            !['start', 'draw'].includes(trigger) && holderIn(match.players[seat], turn) === playerId,
        );
  const sourceIn = ({ moves }) => moves.find((move) => move.seat === seat)?.source;
  const isOutIn = ({ removed }, reason) => removed.some((gone) => gone.seat === seat && gone.reason === reason);
  const hasSent = ({ turn }) =>
    [...ledger.edits, ...ledger.mailed].some((edit) => edit.playerId === playerId && edit.turn === turn);

  const moved = held.filter((turn) => sourceIn(turn) === 'player').length;
  const unplayed = held.filter((turn) => turn.moves.length === 0 && hasSent(turn) && !isOutIn(turn, 'resigned')).length;
  const isShownMissed = (turn) => sourceIn(turn) === 'default' || isOutIn(turn, 'forfeited');
  const missed = held.filter((turn) => turn.trigger === 'deadline' && (isShownMissed(turn) || turn.moves.length === 0));
  const mayBeExcused = ledger.vacations.length > 0 || story.actions.includes('heartbeat');
  const grace = Math.min(300, match.turnSeconds) * 1000;
  const unexcused = missed
    .filter(isShownMissed)
    .filter(
      ({ deadline, resolvedAt, vacant }) =>
        !mayBeExcused && !vacant?.includes(seat) && Date.parse(resolvedAt) - Date.parse(deadline) <= grace,
    );
  const wasOffered = held.some(({ vacant }) => vacant?.includes(seat));
  const hasForfeited = held.some((turn) => isOutIn(turn, 'forfeited'));
  return {
    matches: [Math.sign(moved + unexcused.length), Math.sign(moved + unplayed + missed.length)],
    moved: [moved, moved + unplayed],
    missed: [unexcused.length, missed.length],
    abandoned: [
      Number(hasForfeited && !mayBeExcused && !wasOffered),
      Number(missed.length >= (match.missedTurnLimit ?? Infinity)),
    ],
  };
}
