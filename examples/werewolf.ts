import { defineGame, rankByTeam, type Seat, type SeenTurn, seat, z } from 'turnseal/core';

const role = z.enum(['wolf', 'seer', 'villager']);
const phase = z.enum(['night', 'day']);
const move = z.object({ seat: seat.nullable() });
const view = z.object({ phase, players: z.array(z.object({ seat, alive: z.boolean(), role: role.optional() })) });
const event = z.object({ type: z.enum(['hunted', 'eaten', 'banished']), seat, by: seat.optional() });

type Turn = SeenTurn<z.infer<typeof view>, z.infer<typeof move>, z.infer<typeof event>>;

interface Village {
  phase: z.infer<typeof phase>;
  roles: z.infer<typeof role>[];
  living: Seat[];
  /** The seats whose roles the seer has learnt. */
  seen: Seat[];
}

const isWolf = (village: Village, seat: Seat | null): boolean => seat !== null && village.roles[seat] === 'wolf';
const everyone = (village: Village): Seat[] => [...village.roles.keys()];
const without = (village: Village, gone: readonly Seat[]): Village => ({
  ...village,
  living: village.living.filter((seat) => !gone.includes(seat)),
});

/** At night, wolves do not eat wolves. */
function targetsOf(village: Village, seat: Seat): Seat[] {
  const isHunting = village.phase === 'night' && isWolf(village, seat);
  return village.living.filter((other) => other !== seat && !(isHunting && isWolf(village, other)));
}

function mostNamed(targets: Seat[]): Seat[] {
  const votes = (target: Seat): number => targets.filter((other) => other === target).length;
  return [...new Set(targets)].filter((target) => votes(target) === Math.max(...targets.map(votes)));
}

function winnerOf(village: Village): 'wolves' | 'village' | undefined {
  const wolves = village.living.filter((seat) => isWolf(village, seat)).length;
  if (wolves === 0) return 'village';
  return 2 * wolves >= village.living.length ? 'wolves' : undefined;
}

function knows(village: Village, viewer: Seat | null, seat: Seat): boolean {
  if (seat === viewer || !village.living.includes(seat) || winnerOf(village)) return true;
  if (isWolf(village, viewer)) return isWolf(village, seat);
  return viewer !== null && village.roles[viewer] === 'seer' && village.seen.includes(seat);
}

const ROLES = { wolf: 'a wolf', seer: 'the seer', villager: 'a villager' };
const list = (names: string[]): string => new Intl.ListFormat('en').format(names);

/** Undefined if the reader does not know it. */
function roleIn({ view }: Turn, seat: Seat): string | undefined {
  const role = view.players[seat]?.role;
  return role && ROLES[role];
}

function tellStart(turn: Turn): string[] {
  const known = turn.view.players.filter(({ role }) => role);
  return [...known.map(({ seat }) => `${turn.nameOf(seat)} is ${roleIn(turn, seat)}.`), 'Night falls on the village.'];
}

function tellNight(turn: Turn): string[] {
  const { moves, events, nameOf } = turn;
  const findings = moves.flatMap(({ seat, move }) => {
    if (typeof move?.seat !== 'number' || events.some(({ by }) => by === seat)) return [];
    const role = roleIn(turn, move.seat);
    return `${nameOf(seat)} ${role ? `learnt that ${nameOf(move.seat)} is ${role}` : `watched ${nameOf(move.seat)}`}.`;
  });
  const hunt = events.map(({ seat, by }) =>
    by === undefined
      ? `The wolves ate ${nameOf(seat)}, ${roleIn(turn, seat)}.`
      : `${nameOf(by)} hunted ${nameOf(seat)}.`,
  );
  return [...findings, ...hunt];
}

function tellDay(turn: Turn): string[] {
  const { view, moves, events, nameOf } = turn;
  const votes = view.players.flatMap(({ seat: accused }) => {
    const voters = moves.filter(({ move }) => move?.seat === accused).map(({ seat }) => nameOf(seat));
    return voters.length > 0 ? `${list(voters)} voted against ${nameOf(accused)}.` : [];
  });
  const [verdict = 'The village could not agree, and banished nobody.'] = events.map(
    ({ seat }) => `The village banished ${nameOf(seat)}, ${roleIn(turn, seat)}.`,
  );
  return [verdict, ...votes];
}

