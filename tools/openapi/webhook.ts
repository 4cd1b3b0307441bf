import type { RouteConfig } from '@asteasolutions/zod-to-openapi';
import { z } from 'zod';
import { payloadSchema } from '../../functions/features/notifications/deliveries/payload.ts';

export const notificationWebhook: RouteConfig = {
  method: 'post',
  path: 'notification',
  operationId: 'receiveNotification',
  tags: ['Notifications'],
  summary: "What a player's webhook, and the deployment's, is sent",
  description: 'It follows Standard Webhooks. Any other answer, a redirect too, is retried for about four days.',
  security: [],
  request: {
    headers: z.object({
      'webhook-id': z.string().describe('The same on every attempt'),
      'webhook-timestamp': z.string().describe('Of this attempt, in seconds since 1970'),
      'webhook-signature': z.string(),
    }),
    body: { required: true, content: { 'application/json': { schema: payloadSchema } } },
  },
  responses: { '2XX': { description: 'Taken' }, 410: { description: 'Turns the channel off' } },
};
