import { z } from 'zod';
import { timeSchema } from '../../http/schemas.ts';
import { iso } from '../../platform/clock.ts';
import { exportList, type FeatureExport } from '../../platform/export-parts.ts';
import { playerPartition } from '../../players/players.ts';
import type { Item } from '../../store/store.ts';
import { rulingsIn } from '../ballot/snapshot.ts';
import { blocksOf } from '../lobby/blocks.ts';
import { OFFER_PREFIX, offeredMatch, offersTo } from '../lobby/rematch-offers.ts';
import { REFUSED_MOVE_PREFIX, type RefusedMove } from '../play/refused-moves.ts';
import { isMaster } from '../record/match.ts';
import { blockSchema, presentBlock } from '../views/blocks.ts';
import { presentRuling, rulingViewSchema } from '../views/rulings.ts';
import { matchesWithRowsAfter } from './known-matches.ts';
import { matches } from './matches.ts';
import { turns } from './turns.ts';

const refusedMoves = exportList({
  name: 'refusedMoves',
  kinds: ['refused-move'],
  schema: z.object({
    matchId: z.string(),
    turn: z.int(),
    at: timeSchema,
    way: z.enum(['api', 'mail']),
    reason: z.string(),
  }),
  async *steps({ table }, playerId, after) {
    const range = { after: after && REFUSED_MOVE_PREFIX + after };
    const refused = table.items<Item & RefusedMove>(playerPartition(playerId), REFUSED_MOVE_PREFIX, range);
    for await (const { sk, matchId, turn, at, way, reason } of refused) {
      yield { position: sk.slice(REFUSED_MOVE_PREFIX.length), entries: [{ matchId, turn, at: iso(at), way, reason }] };
    }
  },
});

const rulings = exportList({
  name: 'rulings',
  kinds: ['ruling'],
  schema: z.object({ matchId: z.string(), ...rulingViewSchema.shape }),
  async *steps(services, playerId, after) {
    for await (const { position, snapshot, first } of matchesWithRowsAfter(services, playerId, after)) {
      const own = isMaster(snapshot.match, playerId) ? rulingsIn(snapshot) : [];
      for (const [index, { id }] of [...own.entries()].slice(first)) {
        const ruling = await presentRuling(services, snapshot, { isMaster: true }, id);
        yield { position: `${position}#${index}`, entries: [{ matchId: snapshot.match.id, ...ruling }] };
      }
      yield { position, entries: [] };
    }
  },
});

const rematchOffers = exportList({
  name: 'rematchOffers',
  kinds: ['offer'],
  schema: z.object({ matchId: z.string(), offeredAt: timeSchema, expiresAt: timeSchema }),
  async *steps(services, playerId, after) {
    for await (const offer of offersTo(services, playerId, { after: after && OFFER_PREFIX + after })) {
      const lobby = await offeredMatch(services, playerId, offer);
      if (!lobby) continue;
      const shown = { matchId: lobby.id, offeredAt: iso(lobby.createdAt), expiresAt: iso(lobby.expiresAt) };
      yield { position: offer.sk.slice(OFFER_PREFIX.length), entries: [shown] };
    }
  },
});

const blocks = exportList({
  name: 'blocks',
  kinds: ['block'],
  schema: blockSchema,
  async *steps(services, playerId, after) {
    for await (const block of blocksOf(services, playerId, { after })) {
      yield { position: block.playerId, entries: [await presentBlock(services, playerId, block)] };
    }
  },
});

export const matchExport: FeatureExport = {
  parts: [matches, turns, refusedMoves, rulings, rematchOffers, blocks],
  leftOut: {
    roster: "A copy of the names and bans in a match's profiles.",
    renewal: 'A job that clears rosters.',
    seen: 'It spares its player the mail of a turn that they have seen, which their notices then show. It lasts a day.',
    rematch: 'It names the match that follows another, and no player.',
    'join-code': 'The secret that leads to a lobby.',
  },
};
