import { createECDH, createHash } from 'node:crypto';
import ece from 'http_ece';
import { vi } from 'vitest';
import { generateVAPIDKeys } from 'web-push';
import { QUOTE_MARK } from '../../functions/features/notifications/mail/content.ts';
import { receiveReply } from '../../functions/features/replies/receive.ts';
import { Allowances } from '../../functions/platform/allowances.ts';
import { kindOf } from '../../functions/platform/formats.ts';
import { words } from '../support/games.ts';
import { HOOK, hook, SITE, subscribe } from '../support/notifications.ts';
import { fixRandomBytes } from '../support/random.ts';
import { compose, replyingWorld } from '../support/replies.ts';
import { ok } from '../support/world.ts';
import { masquerade } from './game.ts';

// A world that repeats exactly, and records all that reaches its outsiders. Nothing recorded is masked. Instead, a
// request takes no time, and draws its random bytes from a stream of its own, so that a secret request shifts neither
// the times nor the ids of the others.

export const SERVICE_KEY = 'the-service-key-of-the-backend-in-this-test';

const { charge } = Allowances.prototype;

const VAPID_KEYS = { pk: 'deployment', sk: 'web-push-key', format: 1, ...generateVAPIDKeys() };
const BROWSER = createECDH('prime256v1');
const BROWSER_KEYS = { p256dh: BROWSER.generateKeys('base64url'), auth: Buffer.alloc(16, 7).toString('base64url') };

/** `tamper(call)` sees each call to the store first, and may change an item that is being put. */
export async function createStage({ game = masquerade, config, tamper = () => {} } = {}) {
  const stage = new Stage();
  await stage.open(game, config, tamper);
  return stage;
}

class Stage {
  /** Labels what is recorded from now on. */
  scene = 'set-up';
  /** Each is `{scene, outsider, channel, at, content}`. */
  records = [];
  /** The outsiders' names, by each id or address at which something can reach them. */
  #outsiders = new Map();
  #random = { stream: 'set-up', drawn: 0 };
  #streamUses = new Map();
  /** During `andUndo`: each item that has been written, as it was before. */
  #originals;
  /** The outsider whose request is being answered, once `recordCosts` has been called. */
  #caller;
  #recordsCosts = false;

  async open(game, config, tamper) {
    fixRandomBytes([16, 32], (size) =>
      createHash('sha256')
        .update(`${this.#random.stream} ${this.#random.drawn++}`)
        .digest()
        .subarray(0, size),
    );
    this.world = await replyingWorld({
      games: [game, words],
      live: true,
      config: { limits: true, ...config },
      serviceKeys: async () => SERVICE_KEY,
      mailer: async (mail) => this.#onMail(mail),
      callWebhook: async (call) => this.#onCall(call),
      intercept: async (call, send) => {
        tamper(call);
        await this.#beforeStoreCall(call);
        return send();
      },
    });
    await this.world.store.put(VAPID_KEYS, []);
  }

  /** From now on, also records the work that each outsider causes, and the calls to the store that their requests make. */
  recordCosts() {
    const stage = this;
    this.#recordsCosts = true;
    return vi.spyOn(Allowances.prototype, 'charge').mockImplementation(function (name, payer, units) {
      if (name === 'workPerHour') stage.#record(stage.#outsiders.get(payer), 'allowance', { units });
      charge.call(this, name, payer, units);
    });
  }

  /** A player who gets mail. */
  async correspondent(name) {
    const [player, address] = [await this.world.player(name), `${name.toLowerCase()}@example.com`];
    const { id: channelId } = await subscribe(this.world, player, address);
    return { ...player, address, channelId };
  }

  /** A player who listens in every way there is. */
  async outsider(name) {
    const player = await this.correspondent(name);
    const [webhook, device] = [`${HOOK}/${name}`, `${HOOK}/${name}/device`];
    await hook(player, webhook);
    ok(
      await player.post('/v1/me/channels', { type: 'webpush', subscription: { endpoint: device, keys: BROWSER_KEYS } }),
    );
    await this.world.pass();
    this.world.mail.length = 0;
    for (const key of [player.id, player.address, webhook, device]) this.#outsiders.set(key, name);
    return { ...player, outsider: name };
  }

