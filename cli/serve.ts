import { Option } from 'commander';
import type { ServeOptions } from '../functions/hosts/local/serve.ts';
import { print } from '../functions/platform/terminal.ts';
import { httpUrl, ipRanges, wholeNumber } from './arguments.ts';
import { commandWithGames } from './game-flags.ts';
import { settingOptions, settingsIn } from './setting-flags.ts';

export const serveCommand = commandWithGames('serve')
  .description('run the server on this machine, with no AWS account')
  .option('--boards <file>', 'a browser module of boards for your games')
  .option('--messages <file>', 'a JSON file of other languages, or of your own wording, for mail and pushes')
  .option('--accept-changed-rules', 'start although the rules were edited under a version that stored matches use')
  .option('--port <n>', 'the port to listen on; 0 picks a free one', wholeNumber(0, 65535), 8787)
  .option('--host <address>', 'the address to listen on', '127.0.0.1')
  .option(
    '--reply-port <n>',
    'the SMTP port for --reply-domain; 0 picks a free one (default: 2525)',
    wholeNumber(0, 65535),
  )
  .option('--proxies <n>', 'how many proxies in front add to X-Forwarded-For; 0 for none', wholeNumber(0, 9))
  .option('--proxy-addresses <cidr...>', 'where a proxy that is not on a private network connects from', ipRanges)
  .option('--data <dir>', 'where matches are kept across restarts', '.turnseal')
  .option('--dynamodb-endpoint <url>', 'use this DynamoDB emulator in place of the data folder', httpUrl)
  .action(async (flags: Omit<ServeOptions, 'settings'>) => {
    // Imported here so that the other commands start without the server's libraries.
    const { serve } = await import('../functions/hosts/local/serve.ts');
    const settings = settingsIn(flags);
    await serve({ ...flags, settings }, ({ url, mail, replyPort }) => {
      print(`Turnseal is listening on ${url}, with its data in ${flags.dynamodbEndpoint ?? flags.data}`);
      print(`Mail is ${mail}`);
      if (replyPort)
        print(`Replies to ${settings.replyDomain} are received by SMTP on ${flags.host}, port ${replyPort}`);
      print(`Open ${url} to play. The API is described at ${url}/docs. A first request:\n`);
      print(`  curl ${url}/v1/players -d '{"name":"Ada"}'\n`);
    });
    print('Turnseal has stopped.');
    // A slow receiver may still hold a connection open.
    process.exit();
  });

// A secret can come from the environment or a file, where `ps` does not show it. These flags' parsers do not validate,
// because commander would print the rejected secret.
const secretOptions = [
  new Option('--service-key <key>', 'turn on /v1/service for your backend; may be repeated, to rotate')
    .env('TURNSEAL_SERVICE_KEY')
    .argParser((key, earlier = '') => `${earlier} ${key}`),
  new Option('--smtp <url>', 'send mail through this server (default: files on loopback, else no mail)').env(
    'TURNSEAL_SMTP',
  ),
  new Option(
    '--webhook-secret <secret>',
    'what signs calls to --webhook-url, in base64; give two with a comma, to rotate',
  ).env('TURNSEAL_WEBHOOK_SECRET'),
  new Option('--fcm-service-account <file>', "push through Firebase, with this service account's JSON file"),
  new Option('--apns-key <file>', 'push through Apple, with this .p8 file'),
];

for (const option of [...settingOptions, ...secretOptions]) serveCommand.addOption(option);
