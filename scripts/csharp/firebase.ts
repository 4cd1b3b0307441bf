// A stand-in for Firebase, on loopback. It writes a dummy service account to the file that it is given, and prints its URL.
// `GET /devices/TOKEN` gives the data of each push that the device has been sent.
import { generateKeyPairSync } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import { z } from 'zod';

const accountFile = z.string().parse(process.argv[2]);
const sendSchema = z.object({ message: z.object({ token: z.string(), data: z.record(z.string(), z.string()) }) });
const messages: z.infer<typeof sendSchema>['message'][] = [];

const app = new Hono()
  .post('/token', (http) => http.json({ access_token: 'dummy', expires_in: 3599 }))
  .post('/v1/projects/studio/:action{messages:send}', async (http) => {
    messages.push(sendSchema.parse(await http.req.json()).message);
    return http.json({ name: `projects/studio/messages/${messages.length}` });
  })
  .get('/devices/:token', (http) =>
    http.json(messages.filter(({ token }) => token === http.req.param('token')).map(({ data }) => data)),
  );

serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) => {
  const url = `http://127.0.0.1:${port}`;
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const account = {
    project_id: 'studio',
    client_email: 'push@example.com',
    private_key: privateKey.export({ type: 'pkcs8', format: 'pem' }),
    token_uri: `${url}/token`,
  };
  writeFileSync(accountFile, JSON.stringify(account));
  process.stdout.write(`${url}\n`);
});
