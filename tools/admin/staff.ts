import { hostname, userInfo } from 'node:os';
import type { Staff } from '../../functions/features/staff/action.ts';
import { errorText } from '../../functions/platform/log.ts';
import { type Target, withServices } from './connect.ts';

export interface StaffFlags extends Target {
  by?: string;
  why?: string;
}

/** Runs `work` on a server's data, in the name of whoever runs the command. */
export async function asStaff(flags: StaffFlags, work: (staff: Staff) => Promise<void>): Promise<void> {
  const signature = { by: flags.by ?? `${userName()}@${hostname()}`, why: flags.why, via: 'admin' } as const;
  await withServices(flags, (services) => work({ ...services, signature })).catch((error: unknown) => {
    throw new Error(errorText(error));
  });
}

/** Under `sudo`, the person behind it. A container may run as a user that has no name. */
function userName(): string {
  try {
    return process.env.SUDO_USER ?? userInfo().username;
  } catch {
    return `uid ${process.getuid?.()}`;
  }
}
