import { expect } from 'vitest';
import { holdersOf, seatHeldBy } from './holders.ts';
import { isVoid, precedes } from './requests.ts';

// As in promises.ts, for who has each seat.

const viewsIn = (replies) => replies.filter(({ method, body }) => method === 'GET' && body.players && body.turn > 0);

export function checkJoins({ joins }, { match, replay, story, hostId }) {
  const holders = match.players.flatMap(holdersOf).map(({ playerId }) => playerId);
  expect(new Set(holders).size, 'nobody holds two seats').toBe(holders.length);
  expect(replay.players.map(holdersOf), 'the replay names the same holders').toEqual(match.players.map(holdersOf));
  expect(holders.includes(hostId), 'the host has a seat, unless they are the master').toBe(!match.gameMasterId);
  for (const { playerId, seat, body } of joins.filter(({ status }) => status === 200)) {
    const held = seatHeldBy(match.players, playerId);
    expect(held, 'those who were told so are seated').toBeDefined();
    if (body.status !== 'waiting') expect([seat ?? held, body.you?.seat ?? held], 'in that seat').toEqual([held, held]);
  }
  // Where no seat falls vacant, a refusal holds for every copy of the request.
  const possible = joins.filter((join) => (story.newcomers > 0 ? !isVoid(join) : join.status === 200));
  expect([hostId, ...possible.map(({ playerId }) => playerId)], 'nobody who was refused is seated').toEqual(
    expect.arrayContaining(holders),
  );
}

/** A view is a seat's from the moment that its reader took the seat, and until the moment that someone else did. */
export function checkViews({ joins, replies }, { match }) {
  for (const { body, playerId, heardBefore } of viewsIn(replies)) {
    const seat = seatHeldBy(match.players, playerId);
    expect([seat, undefined], 'a reader is shown no seat but their own').toContain(body.you?.seat);
    if (seat === undefined) continue;
    const holders = holdersOf(match.players[seat]);
    const next = holders[holders.findIndex((holder) => holder.playerId === playerId) + 1];
    const hasJoined = (id) =>
      joins.some((join) => join.playerId === id && join.status === 200 && join.heardAt <= heardBefore);
    if (next && (hasJoined(next.playerId) || body.turn > next.fromTurn))
      expect(body.you, 'a former player is a spectator on every process').toBeNull();
    if (hasJoined(playerId) && body.turn < (next?.fromTurn ?? Infinity))
      expect(body.you?.seat, 'a newcomer has the seat on every process').toBe(seat);
  }
}

/** A seat is taken only while it is on offer, so one offer has one winner. */
export function checkHandovers(ledger, end) {
  for (const { seat, holders = [] } of end.match.players) {
    for (const [index, { fromTurn: turn }] of holders.slice(1).entries()) {
      const mayBe = mayBeOnOffer(ledger, end, { seat, turn, holder: holders[index], heardBefore: Infinity });
      expect(mayBe, `seat ${seat} was on offer when it was taken in turn ${turn}`).toBe(true);
    }
  }
}

/** Each player's own seat shows as vacant from an offer until they keep it. */
export function checkVacancies(ledger, end) {
  for (const { body, playerId, heardBefore } of viewsIn(ledger.replies)) {
    const { turn, you, players, status } = body;
    if (!you || status === 'finished' || players[you.seat].status !== 'playing') continue;
    const holder = holdersOf(end.match.players[you.seat]).find((holder) => holder.playerId === playerId);
    const moment = { seat: you.seat, turn, holder, heardBefore };
    if (players[you.seat].vacant)
      expect(mayBeOnOffer(ledger, end, moment), 'a seat that was kept is not vacant').toBe(true);
    else expect(mustBeOnOffer(ledger, end, moment), 'an offer stands until its seat is kept').toBe(false);
  }
}

/** A reply has no status, so it may have kept the seat at any time, or never. */
function keepsBy({ keeps, edits, mailed }, playerId) {
  return [...keeps, ...edits.filter(({ word }) => word), ...mailed].filter((keep) => keep.playerId === playerId);
}

/** The requests that may have offered the seat while this holder had it. */
function offersTo(ledger, { rulings }, { seat, turn, holder }) {
  const logged = rulings.filter(
    (ruling) => ruling.seat === seat && ruling.turn >= holder.fromTurn && ruling.turn <= turn,
  );
  const vacates = ledger.rulings.filter(({ note }) => logged.some((ruling) => ruling.note === note));
  return [...ledger.offers.filter(({ playerId }) => playerId === holder.playerId), ...vacates];
}

function mayBeOnOffer(ledger, end, moment) {
  const { seat, turn, holder, heardBefore } = moment;
  const all = keepsBy(ledger, holder.playerId);
  // A repeat of a stored move changes nothing.
  const isFirst = (keep) => !keep.word || all.find(({ word }) => word === keep.word) === keep;
  const keeps = all.filter((keep) => keep.status === 200 && keep.heardAt <= heardBefore && isFirst(keep));
  const offers = offersTo(ledger, end, moment).filter((offer) => !isVoid(offer));
  if (offers.some((offer) => !keeps.some((keep) => precedes(offer, keep)))) return true;
  const since = Math.max(holder.fromTurn, ...keeps.map((keep) => keep.turn));
  const hasMissed = ({ trigger, moves }) =>
    trigger === 'deadline' && moves.some((move) => move.seat === seat && move.source === 'default');
  return end.match.onMissedLimit === 'substitute' && end.turns.slice(since, turn).some(hasMissed);
}

function mustBeOnOffer(ledger, end, moment) {
  const { holder, heardBefore } = moment;
  const keeps = keepsBy(ledger, holder.playerId).filter((keep) => !isVoid(keep));
  return offersTo(ledger, end, moment).some((offer) => {
    // A ruling of the turn in which the holder came may have been about the one before, and its double tap is no news.
    const isNews =
      !offer.note ||
      (offer.body?.turn > holder.fromTurn && ledger.rulings.find(({ note }) => note === offer.note) === offer);
    return isNews && offer.status < 300 && offer.heardAt <= heardBefore && keeps.every((keep) => precedes(keep, offer));
  });
}
