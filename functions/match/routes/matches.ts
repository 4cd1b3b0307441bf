import { z } from 'zod';
import { type Call, callerNetwork, endpoint, ReadyJson, tokenOf } from '../../http/endpoint.ts';
import { etagOf, matchesEtag } from '../../http/etag.ts';
import { longPoll, MAX_WAIT_SECONDS } from '../../http/long-poll.ts';
import { flag, idParams, inviteQuery, wholeNumber } from '../../http/schemas.ts';
import { SECOND } from '../../platform/clock.ts';
import type { Place } from '../../platform/connection-caps.ts';
import { requireSession } from '../../players/sessions.ts';
import type { Snapshot } from '../ballot/snapshot.ts';
import { resign } from '../play/resignation.ts';
import { recordSeenTurn } from '../play/seen-turns.ts';
import { sharedSnapshotOf, visitMatch } from '../play/visitors.ts';
import type { Visitor } from '../record/invitations.ts';
import { PLAY_ERRORS, VISIT_ERRORS } from '../record/problems.ts';
import { type MatchView, matchViewSchema } from '../views/match-schema.ts';
import { presentMatch, presentMatchAsJson } from '../views/present.ts';

const get = endpoint({
  method: 'get',
  path: '/v1/matches/{id}',
  operationId: 'getMatch',
  tag: 'Matches',
  summary: 'Get a match, as you may see it',
  description:
    'With `wait`, the request is held until turn `afterTurn` (by default, the current one) has resolved or the status ' +
    'changes. With `wait` and `If-None-Match` but no `afterTurn`, it is held until anything you see changes. ' +
    'A server may answer early with no news; it then sends `Retry-After`.',
  auth: 'optional',
  params: idParams,
  query: inviteQuery.extend({
    wait: wholeNumber(z.int().min(0).max(60).default(0)).describe(
      `Seconds. A request is held for ${MAX_WAIT_SECONDS} at most`,
    ),
    afterTurn: wholeNumber(z.int().min(0).optional()),
    background: flag
      .optional()
      .describe(
        'True if nobody is looking, as in a hidden tab. Otherwise the player has seen the turn, and may be spared its mail. By default, true with `wait`',
      ),
  }),
  reply: matchViewSchema,
  hasEtag: true,
  checksPlayer: true,
  errors: VISIT_ERRORS,
  async handle(call) {
    const { services, http, params, query, player } = call;
    const visitor = { playerId: player?.id, inviteCode: query.inviteCode };
    const isInBackground = query.background ?? query.wait > 0;
    async function show<View>(
      present: (caller: Call, snapshot: Snapshot, how: Visitor) => Promise<View>,
    ): Promise<View> {
      const snapshot = await visitMatch(services, params.id, visitor, sharedSnapshotOf);
      const view = await present(call, snapshot, visitor);
      if (player && snapshot.ballot?.notify && !isInBackground) await recordSeenTurn(services, snapshot, player.id);
      return view;
    }
    if (query.wait === 0) return new ReadyJson(await show(presentMatchAsJson));

    const byEtag = query.afterTurn === undefined && http.req.header('if-none-match') !== undefined;
    let first: MatchView | undefined;
    function shouldReturn(view: MatchView): boolean {
      first ??= view;
      if (view.status !== first.status || view.status === 'finished' || view.status === 'cancelled') return true;
      if (byEtag) return !matchesEtag(http.req, etagOf(JSON.stringify(view)));
      return (view.lastTurn?.turn ?? -1) >= (query.afterTurn ?? first.turn);
    }
    const mayHold = services.config.longPolling && http.env?.mayHold !== false;
    const seconds = mayHold ? Math.min(query.wait, MAX_WAIT_SECONDS) : 0;
    const signals = [http.req.raw.signal, http.env?.stopping];
    const view = await longPoll(services, {
      matchId: params.id,
      seconds,
      onMoves: byEtag,
      signals,
      places: placesOf(call),
      isWaitBilled: http.env?.mayHold === true,
      read: () => show(presentMatch),
      shouldReturn,
    });
    // The session may have been revoked while the request was held.
    if (player) await requireSession(services, tokenOf(call));
    if (shouldReturn(view)) return view;
    // A server that is stopping is probably restarting, so the client should retry soon.
    if (http.env?.stopping?.aborted) http.header('Retry-After', '1');
    else if (seconds < query.wait) http.header('Retry-After', String(pollSeconds(view, services.clock.now())));
    return view;
  },
});

/** All callers with no token at one address count as one player too, so that they cannot fill its cap. */
function placesOf(call: Call): Place[] {
  const [network, since] = [callerNetwork(call), call.services.clock.now()];
  return [
    { name: 'heldPollsPerPlayer', subject: call.player?.id ?? network, since },
    { name: 'heldPollsPerAddress', subject: network, since },
  ];
}

/** A tenth of a turn, from 1 to 30 seconds, or less if the deadline comes first. */
function pollSeconds({ turnSeconds, deadline }: MatchView, now: number): number {
  const left = deadline === null ? Infinity : Math.ceil((Date.parse(deadline) - now) / SECOND);
  return Math.max(1, Math.min(30, left, Math.floor((turnSeconds ?? Infinity) / 10)));
}

const resignation = endpoint({
  method: 'post',
  path: '/v1/matches/{id}/resign',
  operationId: 'resign',
  tag: 'Matches',
  summary: 'Resign',
  description: 'Your seat is removed when the turn resolves, before its moves, and the turn no longer waits for you.',
  auth: 'required',
  params: idParams,
  reply: matchViewSchema,
  errors: PLAY_ERRORS,
  handle: async (call) => presentMatch(call, await resign(call.services, call.params.id, call.player.id)),
});

export const matchRoutes = [get, resignation];
