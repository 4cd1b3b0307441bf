// Stands in for Lambda's runtime: loads one handler, and runs it for each message, at the time that the message gives.
// A message with no event only tells the time.

import { pathToFileURL } from 'node:url';

let now = Date.now();
Date.now = () => now;

let output = '';
for (const stream of [process.stdout, process.stderr]) {
  stream.write = (text) => {
    output += text;
    return true;
  };
}

const [file, name] = process.env._HANDLER.split('.');
const loading = import(pathToFileURL(`${file}.mjs`));

process.on('message', async ({ event, context, time }) => {
  now = time;
  if (!event) return;
  const outcome = await loading
    .then((module) => module[name](event, context))
    .then(
      (result) => ({ result }),
      (error) => ({ error: error.stack }),
    );
  process.send({ ...outcome, output });
  output = '';
});
