import { viewOf } from '../../core/games/battle-royale/arena.ts';
import { Battle } from '../load/battle.ts';
import { SEATS } from '../load/workload.ts';
import { fromPeer } from './packages.ts';

// Our Battle Royale in a Colyseus room, in memory. The room's state is a Schema, so a turn is sent as a patch, as soon
// as it resolves. A sealed move is kept out of that state, and only its player is told of it.

const { defineRoom, defineServer, Room } = fromPeer('@colyseus/core');
const { schema } = fromPeer('@colyseus/schema');
const { WebSocketTransport } = fromPeer('@colyseus/ws-transport');

interface Client {
  send(type: string, message: object): void;
}

const numbers = (...names: string[]): object => Object.fromEntries(names.map((name) => [name, 'number']));
const Weapon = schema({ id: 'string', name: 'string', ...numbers('attack', 'attackCost', 'defense', 'defenseCost') });
const Fighter = schema({ alive: 'boolean', weapon: Weapon, ...numbers('seat', 'health', 'fatigue', 'turnsLeft') });
const Board = schema({ revealed: Weapon, players: [Fighter], ...numbers('turn', 'round', 'deckSize') });

class BattleRoom extends Room {
  readonly #battle = new Battle();

  onCreate(): void {
    this.maxClients = SEATS;
    this.patchRate = null;
    const players = Array.from({ length: SEATS }, () => new Fighter({ weapon: new Weapon() }));
    this.state = new Board({ revealed: new Weapon(), players });
    this.#showTurn();
    this.onMessage('move', (client: Client, sent: { turn: number; move: unknown }) => {
      const seat = this.clients.indexOf(client);
      const move = this.#battle.check(seat, sent.turn, sent.move);
      client.send('receipt', { turn: sent.turn, seat, move, acceptedAt: Date.now() });
      if (!this.#battle.seal(seat, move)) return;
      this.#showTurn();
      this.broadcast('lastTurn', this.#battle.lastTurn);
      this.broadcastPatch();
    });
  }

  #showTurn(): void {
    const { players, revealed, ...counts } = viewOf(this.#battle.arena);
    this.state.assign({ ...counts, turn: this.#battle.turn });
    this.state.revealed.assign(revealed ?? { id: '' });
    for (const { weapon, turnsLeft, ...fighter } of players) {
      this.state.players[fighter.seat].assign({ ...fighter, turnsLeft: turnsLeft ?? 0 }).weapon.assign(weapon);
    }
  }
}

const transport = new WebSocketTransport();
await defineServer({ transport, greet: false, rooms: { battle: defineRoom(BattleRoom) } }).listen(0, '127.0.0.1');
console.log(`http://127.0.0.1:${transport.server.address().port}`);