  async follow({ outsider, token }, subscription) {
    const { world } = this;
    const socket = { id: this.#useStream(`socket ${outsider}`), connectedAt: world.clock.now(), baseUrl: SITE };
    const channel = subscription.matchId ? 'match socket' : 'notice socket';
    world.sockets.set(socket.id, (text) => this.#record(outsider, channel, JSON.parse(text)));
    await world.socketApp.receive(socket, JSON.stringify({ action: 'subscribe', id: 1, token, ...subscription }));
    await world.pushed();
  }

  /** Makes a request, and sends all that it causes at once. The reply is recorded if `caller` is an outsider. */
  async send(caller, method, path, body) {
    const reply = await this.#request(caller, method, path, body);
    await this.world.pushed();
    await this.world.deliver();
    return reply;
  }

  /** The mails to a player that ask for a move, oldest first. */
  formsOf({ address }) {
    return this.world.mail.filter(({ to, text }) => to === address && text.startsWith(QUOTE_MARK));
  }

  /** A reply that arrives now. Its receipt's id comes from its own, so that must be the same in each world. */
  compose(mail, text) {
    return compose(this.world, mail, { text, messageId: `<${this.#useStream(`reply ${mail.to}`)}@example.com>` });
  }

  /** Hands a reply over, and sends all that it causes at once. */
  async receive(incoming) {
    await receiveReply(this.world.services, incoming);
    await this.world.pushed();
    await this.world.deliver();
  }

  /** Runs `work` while an outsider holds a long poll, whose answer shows when anything that they see has changed. */
  async whileHolding(outsider, path, work) {
    const { clock } = this.world;
    const { headers } = await this.send(outsider, 'GET', path);
    const held = this.#request(outsider, 'GET', `${path}?wait=20`, undefined, { 'If-None-Match': headers.etag });
    const isAtRest = () => Promise.race([held, clock.someoneSleeps()]);
    await isAtRest();
    await work();
    await isAtRest();
    clock.jump(20_000);
    await held;
  }

  /** Runs `work`, and then puts the table back as it was. What it sent to outsiders stays recorded. */
  async andUndo(work) {
    const { world } = this;
    const [outer, queue, mail, originals] = [this.#originals, [...world.queue], [...world.mail], new Map()];
    this.#originals = originals;
    await work();
    this.#originals = outer;
    Object.assign(world, { queue, mail });
    for (const { key, item } of await Promise.all(originals.values()))
      await (item ? world.store.put(item, []) : world.store.delete(key, []));
    // The process would remember what was undone.
    if (originals.size > 0) world.restart();
  }

  async #request({ outsider, token }, method, path, body, headers) {
    // A ruling's id is public, so it must not come from a stream that its amendment names.
    const requestId = this.#useStream(JSON.stringify([outsider, method, path, { ...body, amendment: undefined }]));
    const init = { method, headers: { ...headers, ...(token && { authorization: `Bearer ${token}` }) } };
    this.#caller = this.#recordsCosts && outsider;
    const response = await this.world.app.request(path, { ...init, body: JSON.stringify(body) }, { requestId });
    const reply = {
      status: response.status,
      headers: Object.fromEntries(response.headers),
      text: await response.text(),
    };
    this.#caller = undefined;
    this.#record(outsider, `${method} ${path}`, reply);
    return { ...reply, body: reply.headers['content-type']?.includes('json') ? JSON.parse(reply.text) : undefined };
  }

  /** Returns an id that depends only on `name`, and on how often it has been used. */
  #useStream(name) {
    const uses = (this.#streamUses.get(name) ?? 0) + 1;
    this.#streamUses.set(name, uses);
    this.#random = { stream: `${name} ${uses}`, drawn: 0 };
    return createHash('md5').update(this.#random.stream).digest('hex');
  }

  async #beforeStoreCall({ operation, key }) {
    // Whoever resolves a turn archives its edit logs if there is need. That write is free, and shows only in the timing.
    if (!key || kindOf(key) !== 'edits') this.#record(this.#caller, 'store', { operation, kind: key && kindOf(key) });
    // The resolver begins each delivery by reading it, and may then make a sign-in link and a reply key.
    if (operation === 'get' && key.sk === 'delivery') this.#useStream(key.pk);
    if (!this.#originals || operation === 'get' || operation === 'query') return;
    const { pk, sk } = key;
    const id = `${pk} ${sk}`;
    if (!this.#originals.has(id))
      this.#originals.set(
        id,
        this.world.store.get({ pk, sk }).then((item) => ({ key: { pk, sk }, item })),
      );
    await this.#originals.get(id);
  }

  #onMail(mail) {
    this.world.mail.push(mail);
    this.#record(this.#outsiders.get(mail.to), 'mail', { ...mail, date: mail.date.toISOString() });
  }

  #onCall({ url, headers, body }) {
    if (typeof body === 'string') {
      // The deployment's webhook gets every player's notices, and may pass each on to its player.
      const payload = JSON.parse(body);
      const outsider = this.#outsiders.get(url) ?? this.#outsiders.get(payload.data.playerId);
      this.#record(outsider, this.#outsiders.has(url) ? 'webhook' : 'relay', { headers, ...payload });
    } else {
      // A push's signature and encryption key are random by design, so it is compared as the device reads it.
      const { Authorization: _signature, ...plain } = headers;
      const text = ece.decrypt(body, { version: 'aes128gcm', privateKey: BROWSER, authSecret: BROWSER_KEYS.auth });
      this.#record(this.#outsiders.get(url), 'device', { headers: plain, ...JSON.parse(text) });
    }
    return { status: 201 };
  }

  #record(outsider, channel, content) {
    if (outsider) this.records.push({ scene: this.scene, outsider, channel, at: this.world.clock.now(), content });
  }
}
