import { expect } from 'vitest';
import { holderIn, holdersOf } from './holders.ts';
import { judged } from './receipts.ts';

// As in promises.ts, for what the staff are told of each move. A trace has no words, so its entries are paired with
// the edits of the ledger by their type, their way and their time.
//
// The trace of each seat's move in a finished match must agree with the replay. It lists every acknowledged edit and
// every refusal, and its last edit is the one that counted. It lists a refused edit only if a repeat may have stored it
// first. A lost move shows its cause, and a notice that the trace calls `sent` was sent.

const DROPS = ['resignation', 'handover'];
const RECORDED_CODES = ['stale-revision', 'turn-closed', 'match-over', 'not-playing'];
const REASONS = { replaced: 'no-seat', out: 'no-move' };

const isMail = (edit) => 'arrivals' in edit;
const isAcknowledged = ({ status, verdict }) => status < 300 || verdict === 'received';
const hadOneAttempt = ({ copies, arrivals }) => (copies ?? arrivals.length) === 1;

function sentIn(ledger, end, { turn, seat }) {
  return [...ledger.edits, ...judged(ledger, end)].filter((edit) => edit.turn === turn && edit.seat === seat);
}

function describe({ turn, seat, edits, refusals }, sent) {
  const lines = [
    ...[...edits, ...refusals].map(({ at, type, reason, way }) => `${Date.parse(at)} ${type ?? reason} by ${way}`),
    ...sent.map(({ move, body, receiptIds, ...edit }) => JSON.stringify({ ...edit, code: body?.code })),
  ];
  return `seat ${seat} in turn ${turn}\n${lines.join('\n')}\n`;
}

function mayBe(entry, edit) {
  const at = Date.parse(entry.at);
  if (isMail(edit)) return entry.way === 'mail' && entry.type === 'move' && edit.arrivals.includes(at);
  const type = edit.word ? (edit.ready ? 'move' : 'draft') : 'withdrawal';
  if (entry.way !== 'api' || entry.type !== type) return false;
  if (edit.status === 200) return entry.at === edit.body.acceptedAt;
  return edit.sentAt <= at && at <= ((hadOneAttempt(edit) && edit.answeredAt) || Infinity);
}

/** A refusal may come from a second attempt, or a repeated write, which finds that the first has been replaced. */
function mayHaveLanded(edit, { repeats }) {
  if (edit.word === 'taboo') return false;
  if (isAcknowledged(edit) || !hadOneAttempt(edit) || (edit.status ?? edit.verdict) === undefined) return true;
  const endedAt = edit.answeredAt ?? edit.handledAt;
  return repeats.some(({ kind, at }) => kind === 'ballot' && edit.sentAt <= at && at <= endedAt);
}

/** Whether each of `some` can be given a partner of its own among `others`. */
function canPair([first, ...rest], others, fits) {
  if (!first) return true;
  const without = (taken) => others.filter((other) => other !== taken);
  return others.some((other) => fits(first, other) && canPair(rest, without(other), fits));
}

export function checkTracedEdits(ledger, end) {
  for (const trace of end.traces) {
    const sent = sentIn(ledger, end, trace);
    const entries = trace.edits.filter(({ type }) => !DROPS.includes(type));
    const possible = sent.filter((edit) => mayHaveLanded(edit, end));
    const where = describe(trace, sent);
    expect(canPair(entries, possible, mayBe), `no refused or stray edit is listed, and none twice: ${where}`).toBe(
      true,
    );

    // Once a turn has closed on a withdrawal, any other is acknowledged too.
    const endsWithdrawn = (edit) => !edit.word && trace.edits.at(-1)?.type === 'withdrawal';
    for (const edit of trace.mayLackEdits ? [] : sent.filter(isAcknowledged)) {
      const isListed = endsWithdrawn(edit) || entries.some((entry) => mayBe(entry, edit));
      expect(isListed, `an acknowledged edit is listed: ${edit.word ?? edit.revision} for ${where}`).toBe(true);
    }
  }
}

