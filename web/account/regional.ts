import { effect } from '@preact/signals';
import { deployment } from '../app/deployment.ts';
import { localLocale, localTimeZone } from '../app/format.ts';
import { lastConfirmedEdit } from '../app/move-edits.ts';
import { client, isPlayOnly } from '../app/session.ts';

// An account's time zone and locale, which its mail and pushes follow.

/** Gives an account this device's, where it has none. Errors are ignored, since the account page can set them later. */
export function setRegionalDefaults(): void {
  if (isPlayOnly.value) return;
  fillInMissing().catch(() => undefined);
}

async function fillInMissing(): Promise<void> {
  const { timeZone, locale } = await client.get('/v1/me');
  const body = { ...(!timeZone && { timeZone: localTimeZone() }), ...(!locale && { locale: localLocale() }) };
  if (!timeZone || !locale) await client.patch('/v1/me', { body });
}

/** Waits for a move before setting them, because a mail scanner may be the first to open an emailed link. */
export function setRegionalDefaultsOnMove(): void {
  const earlier = lastConfirmedEdit.value;
  const dispose = effect(() => {
    if (lastConfirmedEdit.value === earlier) return;
    dispose();
    setRegionalDefaults();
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

/** The server's languages, this browser's locale and the stored one, each with its name. */
export function localesWith(stored: string | null): [string, string][] {
  const tags = new Set([...deployment().server.languages, localLocale(), stored ?? localLocale()]);
  const names = new Intl.DisplayNames('en', { type: 'language', languageDisplay: 'standard' });
  return [...tags]
    .map((tag): [string, string] => [tag, names.of(new Intl.Locale(tag).baseName) ?? tag])
    .sort(([, one], [, other]) => one.localeCompare(other));
}
