import type { Owed, Situation } from '../../match/ballot/ballot.ts';
import { handOutNotice } from '../../features/notifications/hand-out.ts';
import type { Services } from '../../platform/services.ts';
import { rateMatch } from '../../features/ratings/rate-match.ts';

/** Must be harmless to repeat, also side by side with itself. It returns at once for work that is not its kind. */
type FollowUp = (services: Services, situation: Situation, work: Owed) => Promise<void>;

const FOLLOW_UPS: FollowUp[] = [handOutNotice, rateMatch];

export async function followUp(services: Services, situation: Situation, work: Owed): Promise<void> {
  for (const follow of FOLLOW_UPS) await follow(services, situation, work);
}
