import { emptyRosters } from '../../match/record/roster.ts';
import type { Services } from '../../platform/services.ts';
import { eraseIdentity } from '../../players/identities.ts';
import { eraseChat } from '../chat/erasure.ts';
import { eraseChannels } from '../notifications/channel-removal.ts';

/**
 * Erases what one capability keeps of a deleted player outside their partition. It runs in the resolver, more than
 * once, after the profile has gone and before the rest of the partition goes. If it throws, it is run again later.
 */
type Eraser = (services: Services, playerId: string) => Promise<void>;

export const ERASERS: Eraser[] = [
  eraseChannels,
  eraseIdentity,
  eraseChat,
  (services, playerId) => emptyRosters(services, playerId, { open: false }),
];
