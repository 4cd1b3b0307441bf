import { z } from 'zod';
import { staffRoutes } from '../../functions/features/staff/routes.ts';
import { newRulingSchema } from '../../functions/match/record/rulings.ts';
import { masquerade } from './game.ts';

// Has each outsider call every route of the app. The requests are made from the routes' own declarations, so a new
// route needs nothing here, unless it takes a value that its example and the tables below do not give.

export const SUSPECT_HANDLE = 'the_suspect';

/** The values to try for a path's parameter, by the segment before it. Any other gets the match's id. */
function parametersFrom({ match, playerIds, messageIds, channelId, invitationIds, joinCode = 'BCDFGHJ' }) {
  const staffMessageIds = messageIds?.map((id) => `${match.id}.${id}`);
  return {
    games: [masquerade.id],
    players: playerIds,
    blocks: playerIds,
    opponents: playerIds,
    invitations: invitationIds,
    'join-codes': [joinCode],
    turns: [...new Set([Math.max(0, match.turn - 1), match.turn])],
    seats: match.players.map(({ seat }) => seat),
    chat: messageIds,
    reports: staffMessageIds,
    messages: staffMessageIds,
    channels: channelId && [channelId],
  };
}

/** The values to try for a field of a route's example, by its name. */
function fieldsFrom({ match, playerIds }) {
  return {
    game: ['words'],
    move: [{ seat: null }],
    playerId: playerIds,
    deadline: match.deadline ? [match.deadline] : undefined,
    until: [match.deadline ?? match.createdAt],
    to: [null, 1],
    matchIds: [[match.id]],
    query: [SUSPECT_HANDLE],
  };
}

/**
 * Returns the ids of the routes that answered with success. Each request is undone, so that even a resignation or a
 * deletion leaves the story as it was.
 */
export async function probe(stage, routes, outsiders, known) {
  const succeeded = [];
  for (const route of routes) {
    const bodies = bodiesOf(route, known);
    for (const outsider of outsiders.filter((outsider) => isCallerOf(route, outsider))) {
      const paths = pathsOf(route, { ...known, channelId: outsider.channelId });
      for (const [path, body] of paths.flatMap((path) => bodies.map((body) => [path, body]))) {
        await stage.andUndo(async () => {
          const { status } = await stage.send(outsider, route.method.toUpperCase(), path, body);
          if (status < 300) succeeded.push(route.operationId);
        });
      }
    }
  }
  return succeeded;
}

export const isForStaff = (route) => staffRoutes.includes(route);

/** The backend and the staff have one key, but the staff's routes may show more. */
function isCallerOf(route, { isBackend = false, outsider }) {
  return isBackend === (route.auth === 'service') && (outsider === 'staff') === isForStaff(route);
}

/** Each outsider sends a move and a slip in reply to the first and the latest mail that asked them for a move. */
export async function probeByMail(stage, outsiders) {
  for (const forms of outsiders.map((outsider) => stage.formsOf(outsider)).filter(({ length }) => length > 0)) {
    await stage.andUndo(async () => {
      for (const mail of new Set([forms[0], forms.at(-1)]))
        for (const text of ['A slip', '1']) await stage.receive(await stage.compose(mail, text));
    });
  }
}

function pathsOf(route, known) {
  let paths = [route.path];
  for (const [, segment, parameter] of route.path.matchAll(/([^/]+)\/(\{\w+\})/g)) {
    const values = parametersFrom(known)[segment] ?? [known.match.id];
    paths = paths.flatMap((path) => values.map((value) => path.replace(parameter, value)));
  }
  return paths.flatMap((path) => queriesOf(route, known).map((query) => path + query));
}

/** The values to try for a field of a query that has no choices of its own, by its name. */
function filtersFrom({ match, playerIds, inviteCode }) {
  return {
    inviteCode: inviteCode && [inviteCode],
    opponent: playerIds,
    game: [match.game],
    handle: [SUSPECT_HANDLE],
    // Its purpose is to show who moves in a secret turn.
    reveal: [],
  };
}

/** No query, and then each field alone with each of its choices. The story itself holds a long poll. */
function queriesOf({ query }, known) {
  const fields = Object.entries(query?.shape ?? {}).filter(([name]) => name !== 'wait');
  const given = fields.flatMap(([name, schema]) => {
    const { type, enum: choices } = z.toJSONSchema(schema, { unrepresentable: 'any' });
    const values = filtersFrom(known)[name] ?? choices ?? { boolean: [true, false], integer: [1] }[type] ?? [];
    return values.map((value) => `?${name}=${value}`);
  });
  // Some of the staff's actions are refused without a reason.
  return query?.shape?.why ? ['?why=Asked', ...given] : ['', ...given];
}

/** A ruling of each type, on seats whose roles may differ. */
function rulingsFrom({ seats = [] }) {
  const onSeats = seats.flatMap((seat) => [
    { type: 'vacate', seat },
    { type: 'amend', amendment: { seat, charm: 'a gift' } },
  ]);
  return [{ type: 'pause' }, { type: 'resume' }, { type: 'extend', seconds: 60 }, { type: 'abort' }, ...onSeats];
}

function bodiesOf({ example, body: schema }, known) {
  if (schema === newRulingSchema && known.match.rulingCount > 0) return rulingsFrom(known);
  const { inviteCode } = known;
  let bodies = [schema?.shape?.inviteCode ? { ...example, inviteCode } : example];
  for (const [field, values] of Object.entries(fieldsFrom(known))) {
    if (values && field in (example ?? {}))
      bodies = bodies.flatMap((body) => values.map((value) => ({ ...body, [field]: value })));
  }
  return bodies;
}
