import { unchanged } from '../platform/formats.ts';
import type { Services } from '../platform/services.ts';
import { whenDue } from '../platform/wake-ups.ts';
import { expireLargeMove } from './ballot/large-moves.ts';
import { matchExport } from './export/index.ts';
import { runBallotJob, runMatchJob } from './jobs.ts';
import { countAttendance } from './play/attendance.ts';
import { fileMatch } from './play/filing.ts';
import { pointersOf } from './record/pointers.ts';
import { finishInvalidation, invalidateRosters } from './record/roster.ts';
import { eraseNotes } from './record/rulings.ts';
import { toMatchFormat3 } from './record/upgrades.ts';
import { blockRoutes } from './routes/blocks.ts';
import { gameRoutes } from './routes/games.ts';
import { lobbyRoutes } from './routes/lobby.ts';
import { matchRoutes } from './routes/matches.ts';
import { moveRoutes } from './routes/moves.ts';
import { myMatchRoutes } from './routes/my-matches.ts';
import { rematchRoutes } from './routes/rematch.ts';
import { rulingRoutes } from './routes/rulings.ts';
import { turnRoutes } from './routes/turns.ts';
import { vacancyRoutes } from './routes/vacancies.ts';
import { voteRoutes } from './routes/votes.ts';
import { wordRoutes } from './routes/words.ts';

/** A match holds only its people's ids, except for the names in its roster and the notes of its master. */
async function eraseFromMatches(services: Services, playerId: string): Promise<void> {
  await invalidateRosters(services, playerId, { open: false });
  for await (const { matchId, isMaster } of pointersOf(services, playerId, { open: false })) {
    if (isMaster) await eraseNotes(services, matchId);
  }
}

/** The match's routes, formats and jobs, declared like any other feature. */
export const matchFeature = {
  routes: [
    ...gameRoutes,
    ...lobbyRoutes,
    ...matchRoutes,
    ...myMatchRoutes,
    ...moveRoutes,
    ...turnRoutes,
    ...wordRoutes,
    ...voteRoutes,
    ...vacancyRoutes,
    ...rulingRoutes,
    ...rematchRoutes,
    ...blockRoutes,
  ],
  formats: {
    match: [unchanged, toMatchFormat3],
    ballot: [unchanged],
    turn: [unchanged],
    move: [],
    part: [],
    edits: [],
    'refused-move': [],
    roster: [],
    ruling: [],
    renewal: [],
    rematch: [],
    offer: [],
    seat: [],
    seen: [],
    past: [],
    block: [],
    'join-code': [],
  },
  jobs: {
    match: whenDue(runMatchJob),
    ballot: whenDue(runBallotJob),
    move: whenDue(expireLargeMove),
    renewal: whenDue(finishInvalidation),
  },
  tasks: { filing: fileMatch, attendance: countAttendance },
  erase: eraseFromMatches,
  export: matchExport,
};
