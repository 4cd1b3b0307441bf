import { createPrivateKey } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { Option } from 'commander';
import { APNS_ENDPOINTS } from '../../functions/platform/config.ts';
import { messageOf } from '../../functions/platform/log.ts';
import type { Senders } from '../../functions/platform/senders.ts';
import { httpUrl } from '../arguments.ts';

export interface PushFlags {
  fcmServiceAccount?: string;
  fcmEndpoint?: string;
  apnsKey?: string;
  apnsKeyId?: string;
  apnsTeamId?: string;
  apnsTopic?: string;
  apnsSandbox?: boolean;
  apnsEndpoint?: string;
}

export const pushOptions = [
  new Option('--fcm-service-account <file>', "push through Firebase, with this service account's JSON file"),
  new Option('--fcm-endpoint <url>', 'a stand-in for Firebase').argParser(httpUrl),
  new Option('--apns-key <file>', 'push through Apple, with this .p8 file'),
  new Option('--apns-key-id <id>', "that key's id"),
  new Option('--apns-team-id <id>', 'your team'),
  new Option('--apns-topic <id>', "your app's bundle id"),
  new Option('--apns-sandbox', 'for development builds of the app').conflicts('apnsEndpoint'),
  new Option('--apns-endpoint <url>', 'a stand-in for Apple').argParser(httpUrl),
];

/** The files are read and tried now, so that a wrong one shows at the start and not at the first push. */
export async function pushSettings(flags: PushFlags): Promise<{ config: object; pushSecret: Senders['pushSecret'] }> {
  const { apnsKey, apnsKeyId: keyId, apnsTeamId: teamId, apnsTopic: topic, fcmServiceAccount } = flags;
  if (new Set([apnsKey, keyId, teamId, topic].map(Boolean)).size > 1) {
    throw new Error('Give --apns-key, --apns-key-id, --apns-team-id and --apns-topic together.');
  }
  const { serviceAccountSchema } = await import('../../functions/features/notifications/devices/fcm.ts');
  const secrets = {
    fcm: await read(
      '--fcm-service-account',
      fcmServiceAccount,
      'the JSON key of a service account',
      (text) => createPrivateKey(serviceAccountSchema.parse(JSON.parse(text)).private_key).asymmetricKeyType === 'rsa',
    ),
    apns: await read(
      '--apns-key',
      apnsKey,
      "Apple's .p8 key",
      (text) => createPrivateKey(text).asymmetricKeyType === 'ec',
    ),
  };
  const endpoint = flags.apnsEndpoint ?? APNS_ENDPOINTS[flags.apnsSandbox ? 'sandbox' : 'production'];
  return {
    config: {
      fcm: fcmServiceAccount && { endpoint: flags.fcmEndpoint },
      apns: apnsKey && { keyId, teamId, topic, endpoint },
    },
    pushSecret: async (service) => secrets[service],
  };
}

async function read(
  flag: string,
  file: string | undefined,
  what: string,
  isRight: (text: string) => boolean,
): Promise<string> {
  if (file === undefined) return '';
  const bytes = await readFile(file).catch((error: unknown) => {
    throw new Error(`${flag}: ${messageOf(error)}`);
  });
  const text = new TextDecoder().decode(bytes);
  try {
    if (isRight(text)) return text;
  } catch {
    // A parser's message may quote the secret.
  }
  throw new Error(`${flag}: ${file} is not ${what}.`);
}
