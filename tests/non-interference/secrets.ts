// What no outsider may learn. To add a secret, add an entry: the story calls its hooks in every world, and `differs` is
// true in the world where this secret is the other way. Whatever a hook does in public, it must do in both.
//
// - `cast(cast, differs)` runs before anyone joins. `lobby`, `start`, `night`, `lastSecond` and `hold` (of that night)
//   and `day` are given `(story, differs)`.
// - `tamper(item, cast)` changes the match item as it is stored, and only where the secret differs.
// - `only` says if it is a secret only at `named` or `anonymous` tables, and `untilFinish` that the finish reveals it.
// - `knownTo` gives, for an outsider who may know it, the scenes in which they may.
// - `inExportOf` names an outsider whose own data it is, and who may always find it in their export.

/** Too large for the ballot. */
const LARGE_NOTE = 'Long. '.repeat(500);

// The staff may know when and how a seat sent its edits, but those of a secret turn only after the finish.
const IN_A_TRACE = { staff: /^(day|aborted|finished)/ };
const IN_A_FINAL_TRACE = { staff: /^finished/ };
const TO_THE_STAFF = { staff: /./ };

const OF_ANY_MATCH = {
  'a sealed move': {
    day: ({ cast, move }, differs) => move(cast.ann, differs ? cast.seer : cast.cal),
  },

  'a draft': {
    knownTo: IN_A_TRACE,
    day: ({ cast, move }, differs) => differs && move(cast.ben, cast.seer, { ready: false }),
  },

  'a move that is drafted, sealed and withdrawn in a secret turn': {
    knownTo: IN_A_FINAL_TRACE,
    async night({ cast, move, act, wolves }, differs) {
      if (!differs) return;
      for (const ready of [false, true]) await move(wolves[1], cast.seer, { ready });
      await act(wolves[1], 'DELETE', '/turns/1/move');
    },
  },

  'whether a seat moved in a secret turn': {
    untilFinish: true,
    night: ({ cast, move, wolves }, differs) => differs && move(wolves[1], cast.victim),
  },

  'a mailed move': {
    day: ({ cast, replyAgainst, sealByMail }, differs) =>
      sealByMail(replyAgainst(cast.cal, differs ? cast.seer : cast.dan)),
  },

  'a refused reply': {
    knownTo: IN_A_TRACE,
    night: ({ cast, reply }, differs) => differs && reply(cast.cal, 'The seer, please'),
    day: ({ cast, reply }, differs) => differs && reply(cast.dan, '99'),
  },

  'whether a seat moved by mail or by HTTP': {
    knownTo: IN_A_TRACE,
    day: ({ cast, move, replyAgainst, sealByMail }, differs) =>
      differs ? sealByMail(replyAgainst(cast.dan, cast.cal)) : move(cast.dan, cast.cal),
  },

  // It repeats the move that the wolf has made by HTTP, so not even the finish may show it.
  'a reply that is handled in the hold': {
    knownTo: IN_A_FINAL_TRACE,
    async lastSecond(story) {
      story.lastReply = await story.replyAgainst(story.cast.cal, story.cast.victim);
    },
    hold: ({ sealByMail, lastReply }, differs) => differs && sealByMail(lastReply),
  },

  'the size of a sealed move': {
    async day({ cast, act, move }, differs) {
      const { you } = await act(cast.ann, 'GET', '');
      await move(cast.ann, you.move, { note: differs ? LARGE_NOTE : '' });
    },
  },

  'the size of a move in a secret turn': {
    untilFinish: true,
    night: ({ cast, move }, differs) => differs && move(cast.cal, cast.victim, { note: LARGE_NOTE }),
  },

  'a role': {
    untilFinish: true,
    cast({ dan, eve }, differs) {
      if (differs) [dan.entry.role, eve.entry.role] = [eve.entry.role, dan.entry.role];
    },
  },

  'an entry': {
    untilFinish: true,
    cast({ cal }, differs) {
      if (differs) cal.entry.charm = 'a much longer charm';
    },
  },

  'a whisper': {
    day: ({ cast, say }, differs) => differs && say(cast.ann, 'Trust me', { to: cast.cal.seat }),
  },

  'a message in a room': {
    night: ({ say, wolves }, differs) => differs && say(wolves[0], 'The seer is next', { room: 'wolves' }),
  },

  'a report': {
    knownTo: TO_THE_STAFF,
    async day({ cast, act }, differs) {
      const { items } = await act(cast.cal, 'GET', '/chat');
      if (differs) await act(cast.cal, 'POST', `/chat/${items[0].id}/report`, { reason: 'Rude' });
    },
  },

  // A final trace lists the offers of a rematch that were sent, and a block stops one.
  'a block': {
    knownTo: IN_A_FINAL_TRACE,
    day: ({ cast, send }, differs) => differs && send(cast.cal, 'PUT', `/v1/me/blocks/${cast.seer.id}`),
  },

  'who is at their screen in a secret turn': {
    async night({ stage, wolves, matchId }, differs) {
      for (const subscription of differs ? [{ matchId }, {}] : []) await stage.follow(wolves[0], subscription);
    },
  },

  // The commitment is public by design, so it stays as it was. At an anonymous table the seed also picks the seats.
  'the seed': {
    only: 'named',
    untilFinish: true,
    tamper(match) {
      match.seed = 'ab'.repeat(32);
    },
  },

  // The outsiders know the suspect, and block them by their real id.
  'who is behind an alias': {
    knownTo: TO_THE_STAFF,
    only: 'anonymous',
    untilFinish: true,
    cast(cast, differs) {
      if (differs) cast.ann = { ...cast.understudy, entry: cast.ann.entry };
    },
    lobby: ({ cast, send }) => send(cast.seer, 'PUT', `/v1/me/blocks/${cast.suspect.id}`),
    day: ({ cast, send }) => send(cast.suspect, 'PATCH', '/v1/me', { name: 'A new name' }),
  },

  // Ann is the host by then, and the victim has blocked her lobby alias.
  'which seat a player from the lobby has': {
    knownTo: TO_THE_STAFF,
    only: 'anonymous',
    untilFinish: true,
    async lobby({ cast, act, send }) {
      const { you } = await act(cast.ann, 'GET', '');
      await send(cast.victim, 'PUT', `/v1/me/blocks/${you.alias.playerId}`);
    },
    tamper({ phase, playerIds }, { ann, ben }) {
      const [one, other] = [ann, ben].map(({ id }) => playerIds.indexOf(id));
      if (phase === 'started') [playerIds[one], playerIds[other]] = [ben.id, ann.id];
    },
    // From here on the story's parts go with the seats.
    start({ cast }, differs) {
      if (differs) [cast.ann, cast.ben] = [cast.ben, cast.ann];
    },
  },
};

