import { unchanged } from '../platform/formats.ts';
import type { Services } from '../platform/services.ts';
import { whenDue } from '../platform/wake-ups.ts';
import { runBallotJob, runMatchJob } from './jobs.ts';
import { finishInvalidation, invalidateRosters } from './record/roster.ts';
import { toMatchFormat3 } from './record/upgrades.ts';
import { blockRoutes } from './routes/blocks.ts';
import { gameRoutes } from './routes/games.ts';
import { lobbyRoutes } from './routes/lobby.ts';
import { matchRoutes } from './routes/matches.ts';
import { matchmakingRoutes } from './routes/matchmaking.ts';
import { moveRoutes } from './routes/moves.ts';
import { rematchOfferRoutes } from './routes/rematch-offers.ts';
import { turnRoutes } from './routes/turns.ts';
import { voteRoutes } from './routes/votes.ts';
import { wordRoutes } from './routes/words.ts';

/** The match's routes, formats and jobs, declared like any other feature. */
export const matchFeature = {
  routes: [
    ...gameRoutes,
    ...lobbyRoutes,
    ...matchRoutes,
    ...moveRoutes,
    ...turnRoutes,
    ...wordRoutes,
    ...voteRoutes,
    ...matchmakingRoutes,
    ...rematchOfferRoutes,
    ...blockRoutes,
  ],
  formats: {
    match: [unchanged, toMatchFormat3],
    ballot: [unchanged],
    turn: [unchanged],
    roster: [],
    renewal: [],
    rematch: [],
    offer: [],
    seat: [],
    block: [],
    ticket: [],
    pool: [],
  },
  jobs: { match: whenDue(runMatchJob), ballot: whenDue(runBallotJob), renewal: whenDue(finishInvalidation) },
  // A match holds only its players' ids, except in its roster, which has copies of their names.
  erase: (services: Services, playerId: string): Promise<void> =>
    invalidateRosters(services, playerId, { open: false }),
};
