import { attendToDeletion } from '../features/accounts/erasure.ts';
import { attendToVacation } from '../features/accounts/vacations.ts';
import { attendToPush, PUSH_KIND } from '../features/live/push-budget.ts';
import { attendToListener } from '../features/notifications/channels/new-listeners.ts';
import { attendToMessage } from '../features/notifications/chat-notices.ts';
import { attendToDelivery } from '../features/notifications/delivery-job.ts';
import { attendToRenewal } from '../match/record/roster.ts';
import { kindOf } from '../platform/formats.ts';
import { errorFields } from '../platform/log.ts';
import { isProblem, unknownVersion } from '../platform/problem.ts';
import type { ResolverServices } from '../platform/services.ts';
import type { WakeUp } from '../platform/wake-ups.ts';
import { attendToBallot, attendToMatch } from './attend.ts';

/** By the kind of the item. */
const ATTENDANTS = new Map<string, (services: ResolverServices, wakeUp: WakeUp) => Promise<void>>([
  ['match', attendToMatch],
  ['ballot', attendToBallot],
  ['chat', attendToMessage],
  ['delivery', attendToDelivery],
  ['deletion', attendToDeletion],
  ['renewal', attendToRenewal],
  ['vacation', attendToVacation],
  ['listener', attendToListener],
  [PUSH_KIND, attendToPush],
]);

/** Returns false if the wake-up should be delivered again. The item stays due either way, until its work is done. */
export async function wake(services: ResolverServices, wakeUp: WakeUp): Promise<boolean> {
  try {
    const attend = ATTENDANTS.get(kindOf(wakeUp));
    if (!attend) throw unknownVersion();
    await attend(services, wakeUp);
    return true;
  } catch (error) {
    services.log.error('A wake-up failed', { pk: wakeUp.pk, sk: wakeUp.sk, ...errorFields(error) });
    if (!isProblem(error, unknownVersion)) return false;
    // Only other code can help, and the sweep goes on offering the item until that is deployed.
    services.log.metric('StalledMatches', 1);
    return true;
  }
}
