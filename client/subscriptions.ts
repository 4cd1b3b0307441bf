import { type Send, type SocketOptions, stayConnected } from './socket.ts';
import type { Schemas } from './types.ts';

export interface Listener {
  /** The match to follow. Without it, the listener gets the player's own notices. */
  matchId?: string;
  inviteCode?: string;
  /** Whether to be told as seats become ready. */
  ready?: boolean;
  onMessage(message: Schemas['LiveMessage']): void;
  /** Messages arrive only while `live` is true. Each time it becomes true, read what you may have missed. */
  onLive?(live: boolean): void;
}

/** The subscription to one match, or to the player's notices. */
interface Topic {
  state: 'pending' | 'live' | 'refused';
  retry?: ReturnType<typeof setTimeout>;
}

const RETRY_AFTER_REFUSAL = 30_000;

/** Shares one socket between all of a client's listeners. It is open only while there are any. */
export class Subscriptions {
  readonly #listeners = new Set<Listener>();
  readonly #topics = new Map<string | undefined, Topic>();
  readonly #server: Pick<SocketOptions, 'WebSocket' | 'url'>;
  readonly #token: () => string | undefined;
  #controller?: AbortController;
  #send?: Send;

  constructor(server: Pick<SocketOptions, 'WebSocket' | 'url'>, token: () => string | undefined) {
    this.#server = server;
    this.#token = token;
  }

  /** Adds a listener, and returns a function that removes it. */
  listen(given: Listener): () => void {
    const listener = { ...given };
    const { matchId } = listener;
    this.#listeners.add(listener);
    if (!this.#controller) this.restart();
    this.subscribe(matchId);
    if (this.#topics.get(matchId)?.state === 'live') listener.onLive?.(true);
    return () => this.#remove(listener);
  }

  /** Closes the socket, dropping messages in flight, and opens a new one if there are listeners. */
  restart(): void {
    this.#controller?.abort();
    this.#controller = this.#listeners.size > 0 ? new AbortController() : undefined;
    const options: SocketOptions = {
      ...this.#server,
      onOpen: (send) => {
        this.#send = send;
        for (const matchId of new Set([...this.#listeners].map(({ matchId }) => matchId))) this.subscribe(matchId);
      },
      onMessage: (message) => this.#receive(message),
      onClose: () => this.#forgetAll(),
    };
    if (this.#controller) void stayConnected(options, this.#controller.signal);
    this.#forgetAll();
  }

  /** Subscribing is idempotent, and a repeat also tests that the socket is alive. */
  subscribe(matchId: string | undefined): void {
    if (!this.#send) return;
    const listeners = this.#listenersOf(matchId);
    const options = {
      inviteCode: listeners.find(({ inviteCode }) => inviteCode)?.inviteCode,
      ready: listeners.some(({ ready }) => ready),
    };
    const { state, retry } = this.#topics.get(matchId) ?? {};
    clearTimeout(retry);
    this.#topics.set(matchId, { state: state === 'live' ? state : 'pending' });
    this.#send({ action: 'subscribe', matchId, token: this.#token(), ...options });
    // The server confirms a match subscription by sending the view. It does not confirm one to notices, so the pong
    // does.
    if (matchId === undefined) this.#send({ action: 'ping' });
  }

  #receive(message: Schemas['LiveMessage']): void {
    const matchId = 'matchId' in message ? message.matchId : undefined;
    const topic = this.#topics.get(matchId);
    if (!topic) return;
    if (message.type === 'error') {
      this.#setState(matchId, topic, 'refused');
      topic.retry ??= setTimeout(() => this.subscribe(matchId), RETRY_AFTER_REFUSAL);
    } else if (topic.state === 'pending' && ['match', 'changed', 'pong'].includes(message.type)) {
      this.#setState(matchId, topic, 'live');
    }
    if (message.type !== 'pong') for (const listener of this.#listenersOf(matchId)) listener.onMessage(message);
  }

  #setState(matchId: string | undefined, topic: Topic, state: Topic['state']): void {
    const [wasLive, isLive] = [topic.state === 'live', state === 'live'];
    topic.state = state;
    if (wasLive !== isLive) for (const listener of this.#listenersOf(matchId)) listener.onLive?.(isLive);
  }

  #remove(listener: Listener): void {
    const { matchId } = listener;
    if (!this.#listeners.delete(listener) || this.#listenersOf(matchId).length > 0) return;
    this.#forget(matchId);
    if (this.#listeners.size > 0) this.#send?.({ action: 'unsubscribe', matchId });
    else this.restart();
  }

  #forgetAll(): void {
    this.#send = undefined;
    for (const matchId of this.#topics.keys()) this.#forget(matchId);
  }

  #forget(matchId: string | undefined): void {
    const topic = this.#topics.get(matchId);
    clearTimeout(topic?.retry);
    this.#topics.delete(matchId);
    if (topic) this.#setState(matchId, topic, 'refused');
  }

  #listenersOf(matchId: string | undefined): Listener[] {
    return [...this.#listeners].filter((listener) => listener.matchId === matchId);
  }
}
