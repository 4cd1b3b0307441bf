import { expect } from 'vitest';
import { verifyReplay } from '../../core/engine/replay.ts';
import { hasChangedHands, holderIn, seatHeldBy } from './holders.ts';
import { EXTENSION_SECONDS } from './players.ts';
import { VERSIONS } from './rules.ts';

// Each check compares what players were told with the finished match. None looks inside the store.

export function checkLobby({ created }, { match, matches, hosted, hostId }) {
  const kept = matches.filter(
    ({ gameMasterId, players }) => gameMasterId || players.some(({ playerId }) => playerId === hostId),
  );
  expect(hosted.toSorted(), 'one key makes one match').toEqual(kept.map(({ id }) => id).toSorted());
  expect(created, 'a repeat gets the same reply').toEqual([created[0], { ...created[0], id: match.id }]);
}

/** Promise 1. Only the edits of whoever held the seat as the turn closed may count. */
export function checkMoves({ edits }, { replay }) {
  for (const { turn, trigger, moves, removed, deadline } of replay.turns) {
    for (let seat = 0; seat < replay.seats; seat++) {
      const holder = holderIn(replay.players[seat], turn);
      const own = edits.filter((edit) => edit.playerId === holder && edit.turn === turn);
      const floor = Math.max(0, ...own.filter(({ status }) => status < 300).map(({ revision }) => revision));
      const refused = own.filter(({ status }) => status >= 400).map(({ revision }) => revision);
      const possible = own.filter(({ revision }) => revision >= floor && !refused.includes(revision));
      const word = moves.find((move) => move.seat === seat && move.source === 'player')?.move.say;
      const counted = possible.find((edit) => edit.word === word);
      const where = `seat ${seat} in turn ${turn}`;

      if (word !== undefined) {
        expect(counted, `no refused, replaced or stray move is counted: ${word} for ${where}`).toBeDefined();
        expect(counted.sentAt, `no late move is counted: ${word}`).toBeLessThan(Date.parse(deadline));
      } else if (floor > 0 && trigger !== 'draw' && !removed.some((gone) => gone.seat === seat)) {
        expect(counted, `an acknowledged move is counted unless it was withdrawn: ${where}`).toBeDefined();
      }
    }
  }
}

/** Promise 1 again, as a player sees it while the turn is open. */
export function checkOwnMoves({ edits, replies }) {
  for (const { body, method, playerId: reader, heardBefore } of replies) {
    if (method !== 'GET' || body.status === 'finished' || !body.players?.[body.you?.seat]?.toMove) continue;
    const stored = edits.filter(
      ({ playerId, turn, status, heardAt }) =>
        playerId === reader && turn === body.turn && status < 300 && heardAt <= heardBefore,
    );
    const highest = Math.max(0, ...stored.map(({ revision }) => revision));
    expect(body.you.revision ?? 0, 'a player reads their own writes').toBeGreaterThanOrEqual(highest);
  }
}

/** Promise 2. */
export function checkTurns({ replies }, { replay, story }) {
  replies.forEach(({ body, method, heardBefore, at }) => {
    if (method !== 'GET' || !body.lastTurn) return;
    const { state, amendments, ...recorded } = replay.turns[body.lastTurn.turn] ?? {};
    expect([body.lastTurn, body.state], 'a turn resolves once').toEqual([recorded, state]);

    const earlier = replies.slice(0, heardBefore).map((reply) => reply.body?.lastTurn?.turn ?? 0);
    expect(body.lastTurn.turn, 'a match never goes back').toBeGreaterThanOrEqual(Math.max(...earlier));
    const isComplete = body.players.every(({ toMove, ready }) => ready || !toMove);
    const sleeps = body.status === 'active' && body.resolve === 'when-ready' && isComplete;
    const isHeld = story.byMail && Date.parse(body.deadline) <= at;
    expect(sleeps && !isHeld, 'a turn resolves when all are ready').toBe(false);
  });
}

/** Promise 5. */
export function checkReplay({ replies }, { replay }) {
  const { valid, message } = verifyReplay(replay, VERSIONS);
  expect(valid, `the replay verifies: ${message}`).toBe(true);
  for (const { turn, rulesVersion, moves, events } of replay.turns) {
    const signatures = [...moves.map(({ move }) => move.parsedBy), ...events.map(({ resolvedBy }) => resolvedBy)];
    const shown = replies.filter(({ body }) => turn > 0 && body?.players && body.turn === turn);
    expect(
      [...signatures, ...shown.map(({ body }) => body.rulesVersion)].filter((version) => version !== rulesVersion),
      `turn ${turn} is shown, sealed and resolved on one version`,
    ).toEqual([]);
  }
}

export function checkResignations({ resignations }, { replay }) {
  const removed = replay.turns.flatMap((turn) => turn.removed);
  const resigned = removed.filter(({ reason }) => reason === 'resigned').map(({ seat }) => seat);
  const seatsOf = (list) => list.map(({ seat }) => seat);
  expect(new Set(seatsOf(removed)).size, 'a seat is removed once').toBe(removed.length);
  expect(seatsOf(resignations), 'nobody is resigned unasked').toEqual(expect.arrayContaining(resigned));
  const acknowledged = seatsOf(resignations.filter(({ status }) => status === 200));
  expect(resigned, 'an acknowledged resignation stands').toEqual(expect.arrayContaining(acknowledged));
}

