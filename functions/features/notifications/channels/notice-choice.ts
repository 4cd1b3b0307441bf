import { z } from 'zod';
import { problemKind } from '../../../platform/problem.ts';
import type { Needs } from '../../../platform/services.ts';
import { NOTICE_TYPES, type NoticeType } from '../deliveries/deliveries.ts';
import { type Channel, findChannel } from './channels.ts';

export const channelNotFound = problemKind(404, 'channel-not-found', 'You have no channel with this id.');

export const noticeTypeSchema = z.enum(NOTICE_TYPES).meta({ id: 'NoticeType' });

export const noticesSchema = z
  .array(z.preprocess((typed) => (typeof typed === 'string' ? typed.trim().toLowerCase() : typed), noticeTypeSchema))
  .max(100)
  .nullable()
  .describe('The types of notice that the channel gets. Null for all, including those of later releases');

export function hasChosen({ notices }: Pick<Channel, 'notices'>, type: NoticeType): boolean {
  return notices?.includes(type) ?? true;
}

/** Leaves the choice as it is if `notices` is undefined. */
export async function chooseNotices(
  services: Needs<'table'>,
  playerId: string,
  channelId: string,
  notices: NoticeType[] | null | undefined,
): Promise<Channel> {
  const channel = await findChannel(services, playerId, channelId);
  if (!channel) throw channelNotFound();
  if (notices === undefined) return channel;
  if (!(await services.table.update<Channel>(channel, [notices ? ['set', 'notices', notices] : ['remove', 'notices']])))
    throw channelNotFound();
  return { ...channel, notices: notices ?? undefined };
}
