import type { Schemas } from 'turnseal/client';
import { humanize, pluralize } from '../../app/format.ts';

type Delivery = Schemas['Delivery'];

export const CHANNELS: Record<NonNullable<Delivery['channel']>, string> = {
  email: 'mail',
  webhook: 'webhook',
  webpush: 'browser push',
  fcm: 'Android push',
  apns: 'Apple push',
  'deployment-webhook': "your backend's webhook",
};

const DELIVERY_STATUSES: Record<Delivery['status'], string> = {
  sent: 'was sent',
  skipped: 'was skipped, as no longer news or no longer wanted',
  seen: 'was not sent, since the player had seen the turn',
  merged: 'was merged into the mail of another match',
  gone: 'was not sent, since its receiver no longer exists',
  retrying: 'failed, and will be tried again',
  failed: 'failed',
};

/** "“Turn opened” by mail was sent". */
export function deliveryText({ type, channel, status }: Delivery): string {
  const way = channel ? ` by ${CHANNELS[channel]}` : '';
  return `“${humanize(type.replace('.', ' '))}”${way} ${DELIVERY_STATUSES[status]}`;
}

/** Undefined if its first attempt did not fail. */
export function deliveryFailureText({ reason, attempts }: Delivery): string | undefined {
  if (reason === null) return attempts > 1 ? `It was attempted ${attempts} times` : undefined;
  return `${reason}, after ${pluralize(attempts, 'attempt')}`;
}

const SIGN_INS: Record<Schemas['PlayerDevice']['method'], string> = {
  guest: 'as a guest',
  linkCode: 'with a code from another device',
  emailCode: 'by mail',
  idToken: 'with a provider',
  service: 'through your backend',
};

/** Follows "signed in". */
export function signInText({ method, playOnly }: Schemas['PlayerDevice']): string {
  return playOnly ? 'by a link in a mail, which may have been forwarded' : SIGN_INS[method];
}
