import { whenDue } from '../../platform/wake-ups.ts';
import { eraseIdentities } from '../../players/identity-store.ts';
import type { Feature } from '../feature.ts';
import { finishBan } from './banned-seats.ts';
import { eraseAccount } from './deletion.ts';
import { accountsExport } from './export.ts';
import { reviewSession } from './idle-sessions.ts';
import { identityRoutes } from './routes/identities.ts';
import { lockdownRoutes } from './routes/lockdown.ts';
import { playerRoutes } from './routes/players.ts';
import { sessionRoutes } from './routes/sessions.ts';
import { endTimedBan } from './sanctions.ts';
import { applyVacation } from './vacations.ts';

export const accountsFeature = {
  routes: [...playerRoutes, ...sessionRoutes, ...lockdownRoutes, ...identityRoutes],
  formats: {
    profile: [],
    session: [],
    identity: [],
    'link-code': [],
    vacation: [],
    deletion: [],
    ban: [],
    record: [],
    former: [],
  },
  jobs: {
    deletion: whenDue(eraseAccount),
    vacation: whenDue(applyVacation),
    ban: whenDue(finishBan),
    record: whenDue(endTimedBan),
    session: whenDue(reviewSession),
  },
  erase: eraseIdentities,
  export: accountsExport,
} satisfies Feature;
