import { isSameSecret } from '../platform/ids.ts';
import { problemKind, unavailable } from '../platform/problem.ts';
import { isUsableServiceKey, MIN_SERVICE_KEY_LENGTH, serviceKeysIn } from '../platform/service-keys.ts';
import type { Needs } from '../platform/services.ts';

export const serviceOff = problemKind(
  404,
  'service-off',
  'This deployment has no service key. Its operator can set one.',
);
export const badServiceKey = problemKind(401, 'invalid-service-key', 'Send "Authorization: Bearer <service key>".');

export async function requireServiceKey(
  { serviceKeys, log }: Needs<'serviceKeys' | 'log'>,
  given: string | undefined,
): Promise<void> {
  if (!serviceKeys) throw serviceOff();
  if (given === undefined) throw badServiceKey();
  const keys = serviceKeysIn(
    await serviceKeys().catch((cause: unknown) => {
      throw unavailable('The service key is out of reach. Send the request again.', { cause });
    }),
  );
  if (keys.filter(isUsableServiceKey).some((key) => isSameSecret(given, key))) return;
  if (!keys.every(isUsableServiceKey))
    log.error(`A service key is ignored: it needs ${MIN_SERVICE_KEY_LENGTH} printable ASCII characters`);
  throw badServiceKey();
}
