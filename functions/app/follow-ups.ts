import { handOutNotice } from '../features/notifications/fan-out.ts';
import { rateMatch } from '../features/ratings/rate-match.ts';
import { reportResult } from '../features/service/results.ts';
import type { Owed } from '../match/ballot/ballot.ts';
import type { StartedSnapshot } from '../match/ballot/snapshot.ts';
import type { Services } from '../platform/services.ts';

/** Must be harmless to repeat, also side by side with itself. It returns at once for work that is not its kind. */
type FollowUp = (services: Services, snapshot: StartedSnapshot, work: Owed) => Promise<void>;

const FOLLOW_UPS: FollowUp[] = [handOutNotice, rateMatch, reportResult];

export async function followUp(services: Services, snapshot: StartedSnapshot, work: Owed): Promise<void> {
  for (const follow of FOLLOW_UPS) await follow(services, snapshot, work);
}
