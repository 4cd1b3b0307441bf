import { z } from '../../core/index.ts';
import werewolf from '../../examples/werewolf.ts';

/**
 * Werewolf with whispers and agreed draws, in which each player brings their role and a charm. An amendment replaces a
 * charm, and a move may have a note of any size. The dice decide nothing that the story plays, so a role, an entry and
 * the seed can each be changed alone.
 */
export const masquerade = {
  ...werewolf,
  id: 'masquerade',
  agreedDraw: true,
  schemas: {
    ...werewolf.schemas,
    move: werewolf.schemas.move.extend({ note: z.string().optional() }),
    entry: z.object({ role: z.string(), charm: z.string() }),
    amendment: z.object({ seat: z.int(), charm: z.string() }),
  },
  setup(_options, _seats, _dice, entrants) {
    const roles = entrants.map(({ entry }) => entry?.role ?? 'villager');
    const charms = entrants.map(({ entry }) => entry?.charm ?? null);
    return { state: { phase: 'night', roles, charms, living: [...roles.keys()], seen: [] }, events: [] };
  },
  amend: (village, { seat, charm }) => ({
    state: { ...village, charms: village.charms.with(seat, charm) },
    events: [],
  }),
  talk: (village) => ({ ...werewolf.talk(village), whispers: village.living }),
  view: (village, viewer) => ({ ...werewolf.view(village, viewer), charm: village.charms[viewer] }),
};

/** Its report repeats all that it is given. In a mail, a report takes the place of the recap. */
export const withReport = {
  ...masquerade,
  report: (view, events, seat, nameOf) =>
    JSON.stringify({ view, events, seat, names: view.players.map(({ seat }) => nameOf(seat)) }),
};