const AFTER_HANDOVER = /^(?!lobby|before the handover)/;

/** In a campaign the seer leaves in the first night. Its other hooks are named in campaign.ts. */
const OF_A_CAMPAIGN = {
  "a former player's sealed move": {
    knownTo: { seer: /^before the handover/, ...IN_A_FINAL_TRACE },
    beforeHandover: ({ cast, move }, differs) => differs && move(cast.seer, cast.cal),
  },

  "a former player's whispers": {
    knownTo: { seer: /^before the handover/ },
    beforeHandover: ({ cast, say }, differs) => differs && say(cast.ann, 'Who is a wolf?', { to: cast.seer.seat }),
  },

  'what a former player has whispered': {
    knownTo: { seer: /^before the handover/ },
    inExportOf: 'seer',
    beforeHandover: ({ cast, say }, differs) => differs && say(cast.seer, 'I will find out', { to: cast.ann.seat }),
  },

  "a substitute's move, and what it shows their seat": {
    untilFinish: true,
    knownTo: { substitute: AFTER_HANDOVER },
    afterHandover: ({ cast, move }, differs) => differs && move(cast.substitute, cast.cal),
  },

  'a whisper to a substitute': {
    knownTo: { substitute: AFTER_HANDOVER },
    afterHandover: ({ cast, say }, differs) => differs && say(cast.ben, 'Welcome', { to: cast.substitute.seat }),
  },

  'what is said to all after a player has left': {
    knownTo: { substitute: /./, master: /./, victim: /./, ...TO_THE_STAFF },
    day: ({ cast, say }, differs) => differs && say(cast.cal, 'The seer has gone'),
  },

  'whether a vacant seat moved in a secret turn': {
    untilFinish: true,
    secondNight: ({ cast, move }, differs) => differs && move(cast.cal, cast.prey),
  },

  "an amendment's content": {
    untilFinish: true,
    knownTo: { master: /^(amendment|second night|day|aborted)/ },
    amend({ cast, rule }, differs) {
      const amendment = differs
        ? { seat: cast.ben.seat, charm: 'a much longer gift' }
        : { seat: cast.cal.seat, charm: 'gift' };
      return rule({ type: 'amend', amendment, note: 'A charm was wrong' });
    },
  },

  // The outsiders know the stand-in by their real id, as they do the suspect.
  "who is behind a substitute's alias": {
    knownTo: TO_THE_STAFF,
    only: 'anonymous',
    untilFinish: true,
    cast(cast, differs) {
      if (differs) cast.standIn = cast.otherStandIn;
    },
    lobby: ({ cast, send }) => send(cast.victim, 'PUT', `/v1/me/blocks/${cast.suspectedStandIn.id}`),
    day: ({ cast, send }) => send(cast.suspectedStandIn, 'PATCH', '/v1/me', { name: 'Another name' }),
  },
};

export const SECRETS = { ...OF_ANY_MATCH, ...OF_A_CAMPAIGN };

export function secretsOf({ anonymous, gameMaster }) {
  const table = anonymous ? 'anonymous' : 'named';
  return Object.keys(gameMaster ? SECRETS : OF_ANY_MATCH).filter((name) => (SECRETS[name].only ?? table) === table);
}
