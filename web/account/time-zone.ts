import { effect } from '@preact/signals';
import { localTimeZone } from '../app/format.ts';
import { lastConfirmedEdit } from '../app/move-edits.ts';
import { client, isPlayOnly } from '../app/session.ts';

/** Gives an account with no time zone this device's. Errors are ignored, since the account page can set it later. */
export function setDefaultTimeZone(): void {
  if (isPlayOnly.value) return;
  client
    .get('/v1/me')
    .then((me) => (me.timeZone ? me : client.patch('/v1/me', { body: { timeZone: localTimeZone() } })))
    .catch(() => undefined);
}

/** Waits for a move before setting the time zone, because a mail scanner may be the first to open an emailed link. */
export function setDefaultTimeZoneOnMove(): void {
  const earlier = lastConfirmedEdit.value;
  const dispose = effect(() => {
    if (lastConfirmedEdit.value === earlier) return;
    dispose();
    setDefaultTimeZone();
  });
}

/** Browsers still list these zones by their former names. */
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
