import { problemKind } from '../platform/problem.ts';
import type { Member } from './players.ts';

export const banned = problemKind(403, 'banned', 'This account is banned. Only the operator can lift that.');

export function refuseIfBanned({ ban }: Member): void {
  if (ban) throw banned(ban.reason ? `${banned.detail} The reason given: ${ban.reason}` : undefined);
}
