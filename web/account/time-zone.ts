import { effect } from '@preact/signals';
import { localTimeZone } from '../app/format.ts';
import { lastDeliveredEdit } from '../app/outbox.ts';
import { client } from '../app/session.ts';

/** Gives an account with no time zone this device's. Only mail uses it, and the account screen can set it later. */
export function setDefaultTimeZone(): void {
  client
    .get('/v1/me')
    .then((me) => (me.timeZone ? me : client.patch('/v1/me', { body: { timeZone: localTimeZone() } })))
    .catch(() => undefined);
}

/** For a mailed link, which a scanner may be the first to open. A scanner makes no move. */
export function setDefaultTimeZoneOnMove(): void {
  const earlier = lastDeliveredEdit.value;
  const dispose = effect(() => {
    if (lastDeliveredEdit.value === earlier) return;
    dispose();
    setDefaultTimeZone();
  });
}

/** Browsers list these places by names that they no longer have. */
const RENAMED: Record<string, string> = {
  'Africa/Asmera': 'Africa/Asmara',
  'America/Godthab': 'America/Nuuk',
  'Asia/Calcutta': 'Asia/Kolkata',
  'Asia/Katmandu': 'Asia/Kathmandu',
  'Asia/Rangoon': 'Asia/Yangon',
  'Asia/Saigon': 'Asia/Ho_Chi_Minh',
  'Atlantic/Faeroe': 'Atlantic/Faroe',
  'Europe/Kiev': 'Europe/Kyiv',
  'Pacific/Enderbury': 'Pacific/Kanton',
  'Pacific/Ponape': 'Pacific/Pohnpei',
  'Pacific/Truk': 'Pacific/Chuuk',
};

export function timeZonesWith(stored: string | null): string[] {
  const listed = Intl.supportedValuesOf('timeZone').map((zone) => RENAMED[zone] ?? zone);
  return [...new Set(['UTC', stored ?? 'UTC', ...listed])].sort();
}
