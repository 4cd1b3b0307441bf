import type { Person } from '../../functions/features/operations/inspect.ts';
import type { DeliveryView } from '../../functions/features/staff/delivery-view.ts';
import type { PlayerFile } from '../../functions/features/staff/player-file.ts';

/** Leaves out those that are empty or false. */
export function lines(...all: (string | false | null | undefined)[]): string {
  return all.filter(Boolean).join('\n');
}

/** Quotes a name or a chat message, so that a player cannot forge a line of output. */
export function quoted(text: string | null): string {
  return text === null ? '(deleted)' : JSON.stringify(text);
}

export function personText({ id, name }: Person): string {
  return `${id} ${quoted(name)}`;
}

export function deviceText({ id, method, playOnly, createdAt }: PlayerFile['sessions'][number]): string {
  return `${id} (${playOnly ? 'a link in a mail' : method}, since ${createdAt})`;
}

export function deliveryText({ type, channel, status, reason, attempts }: DeliveryView): string {
  return `${type} by ${channel ?? 'a channel'}: ${status}${reason === null ? '' : `, ${quoted(reason)}, attempts: ${attempts}`}`;
}