export default defineGame({
  id: 'werewolf',
  rulesVersion: 1,
  name: 'Werewolf',
  description:
    'By night the wolves eat a villager, and the seer learns a role. By day everyone votes to banish someone.',
  seats: { min: 5, max: 16 },
  turnSeconds: 120,
  agreedDraw: false,
  endings: {
    'the-wolves-feast': 'The wolves are as many as the rest, so the village is theirs.',
    'the-wolves-are-gone': 'The last wolf is gone, so the village is safe.',
  },
  schemas: {
    options: z.object({}),
    move,
    view,
    event,
  },

  setup(_options, seats, dice) {
    const wolves = Math.floor(seats / 3.5);
    const deck = Array.from({ length: seats }, (_, card) =>
      card < wolves ? 'wolf' : card === wolves ? 'seer' : 'villager',
    );
    const state: Village = { phase: 'night', roles: dice.shuffle(deck), living: [...deck.keys()], seen: [] };
    return { state, events: [] };
  },

  playing: ({ living }) => living,
  toMove: ({ phase, living, roles }) => living.filter((seat) => phase === 'day' || roles[seat] !== 'villager'),
  secretTurn: ({ phase }) => phase === 'night',
  turnLength: ({ phase }, seconds) => (phase === 'night' ? seconds / 4 : seconds),

  talk(village) {
    const pack = village.living.filter((seat) => isWolf(village, seat));
    const isDay = village.phase === 'day';
    const rooms = {
      all: { read: everyone(village), write: isDay ? village.living : [] },
      wolves: { read: pack, write: isDay ? [] : pack },
    };
    return { rooms, whispers: [] };
  },

  legalMoves: (village, seat) => targetsOf(village, seat).map((target) => ({ seat: target })),
  whyIllegal: (village, seat, move) =>
    move.seat === null || targetsOf(village, seat).includes(move.seat) ? undefined : 'You cannot choose that player.',
  defaultMove: () => ({ seat: null }),
  remove: (village, seats) => ({ state: without(village, seats), events: [] }),

  resolve(village, moves, dice) {
    const choices = [...moves].flatMap(([by, { seat }]) =>
      seat !== null && village.living.includes(seat) ? { by, seat } : [],
    );
    if (village.phase === 'day') {
      const accused = mostNamed(choices.map(({ seat }) => seat));
      const banished = accused.length === 1 ? accused : [];
      const state: Village = { ...without(village, banished), phase: 'night' };
      return { state, events: banished.map((seat) => ({ type: 'banished' as const, seat })) };
    }
    const hunts = choices.filter(({ by }) => isWolf(village, by));
    const seen = [...village.seen, ...choices.filter(({ by }) => !isWolf(village, by)).map(({ seat }) => seat)];
    // Wolves who name nobody still eat, so that every match ends.
    const named = mostNamed(hunts.map(({ seat }) => seat));
    const eaten = dice.pick(named.length > 0 ? named : village.living.filter((seat) => !isWolf(village, seat)));
    const state: Village = { ...without(village, [eaten]), phase: 'day', seen };
    return {
      state,
      events: [...hunts.map((hunt) => ({ type: 'hunted' as const, ...hunt })), { type: 'eaten', seat: eaten }],
    };
  },

  result(village) {
    const winner = winnerOf(village);
    if (!winner) return null;
    const teams = [true, false].map((wolf) => everyone(village).filter((seat) => isWolf(village, seat) === wolf));
    return winner === 'wolves'
      ? rankByTeam(teams, [1, 0], 'the-wolves-feast')
      : rankByTeam(teams, [0, 1], 'the-wolves-are-gone');
  },

  view: (village, viewer) => ({
    phase: village.phase,
    players: village.roles.map((role, seat) => ({
      seat,
      alive: village.living.includes(seat),
      role: knows(village, viewer, seat) ? role : undefined,
    })),
  }),
  viewEvent: (event, viewer, village) => (event.type !== 'hunted' || isWolf(village, viewer) ? event : null),

  // The words are made from one reader's views, so they cannot give a role away.
  describeTask({ view, seat }) {
    if (view.phase === 'day') return 'Vote to banish a suspect.';
    return view.players[seat]?.role === 'wolf'
      ? 'You are a wolf. Choose your prey.'
      : 'You are the seer. Learn a role.';
  },
  describeMove({ seat: target }, { view, seat, nameOf }) {
    if (target === null) return 'Choose nobody';
    const verb = view.phase === 'day' ? 'Banish' : view.players[seat]?.role === 'wolf' ? 'Hunt' : 'Watch';
    return `${verb} ${nameOf(target)}`;
  },
  describeTurn(turn) {
    const { before, view, removed, nameOf } = turn;
    if (!before) return tellStart(turn);
    const departures = removed.map(({ seat }) => `${nameOf(seat)}, ${roleIn(turn, seat)}, left the village.`);
    // If the departures ended the match, no move was played.
    if (view.phase === before.phase) return departures;
    const moves = turn.moves.filter(({ move }) => !removed.some(({ seat }) => seat === move?.seat));
    return [...departures, ...(before.phase === 'night' ? tellNight : tellDay)({ ...turn, moves })];
  },
});
