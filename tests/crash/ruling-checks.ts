import { expect } from 'vitest';
import { SECOND } from '../../functions/platform/clock.ts';
import { hasChangedHands } from './holders.ts';
import { isVoid } from './requests.ts';

// As in promises.ts, for a master's rulings: each is logged once, and exactly if it took effect.

const viewsIn = ({ replies, pushes }) =>
  [...replies.map(({ body }) => body), ...pushes.map(({ match }) => match)].filter((view) => view?.players);

export function checkLog({ rulings: sent }, { rulings, match }) {
  const notes = rulings.map(({ note }) => note);
  expect(new Set(notes).size, 'a ruling is logged once').toBe(notes.length);
  expect(match.rulingCount, 'the match counts its rulings').toBe(notes.length);
  const possible = sent.filter((ruling) => !isVoid(ruling)).map(({ note }) => note);
  expect(possible, 'no refused ruling is logged').toEqual(expect.arrayContaining(notes));
  for (const { body } of sent.filter(({ status }) => status === 201)) {
    const { outcome, ...fixed } = body;
    expect(rulings, 'an acknowledged ruling is logged as it was acknowledged').toContainEqual(
      expect.objectContaining(fixed),
    );
  }
  const aborts = rulings.filter(({ type }) => type === 'abort');
  expect(aborts, 'an abort, and nothing else, cancels a match').toEqual(
    match.status === 'cancelled' ? [rulings.at(-1)] : [],
  );
}

/** A view counts the rulings so far, and its clock must show just those. */
export function checkRuledClocks(ledger, { rulings, turns, match }) {
  if (!match.gameMasterId) return;
  const unextended = new Map();
  function expectOneDeadline(turn, deadline, made) {
    const isPaused = rulings.some((ruling) => ruling.turn === turn && ruling.type === 'pause');
    const wasFilling = turn === 1 && ledger.created[0].status !== 'waiting';
    if (!deadline || isPaused || wasFilling || match.timeBank || match.vacations || hasChangedHands(match, turn))
      return;
    const added = made.reduce((sum, ruling) => sum + (ruling.turn === turn ? (ruling.seconds ?? 0) : 0), 0);
    const base = Date.parse(deadline) - added * SECOND;
    expect(base, `each logged extension of turn ${turn} is added once`).toBe(unextended.get(turn) ?? base);
    unextended.set(turn, base);
  }

  for (const { turn, deadline, status, pausedByMaster, rulingCount } of viewsIn(ledger)) {
    if (!['active', 'paused'].includes(status) || turn === 0) continue;
    const made = rulings.slice(0, rulingCount);
    const latest = made.findLast(({ type }) => ['pause', 'resume'].includes(type));
    expect(pausedByMaster, 'a match is paused exactly if its log says so').toBe(latest?.type === 'pause');
    expectOneDeadline(turn, deadline, made);
  }
  for (const { turn, deadline } of turns.slice(1)) expectOneDeadline(turn, deadline, rulings);
}

export function checkAmendments({ replies, pushes }, { rulings, turns, replay, match }) {
  const amendments = rulings.filter(({ type }) => type === 'amend');
  const applied = amendments.filter(({ outcome }) => outcome === 'applied');
  expect(match.state.amended, 'each applied amendment changed the state once').toBe(applied.length);
  const lastPlayed = turns.at(-1).turn - (match.result ? 1 : 0);
  expect(applied, 'an amendment is applied, unless the match ends first').toEqual(
    amendments.filter(({ turn }) => turn <= lastPlayed),
  );
  for (const { turn, amendments: replayed = [] } of replay?.turns ?? []) {
    const logged = applied.filter((ruling) => ruling.turn === turn).map(({ amendment }) => amendment);
    expect(replayed, 'the replay has the amendments of the log').toEqual(logged);
  }
  for (const { text } of [...replies, ...pushes].filter(({ playerId }) => playerId !== match.gameMasterId))
    expect(text, 'only the master is shown an amendment').not.toContain('amendment-');
}
