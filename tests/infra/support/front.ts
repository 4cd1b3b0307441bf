import { simpleParser } from 'mailparser';
import { Callers } from '../../support/callers.ts';
import { listen } from './aws.ts';
import { deploy } from './deployment.ts';

/**
 * A deployment behind a loopback URL, with as much of a test world's interface as a user can see. `requests` lists
 * those that reached the URL.
 */
export async function deployOnPort(assembly) {
  const requests = [];
  const url = await listen(async ({ method, url, headers }, body, response) => {
    const { result, sent } = await stack.forward({
      method,
      url,
      headers,
      body: body || undefined,
      sourceIp: '203.0.113.7',
    });
    requests.push({ method, url, body, status: result.statusCode });
    response.writeHead(result.statusCode, result.headers).end(sent);
    await stack.pass(0);
  });
  const stack = await deploy(assembly, { siteUrl: url });
  return { url, stack, requests, world: new DeployedWorld(stack) };
}

class DeployedWorld extends Callers {
  mail = [];

  constructor(stack) {
    super();
    Object.assign(this, { stack, clock: stack.clock });
  }

  async request(method, path, options) {
    const reply = await this.stack.request(method, path, options);
    await this.stack.pass(0);
    return reply;
  }

  /** A second more, since SQS counts in whole ones. */
  async pass(milliseconds = 0) {
    await this.stack.pass(milliseconds + 1000);
    for (const raw of this.stack.aws.mail.splice(0)) {
      const { to, text } = await simpleParser(raw);
      this.mail.push({ to: to.text, text });
    }
  }
}