export function checkVotes({ votes, replies }, { replay, match, story, rulings }) {
  const { trigger, vacant = [] } = replay.turns.at(-1);
  if (trigger === 'draw') {
    const agreed = votes.filter(({ kind }) => kind === 'draw').map(({ seat }) => seat);
    const drew = match.players.filter(({ status }) => status === 'playing').map(({ seat }) => seat);
    const present = drew.filter((seat) => !vacant.includes(seat));
    expect(agreed, 'a draw needs everyone').toEqual(expect.arrayContaining(present.length > 0 ? present : drew));
  }
  // A pause, a bank, a vacation and an outage move deadlines too, by any amount.
  if (story.actions.includes('heartbeat')) return;
  if (match.timeBank || match.vacations || votes.some(({ kind }) => kind === 'pause')) return;
  for (const { body } of votes.some(({ kind }) => kind === 'extend') ? [] : replies) {
    if (!body?.deadline || rulings.some(({ turn }) => turn === body.turn) || hasChangedHands(match, body.turn))
      continue;
    expect(body.deadline, 'only a vote moves a deadline').toBe(replay.turns[body.turn].deadline);
  }
  for (const { turn, deadline } of replay.turns) {
    const named = votes.filter((vote) => vote.kind === 'extend' && vote.turn === turn);
    if (named.length === 0) continue;
    const beyond = Date.parse(deadline) - Math.max(...named.map((vote) => Date.parse(vote.deadline)));
    expect([0, EXTENSION_SECONDS * 1000], 'a deadline is extended once').toContain(beyond);
  }
}

/** No turn times out on a seat that was shown more time, and none sleeps on once all whom it awaits have run out. */
export function checkClocks({ replies, votes, vacations }, { match, replay, rulings }) {
  const wasPaused = votes.some(({ kind }) => kind === 'pause') || rulings.some(({ type }) => type === 'pause');
  const isSteady = !wasPaused && vacations.length === 0;
  for (const { body } of replies.filter((reply) => reply.body?.you?.deadline)) {
    const { trigger, moves, removed, resolvedAt, vacant } = replay.turns[body.turn];
    const { seat, deadline, ready } = body.you;
    const wasLate = moves.some((move) => move.seat === seat && move.source === 'default');
    if (isSteady && trigger === 'deadline' && wasLate && !ready && !vacant?.includes(seat) && removed.length === 0)
      expect(resolvedAt >= deadline, `seat ${seat} has its own time in turn ${body.turn}`).toBe(true);
    for (const { bankSeconds } of match.timeBank ? body.players : [])
      expect(bankSeconds >= 0 && bankSeconds <= match.timeBank.maxSeconds, 'a bank stays in bounds').toBe(true);
  }
}

/** Promise 3. */
export function checkSecrets({ replies, pushes, edits, mailed }, { replay, logs }) {
  const played = JSON.stringify(replay.turns);
  for (const { text, body, playerId } of [...replies, ...pushes.map((push) => ({ ...push, body: push.match }))]) {
    const { lastTurn } = body?.items?.[0] ?? body ?? {};
    for (const [word, turn] of text.matchAll(/word-\d+-(\d+)-[\d-]+\./g)) {
      const isOwn = [...edits, ...mailed].some((edit) => edit.word === word && edit.playerId === playerId);
      const isKnown = isOwn || (Number(turn) <= lastTurn?.turn && played.includes(word));
      expect(isKnown, `a move stays sealed, also from a substitute: ${playerId} saw ${word}`).toBe(true);
    }
    if (body?.status !== 'finished') expect(text, 'the seed stays secret').not.toContain(replay.seed);
  }
  expect(JSON.stringify(logs), 'logs hold no secret').not.toMatch(new RegExp(`word-\\d|amendment-\\d|${replay.seed}`));
}

/** A pushed view is its own viewer's, and shows a turn as it resolved. */
export function checkPushes({ pushes }, { replay, story, match: { players } }) {
  for (const { match, playerId } of pushes.filter(({ type }) => type === 'match')) {
    // Seats may be taken after a push of the lobby, and anonymous ones are shuffled at the start.
    const seated = match.status === 'waiting' ? match.players : players;
    const seat = seatHeldBy(seated, playerId);
    // `checkViews` says when a seat that changes hands is whose.
    const mayLack = seated[seat]?.holders || story.settings.startNow;
    expect(mayLack ? [seat, undefined] : [seat], 'a view goes to its own viewer').toContain(match.you?.seat);
    const { state, amendments, ...recorded } = replay.turns[match.lastTurn?.turn] ?? {};
    if (match.lastTurn)
      expect([match.lastTurn, match.state], 'a turn is pushed as it resolved').toEqual([recorded, state]);
  }
  expect(
    pushes.filter(({ code }) => code === 'internal-error'),
    'no subscription fails',
  ).toEqual([]);
}

export function checkNoFailure({ replies }, { logs }) {
  expect(
    // A process that lacks the rules still sends its mail, with no recap.
    logs.filter(({ message, errorClass }) => message.startsWith('The rules threw') && errorClass !== 'unknown-version'),
    'no rules fail',
  ).toEqual([]);
  expect(
    replies.filter(({ status }) => status === 500),
    'no request fails with 500',
  ).toEqual([]);
}
