import { unchanged } from '../../platform/formats.ts';
import { whenDue } from '../../platform/wake-ups.ts';
import type { Feature } from '../feature.ts';
import { eraseChannels } from './channel-removal.ts';
import { announce } from './channels/account-changes.ts';
import { catchUpListener } from './channels/new-listeners.ts';
import { fanOutChatNotice } from './chat-notices.ts';
import { eraseNoticeLog } from './deliveries/log.ts';
import { deliver } from './delivery-job.ts';
import { notificationsExport } from './export.ts';
import { fanOutNotice } from './fan-out.ts';
import { channelRoutes } from './routes/channels.ts';
import { mailRoutes, showBrokenLinks } from './routes/mail.ts';

export const notificationsFeature = {
  routes: [...channelRoutes, ...mailRoutes],
  middleware: { '/v1/unsubscribe/*': showBrokenLinks },
  formats: {
    channel: [],
    'channel-device': [],
    device: [],
    listener: [],
    announcement: [],
    'chat-notice': [],
    delivery: [unchanged],
    failure: [],
    code: [],
    'reply-key': [],
    copy: [],
    mailbox: [],
    holder: [],
    pace: [],
    'web-push-key': [],
  },
  jobs: {
    delivery: whenDue(deliver),
    chat: whenDue(fanOutChatNotice),
    listener: whenDue(catchUpListener),
    announcement: whenDue(announce),
  },
  tasks: {
    'turn.opened': fanOutNotice,
    'turn.reminder': fanOutNotice,
    'turn.extended': fanOutNotice,
    'vote.called': fanOutNotice,
    'match.paused': fanOutNotice,
    'match.resumed': fanOutNotice,
    'match.finished': fanOutNotice,
    'match.cancelled': fanOutNotice,
    'rematch.offered': fanOutNotice,
    'seat.vacant': fanOutNotice,
    'seat.taken': fanOutNotice,
    'ruling.made': fanOutNotice,
  },
  async erase(services, playerId) {
    await eraseChannels(services, playerId);
    await eraseNoticeLog(services, playerId);
  },
  export: notificationsExport,
} satisfies Feature;