export function checkTracedOutcomes(ledger, end) {
  for (const trace of end.traces) {
    const { turn, seat, edits, outcome } = trace;
    const { moves, trigger, deadline, resolvedAt } = end.replay.turns[turn];
    const { source, move = null } = moves.find((move) => move.seat === seat) ?? {};
    const wasOut = end.replay.turns.slice(0, turn).some(({ removed }) => removed.some((gone) => gone.seat === seat));
    const expected = source === 'player' ? 'played' : (source ?? (wasOut ? 'none' : 'unplayed'));
    expect(trace, 'a trace agrees with its turn').toMatchObject({
      outcome: expected,
      move,
      closedBy: trigger,
      deadline,
      resolvedAt,
    });

    const sent = sentIn(ledger, end, trace);
    const last = edits.at(-1);
    if (outcome !== 'played') continue;
    const isCounted = sent.some((edit) => edit.word === move.say && last && mayBe(last, edit));
    expect(isCounted, `the last edit is the one that counted: ${describe(trace, sent)}`).toBe(true);
  }
}

/** A move that is lost has a cause: a withdrawal, a resignation or a handover. */
export function checkTracedDrops(ledger, end) {
  for (const trace of end.traces) {
    const { turn, seat, edits, outcome } = trace;
    const player = end.replay.players[seat];
    const sent = sentIn(ledger, end, trace);
    const where = describe(trace, sent);
    const count = (wanted) => edits.filter(({ type }) => type === wanted).length;
    const hasResigned = end.replay.turns[turn].removed.some((gone) => gone.seat === seat && gone.reason === 'resigned');
    const holders = holdersOf(player).filter(({ fromTurn }) => fromTurn <= turn);
    const handovers = holders.slice(1).filter(({ fromTurn }) => fromTurn === turn).length;
    expect(count('resignation'), `only a resignation shows as one: ${where}`).toBeLessThanOrEqual(Number(hasResigned));
    expect(count('handover'), `only a handover shows as one: ${where}`).toBeLessThanOrEqual(handovers);
    expect(
      trace.holders.map(({ id }) => id),
      'a trace names all who had the seat in its turn',
    ).toEqual(holders.slice(-1 - handovers).flatMap(({ playerId }) => playerId || []));

    for (const edit of trace.mayLackEdits ? [] : sent.filter((edit) => edit.word && isAcknowledged(edit))) {
      const { playerId } = edit;
      const mayBeWithdrawn = sent.some((other) => other.playerId === playerId && !other.word);
      const drop = playerId !== holderIn(player, turn) ? 'handover' : hasResigned && 'resignation';
      if (!drop && outcome !== 'default') continue;
      const causes = count(drop) + (mayBeWithdrawn ? count('withdrawal') : 0);
      expect(causes, `the loss of ${edit.word} is explained: ${where}`).toBeGreaterThan(0);
    }
  }
}

export function checkTracedRefusals(ledger, end) {
  for (const trace of end.traces) {
    const holderIds = trace.holders.map(({ id }) => id);
    const sent = sentIn(ledger, end, trace);
    const listed = trace.refusals.map(({ way, reason }) => `${way} ${reason}`);
    const told = sent
      .filter((edit) => holderIds.includes(edit.playerId) && !isAcknowledged(edit))
      .flatMap(({ verdict, body }) => {
        if (verdict) return `mail ${REASONS[verdict] ?? verdict}`;
        return RECORDED_CODES.includes(body?.code) ? `api ${body.code}` : [];
      });
    const where = describe(trace, sent);
    expect(listed, `each refusal that a player was told is listed: ${where}`).toEqual(expect.arrayContaining(told));
    for (const { way } of trace.refusals) {
      const mayBeRefused = (edit) =>
        isMail(edit) === (way === 'mail') && !(isAcknowledged(edit) && hadOneAttempt(edit));
      expect(sent.some(mayBeRefused), `nothing is listed as refused that was not: ${where}`).toBe(true);
    }
  }
}

/** A process that dies after sending leaves no report, and the next attempt may find that the notice is no longer news. */
export function checkTracedNotices(_ledger, { traces, webhooks, mail, story, match }) {
  for (const { notices, holders, turn } of traces) {
    for (const { id, status, channel } of notices) {
      const wasSent =
        channel === 'email'
          ? mail.some(({ messageId }) => messageId.startsWith(`<${id}@`))
          : webhooks.some((call) => call.id === `msg_${id}`);
      if (status === 'sent' || story.isMild)
        expect(wasSent, `a notice by ${channel} was sent, or not, as it is reported: ${status}`).toBe(
          status === 'sent',
        );
    }
    const calls = webhooks.filter(
      ({ type, data }) =>
        type === 'turn.opened' &&
        data.matchId === match.id &&
        data.turn === turn &&
        holders.some(({ id }) => id === data.playerId),
    );
    expect(
      notices.map(({ id }) => `msg_${id}`),
      'each notice that was sent is listed',
    ).toEqual(expect.arrayContaining(calls.map(({ id }) => id)));
  }
}
